// Parts of patterns that several requests share.

export const AGAIN = '(nochmal|noch mal|noch einmal)';
export const HAVE_I = '(habe|hab) ich';
export const I_HAVE = 'ich (habe|hab)';
export const THAT_IS = '(das|es) (ist|war|wird|wäre)';
export const LATER = '(später|morgen|nachher|ein andermal|ein anderes mal|nach dem essen|heute abend|am wochenende)';
export const ANNOYS =
  '(nervt|nerven|stört|stören|(geht|gehen) mir auf (die nerven|den keks|den geist|den wecker)) [mich]';
export const ERRED = '(vertan|geirrt|verguckt|verschaut|verlesen|versprochen)';

export const BOARD = '(spielfeld|brett)';
export const SHIPS = '(schiffe|flotte)';
export const MY_SHIPS = `(meine|die) ${SHIPS}`;
/** Some boards have their letters down the side, so any of the words goes with a letter or a number. */
export const LINE = '((reihe|zeile|spalte) ({row}|{column})|(die|der) {nth})';
export const FIRED = '(geschossen|hingeschossen)';
/** The verb of a shot, with its subject if it has one. */
export const TRY =
  '[ich|wir] (schieß|schießen|versuch|versuchen|probier|probieren|nimm|nehme|nehmen|geh|gehen|mach|machen) [ich|wir]';

const MALE =
  '(freund|bruder|mann|sohn|vater|papa|opa|enkel|onkel|cousin|neffe|neffen|nachbar|nachbarn|kollege|kollegen)';
const FEMALE = '(freundin|schwester|frau|tochter|mutter|mama|oma|enkelin|tante|cousine|nichte|nachbarin|kollegin)';
/** In every grammatical case, since those who are learning German mix them up. */
export const RELATIVE = `([mein|meinen|meinem] [kleiner|kleinen|großer|großen] ${MALE}|[meine|meiner] [kleine|kleinen|große|großen] ${FEMALE})`;
export const THEY = `(er|sie|mein gegner|mein gegenüber|der andere|die andere|${RELATIVE})`;
/** Spelled out where the square slot would otherwise take it in, as in "dann eins drunter". */
export const THEN = '(dann|und|jetzt|also|okay|gut|gleich) [mal|halt|jetzt]';
