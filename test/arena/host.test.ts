import { answersOf, builtInShooter } from '../../src/arena/protocol/host';

async function answers(shooter, lines) {
  const said = [];
  for await (const answer of answersOf(shooter, lines)) said.push(answer);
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
