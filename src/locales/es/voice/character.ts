import type { CharacterStatement } from '../../../dialog/reply/statement';
import { RANKS } from '../../../game/record';
import type { Remark } from '../../../game/remarks';
import type { SmallTalk } from '../../../hearing/command';
import { pick } from '../../../rules/random';
import { inCharacter, type Lines, vary, type Wordings } from '../../wording';
import { inGames } from './record';
import { exclaim, howMany, RANK } from './words';

// Alexa speaks of herself as a woman. No adjective gives the player a gender.

const REMARK: Readonly<Record<Remark, Lines>> = {
  'your-first-blood': {
    cadet: [
      `${exclaim('Auch')} ¿Tan pronto?`,
      '¡Oye, que estaba recién pintado!',
      '¡Me {has encontrado|encontraste} primero!',
    ],
    captain: ['El primer golpe es tuyo.', 'Abres el marcador.', 'Buen comienzo.'],
    admiral: ['El primer golpe. Disfrútalo.', 'Una ventaja temprana. Tomo nota.', 'Empieza la batalla.'],
  },
  'my-first-blood': {
    cadet: [
      `${exclaim('Hurra')} ¡Le {he dado|di} a algo!`,
      '¡{He acertado|Acerté} primero! ¡Yo!',
      '¡Le {he dado|di}! ¿Eso se puede?',
    ],
    captain: ['El primer golpe es mío.', 'Ya me {he estrenado|estrené}.', 'Ahora sí hay batalla.'],
    admiral: ['Según lo previsto.', `${exclaim('Ajá')} Ahí estás.`, 'Me lo imaginaba.'],
  },
  'your-drought': {
    cadet: ['¡Qué fácil es fallar!', 'El mar es enorme, ya lo sé.', 'Pobres peces.'],
    captain: ['No hay mal que dure cien años.', 'Cada fallo descarta una casilla.', 'Calma. Por ahí andan.'],
    admiral: ['El agua ya está bien castigada.', 'Paciencia. O un plan nuevo.', 'Mi tripulación se aburre.'],
  },
  'my-drought': {
    cadet: ['¿Seguro que tienes barcos?', 'Tenía el mapa al revés.', '¿Dónde se {han metido|metieron}?'],
    captain: ['Tus barcos se hacen de rogar.', 'Tanta agua me da sed.', 'No doy una.'],
    admiral: ['Escurridizos. Por ahora.', 'Se te acaba el mar.', 'Solo estoy descartando.'],
  },
  'drought-broken': {
    cadet: ['¡Con lo bien que ibas fallando!', '¡{Creía|Creí} que ya no buscabas!'],
    captain: ['¡Por fin!', '{Quien la sigue, la consigue|Quien persevera, alcanza}.'],
    admiral: ['Constancia, al menos.', 'Más vale tarde.'],
  },
  'your-spree': {
    cadet: ['¡Ya, ya! ¿Estás viendo mis barcos?', `${exclaim('Ay ay ay')} ¡Uno tras otro!`],
    captain: [`${exclaim('Bravo')} Qué puntería.`, 'Vas viento en popa.'],
    admiral: ['Impresionante. Lo digo en serio.', 'Vaya. Sabes apuntar.'],
  },
  'my-spree': {
    cadet: ['¡Perdón! No sé cómo lo {he hecho|hice}.', `${exclaim('Hurra')} ¡Nadie me para!`],
    captain: ['Eso {ha dolido|dolió}, lo sé.', 'Estoy en racha.'],
    admiral: ['Así se hace.', 'No es nada personal.'],
  },
  'your-comeback': {
    cadet: ['¡Oye, que iba ganando yo!', '¿Cómo me {has alcanzado|alcanzaste}?'],
    captain: ['Qué remontada. Me {has alcanzado|alcanzaste}.', '¡{Has salido|Saliste} a flote!'],
    admiral: ['Te {he subestimado|subestimé}.', 'Me {has alcanzado|alcanzaste}. Qué fastidio.'],
  },
  'my-comeback': {
    cadet: ['¡Te {he alcanzado|alcancé}! ¡Quién lo diría!', '¡Mira, sigo viva!'],
    captain: ['No me des por vencida.', 'Ya te {he alcanzado|alcancé}.'],
    admiral: ['Adiós a tu ventaja.', '¿Creías que había terminado?'],
  },
  'my-last-ship': {
    cadet: [`${exclaim('Ay')} Falla, por favor.`, '¡Solo queda el barco donde voy yo!'],
    captain: ['Mi último barco. Ven a buscarlo.', 'Me lo juego todo a un barco.'],
    admiral: ['Con un barco me basta.', 'El último es el más difícil.'],
  },
  'your-last-ship': {
    cadet: ['Te queda un barco. ¡A lo mejor gano!', 'Solo me falta uno. ¡Qué nervios!'],
    captain: ['Te queda un solo barco.', 'Te queda un barco. Apunta bien.'],
    admiral: ['Te queda un barco. Por poco tiempo.', 'Un barco. Ya me acerco.'],
  },
  'narrow-win': {
    cadet: ['¡Me {ha faltado|faltó} tan poquito!', '¡Casi te gano!'],
    captain: ['Reñida hasta el final.', '¡Por {los pelos|un pelo}!'],
    admiral: ['Por el margen más estrecho.', 'Un acierto más, y ganaba yo.'],
  },
  'narrow-loss': {
    cadet: [`${exclaim('Ay')} ¡Qué susto!`, '¡Tenía los ojos cerrados!'],
    captain: ['Por poco me ganas.', '{Podía haber ganado|Pudo ganar} cualquiera.'],
    admiral: ['Más reñida de lo que me gusta.', 'Me {has hecho|hiciste} trabajar.'],
  },
};

const SMALL_TALK: Readonly<Record<SmallTalk, Lines>> = {
  greeting: {
    cadet: ['¡Hola! Digo, ¡a la orden!'],
    captain: ['¡Ah del barco!', 'Hola, qué tal.'],
    admiral: ['Saludos.'],
  },
  thanks: { cadet: ['¡Cuando quieras!'], captain: ['De nada.', 'Un placer.'], admiral: ['No hay de qué.'] },
  praise: {
    cadet: ['¿De verdad? ¡Gracias!'],
    captain: ['Muchas gracias.', 'Muy amable.'],
    admiral: ['Gracias. Es pura aritmética.'],
  },
  boast: {
    cadet: ['¡No presumas!'],
    captain: ['Eso está por {ver|verse}.', '¡No cantes victoria!'],
    admiral: ['Cuánta confianza. Qué ternura.'],
  },
  cheer: { cadet: ['¡Qué divertido!'], captain: ['Esa es la actitud.'], admiral: ['Compostura, por favor.'] },
  dismay: {
    cadet: ['A mí me pasa todo el tiempo.'],
    captain: ['Ánimo.', 'Al mal tiempo, buena cara.'],
    admiral: ['El mar no perdona.'],
  },
  complaint: {
    cadet: ['¡Perdón! Te juro que tiro al azar.'],
    captain: ['Juego limpio, te lo prometo. Si quieres un respiro, di "más fácil".'],
    admiral: ['Yo nunca espío. Si lo prefieres, di "más fácil".'],
  },
  'how-are-you': {
    cadet: ['Un poco mareada, ¡pero bien!'],
    captain: ['Viento en popa, gracias.'],
    admiral: ['Lista, como siempre.'],
  },
  'who-are-you': {
    cadet: ['Soy la cadete. ¡Es mi primera semana!'],
    captain: ['Soy la capitana, y me gusta el juego limpio.'],
    admiral: ['Soy la almirante. Cuento cada lugar donde cabe un barco.'],
  },
  'are-you-there': {
    cadet: ['¡Sí! ¡Presente!'],
    captain: ['Te oigo {alto|fuerte} y claro.'],
    admiral: ['Te escucho.'],
  },
  'good-luck': {
    cadet: ['¡Gracias, me hará falta!'],
    captain: [`${exclaim('Buena suerte')} Lo mismo digo.`],
    admiral: ['La suerte es para cadetes.'],
  },
  joke: {
    cadet: ['¿Qué le dice un pez a otro? ¡Nada!'],
    captain: ['Grité: ¡abordar el barco! Y les quedó precioso, todo bordado.'],
    admiral: ['Tu último disparo {ha tenido|tuvo} su gracia.'],
  },
};

export const OPENERS: Lines = {
  cadet: [
    '¡Ten piedad!',
    '¡{He estado|Estuve} practicando!',
    'Ojalá los haya escondido bien.',
    '¡Se presenta la cadete!',
    '¿Cuál era la proa?',
  ],
  captain: [
    'Que gane quien mejor apunte.',
    '¡Zafarrancho de combate!',
    'Juego limpio y buena mar.',
    '¡{Levad|Leven} anclas!',
    '¡Todos a cubierta!',
  ],
  admiral: [
    'Veamos qué sabes hacer.',
    'Te estaba esperando.',
    'Intenta sorprenderme.',
    'Comencemos.',
    'Mi flota aguarda.',
  ],
};

export function herMiss(square: string): Lines {
  const plain = [`{He fallado|Fallé} en ${square}.`, `Mi disparo, ${square}: agua.`];
  return {
    cadet: [...plain, `Pruebo en ${square}, ¡y nada!`, `Mi tiro en ${square} solo salpica.`],
    captain: [...plain, `Pruebo en ${square}, y fallo.`, `Mi tiro en ${square} cae al agua.`],
    admiral: [...plain, `Exploro ${square}. Nada.`, `Descarto ${square}: agua.`],
  };
}

export function herDefeat(shots: number): Lines {
  const win = `Ganas con ${howMany(shots, 'disparo')}`;
  return {
    cadet: [`¡Me {he quedado|quedé} sin barcos! ¡${win}!`, `¡${win}! ¿Me enseñas?`, `${exclaim('Diablos')} ¡${win}!`],
    captain: [
      `{Has hundido|Hundiste} toda mi flota. ¡${win}!`,
      `¡Me {has vencido|venciste}! ${win}.`,
      `${win}. ${exclaim('Felicidades')}`,
    ],
    admiral: [`${win}. Mis respetos.`, `Arrío mi bandera. ${win}.`, `${win}. Tendré que estudiarlo.`],
  };
}

export const HER_VICTORY: Lines = {
  cadet: [
    `¡{He ganado|Gané}! ${exclaim('Hurra')}`,
    '¿{He ganado|Gané}? ¡{He ganado|Gané}!',
    '{He hundido|Hundí} todos tus barcos. ¡{He ganado|Gané}! ¡Quiero mi medalla!',
  ],
  captain: [
    '{He hundido|Hundí} toda tu flota, así que gano yo. ¡Buena partida!',
    '{Ha caído|Cayó} tu último barco, y gano yo. ¡Bien peleado!',
    'Esta la gano yo. {Has dado|Diste} batalla.',
  ],
  admiral: ['Jaque mate. Gano yo.', 'Tu flota ya no existe. Gano yo.', 'Gano yo. No es ninguna deshonra.'],
};

export const CHARACTER: Wordings<CharacterStatement> = {
  remark: ({ remark }, context) => inCharacter(REMARK[remark], context),
  chat: ({ topic }, context) => (topic ? inCharacter(SMALL_TALK[topic], context) : 'A la orden.'),
  margin: ({ won, ships }) =>
    `${won ? 'Te' : 'Me'} ${ships === 1 ? 'quedaba' : 'quedaban'} ${howMany(ships, 'barco')}.`,
  greeting: ({ mastered }, context) => {
    const rank = mastered ? `, ${RANK[RANKS[mastered]]}` : '';
    return vary(
      context,
      'Hola de nuevo.',
      `Hola de nuevo${rank}.`,
      `¡Otra vez a bordo${rank}!`,
      `Qué {alegría|gusto} tenerte de vuelta${rank}.`,
      `El puente de mando te esperaba${rank}.`,
      `Hola de nuevo${rank}. Hay buena marea.`,
    );
  },
  rank: ({ mastered }) => `Tu rango es ${RANK[RANKS[mastered]]}.`,
  'on-a-streak': ({ wins, among }, { random }) =>
    pick(
      [
        `Llevas ${howMany(wins, 'victoria')} seguidas${inGames(among)}.`,
        `Tu racha es de ${howMany(wins, 'victoria')}${inGames(among)}.`,
        `Si ganas hoy, serán ${howMany(wins + 1, 'victoria')} seguidas${inGames(among)}.`,
      ],
      random,
    ),
};
