import type { Samples } from '../../../../hearing/grammar';
import { I_ERRED, SHIPS } from '../parts';

const PUT = '(pon|coloca)';
const ANY_PUT = '(pon|coloca|pongo|coloco|poner|colocar|ponme|acomoda|mete|ubica)';
const FROM = '(de|desde)';
const TO = '(a|hasta)';

export const placing = {
  PlaceMyselfIntent: [
    `(yo (coloco|pongo|acomodo)|(coloco|pongo) yo|colocar|poner|acomodar) ${SHIPS}`,
    `(colocar|poner) (yo ${SHIPS}|${SHIPS} (yo|a mano)|mis propios barcos)`,
    '(los (coloco|pongo) yo|yo los (coloco|pongo|acomodo)|(colocarlos|ponerlos|acomodarlos) [yo]|colocar a mano|colocación manual)',
    '~(elegir|decidir|escoger|yo elijo|yo decido) dónde (van|poner|pongo) (mis|los) barcos',
    '~(los|mis) barcos los (pongo|coloco|acomodo|quiero (poner|colocar|acomodar)) yo',
    `~(colocar|poner|colocarlos|ponerlos) [${SHIPS}] (donde [yo] (quiera|diga)|a mi (gusto|manera)|a mí|por mi cuenta|yo (solo|sola|mismo))`,
    `~[espera|ahorita] ((déjame|voy a) (colocarlos|colocar ${SHIPS})|deja que (los (coloque|ponga|acomode)|(coloque|ponga|acomode) ${SHIPS})|que (coloco|pongo|acomodo) ${SHIPS})`,
    `~(solo|sola) quiero colocar ${SHIPS}`,
  ],
  PlaceAloudIntent: ['(dictar|te dicto) mis barcos', '(colocar|poner) mis barcos (por voz|en voz alta)'],
  PlaceForMeIntent: [
    `(coloca|pon|acomoda) (tú ${SHIPS}|${SHIPS} [tú|por mí|al azar])`,
    '((colócalos|ponlos|acomódalos) [tú|por mí|al azar]|hazlo tú|barcos al azar|colocación automática|automático)',
    '([jugar] sin papel|no tengo (papel|lápiz)|dejar el papel)',
    `~(que (coloques|pongas) [tú] ${SHIPS}|tú (coloca|pon|colocas|pones) ${SHIPS}|ponlos donde (sea|quieras))`,
    `~(encárgate [tú] de ${SHIPS}|(colócalos|ponlos) (donde|como) [tú] quieras|(me da igual|no me importa) dónde (van|vayan)|los (pones|colocas) tú)`,
  ],
  PlaceShipIntent: [
    `[de|desde|pon un barco de] {square} ${TO} {end}`,
    '[de] {square} (al|hasta el) {row}',
    `[${PUT}] [un] {ship} [de|desde|en] {square} ${TO} {end}`,
    `[${PUT}] [un] {ship} [en] {square} [{direction}]`,
    '{ship} desde {square} {direction}',
    '[desde|en] {square} {direction}',
    '[{ship}] {direction} (desde|en) {square}',
    '(ponlo|colócalo|pon uno|pon un barco|coloca un barco) en {square} [{direction}]',
    `[${PUT}|es|era] {ship}`,
    '[{ship}] entre {square} y {end}',
    '[{ship} en la] columna {column} filas {row} a {end}',
    `~[${ANY_PUT}] [un|otro] {ship} [va|que vaya] (en|${FROM}) [la] {square} [{direction}|${TO} [la] {end}]`,
    `~${ANY_PUT} [un|otro] {ship} {direction} (en|desde) {square}`,
    `~(el siguiente|el otro|otro|ponlo|va|que vaya) (en|${FROM}) {square} [{direction}|${TO} {end}]`,
    '~([{ship}] del {square} al {end}|[{ship}] (empezando|empieza) en {square} {direction}|(es|era) un {ship})',
    '~{ship} {direction} (empezando en|a partir de) {square}',
    `~[${ANY_PUT}] [[un|otro] {ship}|(uno|otro) [de (dos|tres|cuatro|cinco) [casillas]]|un barco|el siguiente [barco]] [lo (pongo|quiero)|ponlo|ponerlo|[que] (va|vaya|empieza|empiece|sale|ocupa|ocupe)|empezando] (en|${FROM}) [la] {square} [y] [{direction}|[que] (termina|termine|acabe|llega|llegue|va)|terminando] (${TO}|en) [la] {end}`,
    `~[${ANY_PUT}] [un|otro] {ship} [lo (pongo|quiero)|ponlo|va] [{direction}] (en|${FROM}) {square} [${TO} {end}]`,
    `~[${ANY_PUT}] [{ship}|uno|otro|un barco] (lo (pongo|quiero)|ponlo|empezando|[que] (empieza|empiece|va|vaya)) (en|${FROM}) {square} [y] [yendo|va|que vaya|mirando] {direction}`,
    '~(empieza|sale|va) (en|de|desde) {square} y (va|sigue) {direction}',
    '~((acomódalo|colócalo|ponlo) (de|desde) [la] {square} (a|hasta) [la] {end}|que vaya {direction} (desde|en) [la] {square}|columna {column} (del|de la) {row} (al|a la) {end})',
  ],
  TakeBackIntent: [
    '(quita|quitar|retira|borra) (el último|el último barco|ese barco)',
    '(quítalo|retíralo|muévelo)',
    '(quita|quitar|retira|borra|mueve) [un|ese] {ship} [(de|en) {square}]',
    'quita el barco (de|en) {square}',
    '~(ese no quítalo|(quita|borra) el [último] que (puse|he puesto|acabo de poner)|bórralo|sácalo|ese barco no)',
    '~(quita|borra|retira) (ese|este)',
    `~((ese|ahí) no me gusta [ahí] [quítalo]|${I_ERRED} (con|en) (el último|ese) barco|(ese|el último) [barco] (está|quedó|lo puse) mal [quítalo]|quitarlo)`,
    '~(quita|borra|retira) (el [barco] (anterior|de antes)|ese último|el último [barco] que (puse|dije|he (puesto|dicho)))',
    '~no (quiero|me gusta) (ese|el último) [barco] ahí',
    '~(regrésame|devuélveme) el (barco anterior|último barco)',
  ],
  PlaceRestIntent: [
    '(coloca|pon|acomoda|completa|haz) [tú] (el resto|los demás|los que faltan|los otros)',
    '((el resto|los demás) [tú|al azar]|termina tú|acaba tú|termina de colocarlos)',
    '~((los demás|el resto|los que faltan) (ponlos|colócalos|ponlo|colócalo) [tú|donde sea|donde quieras]|(colocar|poner) (el resto|los demás))',
    '~((ponlos|colócalos|acomódalos) (tú todos|todos tú|todos)|(los demás|el resto) (como|donde) [tú] quieras)',
    '~(termina|acaba) de (ponerlos|colocarlos|acomodarlos) [tú]',
    '~(coloca|pon|acomoda) [tú] los que (quedan|faltan|restan)',
    '~(tú (pon|coloca|acomoda) (el resto|los demás)|(pon|coloca) (el resto|los demás) (donde|como) (quieras|sea))',
    '~[ya me (cansé|he cansado|aburrí)] (encárgate|ocúpate|coloca|pon|poner|termina|completa|haz|rellena) [tú] [de|con] (el resto|del resto|los demás|lo demás|los otros|los que quedan|lo que queda) [por mí|al azar|(donde|como) (quieras|sea)]',
    '~(el resto|los demás|los otros|los que quedan) ([los|lo] (pones|colocas) tú|te los dejo [a ti]|hazlo tú|me da igual)',
    '~(el resto|los demás|los otros|los que quedan) (colócalos|ponlo) [tú] [al azar|donde (sea|quieras)]',
    '~(termina|termínalo|acábalo) (por mí|tú)',
    '~([qué (flojera|pereza)] coloca tú los que (faltan|quedan)|los (otros|demás) (donde|como) (sea|quieras|caigan))',
  ],
  ShuffleIntent: [
    `(mezcla|mezclar|revuelve|recoloca|reacomoda) [${SHIPS}]`,
    '(mézclalos|revuélvelos|cámbialos de (lugar|sitio)|otra (colocación|distribución))',
    `~(no me gusta (cómo|dónde) (están|quedaron|han quedado) [${SHIPS}]|(cambia|cambiar|mueve) ${SHIPS} de (sitio|lugar)|ponlos (de otra (forma|manera)|en otro (sitio|lado)))`,
  ],
  SameFleetIntent: [
    '(como|igual que) (la última vez|la vez pasada|la otra vez|antes|siempre)',
    '[usa] (la misma flota|los mismos barcos|las mismas posiciones)',
  ],
  MoveShipIntent: [
    'mueve {ship} a {square} [{direction}|hasta {end}]',
    'mueve {ship} [{distance} casillas] {step}',
    '(gira|girar) {turned} [de {wrong}]',
    '~(mueve|mover) {ship} {distance} [casilla] {step}',
    'mueve el barco de {wrong} a {square} [{direction}]',
    '~(mover|cambia|pasa|lleva) {ship} (a|para) [la] {square} [{direction}|hasta {end}]',
  ],
} satisfies Partial<Samples>;
