import type { Luck, Merit, Mistake } from '../../../game/coaching';
import type { Focus } from '../../../game/player';
import type { Trend } from '../../../game/trend';
import type { Wordings } from '../../wording';
import type { ReviewSentence } from '../../sentences/review';
import { GAMES } from './rules';
import { COLOUR, howMany, number, spoken } from './words';

export const MERIT: Readonly<Record<Merit, string>> = {
  sure: 'Es un acierto seguro.',
  'follows-hit': 'El barco tocado puede seguir por ahí.',
  'lone-submarine': 'Las casillas sueltas suelen esconder submarinos.',
  likely: 'Es de las casillas más probables.',
  'wastes-least': 'Aunque falles, pierdes poco.',
  'covers-gaps': 'Es la que menos escondites deja.',
};

/** The rule to learn, what a shot that broke it did, and what one would do. */
const MISTAKE: Readonly<Record<Mistake, readonly [rule: string, did: string, does: string]>> = {
  'no-room': ['comprueba que cabe un barco', 'no tenía espacio', 'no tiene espacio para un barco'],
  'left-wounded': ['remata primero el barco tocado', 'dejó uno a flote', 'deja a flote un barco tocado'],
  'wrong-side': ['sigue por el lado más probable', 'prometía poco', 'promete poco para el barco tocado'],
  'beside-miss': ['reparte tus disparos', 'cayó junto a un fallo', 'está justo al lado de un fallo'],
  cramped: ['busca donde quepan más barcos', 'prometía poco', 'promete poco'],
  'crowded-submarine': ['busca submarinos en huecos pequeños', 'prometía poco', 'promete poco para un submarino'],
};

const LUCK: Readonly<Record<Luck, string>> = {
  lucky: 'con buena suerte',
  unlucky: 'con mala suerte',
  even: 'con suerte normal',
};

export const FOCUS: Readonly<Record<Focus, string>> = {
  alexa: 'tu partida contra mí',
  match: 'tu duelo',
  together: 'la partida de dos jugadores',
  challenge: 'tu reto del día',
};

const VERDICT: Readonly<Record<Trend['direction'], string>> = {
  up: 'Sí.',
  down: 'Últimamente no.',
  level: 'Aún no hay un cambio claro.',
};

export const REVIEW: Wordings<ReviewSentence> = {
  reviewing: ({ focus }) => `Sobre ${FOCUS[focus]}.`,
  skill: ({ team, score, luck }) =>
    `${team ? `${COLOUR[team]} sacó` : 'En destreza sacaste'} ${score} sobre 100, ${LUCK[luck]}.`,
  'hints-left-out': () => 'Las pistas no cuentan.',
  'no-lesson': () => 'No cambiaría ningún disparo.',
  lesson: ({ mistake, team, saves }) =>
    `${team ? COLOUR[team] : saves ? `Para ahorrar unos ${howMany(saves, 'disparo')}` : 'La próxima vez'}, ${MISTAKE[mistake][0]}.`,
  example: ({ mistake, square, better, ...shot }, context) =>
    `El disparo ${shot.number}, ${spoken(square, context)}, ${MISTAKE[mistake][1]}${better === undefined ? '' : `; era mejor ${spoken(better, context)}`}.`,
  'too-few-shots': ({ team }) =>
    `${team ? `${COLOUR[team]} eligió` : 'Elegiste'} muy pocos disparos para dar una nota.`,
  'review-later': () => 'Analizaré la partida cuando termine.',
  'nothing-to-review': () => 'Todavía no hay nada que analizar.',
  'sure-shot': ({ square }, context) => `${spoken(square, context)} es un acierto seguro.`,
  'good-shot': ({ square, percent }, context) =>
    `${spoken(square, context)} es un buen disparo. Acierta cerca del ${percent} por ciento de las veces.`,
  'fair-shot': ({ square, better }, context) =>
    `${spoken(square, context)} no está mal, pero es mejor ${spoken(better, context)}.`,
  'poor-shot': ({ square, better, mistake }, context) =>
    `${spoken(square, context)} ${MISTAKE[mistake][2]}. Es mejor ${spoken(better, context)}.`,
  trend: ({ trend }) => {
    const { recent, earlier, direction } = trend;
    const last = `${VERDICT[direction]} En tus últimas ${number(trend.games)}`;
    return trend.measure === 'score'
      ? `${last} partidas analizadas promediaste ${recent} sobre 100, frente a ${earlier} en las anteriores.`
      : `${last} ${GAMES[trend.ruleSet]} acertaste el ${recent} por ciento de tus disparos, frente al ${earlier} de antes. Eso incluye la suerte; para descontarla, di "analiza mi partida" después de cada una.`;
  },
  'no-trend': ({ games }) =>
    `Es pronto para saberlo. Pregúntame después de ${howMany(games, 'partida')}, y di "analiza mi partida" al terminar cada una.`,
};
