import { uniformFleet } from '../../src/bots/placing';
import { squaresKnownAs } from '../../src/rules/chart';
import { RESULTS } from '../../src/rules/fleet';
import { formatShip, formatSquare } from '../../src/rules/notation';
import { pick, seededRandom } from '../../src/rules/random';
import { CLASSIC, RULE_SETS } from '../../src/rules/rule-sets';
import { shipAt } from '../../src/rules/ship';
import { createWorld, type Echo } from '../support/conversation';
import { drawnAnswers, square } from '../support/drawn';
import { LIARS } from '../support/liars';
import { FIRST_ENDING, FLEET, honestAnswer, playOut, riggedGame, WATER } from '../support/players';

/** A paper game in which these answers have been given, and Alexa has just called a shot. */
async function calling(shot: string, drawing = '.') {
  const ann = await riggedGame('play on paper');
  const shots = [
    ...drawnAnswers(drawing).map((answer) => ({ ...answer, by: 1 }) as const),
    { by: 0, square: square('B9'), result: 'miss' } as const,
  ];
  await ann.editPlayer((player) => ({
    ...player,
    solo: { ...player.solo!, awaiting: square(shot), battle: { ...player.solo!.battle, shots } },
  }));
  await ann.say('stop', 'open', 'continue');
  return ann;
}

async function log(ann: Echo) {
  return (await ann.view()).shots.map((shot) => `${formatSquare(shot.square)} ${shot.result}`).join(', ');
}

test('resuming asks the unanswered shot again, and "repeat" spells it', async () => {
  const ann = await calling('D7');
  expect(await ann.say('stop', 'open', 'continue')).toMatch(/D7\. Miss, hit or sunk\?$/);
  expect(await ann.say('repeat')).toMatch(/delta seven\. Miss, hit or sunk\?$/);
});

test.each([
  ['miss', 'miss'],
  ['you got me', 'hit'],
  ['you sank my submarine', 'sunk'],
  ['you sank my single-decker', 'sunk'],
  ['D7 was a hit', 'hit'],
  ['you hit my submarine', 'sunk'],
  ['hit, D7', 'hit'],
])('"%s" is a %s', async (line, result) => {
  const ann = await calling('D7');
  await ann.say(line);
  expect(await log(ann)).toBe(`B9 miss, D7 ${result}`);
});

test('"miss, A1" answers and fires, and one undo takes back both', async () => {
  const ann = await calling('D7');
  expect(await ann.say('miss, A1')).toMatch(/A1, .*hit/);
  expect(await log(ann)).toBe('B9 miss, D7 miss, A1 hit');
  expect(await ann.insist('undo')).toMatch(
    /^I've taken back your answer about D7 and your shot at A1\..* D7\. Miss, hit or sunk\?$/,
  );
  expect(await log(ann)).toBe('B9 miss');
});

test('a shot that comes with a hit is held, as Alexa goes again', async () => {
  const ann = await calling('D7');
  expect(await ann.say('hit, A1')).toContain('hold your fire');
  expect(await log(ann)).toBe('B9 miss, D7 hit');
});

test('an unclear shot keeps the answer that came with it', async () => {
  const ann = await calling('D7');
  expect(await ann.say('miss, 84')).toMatch(/I heard A4 or H4\. Alpha or hotel\?$/);
  await ann.say('alpha');
  expect(await log(ann)).toBe('B9 miss, D7 miss, A4 hit');
});

test('taking back an answer brings the same shots again, and costs nothing in the record', async () => {
  const ann = await calling('D7');
  await ann.say('hit');
  const next = await ann.view();
  await ann.insist('undo', 'hit');
  expect(await ann.view()).toEqual(next);
  expect((await ann.player()).solo!.tookBack).toBe(false);
});

test.each([
  ['x x x', 'D1', 'hit', "D1 can't be a hit: with A1, B1 and C1, that ship would be five squares"],
  ['x', 'B2', 'hit', 'would touch the one at A1'],
  ['X . X . X . X', 'I1', 'sunk', 'would be a fifth submarine, after A1, C1, E1 and G1'],
  [
    '. o\no .',
    'A1',
    'hit',
    "A1 can't be just a hit: it can't be part of a longer ship, so it would be sunk. Check A2 and B1 too.",
  ],
  ['x o', 'A2', 'miss', "the ship I hit at A1 isn't sunk"],
  ['x', 'B1', 'you sank my cruiser', 'the ship at B1 is a destroyer'],
])('after %j, a shot at %s answered "%s" is refused and not recorded', async (drawing, shot, line, explanation) => {
  const ann = await calling(shot, drawing);
  const before = await ann.storedText();
  const reply = await ann.say(line);
  expect(reply).toContain(explanation);
  expect(reply).toMatch(new RegExp(`${shot}\\. Miss, hit or sunk\\?$`));
  expect(await ann.storedText()).toBe(before);
});

test.each([
  ['x x . x x', 'C1', 'sunk', 'would be five squares'],
  ['x x x X . x x x', 'I1', 'sunk', 'would be a second battleship, after A1'],
  [
    Array(9).fill('o o o o o o o o o o').with(0, '. . . . . . . . . .').join('\n'),
    'A10',
    'miss',
    'leaves no room for all your ships',
  ],
])(
  'after %j, which fits no fleet, %s answered "%s" is refused with an offer to find the slip',
  async (drawing, shot, line, explanation) => {
    const ann = await calling(shot, drawing);
    const before = await ann.storedText();
    const reply = await ann.say(line);
    expect(reply).toContain(explanation);
    expect(reply).toMatch(/no fleet fits your earlier answers\. If you read me your fleet.*Shall we\?$/);
    expect(await ann.storedText()).toBe(before);
  },
);

test("saying Alexa's square back does not fire at it without a yes", async () => {
  const ann = await calling('D7');
  expect(await ann.say('you missed D7')).toMatch(/Is your own shot D7 too\?$/);
  expect(await log(ann)).toBe('B9 miss, D7 miss');
  expect(await ann.say('yes')).toMatch(/^D7/);
});

test('"no, I said D8" takes back the shot and keeps the answer that came with it', async () => {
  const ann = await calling('D7');
  await ann.say('miss, D9', 'no, I said D8', 'yes');
  expect(await log(ann)).toBe('B9 miss, D7 miss, D8 miss');
});

test('whatever is answered, corrected and undone, the saved game stays sound', async () => {
  for (let seed = 0; seed < 15; seed++) {
    const random = seededRandom(seed);
    const world = createWorld({ seed });
    const ann = await riggedGame('play on paper', world);
    for (let step = 0; step < 60; step++) {
      const hers = (await ann.view()).shots.filter(({ by }) => by === 'opponent').slice(-2);
      const corrections = hers.map(({ square }) => `${formatSquare(square)} was ${pick(RESULTS, random)}`);
      await ann.insist(pick([pick(WATER, random), pick(RESULTS, random), 'miss', 'undo', ...corrections], random));
    }
    expect(world.reports.filter(({ outcome }) => outcome !== 'ok')).toEqual([]);
  }
});

describe('correcting an earlier answer', () => {
  test('needs no square for the last one', async () => {
    const ann = await calling('D7');
    expect(await ann.say('miss', 'actually that was a hit')).toMatch(/^Noted: D7 was a hit/);
  });

  test('can complete a battleship', async () => {
    const ann = await calling('E1', 'o x x x');
    expect(await ann.say('miss')).toContain('Check A1 too.');
    expect(await ann.say('A1 was a hit')).toMatch(/^Noted: your battleship at A1 is sunk\./);
  });

  test('works for two slips that each rule out the other correction', async () => {
    const ann = await calling('H8', 'X . X o\no . o .');
    expect(await ann.say('A1 was a hit')).toContain("can't be");
    expect(await ann.say('C1 was a hit')).toMatch(/^Noted: A1 was a hit\. Noted: C1 was a hit\./);
  });

  test('is dropped, if half heard, when a shot follows', async () => {
    const ann = await calling('D7');
    expect(await ann.say('miss', 'B was a hit', 'fire at D7')).toMatch(/^D7.*miss/);
  });

  test('lets the game carry on from there, and can be undone', async () => {
    const ann = await calling('A2', 'x o');
    expect(await ann.say('B1 was a hit')).toMatch(/^Noted: B1 was a hit\./);
    expect(await log(ann)).toBe('A1 hit, B1 hit, B9 miss');
    expect(formatSquare((await ann.view()).awaiting!)).toBe('C1');
    await ann.insist('undo');
    expect(await log(ann)).toBe('A1 hit, B1 miss, B9 miss');
    expect(formatSquare((await ann.view()).awaiting!)).toBe('A2');
  });

  test('keeps a shot that is still worth asking', async () => {
    const ann = await calling('H8', 'o');
    expect(await ann.say('A1 was sunk')).toMatch(/^Noted: your submarine at A1 is sunk\..* H8\./);
  });

  test('gives Alexa the turn back if it was her last shot', async () => {
    const ann = await calling('D7');
    expect(await ann.say('miss', 'D7 was a hit')).toMatch(/(C7|E7|D6|D8)\. Miss, hit or sunk\?$/);
  });

  test.each(['A1 was a hit', 'A1 was sunk'])('"%s" can complete a ship that was hit later', async (line) => {
    const ann = await calling('H8', 'o x o');
    expect(await ann.say(line)).toMatch(/^Noted: your destroyer at A1 is sunk\./);
    expect(await log(ann)).toBe('A1 hit, B1 sunk, C1 miss, B9 miss');
  });

  test.each([
    ['B2 was a hit', 'would touch the one at A1'],
    ['J1 was a hit', "I haven't fired at J1."],
  ])('"%s" is refused', async (line, explanation) => {
    const ann = await calling('H8', 'X .\n. o');
    const before = await ann.storedText();
    expect(await ann.say(line)).toContain(explanation);
    expect(await ann.storedText()).toBe(before);
  });
});

test('an answer to a shot that another device has answered is not taken for the next', async () => {
  const world = createWorld();
  const kitchen = await riggedGame('play on paper', world);
  await kitchen.say('B9');
  await world.echo().say('hit');
  expect(await kitchen.say('hit')).toMatch(/^You missed at B9\. I hit you at/);
  expect((await kitchen.view()).shots).toHaveLength(2);
});

test.each(['cadet', 'captain', 'admiral'])(
  'an honest player finishes a game against %s unchallenged',
  async (level) => {
    const ann = createWorld().echo();
    await ann.say(`play ${level}`, 'play on paper');
    const replies = await playOut(ann, 1, uniformFleet(CLASSIC, seededRandom(level)));
    expect(replies.filter((reply) => reply.includes("can't"))).toEqual([]);
    expect(replies.at(-1)).toMatch(FIRST_ENDING);
  },
);

describe.each(RULE_SETS.map((rules, index) => [rules.name, rules, index] as const))(
  'a liar on a %s board',
  (name, rules, index) => {
    test.each([
      ['admiral', 'always miss', 0],
      ['captain', 'at random', 1],
      ['cadet', 'always hit', 2],
    ] as const)('always has an answer for %s: %s', async (level, style, offset) => {
      const turnRule = ['a hit shoots again', 'take turns', 'play salvo'][(index + offset) % 3]!;
      const [ann, random] = [createWorld().echo(), seededRandom(name)];
      await ann.say(`start a ${name} game`, `play ${level}`, turnRule, 'play on paper');
      const { alexaFleet } = (await ann.player()).solo!;
      for (let view = await ann.view(); !view.winner; view = await ann.view()) {
        // Firing at water first makes the game last as long as it can.
        const open = squaresKnownAs(view.target.chart, 'unknown');
        const lines =
          view.awaiting === undefined
            ? [formatSquare(open.find((one) => !shipAt(alexaFleet, one)) ?? open[0]!)]
            : LIARS[style](rules, view.awaiting, random).map(({ result, ship }) =>
                ship ? `${result}, ${ship}` : result,
              );
        while (lines.length > 0 && (await ann.say(lines[0]!)).includes("can't be")) lines.shift();
        expect((await ann.view()).shots).toHaveLength(view.shots.length + 1);
      }
    });
  },
);

describe('a way out', () => {
  const READING = FLEET.map((one) => formatShip(one).replace('-', ' to '));

  test('the player reads out their fleet, and Alexa finds the slip, forgets the fleet and plays on', async () => {
    const ann = await calling('H8', 'x .\no .\n. . . . o');
    expect(await ann.say('I drew my ships wrong')).toMatch(/read me your fleet.*Shall we\?$/);
    expect(await ann.say('yes', ...READING.slice(0, 4), 'stop', 'open', 'continue')).toMatch(
      /^Where's your second destroyer/,
    );
    expect(await ann.say('place the rest')).toMatch(/^Read me each/);
    expect(await ann.say(...READING.slice(4))).toMatch(/^Found it: A2 was a hit and E3 sank a ship\./);
    expect(await ann.storedText()).not.toContain('recited');
    expect((await playOut(ann, 1)).filter((reply) => reply.includes("can't"))).toEqual([]);
  });

  test('a submarine that was called a miss is found long after, and no right answer is blamed', async () => {
    const ann = await calling('J10');
    let reply = await ann.say('miss');
    for (let turns = 0; !reply.includes("can't") && turns < 200; turns++) {
      const view = await ann.view();
      const water = WATER.find((one) => view.target.chart.squares[square(one)] === 'unknown')!;
      reply = await ann.say(view.awaiting === undefined ? water : honestAnswer(view, FLEET));
    }
    expect(reply).toMatch(
      /^\w+ can't be a miss: it leaves no room for your submarine\. If an earlier.*"check my fleet"/,
    );
    expect(await ann.insist('check my fleet', ...READING)).toMatch(/^Found it: J10 sank a ship\./);
    expect((await ann.view()).own.chart.afloat).toEqual([]);
  });

  test('"I made a mistake" names it, when there is nothing fresh to undo', async () => {
    const ann = await calling('B2', 'x');
    expect(await ann.say('hit', 'I made a mistake')).toMatch(/^If an earlier answer was wrong.*"check my fleet"/);
  });

  test('a refusal offers it, and it can be dropped halfway', async () => {
    const ann = await calling('B2', 'x');
    expect(await ann.say('hit')).toContain('"check my fleet"');
    expect(await ann.insist('check my fleet', 'A1 to A4', 'cancel')).toMatch(/B2\. Miss, hit or sunk\?$/);
  });

  test.each(['undo', 'actually that was a miss'])(
    '"%s" takes back a mistaken last "sunk", the loss and what it showed',
    async (line) => {
      const ann = await calling(
        'J10',
        'x x x X . x x X . X\n. . . . . . . . . .\nx x X . x X . x X .\n. . . . . . . . . .\nx X . X . X . . . .',
      );
      const record = {
        against: { captain: { wins: 2, losses: 0 } },
        streak: 2,
        run: { wins: 2, level: 'captain' },
      } as const;
      await ann.editPlayer((player) => ({ ...player, records: { classic: record } }));
      expect(await ann.say('sunk')).toMatch(/I win/);
      expect(await ann.insist(line)).toContain('the game goes on');
      const { records, solo, news } = await ann.player();
      expect([records.classic, news, (await ann.view()).target.ships]).toEqual([record, [], []]);
      expect(solo!.alexaFleet).not.toEqual(FLEET);
    },
  );

  test('"I was wrong about A1" asks what it was, and leaves the waiting shot alone', async () => {
    const ann = await calling('H8', 'o');
    expect(await ann.say('I was wrong about A1')).toBe('What was A1: miss, hit or sunk?');
    await ann.say('sunk');
    expect(await log(ann)).toBe('A1 sunk, B9 miss');
  });

  test('a bare "no" is asked about', async () => {
    const ann = await calling('D7');
    expect(await ann.say('no')).toBe('Mark D7 as a miss?');
    await ann.say('yes');
    expect(await log(ann)).toBe('B9 miss, D7 miss');
  });

  test('help names the way back to placed ships', async () => {
    const ann = await riggedGame('play on paper');
    expect(await ann.say('give up', 'yes', 'yes', 'help')).toContain('"place my ships for me"');
  });
});
