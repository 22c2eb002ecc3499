// Parts of patterns that several requests share.

/** What `vocabulary.rewrites` puts in place of the "si" of a condition, which would otherwise fold into "sí". */
export const SUPPOSING = 'suponiendo';
export const IF = `(si|${SUPPOSING})`;
/** After a request, "si" and one of these is only politeness. Regular expressions read this part too. */
export const IF_YOU_PLEASE = '(eso|puedes|se puede|eres tan amable|hay suerte)';

export const OFFSPRING = '(hijo|hija|nieto|nieta)';
export const PEER_OR_ELDER =
  '(amigo|amiga|hermano|hermana|mamá|papá|madre|padre|esposo|esposa|marido|mujer|novio|novia|pareja|primo|prima|abuelo|abuela)';
export const RELATIVE = `(${PEER_OR_ELDER}|${OFFSPRING})`;
/** Anyone whom a player may speak of, or for. */
export const PERSON = `((mi|el|la|un|una) (${RELATIVE}|rival|otro|otra|niño|niña|peque|tío|tía|sobrino|sobrina|vecino|vecina|compadre|cuñado|cuñada|compañero|compañera)|papá|mamá|él|ella)`;

export const SHIPS = '(mis barcos|mi flota|los barcos)';
export const LINE = '(fila|columna) ({row}|{column})';
export const SHEET = '[un|una|mi|el|la] (papel|hoja [de papel]|cuaderno|libreta|folio)';

export const TO_FIRE = '(disparar|tirar|dispararle|tirarle|darle|probar|intentar|intentarlo|apuntar|elegir|ir)';
export const AT_THE = '[a|al|en|con|por|a por|para|sobre|hacia] [la]';
export const I_FIRED = '(disparé|tiré|he disparado|he tirado)';
export const YOU_FIRED = '(disparaste|tiraste|has disparado|has tirado)';
export const I_SAID = '(dije|he dicho|había dicho|pedí|he pedido)';
export const YOU_SAID = '(dijiste|has dicho|decías|dices|acabas de decir|estabas diciendo)';
export const I_ERRED =
  '(me equivoqué|me he equivocado|me confundí|me he confundido|me he liado|me lié|cometí un error)';

export const NO_IDEA = '(no sé [ni|bien]|[no tengo] ni [la menor|la más mínima] idea [de]|no tengo idea [de])';
export const I_FORGET = '(no (me acuerdo [de]|recuerdo)|se me (olvidó|ha olvidado)|olvidé|he olvidado)';
/** What leads into an indirect question. */
export const TELL_ME = `[[me] (dime|dices|decir|recuérdame|recuerdas|recordar|recordarme|explícame|cuéntame|sabes|saber)|${I_FORGET}|${NO_IDEA}]`;
export const LATER =
  '(luego|mañana|después|más tarde|al rato|en un rato|otro día|en otro momento|más al rato|al ratito|esta noche)';

// Reasons with a "no" in them. A negation must belong to the request, so they cannot be courtesies.
export const I_CANNOT_FOLLOW =
  '[que|porque|es que] no (me entero|te (entiendo|sigo|oigo)|entiendo [nada]|me da tiempo)';
export const I_CANNOT_WIN =
  '[que|porque|es que] (no (hay manera|puedo (contigo|más|ganar|ganarte)|[te] gano [nunca]|[le] (doy|atino) [a|ni] una|te encuentro|voy a ganar)|[esto] no hay quien (lo|te) gane|[esto] (es|está) (imposible|[demasiado|muy] difícil))';
