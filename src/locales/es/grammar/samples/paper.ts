import type { Samples } from '../../../../hearing/grammar';
import { IF, I_ERRED, SHEET, SHIPS, SUPPOSING } from '../parts';

const WAS = '(era|fue|es)';

export const paper = {
  PlayOnPaperIntent: [
    '[tengo|tenemos|jugar en] papel cuadriculado',
    `~[tengo|tenemos|jugar|juego|jugamos] [con|en] ${SHEET} (cuadriculado|cuadriculada|de (cuadros|cuadritos|cuadrícula)) [y [un] (lápiz|boli)]`,
    '[jugar|juguemos|jugamos|juego|partida] (en papel|con papel|con lápiz y papel|con papel y lápiz)',
    '(papel|modo papel|usar papel|lápiz y papel|papel y lápiz)',
    '(tengo mis barcos en papel|tengo mi propio tablero|ya dibujé mis barcos|dibujar mis barcos)',
    '~(tengo (papel|lápiz y papel|papel y lápiz|una hoja)|jugar en (una hoja|mi cuaderno|mi libreta))',
    '~jugar (con|en) (una hoja [de papel]|papel y (boli|pluma))',
    '~dibujar mis barcos en (papel|una hoja|mi (cuaderno|libreta))',
    `~(tengo|tenemos|dibujé|he dibujado|dibujo|dibujar|apuntar|anotar|llevar|llevo) (${SHIPS}|el tablero|los tableros|mi tablero) [dibujado|dibujados|apuntados|anotados] en ${SHEET}`,
    `~(jugar|juguemos|jugamos|usar) [con|en] ${SHEET} [y [un] (lápiz|boli|bolígrafo|pluma)] [como ([de] toda la vida|siempre|antes|en el (cole|colegio)|en la escuela)]`,
    `~tengo (mi propio papel|mi propia hoja|${SHEET} [aquí|preparado|preparada])`,
  ],
  AnswerIntent: [
    '[sí] {result}',
    '{result} [y|y disparo a|disparo a|y tiro a|ahora|y yo|yo|me toca|mi turno] {square}',
    '{result} [un|el|mi|a mi|al|en el] {ship}',
    '{result} [un|el|mi] {ship} [y] {square}',
    '{ship} [está] {result}',
    '{ship} {result} {square}',
    '~{result} [y] (me toca|mi turno|ahora yo|voy yo|sigo yo)',
    '~{result} [y] (es|era|fue) [un] {ship}',
    '~(te dije|te he dicho) [que] {result}',
    // Without this, the end of "le diste a uno" would be a shot at A1.
    '~(le|me) {result} a uno [de mis barcos]',
    '~{result} [y] (ahora yo|voy yo|sigo yo|me toca a mí|ahí te va|te (tiro|disparo) (a|en)) {square}',
    `~(va a ser [que]|te digo que|lamento decirte que|siento decirte que|oh no|ay no|qué va|para nada|ni hablar|frío [frío]|casi [pero] [no]|por poco|otra vez|${SUPPOSING}) {result}`,
    '~{result} [pero|y] (sigue (a flote|vivo)|[todavía|aún] no (está hundido|se hunde|lo (hundes|has hundido)|hundido)|no del todo|fresca|fresquita|patos|total|del todo|de lleno|por (poco|completo|mucho))',
    '~{result} [y] (ahí (te va|va) (la mía|el mío)|me toca [a mí]|mi turno|la mía es) {square}',
    '~(te fuiste|se fue|fue|ha caído|caíste|diste|has dado|tiraste|eso (cayó|va)|ahí [solo] (hay|es)) {result}',
    '~{result} (en|a) (un barco|uno [de mis barcos]|algo)',
  ],
  NopeIntent: ['(nop|nel|nanay) [{square}]'],
  CorrectAnswerIntent: [
    `[perdón|no|en realidad|corrección] {square} ${WAS} {result}`,
    '{square} {result}',
    '{result} [mi {ship}] en {square}',
    '(cambia|corrige) {square} (a|por) {result}',
    '(perdón|espera|corrijo|corrección|en realidad|me equivoqué|no perdón|no espera) [era|fue] {correction}',
    '(digo|quise decir|quería decir|cámbialo a) {correction}',
    '(el último|tu último disparo|tu último tiro) (era|fue) {correction}',
    '(el anterior|el de antes) (era|fue) {earlier}',
    `${I_ERRED} (en|con) {wrong}`,
    '{square} {result} {ship}',
    `[perdón|en realidad] {square} ${WAS} {ship}`,
    `~(${I_ERRED}|mentí|espera|[espera] [que] [lo] (miré|vi|leí|he mirado) mal) [en] {square} ${WAS} {result}`,
    '~(en {square} [sí] {result}|{square} (en realidad|sí) era {result})',
    '~(perdón|en realidad|quise decir) [era|fue] {correction} {ship}',
    '~((corrige|corregir) {wrong}|{wrong} (estaba|está|estuvo) mal|[te] (dije|respondí|contesté) mal [en] {wrong})',
    '~(espera|perdón|no) (el anterior|el de antes) (era|fue) {earlier}',
    `~(en {square} [${IF}] [me] {result}|{square} no era (agua|tocado|hundido) (era|sino) {result}|lo de {square} ${WAS} {result})`,
    '~[espera|perdón] [no] (era|fue) {correction} [que] (estaba mirando|miré|he mirado|leí) (mal|otra (fila|columna|casilla)|la (fila|columna|casilla) equivocada)',
    `~[te] (dije|respondí|contesté|lo (dije|he dicho)|he dicho) mal {square} [sí] ${WAS} {result}`,
  ],
  ReciteIntent: [
    '((revisa|revisar|comprueba|checa) (mi flota|mis respuestas|mis barcos)|te leo (mi flota|mis barcos)|(busca|encuentra) mi error)',
  ],
  SlippedIntent: [
    '((dibujé|anoté|apunté|copié|he dibujado) mal mis barcos|mi (tablero|dibujo) está mal)',
    '((me equivoqué|me he equivocado) (antes|en algo|en algún lado|en alguna respuesta)|algo no (cuadra|me cuadra)|te di una respuesta equivocada)',
  ],
} satisfies Partial<Samples>;
