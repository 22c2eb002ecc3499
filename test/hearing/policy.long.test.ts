import type { Intent } from 'ask-sdk-model';
import { languageModelOf } from '../../src/alexa/model/interaction-model';
import { householdOf } from '../../src/game/player';
import { englishGrammar } from '../../src/locales/en/grammar';
import { createWorld, type Echo, type World } from '../support/conversation';
import { SITUATIONS } from '../support/everyday';
import { PHASES } from '../support/phases';
import { riggedGame } from '../support/players';
import { slot } from './readings';

// Alexa may deliver any intent at any time: bare, with a stray word in a slot, or trimmed to one listed value.

const { intents, types } = languageModelOf(englishGrammar);

const DELIVERIES = intents.flatMap(({ name, slots }) => [
  { name, how: 'bare', slots: {} },
  ...slots.flatMap(({ name: one, type }) => {
    const value = types.find((listed) => listed.name === type)?.values.at(type === 'SQUARE' ? 55 : -1);
    return [
      { name, how: 'stray', slots: { [one]: slot('banana') } },
      { name, how: 'stray', slots: { [one]: slot('banana', value?.id ?? '?') } },
      { name, how: 'trimmed', slots: { [one]: slot(value?.name.value ?? '3', value?.id ?? '3') } },
    ];
  }),
]);

/** What a player would miss: their games, their seat, and being the one who plays. */
async function belongingsOf(echo: Echo) {
  if (!(await echo.storedText())) return 'nothing';
  const player = await echo.player();
  const { solo, together, challenge, match, colour, records } = player;
  const { battle, fleets } = match ? await echo.match() : ({} as never);
  const games = [solo?.battle, together?.battle, battle].map((one) => [one?.shots, one?.concededBy]);
  return JSON.stringify([
    games,
    solo?.ownFleet,
    solo?.recited,
    challenge,
    fleets,
    match?.id,
    colour,
    householdOf(player),
    records,
  ]);
}

const after =
  (reach: (world: World) => Promise<Echo>, ...lines: string[]) =>
  async (world: World) => {
    const echo = await reach(world);
    await echo.say(...lines);
    return echo;
  };
const newcomer = async (world: World) => world.echo();
const placedByHand = after(newcomer, "I'll place my ships", 'A1 to A4', 'place the rest');

const SHOT = ['trimmed FireIntent', 'trimmed DirectionIntent'];
const CORRECTION = ['trimmed CorrectAnswerIntent'];
const ANOTHER_GAME = [
  'bare StartNewGameIntent',
  'trimmed StartNewGameIntent',
  'bare BoardGameIntent',
  'bare ShortGameIntent',
  'bare ForChildIntent',
  'bare PlayAgainIntent',
  'bare AMAZON.StartOverIntent',
  'bare SwitchGamesIntent',
  'bare SwitchToAlexaIntent',
];
/** Before the first shot, a fleet that was dealt is not missed. */
const DEALT_FLEET = [
  'bare PlayOnPaperIntent',
  'bare PlaceMyselfIntent',
  'bare PlaceAloudIntent',
  'bare PlaceForMeIntent',
  'bare ShuffleIntent',
  'trimmed TakeBackIntent',
];

/** Each moment, and the deliveries that are the move that it asks for. */
const MOMENTS: Record<string, [(world: World) => Promise<Echo>, string[]]> = {
  placing: [
    PHASES.placing,
    ['bare PlaceRestIntent', 'bare PlaceForMeIntent', 'trimmed TakeBackIntent', 'trimmed MoveShipIntent'],
  ],
  'placed by hand': [placedByHand, [...SHOT, 'trimmed TakeBackIntent']],
  aiming: [PHASES.aiming, SHOT],
  wounded: [SITUATIONS.wounded, SHOT],
  line: [SITUATIONS.line, [...SHOT, 'bare KeepGoingIntent', 'bare OtherWayIntent']],
  answering: [SITUATIONS.paper, [...CORRECTION, 'trimmed AnswerIntent', 'bare NopeIntent', 'trimmed NopeIntent']],
  reciting: [PHASES.reciting, ['bare AMAZON.CancelIntent', 'trimmed TakeBackIntent', 'trimmed MoveShipIntent']],
  inviting: [PHASES.inviting, [...ANOTHER_GAME, ...DEALT_FLEET]],
  waiting: [PHASES.waiting, ANOTHER_GAME],
  match: [SITUATIONS['match-hit'], SHOT],
  'two players': [after(SITUATIONS.two, 'B4'), SHOT],
  challenge: [after(newcomer, 'daily challenge', 'B4'), SHOT],
  'a household': [
    after(async (world) => riggedGame('start a new game', world), 'D5', 'stop', "I'm Blue", 'start a new game', 'D5'),
    SHOT,
  ],
  'asked to give up': [SITUATIONS['give-up'], [...SHOT, 'bare AMAZON.YesIntent', 'bare GiveUpIntent']],
  'asked to erase': [after(PHASES.aiming, 'delete my data'), [...SHOT, 'bare AMAZON.YesIntent']],
};

/** A welcome and a game's end ask for a new game, so there only what has been played is at stake. */
const BETWEEN_GAMES = { idle: PHASES.idle, finished: PHASES.finished };

async function deliveriesThatChange(reach: (world: World) => Promise<Echo>, stake: (echo: Echo) => Promise<unknown>) {
  const changing = new Set<string>();
  let [world, echo, before] = [createWorld(), undefined as Echo | undefined, undefined as unknown];
  for (const { how, ...intent } of DELIVERIES) {
    if (!echo) before = await stake((echo = await reach((world = createWorld()))));
    const stored = await echo.storedText();
    await world.echo(echo.userId, { session: echo.session(), route: () => intent as Intent }).say('anything');
    if ((await stake(echo)) !== before) changing.add(`${how} ${intent.name}`);
    if ((await stake(echo)) !== before || (await echo.storedText()) !== stored) echo = undefined;
  }
  return [...changing];
}

test.each(Object.entries(MOMENTS))(
  '%s: only the move that was asked for changes anything',
  async (_, [reach, asked]) => {
    const changing = await deliveriesThatChange(reach, belongingsOf);
    expect(changing.filter((delivery) => !asked.includes(delivery))).toEqual([]);
    expect(changing).not.toEqual([]);
  },
);

test.each(Object.entries(BETWEEN_GAMES))(
  '%s: no record is lost, and no stray word starts anything',
  async (_, reach) => {
    const recordOf = async (echo: Echo) =>
      JSON.stringify((await echo.storedText()) ? (await echo.player()).records : {});
    const losing = await deliveriesThatChange(reach, recordOf);
    expect(losing.filter((delivery) => !/SwitchPlayer|AddPlayer/.test(delivery))).toEqual([]);
    const changing = await deliveriesThatChange(reach, belongingsOf);
    expect(changing.filter((delivery) => delivery.startsWith('stray'))).toEqual([]);
  },
);
