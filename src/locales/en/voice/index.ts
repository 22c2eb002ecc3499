import type { Voice } from '../../voice';
import { SKILL_NAME } from '../name';
import { BATTLE } from './battle';
import { BOARD } from './board';
import { BY_EAR } from './by-ear';
import { GENERAL } from './general';
import { MATCH } from './match';
import { PAPER } from './paper';
import { QUESTIONS } from './questions';

export const englishVoice: Voice = {
  statements: { ...GENERAL, ...BY_EAR, ...BATTLE, ...PAPER, ...BOARD, ...MATCH },
  questions: QUESTIONS,
  stillHere: 'Still here.',
  cardTitle: (card, view) => {
    if (card.kind === 'code') return `Your game code: ${card.code}`;
    if (!view?.winner) return 'Game status';
    return view.winner === 'you' ? 'You won!' : 'You lost';
  },
  invitationText: (code) => `Your friend opens ${SKILL_NAME} and says "join game ${code}".\nThe code lasts a day.`,
  scoreLine: ({ own, target }, opponent) =>
    `You ${target.chart.wrecks.length}, ${opponent === 'alexa' ? 'Alexa' : 'opponent'} ${own.chart.wrecks.length}`,
};
