import type { Samples } from '../../../grammar';

export const smallTalk = {
  chat: ['(ach so|aha|verstehe|ich verstehe|ich weiß|verstanden|interessant|wenn du meinst|na ja|naja|tja|na dann)'],
  'chat:greeting': ['(hallo|hi|moin|moin moin|servus|grüß (gott|dich)|grüezi|guten (morgen|tag|abend)|ahoi|huhu)'],
  'chat:thanks': [
    '(danke|danke (schön|sehr|dir)|dankeschön|vielen dank|besten dank)',
    '~danke für (das spiel|den tipp)',
  ],
  'chat:praise': [
    '(gut (gemacht|gespielt|gezielt|geraten)|(guter|schöner) (schuss|zug|versuch|treffer)|(gutes|schönes|tolles) spiel|nicht schlecht|respekt|glückwunsch)',
    '(du bist (gut|schlau|stark)|das macht spaß|das hat spaß gemacht)',
  ],
  'chat:boast': [
    '(nimm das|hab dich|ich (gewinne|kriege dich|krieg dich|mach dich fertig)|jetzt (habe|hab) ich dich|du hast keine chance|ätsch)',
    '(die findest du nie|du kriegst mich nicht|wusste ich es doch|ich wusste es)',
  ],
  'chat:cheer': [
    '(hurra|juhu|super|toll|klasse|prima|cool|spitze|wow|haha|ha ha|puh|bingo|endlich|na endlich)',
    '~(jippie|geil|perfekt|sehr gut|sehr schön|wunderbar|glück gehabt|geht doch|yeah)',
    '~(wie (schön|toll|cool)|na also|na bitte)',
  ],
  'chat:dismay': [
    '(oh nein|oh je|oje|mist|verdammt|schade|autsch|aua|au|menno|oh mann|ach|so ein (mist|pech))',
    '~(scheiße|verflixt|mann|ach (nein|nee|mensch|du meine güte)|nicht schon wieder|das war knapp|das tat weh|pech|mein armes schiff|oh gott|och)',
    '~[schon] wieder (nichts|nix) getroffen',
    '~ach mensch [schon wieder]',
    '~(das (darf|kann) [doch] nicht wahr sein|ach du (liebe zeit|schreck)|um himmels willen|hoffentlich (nicht|wasser|daneben))',
  ],
  'chat:complaint': [
    '([das ist] (unfair|gemein|nicht fair|langweilig|doof|blöd)|das (gibt es|gibts) [doch] nicht|glückstreffer|du (nervst|bist gemein|hast [nur] glück)|im ernst)',
  ],
  'chat:how-are-you': ['(wie (geht es|gehts) [dir]|alles gut bei dir|hast du angst)'],
  'chat:who-are-you': ['(wer bist du|wie heißt du|bist du ein (mensch|roboter|computer))'],
  'chat:are-you-there': ['(bist du [noch] da|hörst du mich|hörst du [mir] zu|ich bin noch da)'],
  'chat:good-luck': ['(viel (glück|erfolg|spaß)|möge der bessere gewinnen|wünsch mir glück|toi toi toi)'],
  'chat:joke': ['((erzähl|erzähle) [mir] einen witz|kennst du einen witz|noch einen witz|sag was lustiges)'],
} satisfies Partial<Samples>;
