import type { Samples } from '../../../grammar';

const PLAY_WITH = '(jugar|juego) (con|contra)';
const RELATIVE =
  '(amigo|amiga|hermano|hermana|mamá|papá|madre|padre|hijo|hija|esposo|esposa|marido|mujer|novio|novia|pareja|primo|prima|abuelo|abuela|nieto|nieta)';

export const matches = {
  TwoPlayersIntent: [
    '[jugar|modo|partida de|partida para] dos jugadores [{rules}|{turns}]',
    'partida ({rules}|{turns}) para dos [jugadores]',
    'en (este|el mismo) (echo|dispositivo)',
    '~(somos dos|[una] partida para dos|2 jugadores|jugar (los|las) dos|(volver|vuelve) a dos jugadores)',
  ],
  here: ['[está] aquí [conmigo]', '~(estamos (aquí|juntos|juntas)|aquí mismo|acá|en este)'],
  elsewhere: ['([está] en su casa|a distancia|(está|vive) lejos)'],
  'add-player': ['(añade|agrega) un jugador nuevo', '~((añade|añadir|agrega|agregar) un jugador|nuevo jugador)'],
  SwitchPlayerIntent: [
    '(soy|yo soy|ahora juega|jugar como|cambia a) {colour}',
    '((cambia|cambiar|cambio) de jugador|otro jugador)',
  ],
  InviteIntent: [
    '(jugar con|jugar contra|invita a|invitar a|reta a|retar a) (un amigo|una amiga)',
    `(invita|invitar) a mi ${RELATIVE}`,
    'en (su propio|su|otro) (echo|dispositivo)',
    'partida ({rules}|{turns}) con un amigo',
    '((crea|crear) (una partida|un duelo)|(dame|cuál es|repite) (el|mi) código|dame un código|mi código)',
    '~(jugar a distancia|cuál era el código|(empieza|empezar|nuevo) [un] duelo|invitar a alguien)',
  ],
  JoinIntent: [
    '(unirme|unirse|úneme|entrar) [a la partida|a una partida|al duelo] [{code}]',
    '(código|el código es|mi código es|con el código|tengo el código|unirme con el código) {code}',
    'tengo un código [{code}]',
    '~((me (dieron|pasaron|han dado|mandaron)|(poner|meter|usar|introducir|ingresar)) un código|me (invitaron|han invitado)|me quiero unir [a una partida])',
    '~(unirme|entrar|me uno) (a la partida|al juego|al duelo) [con [el] código|número] {code}',
    `~[mi ${RELATIVE}] me (dio|pasó|mandó|envió|ha dado|ha pasado|ha mandado) (un|su) código`,
    `~tengo el código [de (un amigo|una amiga|mi ${RELATIVE})]`,
  ],
  FindOpponentIntent: [
    '(busca|buscar|búscame|encuentra) [un] (rival|oponente|contrincante)',
    '(jugar (en línea|online|por internet)|jugar con (un desconocido|cualquiera)|[un] rival al azar)',
    'partida ({rules}|{turns}) con un desconocido',
    '~(hay alguien (conectado|esperando|en línea)|(busca|búscame) [a] alguien [para jugar|con quien jugar])',
    '~((busca|búscame|buscar|encuéntrame) [a] alguien para (echar una partida|un duelo)|jugar (con|contra) (gente|alguien) (de internet|en línea|al azar)|jugar contra un desconocido)',
  ],
  check: [
    '(novedades|hay novedades|alguna novedad|comprueba|comprobar|checa|revisa|actualiza|mira otra vez)',
    '([ya] me toca [a mí]|[ya] es mi turno|mi turno|a quién le toca|de quién es el turno|quién (sigue|va))',
    '[ya] (jugó|tiró|disparó|ha jugado|ha tirado|ha disparado|se unió|se ha unido) [mi rival|mi amigo|mi amiga|alguien]',
    '(sigue (esperando|buscando)|contra quién (juego|estoy jugando)|quién es mi rival|qué (hizo|ha hecho) mi rival)',
    '~(mi (rival|amigo|amiga) ya (jugó|tiró|ha jugado|ha tirado|entró|se unió)|ya (entró|llegó) [alguien]|hay algo nuevo|voy yo)',
    `~([ya] (jugó|tiró|disparó|ha jugado|ha tirado|entró|se unió) mi ${RELATIVE}|mi ${RELATIVE} ya (jugó|tiró|ha jugado|ha tirado)|[todavía|aún] no (me toca|ha (jugado|tirado)))`,
    '~(mira|míralo|[ya] puedo (tirar|disparar|jugar)|a quién le (va|tocaba)|le toca a (él|ella) o a mí|(mira|revisa|checa|comprueba) [a ver] si [ya] (jugó|tiró|ha jugado|ha tirado|me toca|se unió))',
    '~(es mi turno|me toca) o no',
  ],
  alerts: [
    '(avísame|notifícame) [cuando (me toque|sea mi turno|juegue|se una)]',
    '[activa|desactiva] [las] (notificaciones|alertas)',
    '~me avisas cuando (me toque|juegue)',
    '~(avísame|avisar|avisarme|me avisas|dime) cuando (tire|dispare|juegue|me toque|haya jugado)',
  ],
  resign: ['(abandonar|abandona|abandono|dejar|terminar|me rindo en) (el|este|mi) duelo'],
  rematch: [
    '[la|pide la|dame la|acepto la|jugar la|una] revancha',
    '~(otro duelo|desquite|el desquite)',
    '~(juguemos|jugamos|vamos por|va) la revancha',
  ],
  'cancel-invitation': [
    '(cancela|cancelar|anula|retira) [la|mi] (invitación|búsqueda|revancha)',
    '(cancela el código|deja de (buscar|esperar))',
  ],
  switch: ['((cambia|cambiar) de (partida|juego)|[ve a|vamos a] (la|mi) otra partida)'],
  'to-match': [
    '((volver|vuelve|ir|cambia|regresa) (al|a mi) duelo|mi duelo|(volver|vuelve) a la partida con mi (amigo|amiga|rival))',
  ],
  'to-alexa': [
    '(un jugador|jugar (contigo|contra ti|solo|sola|contra la (máquina|computadora)|(con|contra) alexa)|juega conmigo|(volver|vuelve) a (nuestra partida|la partida contra ti))',
    '~volver con alexa',
    '~(juego|jugamos|juguemos) (contigo|contra ti|tú y yo)',
  ],
  someone: [
    `${PLAY_WITH} (alguien|otra persona|mi ${RELATIVE})`,
    'multijugador',
    `~mi ${RELATIVE} quiere jugar [conmigo]`,
    `~(mi ${RELATIVE} y yo [queremos|vamos a] [jugar]|(echar|jugar) una partida (con|contra) (alguien|mi ${RELATIVE})|jugar (entre nosotros|entre nosotras|en familia))`,
  ],
  who: ['(quién (juega|está jugando|soy)|qué (color|jugador) soy)'],
  deadline: [
    '(cuánto tiempo (tengo|me queda|tiene|le queda) [para jugar]|cuándo (caduca|vence) [el duelo|la partida]|cuál es el plazo)',
  ],
} satisfies Partial<Samples>;
