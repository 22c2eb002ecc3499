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
      '(sí|claro|creo que|me parece que|me temo que|para mí que|la verdad)',
    ],
    wishes: [
      '(por favor|porfa|ojalá|espero que [sea]|que sea|ojalá [que] sea)',
      '([yo] (quiero|quisiera|prefiero|necesito|voy a)|queremos|me gustaría|me apetece|vamos a|déjame|hay que)',
      '([me] (puedes|podrías)|puedo|podemos|se puede)',
    ],
    after: [
      '(por favor|porfa|porfis|gracias|alexa|ya|ahora|ahorita|entonces|pues|anda|vale|hombre|tío|güey|mejor)',
      '(creo|supongo|otra vez|de nuevo|esta vez|un poco|un poquito|tantito|por ahora|hasta ahora|hoy|si puedes|todavía)',
    ],
  },
  padding:
    'el la los las un una unos unas este esta ese esa muy ya pues bueno ahora ahorita entonces también todavía aún poco poquito justo oye porfa nomás',
  minorWords:
    'yo me mi mis mí tú te tu tus ti nos se le les lo su sus eso esto es son era fue está están estoy he has ha hay ' +
    'a al de del en con por para y e o u que si pero como todo algo tengo tienes puedo puedes quiero dime decir saber ver',
  sameWords: [
    'barco buque nave navío barquito',
    'barcos buques naves navíos barquitos',
    'disparar tirar atacar',
    'dispara tira ataca',
    'disparo tiro',
    'disparos tiros',
    'disparé tiré',
    'disparado tirado',
    'disparaste tiraste',
    'tablero mapa cuadrícula',
    'casilla celda posición coordenada',
    'casillas celdas posiciones coordenadas',
    'coloca pon acomoda ubica',
    'colocar poner acomodar ubicar',
    'empezar comenzar iniciar',
    'empieza comienza inicia',
    'partida juego partidita',
    'nivel dificultad',
    'rival oponente contrincante adversario',
    'quedan faltan restan',
    'queda falta',
    'quita quitar',
    'dime decirme',
    'dame darme dar das',
    'repite repetir',
    'lee léeme leer leerme',
    'despacio lento',
    'momento segundo minuto ratito',
    'fila renglón',
    'revisa checa comprueba',
  ],
  endings: 'ando iendo ar er ir as es os a e o s',
};
