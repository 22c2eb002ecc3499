import type { Samples } from '../../../grammar';

export const settings = {
  settings: [
    '[dime|muestra|cuáles son|cambiar] (mis|los) ajustes',
    '([mi] configuración|ajustes|mis preferencias|en qué nivel (estoy|estamos|juego)|qué nivel es [este])',
  ],
  SetLevelIntent: [
    '[nivel|modo|dificultad|jugar en|jugar en nivel|jugar contra el|cambia a|cambia al nivel|pon el nivel|ponlo en] {level}',
    '(jugar|juguemos|modo|cambia a|usa) {turns}',
    '(cambia|cambiar) (el nivel|de nivel|la dificultad) [a {level}]',
    '~(jugar|juega|juguemos|pon|ponme|ponlo|cambiar|sube|baja|pasa|el) [a|al|en|en el|el|como|contra la] [nivel|modo] {level}',
    '~({turns}|(activa|pon) [las|el modo] {turns})',
  ],
  easier: [
    '([ponlo|hazlo|algo|un nivel] más fácil|[es|está] (muy|demasiado) difícil|(baja|bájale) (el nivel|la dificultad))',
    '~(déjame ganar|eres demasiado (buena|bueno)|bajar (el nivel|la dificultad)|no seas tan (dura|mala))',
    '~([esto] (es|está) dificilísimo [bájale]|bájale|no te puedo ganar|(ponme|pónmelo) [algo] más fácil|menos difícil)',
    '~me lo pones más fácil',
  ],
  harder: [
    '([ponlo|hazlo|algo|un nivel] más difícil|[es|está] (muy|demasiado) fácil|(sube|súbele) (el nivel|la dificultad))',
    '~subir (el nivel|la dificultad)',
    '~([esto] (es|está) facilísimo [súbele]|súbele|(ponme|pónmelo) [algo] más difícil|más reto)',
    '~me lo pones más difícil',
  ],
  brief: [
    '[dame|usa] respuestas (cortas|breves|más cortas)',
    '(habla menos|hablas (mucho|demasiado)|no hables tanto|sé [más] breve|ve al grano|al grano|menos (rollo|charla|comentarios))',
    '~(no me (cuentes|eches|des) tanto rollo|no (digas|expliques) tanto|más corto|sin tanto rollo)',
  ],
  full: ['[dame|usa] respuestas (completas|largas|normales|detalladas)', '(habla más|más detalles)'],
  'sounds-on': ['(vuelve a poner|devuélveme) (el sonido|los sonidos)'],
  'sounds-off': ['(silencia (el sonido|los sonidos)|demasiado ruido|no hagas ruido)'],
  'spelling-on': ['(usa (el alfabeto fonético|palabras para las letras)|deletrea las letras)'],
  'spelling-off': ['(letras normales|di solo las letras|deja de deletrear)'],
  'take-turns': ['[jugar|juguemos] por turnos', '(un (disparo|tiro) (por turno|cada uno)|sin (repetir|tiro extra))'],
  'hit-again': ['(quien acierta repite|el que acierta repite|si acierto repito|repetir al acertar|tocado repite)'],
  erase: ['(borra|borrar|elimina|eliminar) [todos] mis datos', '((borra|elimina) (mi historial|todo)|olvídate de mí)'],
  TurnIntent: [
    '((activa|activar|enciende|prende|pon|con) {on}|{on} (activado|activados))',
    '((desactiva|desactivar|apaga|quita|quitar|sin) {off}|{off} (desactivado|desactivados))',
    '~((no quiero [más]|no más|basta de|fuera|apagar|quítale|quítame) {off}|(poner|encender|vuelve a activar) {on})',
  ],
  salvo: ['salvas'],
  'usual-turns': ['turnos (normales|de siempre)'],
} satisfies Partial<Samples>;
