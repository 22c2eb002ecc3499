import type { Samples } from '../../../grammar';

export const builtIn = {
  stop: [
    '(para|parar|detente|salir|sal|cierra|cerrar|termina|terminar|apaga|apágate|basta|cállate)',
    '((para|cierra|cerrar|apaga) el juego|(salir|sal) del juego|deja de jugar|dejar de jugar)',
    '(adiós|chao|bye|hasta (luego|mañana|pronto|la próxima)|nos vemos|buenas noches)',
    '(me tengo que ir|tengo que irme|ya me voy|me voy|[ya] no quiero jugar [más])',
    '((seguimos|sigo|continuamos) (luego|mañana|después|más tarde|al rato)|(luego|mañana|después|al rato) (seguimos|sigo|le seguimos))',
    '~((basta|suficiente|es todo|eso es todo|ya está|ya estuvo|ya terminé) por hoy|eso es todo|ya estuvo|hoy no|otro día|en otro momento)',
    '~((lo dejamos|dejémoslo|déjalo|paramos|hasta) (aquí|por hoy|para (luego|mañana))|ahí la dejamos|ya me cansé|me voy a (dormir|cenar|comer|la cama))',
    '~(párale|ahí muere|ya (basta|está bien|fue suficiente) [por hoy]|(me tengo|tengo) que ir [a (dormir|cenar|comer|trabajar)]|(terminamos|acabamos|hemos terminado) [por hoy]|dejarlo [por hoy|aquí]|irme|descansar)',
    '~[ya] no quiero seguir [jugando]',
  ],
  cancel: [
    '(cancela|cancelar|cancélalo|olvídalo|déjalo|da igual|no importa)',
    '~(cancela eso|olvida eso|déjalo (así|como está)|cambié de (idea|opinión)|he cambiado de (idea|opinión))',
  ],
  help: [
    '(ayuda|ayúdame|necesito ayuda|más ayuda|opciones|comandos|no entiendo)',
    'qué (puedo|tengo que|debo) (decir|hacer)',
    '(qué (hago|digo)|y ahora qué|qué opciones (hay|tengo)|no sé qué (hacer|decir))',
    'cómo (disparo|se dispara|respondo|contesto|salgo|me rindo|borro mis datos)',
    '~(estoy (perdido|perdida|confundido|confundida)|no entiendo nada|qué quieres decir|qué hay que hacer|qué se supone que (haga|hago|diga))',
    '~(no sé (cómo seguir|qué sigue)|qué sigue|qué (te|se) (digo|dice)|qué toca [hacer]|me he perdido|ayudarme|me ayudas)',
  ],
  yes: [
    '(sí|sí sí|claro|claro que sí|por supuesto|vale|venga|dale|órale|ándale|sale|va|ok|okey|de acuerdo|está bien|bueno)',
    '(correcto|exacto|eso es|así es|afirmativo|adelante|hazlo|acepto|confirmo|por qué no|desde luego|seguro|sip|simón)',
    '(sí (quiero|claro|gracias|hazlo|bórralo|acepto)|creo que sí|estoy (seguro|segura)|me parece bien)',
    '~(ajá|eso|eso mismo|que sí|dije que sí|cómo no|con gusto|me apunto|va que va|sale y vale|me late|hecho|sí señora|por favor|obvio|supongo que sí|sí (ahí|esa|ese))',
    '~(échale|éntrale|[sí] venga va|vámonos|pues sí)',
    '~(me (apetece|encantaría|parece (genial|perfecto))|se me antoja|cuando quieras|faltaba más|sin duda|así (mero|mismo)|esa misma|tal cual|efectivamente)',
    '~claro que (quiero|acepto|me gustaría)',
  ],
  no: [
    '(no|no no|no gracias|ahora no|ahorita no|todavía no|aún no|mejor no|claro que no|para nada|negativo|nunca|ninguna|ninguno)',
    '(creo que no|no quiero|no lo hagas|ni hablar|de ninguna manera|qué va)',
    '~(que no|dije que no|prefiero que no|por ahora no|esta vez no|no creo|ni (loco|loca)|no me (apetece|interesa|rindo)|no tengo ganas|ahí no|no acepto)',
    '~no (quiero (rendirme|otra|otra partida|salir)|lo borres|borres nada|pares)',
    '~(ya no|mejor déjalo|no hace falta|paso de eso|ni de (broma|chiste)|no por ahora|de momento no|por el momento no)',
    '~no gracias (luego|más tarde|otro día)',
  ],
  repeat: [
    '(repite|repetir|repítelo|repítemelo|repíteme|repite (eso|la pregunta)|dilo otra vez|otra vez|de nuevo)',
    '(qué|cómo|mande|perdón|perdona|disculpa|cuál|dónde|qué (dijiste|has dicho)|cómo (dijiste|dices))',
    'no [te|lo] (oí|escuché|entendí|he oído|he entendido) [bien]',
    '((qué|cuál) (casilla|letra|número) [dijiste|has dicho|era]|dónde (dijiste|has dicho)|deletréalo)',
    '~([me lo|me|lo] (repites|puedes repetir)|repetirlo|vuelve a decirlo|cuál era la pregunta|cuál (dijiste|era))',
    '~((dímelo|dilo|decirlo|decírmelo|me lo dices) [otra vez|de nuevo]|no (me enteré|me he enterado|alcancé a oír|estaba (escuchando|atento|atenta))|qué acabas de decir|(en|a) (qué casilla|cuál|dónde) [dijiste|has dicho|fue])',
  ],
  pause: [
    '(pausa|pausar|guarda|guardar) [la partida|el juego|mi partida]',
    '~((necesito|hagamos) (un descanso|una pausa)|pon pausa)',
  ],
  'start-over': [
    '(reinicia|reiniciar) [la partida|el juego]',
    '(empezar|empieza|empecemos|comenzar) (de nuevo|otra vez|de cero|desde cero|desde el principio)',
    '(volver|vuelve) a empezar',
  ],
} satisfies Partial<Samples>;
