import type { Samples } from '../../../../hearing/grammar';
import { I_HAVE } from '../parts';

const WE_HAVE = `(${I_HAVE}|wir haben)`;
const WE_PLAY = '(ich spiele|wir spielen)';
const BOX =
  '([echte|echten|richtige|richtigen] (brettspiel|steckspiel|reisespiel|schachtel)|(echte|echten|richtige|richtigen) (spiel|brett)|spiel (aus der schachtel|zum stecken|mit den steckern))';
const AGE = '(vier|fünf|sechs|sieben|acht|neun|zehn|4|5|6|7|8|9|10)';
const OFFSPRING = '(sohn|tochter|enkel|enkelin)';
const YOUNG =
  '(kleine|kleinen|kleiner|(fünfjährigen|sechsjährigen|siebenjährigen|achtjährigen|fünfjährige|sechsjährige|siebenjährige|achtjährige))';
const CHILD = `[ein|einem|mein|meine|meinen|meinem|meiner|unserem|unseren|die|den|dem] ([${YOUNG}] (kind|kinder|kindern|enkelkind|enkelkindern|enkeln)|${YOUNG} [${OFFSPRING}])`;

export const occasions = {
  BoardGameIntent: [
    '[das] brettspiel [spielen]',
    '(ich habe|wir haben) das brettspiel',
    `~[${WE_HAVE}|${WE_PLAY}|spiel|starte] [mit|wie|wie beim|wie im] [das|dem|die|der|ein|mein|meinem|unser|unserem] ${BOX} [hier|da|zu hause|vor (mir|uns)|auf dem tisch] [aufgebaut|liegen|stehen|spielen]`,
  ],
  ShortGameIntent: [
    '(etwas|was) (kurzes|schnelles) [spielen]',
    'ich habe (wenig|nicht viel) zeit',
    `~${WE_HAVE} ((wenig|nicht viel|nicht lange) zeit|nur (kurz zeit|(fünf|zehn|5|10|ein paar) minuten [zeit]))`,
    '~[hast du|gibt es] (etwas|was|irgendwas) (kurzes|kürzeres|schnelles|kleines) [spielen]',
  ],
  ForChildIntent: [
    '(kinderspiel|[ein] spiel für kinder|für kinder)',
    `~[hast du|gibt es] (etwas|was|[ein] [leichtes|einfaches] spiel|es ist|das ist) [leichtes|einfaches] für ${CHILD}`,
    `~${CHILD} (will|möchte|wollen|möchten) spielen`,
    `~ich bin (ein kind|${AGE} jahre alt)`,
  ],
  WithChildIntent: [
    '[ich spiele] mit (einem|meinem) kind',
    'mit (einem kind|meinem kind|den kindern) spielen',
    `~[${WE_PLAY}] (mit|gegen) ${CHILD} [zusammen] [spielen]`,
    `~${CHILD} und ich [wollen|möchten] [spielen]`,
    `~${WE_PLAY} mit (meinem|meiner) ${OFFSPRING} [(er|sie|der|die) ist ${AGE} [jahre alt]]`,
    `~(mein|meine) (${OFFSPRING}|kind) ist [erst] ${AGE} [jahre alt]`,
  ],
} satisfies Partial<Samples>;
