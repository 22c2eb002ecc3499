import { otherTeam } from '../../../rules/view';
import type { Voice } from '../../voice';
import { SKILL_NAME } from '../name';
import { BATTLE } from './battle';
import { BOARD } from './board';
import { BY_EAR } from './by-ear';
import { CHALLENGE } from './challenge';
import { CHARACTER } from './character';
import { GENERAL } from './general';
import { HOUSEHOLD } from './household';
import { MATCH } from './match';
import { PAPER } from './paper';
import { QUESTIONS } from './questions';
import { REVIEW } from './review';
import { capital } from './words';

export const englishVoice: Voice = {
  statements: {
    ...GENERAL,
    ...BY_EAR,
    ...HOUSEHOLD,
    ...CHALLENGE,
    ...CHARACTER,
    ...REVIEW,
    ...BATTLE,
    ...PAPER,
    ...BOARD,
    ...MATCH,
  },
  questions: QUESTIONS,
  stillHere: 'Still here.',
  cardTitle: (card, view) => {
    if (card.kind === 'code') return `Your game code: ${card.code}`;
    if (card.kind === 'review')
      return card.shot === undefined ? 'Game review' : `Game review: before shot ${card.shot}`;
    if (!view?.winner) return 'Game status';
    if (view.solitaire) return 'Daily challenge';
    if (view.team) return `${capital(view.winner === 'you' ? view.team : otherTeam(view.team))} won!`;
    return view.winner === 'you' ? 'You won!' : 'You lost';
  },
  invitationText: (code) => `Your friend opens ${SKILL_NAME} and says "join game ${code}".\nThe code lasts a day.`,
  scoreLine: ({ own, target, team, solitaire, shots }, opponent) =>
    solitaire
      ? `Shots ${shots.length}, sunk ${target.chart.wrecks.length}`
      : `${capital(team ?? 'you')} ${target.chart.wrecks.length}, ${opponent === 'person' ? 'opponent' : capital(opponent)} ${own.chart.wrecks.length}`,
};
