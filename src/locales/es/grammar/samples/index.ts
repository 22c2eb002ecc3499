import type { Phrasebook, Samples } from '../../../grammar';
import { builtIn } from './built-in';
import { byEar } from './by-ear';
import { explanations } from './explanations';
import { matches } from './matches';
import { paper } from './paper';
import { placing } from './placing';
import { playing } from './playing';
import { questions } from './questions';
import { settings } from './settings';
import { smallTalk } from './small-talk';

const samples: Samples = {
  ...builtIn,
  ...playing,
  ...paper,
  ...placing,
  ...questions,
  ...settings,
  ...matches,
  ...byEar,
  ...explanations,
  ...smallTalk,
};

export const phrasebook: Phrasebook = {
  samples,
  courtesies: {
    before: [
      '(alexa|oye|mira|bueno|pues|vale|venga|dale|órale|ándale|sale|ok|okey|este|em|eh|mmm|ah|oh|a ver|entonces|ahora|ahorita|y|pero|mejor)',
      '(ya|va|anda|hombre|oiga|o sea|es que|por cierto|a ver si|mientras|mientras tanto|sí|claro|creo que|me parece que|me temo que|para mí que|la verdad)',
    ],
    wishes: [
      '(por favor|porfa|ojalá|espero que [sea]|que sea|ojalá [que] sea)',
      '([yo] (quiero|quisiera|prefiero|necesito|voy a)|queremos|me gustaría|me apetece|vamos a|déjame|hay que)',
      '([me] (puedes|podrías)|puedo|podemos|podría|podríamos|se puede|tengo ganas de|se me antoja)',
      '(quiero|necesito|prefiero|me gustaría) que',
    ],
    after: [
      '(por favor|porfa|porfis|gracias|alexa|ya|ahora|ahorita|entonces|pues|anda|vale|hombre|tío|güey|mejor|amiga|jaja|lo siento|eh|a ver qué pasa|a ver si (hay suerte|acierto|le doy|le atino))',
      '(creo|supongo|otra vez|de nuevo|esta vez|un poco|un poquito|tantito|por ahora|hasta ahora|hoy|si puedes|todavía)',
    ],
  },
  padding:
    'el la los las un una unos unas este esta ese esa muy ya pues bueno ahora ahorita entonces también todavía aún poco poquito justo oye porfa nomás yo tan mismo misma exactamente realmente',
  minorWords:
    'yo me mi mis mí tú te tu tus ti nos se le les lo su sus eso esto es son era fue está están estoy he has ha hay ' +
    'a al de del en con por para y e o u que si pero como todo algo tengo tienes puedo puedes quiero dime decir saber ver',
  sameWords: [
    'barco buque nave navío barquito',
    'barcos buques naves navíos barquitos',
    'disparar tirar atacar',
    'dispara tira ataca dispares tires',
    'disparo tiro',
    'disparos tiros',
    'disparé tiré',
    'disparado tirado',
    'disparaste tiraste',
    'tablero mapa cuadrícula',
    'casilla celda posición coordenada',
    'casillas celdas posiciones coordenadas',
    'coloca pon acomoda ubica coloques pongas acomodes',
    'colocar poner acomodar ubicar',
    'empezar comenzar iniciar',
    'empieza comienza inicia',
    'partida juego partidita',
    'nivel dificultad',
    'rival oponente contrincante adversario',
    'quedan faltan restan',
    'queda falta',
    'quita quitar quítale quítame quites',
    'sonidos ruidos ruiditos soniditos efectos',
    'mal fatal',
    'sigue síguele continúa',
    'espera espérame aguanta aguántame',
    'elegir escoger decidir',
    'dime decirme digas',
    'habla hablar hables',
    'dame darme dar das des',
    'repite repetir repitas repites repíteme repetirme',
    'lee léeme leer leerme lees leas',
    'despacio lento',
    'momento segundo minuto ratito momentito segundito minutito momentín',
    'pista pistita',
    'tocado tocada',
    'vivos enteros',
    'colocarlos ponerlos acomodarlos',
    'colócalos ponlos acomódalos',
    'termina acaba',
    'avísame avisar avisarme avisas',
    'explícame explica explicar explicarme explicas',
    'muéstrame enséñame muestra enseñas mostrar',
    'lado costado',
    'fila renglón',
    'revisa checa comprueba',
  ],
  endings: 'ando iendo ar er ir as es os a e o s',
};
