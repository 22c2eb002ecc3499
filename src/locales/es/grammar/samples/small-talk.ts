import type { Samples } from '../../../grammar';

export const smallTalk = {
  chat: [
    '(ya veo|ya lo sé|lo sé|entiendo|entendido|interesante|lo que tú digas|ni modo|qué se le va a hacer|en fin|allá voy)',
  ],
  'chat:greeting': ['(hola|buenas|buenos días|buenas tardes|buen día|qué onda|saludos)'],
  'chat:thanks': ['([muchas|mil] gracias|muy amable|de nada)', '~gracias por (jugar|la partida|la pista)'],
  'chat:praise': [
    '(bien (hecho|jugado)|[qué] buen (tiro|disparo|juego)|[qué] buena (puntería|partida|jugada)|eres [muy] buena|qué buena eres|me (encanta|gusta) este juego|nada mal|qué divertido)',
    '~(qué (tino|puntería|buen ojo) [tienes]|juegas [muy] bien|eres (una crack|lista|buenísima)|buena esa)',
  ],
  'chat:boast': [
    '(toma|toma (ya|eso)|tómala|te (pillé|caché|tengo|encontré|agarré)|ya te tengo|te voy a (ganar|hundir)|voy a ganar|vas a perder|lo sabía|soy (el|la) mejor|nunca me (encontrarás|vas a encontrar))',
    '~(ahí estás|ya (te|lo) (encontré|tengo)|te (he pillado|he encontrado)|ya verás|prepárate|estás (perdida|frita)|chúpate esa)',
  ],
  'chat:cheer': [
    '(bien|muy bien|genial|hurra|yupi|guau|olé|qué (bien|padre|chido|guay|bueno)|excelente|perfecto|ja ja|bingo)',
    '~(jaja|jajaja|por fin|al fin|menos mal|estupendo|increíble|súper|uf|qué suerte)',
  ],
  'chat:dismay': [
    '(oh no|ay|ay no|uy|vaya|auch|rayos|caray|maldición|qué (mal|pena|lástima|rabia|coraje)|[qué] mala suerte)',
    '~(chin|chale|híjole|jo|jolín|ostras|madre mía|dios mío|demonios|diablos|mierda|joder|no puede ser|no manches|no inventes|no me digas|casi|por poco|por poquito|mi pobre barco|otra vez no|lástima)',
    '~((jo|ay|uy|vaya) otra vez agua|no (doy|le atino a) una|qué desastre|no (te|los) encuentro|voy fatal|me vas a ganar|qué mala pata|me lleva)',
  ],
  'chat:complaint': [
    '([eso] no (es justo|se vale|vale)|qué (injusto|aburrido|suerte tienes)|tuviste suerte|pura suerte|te odio|en serio|me aburro|qué mala eres)',
  ],
  'chat:how-are-you': ['(cómo estás|qué tal [estás]|cómo te va|tienes miedo|te diviertes)'],
  'chat:who-are-you': ['(quién eres|cómo te llamas|qué eres|eres (un robot|una persona|real))'],
  'chat:are-you-there': ['((estás|sigues) ahí|me (oyes|escuchas)|sigo aquí|aquí estoy)'],
  'chat:good-luck': ['([buena|mucha] suerte|deséame suerte|que gane (el|la) mejor)'],
  'chat:joke': ['((cuéntame|cuenta|dime) (un|otro) chiste|sabes algún chiste|hazme reír)'],
} satisfies Partial<Samples>;
