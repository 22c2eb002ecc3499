import { formatOutcome, readFleet } from '../../src/arena/protocol/answers';
import { builtInShooter, passLines } from '../../src/arena/protocol/host';
import { seedFor } from '../../src/arena/protocol/seed';
import { uniformFleet } from '../../src/bots/placing';
import { BOTS } from '../../src/bots/roster';
import { chartOf } from '../../src/rules/chart';
import { answerTo } from '../../src/rules/fleet';
import { formatSquare, parseSquare } from '../../src/rules/notation';
import { seededRandom } from '../../src/rules/random';
import { RULE_SETS, squaresOf } from '../../src/rules/rule-sets';
import { rowOf } from '../../src/rules/square';
import { decksOf } from '../support/drawn';

async function answers(shooter, lines) {
  const said = [];
  await passLines(shooter, lines, (answer) => said.push(answer));
  return said;
}

test('each line reaches its method, which may be async, and unknown lines are ignored', async () => {
  const heard = [];
  const shooter = {
    captainName: 'Two\nlines',
    prepareShipsForNewBattle: async () => ['A1-A4', 'J10'],
    shoot: async () => heard.join(', '),
    reportLastShotResult: (...report) => new Promise(setImmediate).then(() => heard.push(`own ${report}`)),
    reportOpponentsLastShotResult: (...report) => heard.push(`other ${report}`),
  };
  const lines = [
    '\ufeffname\r',
    '',
    'hello',
    'PLACE',
    'result b4  Hit',
    'result K4 hit',
    'incoming C7 sunk',
    'end win',
    'shoot',
  ];
  expect(await answers(shooter, lines)).toEqual(['Two lines', 'A1-A4 J10', 'own B4,hit, other C7,sunk']);
});

test.each([
  [undefined, 'undefined'],
  ['', '""'],
  [{ x: 1, y: 2 }, '{ x: 1, y: 2 }'],
])('a shot of %j is still one line', async (shot, line) => {
  expect(await answers({ shoot: () => shot }, ['shoot'])).toEqual([line]);
});

test('a built-in bot repeats itself from a seed, and its fleets do not depend on its shots', async () => {
  const run = (seed, lines) => answers(builtInShooter('density', seed), lines);
  const [first, , second] = await run(1, ['place', 'shoot', 'place']);
  expect(await run(1, ['place', 'place'])).toEqual([first, second]);
  expect(new Set([first, second, ...(await run(2, ['place']))]).size).toBe(3);
});

test('a shooter learns the rules, and hears which ship was hit', async () => {
  const heard = [];
  const note = (...words) => heard.push(words.join(' '));
  const shooter = { learnRules: note, reportLastShotResult: note, reportOpponentsLastShotResult: note };
  await answers(shooter, ['rules chess', 'rules five-ship', 'result B4 hit cruiser', 'incoming C1 sunk carrier']);
  expect(heard).toEqual(['five-ship', 'B4 hit cruiser', 'C1 sunk carrier']);
});

test.each(RULE_SETS)('under the $name rules, a hosted bot fires just as it does at a whole chart', async (rules) => {
  const shooter = builtInShooter('density', 1);
  const [placed] = await answers(shooter, [`rules ${rules.name}`, 'place']);
  const [fleet, random, log] = [readFleet(rules, placed), seededRandom(seedFor(1, 'density', 'aiming')), []];
  while (chartOf(rules, log).afloat.length > 0) {
    const answer = answerTo(rules, fleet, log, BOTS.density.aim(chartOf(rules, log), random));
    const square = formatSquare(answer.square);
    expect(await answers(shooter, ['shoot', `result ${square} ${formatOutcome(answer)}`])).toEqual([square]);
    log.push(answer);
  }
});

test.each(RULE_SETS)('under the $name rules, a hosted Admiral learns from the protocol alone', async (rules) => {
  const [shooter, fleet] = [builtInShooter('admiral', 1), uniformFleet(rules, seededRandom(1))];
  await answers(shooter, [`rules ${rules.name}`]);
  const topRows = squaresOf(rules).filter((square) => rowOf(square) < rules.size / 2);
  let log = [];
  for (let game = 1; game <= 4; game++) {
    await answers(shooter, ['place', ...topRows.map((square) => `incoming ${formatSquare(square)} miss`)]);
    for (log = []; chartOf(rules, log).afloat.length > 0;) {
      const [shot] = await answers(shooter, ['shoot']);
      log.push(answerTo(rules, fleet, log, parseSquare(shot)));
      await answers(shooter, [`result ${shot} ${formatOutcome(log.at(-1))}`]);
    }
    await answers(shooter, ['end win']);
  }
  expect(log.filter(({ result }) => result === 'miss')).toEqual([]);
  const decks = decksOf(readFleet(rules, (await answers(shooter, ['place']))[0]));
  expect(decks.filter((deck) => topRows.includes(deck)).length).toBeLessThan(decks.length / 2);
});
