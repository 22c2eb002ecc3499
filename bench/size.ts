import { largestDocument } from '../test/support/veteran';

const [GAMES, LIMIT] = [Number(process.argv[2] ?? 1000), 4000];

void largestDocument(GAMES).then((bytes) => {
  console.log(`The largest player's document in ${GAMES} games: ${bytes} bytes (limit ${LIMIT})`);
  process.exitCode = bytes < LIMIT ? 0 : 1;
});
