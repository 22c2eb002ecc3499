import type { MissionId } from '../../../game/voyage/progress';
import type { MissionWords } from '../../sentences/voyage';

/** A slip is told in the imperfect, which suits Spain and America alike. */
export const SPANISH_MISSIONS: Readonly<Record<MissionId, MissionWords>> = {
  finish: {
    title: 'El remate',
    idea: 'Para ganar la medalla, dispara junto al barco tocado hasta hundirlo.',
    slip: 'se alejaba del barco tocado',
  },
  wreck: {
    title: 'Junto al naufragio',
    idea: 'Aquí los barcos nunca se tocan. No dispares junto a uno hundido, ni en diagonal.',
    slip: 'estaba junto a un barco hundido, donde no puede haber otro',
  },
  line: {
    title: 'Sigue la línea',
    idea: 'Tras dos impactos en un barco, sigue recto.',
    slip: 'se salía de la línea de tus impactos',
  },
  gaps: {
    title: 'No cabe',
    idea: 'Nunca dispares donde no quepa ningún barco a flote.',
    slip: 'estaba en un hueco donde no cabía ningún barco a flote',
  },
  spread: {
    title: 'Reparte los disparos',
    idea: 'Junto a un fallo caben menos barcos. Al buscar, nunca dispares justo al lado de tus fallos.',
    slip: 'estaba justo al lado de uno de tus fallos',
  },
  'which-way': {
    title: 'Fila o columna',
    idea: 'Dispara solo donde quepa un barco tocado.',
    slip: 'estaba donde no cabía ningún barco tocado',
  },
  chequer: {
    title: 'El ajedrez',
    idea: 'Todo barco pisa los dos colores. Busca solo en uno: avanza en diagonal, o de dos en dos.',
    slip: 'cambiaba de color en plena búsqueda',
  },
  longest: {
    title: 'Caza mayor',
    idea: 'Busca solo donde aún quepa el barco más largo a flote.',
    slip: 'estaba donde no cabía el barco más largo a flote',
  },
  hide: {
    title: 'Guarda las distancias',
    idea: 'Los disparos a un barco descubren a sus vecinos. Coloca cinco barcos, desde A1 hasta J10, sin que se toquen, ni en diagonal.',
    slip: 'tocaba otro barco, y así uno puede delatar al otro',
  },
  stride: {
    title: 'De tres en tres',
    idea: 'Busca cada tres casillas, contando desde un extremo.',
    slip: 'perdía el ritmo y no acortaba la búsqueda',
  },
  coast: {
    title: 'Junto a la costa',
    idea: 'Un barco hundido en el borde descarta menos agua. Coloca diez, desde A1 hasta J10, todos a lo largo del borde salvo los submarinos.',
    slip: 'no iba a lo largo del borde',
  },
  count: {
    title: 'Cuenta las formas',
    idea: 'Busca donde un barco quepa de más formas, sumando ambas direcciones.',
    slip: 'estaba donde un barco cabía de muy pocas formas',
  },
};
