import type { MissingFeature, Topic } from '../../../hearing/command';
import { lastLetter } from '../../phrases';
import type { SpeechContext } from '../../wording';
import { grid, shipTypes, TURN_RULE } from './rules';

export const TOPICS: Readonly<Record<Topic, (context: SpeechContext) => string>> = {
  axes: ({ rules: { size } }) =>
    `Las letras van arriba, de la A a la ${lastLetter(size)}, y los números a un lado, del 1 al ${size}. Si tu tablero los tiene al revés, se juega igual.`,
  size: ({ rules }) => `Jugamos en un ${grid(rules)}, de A1 a ${lastLetter(rules.size)}${rules.size}.`,
  fleet: ({ rules }) => `Cada bando tiene ${shipTypes(rules)}.`,
  touching: ({ rules }) =>
    `Los barcos van en horizontal o en vertical, y ${rules.touching ? 'pueden tocarse' : 'nunca se tocan, ni por las esquinas'}.`,
  results: () =>
    'Agua es que el disparo no le da a nada. Tocado, que le da a un barco. Y hundido, que a ese barco ya no le queda ninguna casilla sin tocar.',
  difference: () =>
    'La "partida clásica" tiene diez barcos; la "gran flota", diez más largos; la "partida rápida", tres. "Cinco barcos" es el juego de mesa, con un disparo por turno.',
  turns: ({ shown, rules }) =>
    `${TURN_RULE[shown?.turnRule ?? rules.turns]} Es igual para los dos bandos. Para cambiarlo, di "por turnos", "quien acierta repite" o "jugar con salvas".`,
  cheating: () =>
    'Nunca miro tus barcos ni muevo los míos. Para apuntar, solo uso mis aciertos y mis fallos. En el nivel Almirante, además, recuerdo los disparos de nuestras partidas terminadas.',
  modes: () =>
    'Hay cuatro juegos: "partida clásica", "cinco barcos", "gran flota" y "partida rápida". También puedes decir "la travesía", "reto del día", "jugar con salvas", "jugar en papel", "dos jugadores" o "jugar con un amigo".',
  levels: () =>
    'Cadete es fácil, Capitán es intermedio, y Almirante es difícil y aprende tus costumbres. Di, por ejemplo, "nivel cadete".',
  paper: () =>
    'Dibujas tu propia flota, y respondes a cada disparo mío con "agua", "tocado" o "hundido". Para empezar, di "jugar en papel".',
  'ruled-out': ({ rules }) =>
    rules.touching
      ? 'En este juego los barcos pueden tocarse, así que puede haber uno en cualquier casilla sin explorar.'
      : 'Los barcos nunca se tocan, ni por las esquinas, así que alrededor de uno hundido solo hay agua.',
};

export const MISSING: Readonly<Record<MissingFeature, string>> = {
  radar: 'No hay radar ni sonar, pero contra mí puedes pedir una "pista".',
  weapons: 'No hay armas especiales. Para disparar varias veces por turno, di "jugar con salvas".',
  'custom-rules':
    'No puedes inventar un tablero ni una flota, pero sí elegir "partida clásica", "cinco barcos", "gran flota" o "partida rápida".',
  skipping: 'No se puede pasar el turno. Si necesitas tiempo, di "déjame pensar".',
  redo: 'No se puede rehacer, pero puedes decir la misma casilla otra vez.',
  names: 'No guardo nombres, pero cada persona puede tener un color: di "soy Azul".',
  'removing-players':
    'No puedo quitar a un solo jugador. Para borrar las partidas y el historial de todos, di "borra mis datos".',
  messages: 'No se pueden enviar mensajes a tu rival. Para saber su última jugada, di "novedades".',
  leaderboard: 'No hay clasificación, pero en el reto del día puedes preguntar "cómo les {ha ido|fue} a los demás".',
  music: 'No hay música ni otras voces. Puedes decir "sin sonidos", "con sonidos" o "habla más despacio".',
  'other-games': 'Aquí solo se juega a los barcos. Para variar, di "partida rápida" o "jugar con salvas".',
  timer: 'No hay límite de tiempo para disparar. Para una batalla más corta, di "partida rápida".',
};
