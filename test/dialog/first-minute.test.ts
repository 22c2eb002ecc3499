import { sessionOf } from '../../src/alexa/session';
import { formatSquare } from '../../src/rules/notation';
import { createWorld, type Echo, wordCount } from '../support/conversation';
import { rig, riggedGame } from '../support/players';

// The sentences are model-written.
const LANGUAGES = {
  'en-US': {
    yes: 'yes',
    no: 'no',
    box: ['the board game', 'I have the board game', "we've got the real board on the table", 'I have the box'],
    paper: ['paper', 'I have squared paper', "we've got some graph paper and a pencil"],
    short: ['something short', "I don't have much time", 'I only have five minutes', 'can we play something quick'],
    forChild: ['a game for kids', "it's for my little boy", "I'm seven years old"],
    withChild: [
      "I'm playing with my child",
      'I want to play with my six year old',
      'play with my kids',
      "I'm playing with my daughter",
      'my son is six',
    ],
    rivals: ['two players', 'play each other'],
    difference: "what's the difference",
  },
  'de-DE': {
    yes: 'ja',
    no: 'nein',
    box: ['Brettspiel', 'wir haben das Brettspiel', 'ich habe das echte Spiel vor mir'],
    paper: ['auf Papier', 'ich habe Karopapier', 'wir haben kariertes Papier und einen Stift'],
    short: ['etwas Kurzes', 'ich habe nicht viel Zeit', 'wir haben nur zehn Minuten'],
    forChild: ['ein Spiel für Kinder', 'ich bin sieben Jahre alt'],
    withChild: [
      'ich spiele mit meinem Kind',
      'ich möchte mit meiner kleinen Tochter spielen',
      'ich spiele mit meinem kleinen Sohn',
      'ich spiele mit meiner Tochter',
      'mein Sohn ist sechs',
    ],
    rivals: ['zu zweit', 'gegeneinander spielen'],
    difference: 'was ist der Unterschied',
  },
  'es-ES': {
    yes: 'sí',
    no: 'no',
    box: ['el juego de mesa', 'tengo el juego de mesa', 'quiero jugar como el juego de mesa'],
    paper: ['en papel', 'tengo papel cuadriculado', 'tenemos una hoja de cuadros'],
    short: ['algo corto', 'no tengo mucho tiempo', 'solo tenemos diez minutos'],
    forChild: ['algo para niños', 'soy una niña'],
    withChild: [
      'juego con un niño',
      'quiero jugar con mi hija de seis años',
      'juego con mi hija pequeña',
      'juego con mi hija',
      'mi hijo tiene seis años',
    ],
    rivals: ['dos jugadores'],
    difference: 'cuál es la diferencia',
  },
};

/** A newcomer opens the skill and says some lines. `words` counts all that Alexa says. */
async function newcomer(locale: string, lines: string[], seed = 1) {
  const echo = createWorld({ seed }).echo('ann', { locale });
  const replies = [await echo.open()];
  for (const line of lines) replies.push(await echo.say(line));
  return { echo, replies, words: wordCount(replies.join(' ')) };
}

/** The game against Alexa, which must be waiting for its first shot. */
async function gameOf(echo: Echo) {
  expect(sessionOf(echo.last().response.sessionAttributes).asked.kind).toBe('shot');
  const { battle, ownFleet, level } = (await echo.player()).solo;
  return [battle.rules.name, battle.turnRule, level, ownFleet === 'paper' ? 'on paper' : 'placed'].join(', ');
}

describe.each(Object.entries(LANGUAGES))('a newcomer in %s', (locale, say) => {
  test('is asked one thing, and hears at most 45 words before the first shot', async () => {
    for (let seed = 0; seed < 12; seed++) {
      const { echo, replies, words } = await newcomer(locale, [say.yes], seed);
      expect(replies[0].match(/\?/g)).toHaveLength(1);
      expect(await gameOf(echo)).toBe('classic, hit-again, captain, placed');
      expect(words).toBeLessThanOrEqual(45);
    }
  });

  test.each(say.box)('"%s" is five ships on paper, within 100 words', async (line) => {
    const { echo, words } = await newcomer(locale, [line]);
    expect(await gameOf(echo)).toBe('five-ship, alternate, captain, on paper');
    expect(words).toBeLessThanOrEqual(100);
  });

  test.each([
    ...say.paper.map((line) => [line, 'classic, hit-again, captain, on paper']),
    ...say.short.map((line) => [line, 'quick, hit-again, captain, placed']),
    ...say.forChild.map((line) => [line, 'quick, hit-again, cadet, placed']),
  ])('"%s" starts %s', async (line, game) => {
    expect(await gameOf((await newcomer(locale, [line])).echo)).toBe(game);
  });

  test.each(say.withChild)('"%s" and a yes start a gentle game against Alexa', async (line) => {
    expect(await gameOf((await newcomer(locale, [line, say.yes])).echo)).toBe('quick, hit-again, cadet, placed');
  });

  test.each([say.no, ...say.rivals])('with a child, "%s" starts a quick game for two', async (answer) => {
    const { focus, together } = await (await newcomer(locale, [say.withChild[0], answer])).echo.player();
    expect([focus, together.battle.rules.name]).toEqual(['together', 'quick']);
  });

  test('hears the difference between four games in a breath', async () => {
    const { replies } = await newcomer(locale, [say.difference]);
    expect(replies[1].match(/"[^"]+"/g)).toHaveLength(4);
    expect(wordCount(replies[1])).toBeLessThanOrEqual(35);
  });
});

test.each([
  ['große Flotte', 'placed'],
  ['das Spiel aus der Schule', 'placed'],
  ['wie in der Schule', 'placed'],
  ['auf Karopapier wie in der Schule', 'on paper'],
])('a German newcomer is offered the big fleet, and "%s" takes it', async (line, ships) => {
  const { echo, replies } = await newcomer('de-DE', [line]);
  expect(replies[0]).toContain('"große Flotte"');
  expect(await gameOf(echo)).toBe(`big-fleet, hit-again, captain, ${ships}`);
});

test('the board game has its own turns, whatever was played before', async () => {
  const { echo } = await newcomer('en-US', ['play salvo', 'the board game']);
  expect(await gameOf(echo)).toBe('five-ship, alternate, captain, on paper');
});

test('naming a game in mid-battle loses nothing without a yes', async () => {
  const ann = await riggedGame();
  expect(await ann.say('A1', 'I have the board game')).toMatch(/^Abandon your game/);
  expect(await ann.say('no', 'play with my kids', 'yes')).toMatch(/^Abandon your game/);
  expect((await ann.view()).shots).toHaveLength(1);
});

describe('a rule is taught when it first matters', () => {
  const [EXTRA, APART] = ['A hit earns another shot.', 'Ships never touch'];
  const taught = (replies: string[], rule: string) => replies.flatMap((reply, at) => (reply.includes(rule) ? at : []));

  async function repliesTo(echo: Echo, ...lines: string[]) {
    const replies = [];
    for (const line of lines) replies.push(await echo.say(line));
    return replies;
  }

  test('the extra shot at the first hit, and the water round a wreck at the first sinking', async () => {
    const replies = await repliesTo(await riggedGame(), 'I1', 'status', 'J1', 'A6', 'A7');
    expect([taught(replies, EXTRA), taught(replies, APART)]).toEqual([[0], [2]]);
  });

  test("the extra shot at Alexa's hit, if hers comes first, and the short way to answer at her second shot", async () => {
    const replies = await repliesTo(await riggedGame('play on paper'), 'B9', 'miss', 'D9', 'hit', 'miss', 'A1');
    expect([taught(replies, EXTRA), taught(replies, 'answer and fire at once')]).toEqual([[3], [2]]);
  });

  test("the board game's rules", async () => {
    const { echo } = await newcomer('en-US', ['the board game']);
    const [bow, stern] = (await echo.player()).solo.alexaFleet.find(({ kind }) => kind === 'destroyer').squares;
    const replies = await repliesTo(echo, formatSquare(bow), 'miss', formatSquare(stern), 'miss');
    const rules = ['name it', 'Turns alternate', 'Ships may touch', EXTRA, APART];
    expect(rules.map((rule) => taught(replies, rule))).toEqual([[0], [0], [2], [], []]);
  });

  test.each([[['brief replies']], [['tips off']], [['give up', 'yes', 'play again']]])(
    'not after %j',
    async (lines) => {
      const ann = await riggedGame();
      await ann.insist(...lines);
      await rig(ann);
      expect((await repliesTo(ann, 'I1', 'J1')).join(' ')).not.toMatch(new RegExp(`${EXTRA}|${APART}`));
    },
  );
});
