import { formatSquare } from '../../src/rules/notation';
import { pick, type Random } from '../../src/rules/random';
import { ALL_SQUARES } from '../../src/rules/square';

const PLAY = ['#', '#', '#', 'fire at #', 'miss', 'miss', 'miss, #', 'miss, #', 'hit', 'sunk', 'yes', 'check'];

const ASIDES = `open; stop; pause; cancel; no; help; rules; repeat; status; continue; let me think; hint; review my game; am I getting better; undo; gibberish here;
  84; b; 7; k 4; b 4 c 5; fire; hit, #; you sank my cruiser; # was a hit; # was a miss; # was sunk; what's at #;
  read row three; read my column c; which ships are left; last shots; where are my ships; where were your ships;
  my record; my settings; brief replies; full replies; sounds off; sounds on; spelling alphabet on; take turns;
  a hit shoots again; play cadet; play captain; # to #; cruiser at # going down; submarine at #; across; take it back;
  take back the cruiser; place the rest; place the rest; shuffle; same as last time; is it my turn; switch games;
  that's not what I said; no, I said #; no, I said 84; actually that was a hit; read the board; where is my battleship;
  left; up two; below #; keep going; the other way; top left corner; should I try #; what's around #; open squares; next;
  where are my hits; where's the biggest gap; how is my cruiser doing; check my fleet; move my cruiser to #; speak slower; oops;
  thank you; notify me`;

const UPHEAVALS = `start a new game; quick game; five ships; classic game; play salvo; two players; daily challenge; I'm Blue; switch player; play on paper; I'll place my ships; place my ships for me; give up; play a friend;
  find me an opponent; find me an opponent; join game 123456; join game; cancel the invitation; rematch; resign the match; delete my data`;

/** Anything that a player might say, in or out of season: mostly play, often an aside, now and then an upheaval. */
export function chatter(random: Random, upheavals = 0.08) {
  const draw = random();
  const lines = draw < upheavals ? UPHEAVALS.split(/;\s+/) : draw < 0.45 ? ASIDES.split(/;\s+/) : PLAY;
  return pick(lines, random).replace(/#/g, () => formatSquare(pick(ALL_SQUARES, random)));
}
