import type { Samples } from '../../../../hearing/grammar';
import { IF, I_CANNOT_WIN } from '../parts';

export const settings = {
  SettingsIntent: [
    '[dime|muestra|cuáles son|cambiar] (mis|los) ajustes',
    '([mi] configuración|ajustes|mis preferencias|en qué nivel (estoy|estamos|juego)|qué nivel es [este])',
  ],
  SetLevelIntent: [
    '[nivel|modo|dificultad|jugar en|jugar en nivel|jugar contra el|cambia a|cambia al nivel|pon el nivel|ponlo en] {level}',
    '(cambia|cambiar) (el nivel|de nivel|la dificultad) [a {level}]',
    '~(jugar|juega|juguemos|pon|ponme|ponlo|cambiar|sube|baja|pasa|el) [a|al|en|en el|el|como|contra la] [nivel|modo] {level}',
    '~(ponlo|ponla|ponme|pon|jugar|ponerlo) [en] (lo|el nivel|el modo) [más] {level} [que (tengas|haya|hay)|posible]',
  ],
  SetTurnsIntent: ['(jugar|juguemos|modo|cambia a|usa) {turns}', '{turns}', '~(activa|pon) [las|el modo] {turns}'],
  EasierIntent: [
    '([ponlo|hazlo|algo|un nivel] más fácil|[es|está] (muy|demasiado) difícil|(baja|bájale) (el nivel|la dificultad))',
    '~(déjame ganar|eres demasiado (buena|bueno)|bajar (el nivel|la dificultad)|no seas tan (dura|mala))',
    '~([esto] (es|está) dificilísimo [bájale]|no te puedo ganar|(ponme|pónmelo) [algo] más fácil|menos difícil)',
    '~me lo pones más fácil',
    '~((bájale|baja) (a la dificultad|al nivel|de nivel)|juegas demasiado bien|(ser|sé) más (buena|fácil)|ten piedad|(ponerlo|hacerlo|ponérmelo) más fácil)',
    `~([ponlo|hazlo] más fácil|baja el nivel) ${I_CANNOT_WIN}`,
    '~esto (es|está) [demasiado] difícil',
  ],
  HarderIntent: [
    '([ponlo|hazlo|algo|un nivel] más difícil|[es|está] (muy|demasiado) fácil|(sube|súbele) (el nivel|la dificultad))',
    '~subir (el nivel|la dificultad)',
    '~([esto] (es|está) facilísimo [súbele]|(ponme|pónmelo) [algo] más difícil|más reto)',
    '~me lo pones más difícil',
    '~((súbele|sube) (a la dificultad|al nivel|de nivel)|(ponerlo|hacerlo|ponérmelo) más difícil|juega (mejor|en serio))',
    '~esto (es|está) [demasiado] fácil',
  ],
  BriefRepliesIntent: [
    '[dame|usa] respuestas (cortas|breves|más cortas)',
    '(habla menos|hablas (mucho|demasiado)|no hables tanto|sé [más] breve|ve al grano|al grano|menos (rollo|charla|comentarios))',
    '~(no me (cuentes|eches|des) tanto rollo|no (digas|expliques) tanto|más corto|sin tanto rollo)',
    '~(no te enrolles [tanto]|(sé|ser) más (breve|corta|concisa)|menos (palabras|explicaciones|bla bla)|sin (comentarios|explicaciones)|dime solo (el resultado|lo (justo|importante))|abrevia|cuánto hablas)',
    `~solo dime ${IF} (di|te di|acerté|acierto|es agua) [o no]`,
    '~(contéstame|contesta|respóndeme|responde) más (corto|cortito|breve|rápido y corto)',
  ],
  FullRepliesIntent: ['[dame|usa] respuestas (completas|largas|normales|detalladas)', '(habla más|más detalles)'],
  SoundsOnIntent: ['(vuelve a poner|devuélveme) (el sonido|los sonidos)'],
  SoundsOffIntent: [
    '(silencia (el sonido|los sonidos)|demasiado ruido|no hagas ruido)',
    '~((me (molestan|asustan|cansan)|no me gustan|estoy (harto|harta) de) los sonidos|me molesta (el|tanto) (ruido|sonido)|(quita|sin|no hagas) [el|tanto] ruido)',
  ],
  SpellingOnIntent: ['(usa (el alfabeto fonético|palabras para las letras)|deletrea las letras)'],
  SpellingOffIntent: ['(letras normales|di solo las letras|deja de deletrear)'],
  TakeTurnsIntent: ['[jugar|juguemos] por turnos', '(un (disparo|tiro) (por turno|cada uno)|sin (repetir|tiro extra))'],
  HitShootsAgainIntent: ['(quien acierta repite|el que acierta repite|repetir al acertar|tocado repite)'],
  DeleteDataIntent: [
    '(borra|borrar|elimina|eliminar) [todos] mis datos',
    '((borra|elimina) (mi historial|todo)|olvídate de mí)',
    '~(borra|borrar|elimina|eliminar|olvida) (todo lo que (sabes|tienes) (de|sobre) mí|[toda] mi (información|cuenta)|mis (partidas|estadísticas))',
  ],
  TurnOnIntent: [
    '((activa|activar|enciende|prende|pon|con) {feature}|{feature} (activado|activados))',
    '~(poner|encender|vuelve a activar) {feature}',
  ],
  TurnOffIntent: [
    '((desactiva|desactivar|apaga|quita|quitar|sin) {feature}|{feature} (desactivado|desactivados))',
    '~(no quiero [más]|no más|basta de|fuera|apagar|quítale|quítame) {feature}',
    '~(no (pongas|hagas|uses|me des) [más]|deja de (poner|hacer|usar)) {feature}',
  ],
} satisfies Partial<Samples>;
