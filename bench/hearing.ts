import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { interactionModel } from '../src/alexa/model/interaction-model';
import { localeFor } from '../src/locales';
import { createWorld } from '../test/support/conversation';
import { judge, play, type Route, sentencesOf, SETS } from '../test/support/everyday';
import { WHOLE_GAMES } from '../test/support/whole-games';
import { type Limit, report } from './figures';

interface Options {
  readonly stray?: string;
  readonly answers?: string;
  readonly router?: string;
  readonly games?: boolean;
  readonly half?: 'odd' | 'even';
  readonly show?: boolean;
}

export const hearing = new Command('hearing')
  .description('How well everyday sentences are understood, and how stray ones are ignored')
  .argument('[sets...]', `sets of everyday sentences, by path or by name: ${SETS.join(', ')}`)
  .option('--stray <file>', 'English sentences that are not meant for the game, one a line')
  .option('--answers <file>', 'English answers: a header, then "yes", "no" or "repeat", a tab and a sentence')
  .option(
    '--router <command>',
    "routes English in the simulator's place: given the model's path, it turns lines into intents",
  )
  .addOption(new Option('--half <half>', 'only every other sentence, to keep the rest back').choices(['odd', 'even']))
  .option('--games', 'play a whole game of every kind in English')
  .option('--show', 'print each sentence that went wrong')
  .action(async (sets: string[], options: Options) => {
    const isOutside = sets.length > 0 || options.stray || options.answers || options.games;
    for (const set of isOutside ? sets : SETS) await everyday(set, options);
    if (options.games) await games(options);
    if (options.stray) await stray(halfOf(linesIn(options.stray), options), options);
    if (options.answers) await answers(halfOf(linesIn(options.answers).slice(1), options), options);
  });

async function everyday(set: string, options: Options): Promise<void> {
  const sentences = halfOf(sentencesOf(set), options);
  const route =
    sentences[0]?.locale === 'en-US'
      ? routeFor(
          sentences.map(({ said }) => said),
          options,
        )
      : undefined;
  const results = [];
  for (const sentence of sentences) results.push(await judge(sentence, route));
  const limits = { understood: route ? {} : { atLeast: 85 }, confirmed: {}, missed: {}, 'wrong move': { atMost: 0 } };
  for (const [verdict, limit] of Object.entries(limits)) {
    const some = results.filter((result) => result.verdict === verdict);
    share(`${set}: ${verdict}`, some, results.length, limit, options.show && verdict !== 'understood');
  }
}

/** Each sentence meets a game of its own, in turn with and without a wounded ship. */
async function stray(sentences: readonly string[], options: Options): Promise<void> {
  const route = routeFor(sentences, options);
  const results = [];
  for (const [index, said] of sentences.entries()) {
    const { echo, before, game, reply, kind } = await play(index % 2 ? 'wounded' : 'aiming', 'en-US', said, route);
    const [was, is] = [before, game].map((text) => JSON.stringify(JSON.parse(text).toSpliced(1, 1)));
    results.push({
      said,
      reply,
      kind,
      changed: was !== is,
      set: was === is && before !== game,
      ended: !echo.session(),
    });
  }
  const rows = [
    ['games changed', results.filter(({ changed }) => changed), { atMost: route ? 0.2 : 0 }],
    ['settings changed', results.filter(({ set }) => set), {}],
    ['answered as if understood', results.filter(({ kind }) => kind !== 'fallback'), route ? {} : { atMost: 5 }],
    ['sessions ended', results.filter(({ ended }) => ended), route ? {} : { atMost: 0.2 }],
  ] as const;
  for (const [name, some, limit] of rows) share(`stray: ${name}`, some, results.length, limit, options.show);
}

/** Each answers "Give up?". */
async function answers(lines: readonly string[], options: Options): Promise<void> {
  const rows = lines.map((line) => line.split('\t') as [string, string]);
  const route = routeFor(
    rows.map(([, said]) => said),
    options,
  );
  const takenAs = (said: string, label: string) =>
    judge({ situation: 'give-up', locale: 'en-US', said, means: [label] }, route);
  const [missed, opposite] = [[], []];
  for (const [label, said] of rows) {
    const result = await takenAs(said, label);
    if (result.verdict === 'understood') continue;
    missed.push(result);
    const other = await takenAs(said, label === 'yes' ? 'no' : 'yes');
    if (other.verdict === 'understood') opposite.push(other);
  }
  share('answers: not understood', missed, rows.length, route ? {} : { atMost: 15 }, options.show);
  share('answers: taken as the opposite', opposite, rows.length, { atMost: 0 }, options.show);
}

/** The games are seeded, so a first run shows what will be said in a second. */
async function games(options: Options): Promise<void> {
  const unfinished = async (route: Route) => {
    const stuck = [];
    for (const [said, play] of Object.entries(WHOLE_GAMES)) {
      const world = createWorld();
      const reply = await play((userId) => world.echo(userId, { route })).then(() => '', String);
      if (reply) stuck.push({ said, reply });
    }
    return stuck;
  };
  const lines = new Set<string>();
  await unfinished((line) => void lines.add(line));
  const stuck = await unfinished(routeFor([...lines], options));
  share('whole games that got stuck', stuck, Object.keys(WHOLE_GAMES).length, { atMost: 0 }, options.show);
}

function share(
  name: string,
  some: readonly { said: string; reply: string }[],
  all: number,
  limit: Limit,
  list = false,
) {
  report({ name, value: (100 * some.length) / all, unit: '%', ...limit, detail: `${some.length} of ${all}` });
  if (list) for (const { said, reply } of some) console.log(`    "${said}": ${reply.slice(0, 70)}`);
}

/** The outside router is asked once, about all the sentences. The simulator routes whatever else is said. */
function routeFor(sentences: readonly string[], { router }: Options): Route {
  if (!router) return undefined;
  const { invocationName, grammar } = localeFor('en');
  const folder = mkdtempSync(join(tmpdir(), 'battleship-model-'));
  const env = { ...process.env, MODEL: join(folder, 'en-US.json') };
  try {
    writeFileSync(env.MODEL, JSON.stringify(interactionModel(invocationName, grammar)));
    const input = `${sentences.join('\n')}\n`;
    const intents = execSync(`${router} "$MODEL"`, { input, env, encoding: 'utf8', maxBuffer: 2 ** 28 }).split('\n');
    return (utterance) =>
      sentences.includes(utterance) ? JSON.parse(intents[sentences.indexOf(utterance)]) : undefined;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function linesIn(file: string): readonly string[] {
  return readFileSync(file, 'utf8').split(/\r?\n/).filter(Boolean);
}

function halfOf<Item>(items: readonly Item[], { half }: Options): readonly Item[] {
  return items.filter((_, index) => !half || index % 2 === (half === 'odd' ? 0 : 1));
}
