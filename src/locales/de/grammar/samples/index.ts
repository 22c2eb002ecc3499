import type { Phrasebook, Samples } from '../../../grammar';
import { builtIn } from './built-in';
import { byEar } from './by-ear';
import { explanations } from './explanations';
import { matches } from './matches';
import { paper } from './paper';
import { placing } from './placing';
import { playing } from './playing';
import { questions } from './questions';
import { settings } from './settings';
import { smallTalk } from './small-talk';

const samples: Samples = {
  ...builtIn,
  ...playing,
  ...paper,
  ...placing,
  ...questions,
  ...settings,
  ...matches,
  ...byEar,
  ...explanations,
  ...smallTalk,
};

export const phrasebook: Phrasebook = {
  samples,
  courtesies: {
    before: [
      '(alexa|ok|okay|gut|na gut|alles klar|ähm|hm|hmm|oh|ach|ah|na|naja|tja|also|so|jetzt|nun|dann|und|aber|hey|einfach|mal)',
      '(ja|jo|ich (glaube|glaub|denke|fürchte)|sag mal)',
    ],
    wishes: [
      '(bitte|lass (uns|mich)|(ich|wir) (möchte|möchten|will|wollen|würde|würden|hätte|hätten)|gern|gerne|lieber)',
      '((kannst|könntest|würdest) du [mir]|(kann|darf|könnte) ich|(können|wollen|sollen) wir|du sollst)',
    ],
    after: [
      '(bitte|danke|alexa|jetzt|mal|doch|okay|ok|stattdessen|diesmal|für (mich|uns)|glaube ich|glaub ich|bisher|gerade|heute|eigentlich)',
    ],
  },
  padding:
    'der die das den dem ein eine einen mal doch bitte einfach eigentlich eben schon noch jetzt nun dann also so ja und auch ' +
    'gerade ganz sehr etwas bisschen wirklich echt gern gerne lieber ruhig kurz wieder nochmal einmal hier da ähm oh ok okay überhaupt genau bereits',
  minorWords:
    'ich mir mich mein meine meinen meinem wir uns du dir dich dein deine es sie er ist sind bin bist habe hab hast hat haben ' +
    'wird werden kann kannst könntest soll will möchte würde zu zum auf in im an am bei für mit von nach über ob oder aber als alle alles sag sagen wissen lass man',
  sameWords: [
    'schiff boot',
    'schiffe boote flotte',
    'schieß schieße feuer feuere',
    'schießen feuern',
    'geschossen gefeuert',
    'spielfeld brett spielbrett raster',
    'feld kästchen',
    'spiel spiele partie',
    'sprich red rede',
    'sprechen reden',
    'setz setze stell stelle leg lege platziere platzier pack',
    'setzen stellen legen platzieren aufstellen hinstellen hinlegen',
    'starte start beginne',
    'starten beginnen anfangen',
    'zeig zeige',
    'sag sage',
    'mach mache',
    'habe hab',
    'nehme nehm',
    'selbst selber',
    'stufe level schwierigkeit schwierigkeitsgrad schwierigkeitsstufe',
    'freund freundin kumpel',
    'reihe zeile',
    'versenkt gesunken zerstört',
    'warum wieso weshalb',
    'nichts nix',
    'probiert versucht',
    'getroffen erwischt',
  ],
  endings: 'en st e t n',
};
