import type { Samples } from '../../../grammar';

const WAS = '(era|fue|es)';

export const paper = {
  'on-paper': [
    '[jugar|juguemos|jugamos|juego|partida] (en papel|con papel|con lápiz y papel|con papel y lápiz)',
    '(papel|modo papel|usar papel|lápiz y papel|papel y lápiz)',
    '(tengo mis barcos en papel|tengo mi propio tablero|ya dibujé mis barcos|dibujar mis barcos)',
    '~(tengo (papel|lápiz y papel|papel y lápiz|una hoja|el juego de mesa)|jugar en (una hoja|mi cuaderno|mi libreta))',
    '~jugar (con|en) (una hoja [de papel]|papel y (boli|pluma))',
    '~dibujar mis barcos en (papel|una hoja|mi (cuaderno|libreta))',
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
  ],
  MissAndFireIntent: ['(nop|nel|nanay) [{square}]'],
  CorrectAnswerIntent: [
    `[perdón|no|en realidad|corrección] {square} ${WAS} {result}`,
    '{square} {result}',
    '{result} [mi {ship}] en {square}',
    '(cambia|corrige) {square} (a|por) {result}',
    '(perdón|espera|corrijo|corrección|en realidad|me equivoqué|no perdón|no espera) [era|fue] {correction}',
    '(digo|quise decir|quería decir|cámbialo a) {correction}',
    '(el último|tu último disparo|tu último tiro) (era|fue) {correction}',
    '(el anterior|el de antes) (era|fue) {earlier}',
    '(me equivoqué|me he equivocado|me confundí) (en|con) {wrong}',
    '{square} {result} {ship}',
    `[perdón|en realidad] {square} ${WAS} {ship}`,
    `~(me equivoqué|me he equivocado|me confundí|mentí|espera) [en] {square} ${WAS} {result}`,
    '~(en {square} [sí] {result}|{square} (en realidad|sí) era {result})',
    '~(perdón|en realidad|quise decir) [era|fue] {correction} {ship}',
    '~((corrige|corregir) {wrong}|{wrong} (estaba|está|estuvo) mal|[te] (dije|respondí|contesté) mal [en] {wrong})',
    '~(espera|perdón|no) (el anterior|el de antes) (era|fue) {earlier}',
  ],
  recite: [
    '((revisa|revisar|comprueba|checa) (mi flota|mis respuestas|mis barcos)|te leo (mi flota|mis barcos)|(busca|encuentra) mi error)',
  ],
  slipped: [
    '((dibujé|anoté|apunté|copié|he dibujado) mal mis barcos|mi (tablero|dibujo) está mal)',
    '((me equivoqué|me he equivocado) (antes|en algo|en algún lado|en alguna respuesta)|algo no (cuadra|me cuadra)|te di una respuesta equivocada)',
  ],
} satisfies Partial<Samples>;
