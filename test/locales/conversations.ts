import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { uniformFleet } from '../../src/bots/placing';
import { formatSquare } from '../../src/rules/notation';
import { seededRandom } from '../../src/rules/random';
import { FIVE_SHIP, QUICK } from '../../src/rules/rule-sets';
import { sternOf } from '../../src/rules/ship';
import { chatter } from '../support/chatter';
import { asksFirst, type Echo } from '../support/conversation';
import { codeHeldBy } from '../support/matches';
import { captainsShot, playOut, rig, sink, WATER } from '../support/players';
import { playTogether } from '../support/veteran';
import type { MirroredWorld } from './mirror';

// The conversations that every language has. They are written in English, and each language's fixture translates them.

const TRANSCRIPTS = join(__dirname, '..', 'dialog', 'fixtures');

/** Where Alexa asks first and the next line is no answer, it agrees. */
async function say(echo: Echo, text: string) {
  const lines = text.split(/;\s+/);
  for (const [index, line] of lines.entries()) {
    await echo.say(line);
    if (asksFirst(echo.last()) && !['yes', 'no', 'cancel'].includes(lines[index + 1])) await echo.say('yes');
  }
}

const LOOK_AROUND = `status; help; rules; read the board; read my board; which ships are left; last shots; open squares;
  where's the biggest gap; how is my cruiser doing; how is your destroyer doing; where are my ships; my record`;

async function fireSome(echo: Echo, shots: number) {
  const random = seededRandom(shots);
  for (let shot = 0; shot < shots && !(await echo.view()).winner; shot++)
    await echo.say(captainsShot(await echo.view(), random));
}

async function playMatch(players: Echo[]) {
  const random = seededRandom('match');
  for (let turn = 0; !(await players[0]!.view()).winner; turn++) {
    const player = players[turn % 2]!;
    await player.say(captainsShot(await player.view(), random));
  }
}

function transcript(name: string) {
  return async (world: MirroredWorld) => {
    const echoes: Record<string, Echo> = {};
    for (const [, speaker, words] of readFileSync(join(TRANSCRIPTS, name), 'utf8').matchAll(/^(\w+)> (.*)$/gm))
      await (echoes[speaker!] ??= world.echo(speaker)).say(words!);
  };
}

function ramble(opening: string) {
  return async (world: MirroredWorld) => {
    const [ann, random] = [world.echo('ann', true), seededRandom(opening)];
    await say(ann, opening);
    for (let turn = 0; turn < 120; turn++) await ann.say(chatter(random, 0.02));
  };
}

export const CONVERSATIONS: Record<string, (world: MirroredWorld) => Promise<unknown>> = {
  ...Object.fromEntries(readdirSync(TRANSCRIPTS).map((name) => [name, transcript(name)])),
  ...Object.fromEntries(
    [
      'start a new game',
      'play on paper',
      "I'll place my ships",
      'five ships; play on paper',
      'brief replies; two players',
    ].map((opening) => [`anything after "${opening}"`, ramble(opening)]),
  ),

  async 'each rule set and level, with a review'(world) {
    const ann = world.echo('ann', true);
    await say(ann, 'open; review my game; am I getting better; what have you learned about me');
    for (const opening of [
      'play cadet; quick game',
      'five ships',
      'play salvo; five ships',
      'play admiral; quick game',
    ]) {
      await say(ann, `${opening}; hint; yes; review my game; should I try A1; no; should I try C3; no`);
      await fireSome(ann, 9);
      await say(ann, LOOK_AROUND);
      await playOut(ann, 1);
      await say(
        ann,
        'review my game; where were your ships; what have you learned about me; am I getting better; stop; open',
      );
    }
  },

  async 'wins, ranks and what Admiral learns'(world) {
    const ann = world.echo();
    await say(ann, "play admiral; I'll place my ships; place the rest");
    for (let game = 0; game < 3; game++) {
      await rig(ann);
      await sink(ann);
      await say(ann, 'review my game; my record; stop; open; start a new game; same as last time');
    }
    for (let game = 0; game < 2; game++) {
      await rig(ann);
      for (const square of WATER) if (!(await ann.view()).winner) await ann.say(square);
      await say(
        ann,
        'review my game; what have you learned about me; are you cheating; start a new game; same as last time',
      );
    }
    await say(ann, 'am I getting better; harder; easier; my settings');
  },

  async 'five ships and salvo on paper, with a slip'(world) {
    const ann = world.echo();
    await say(ann, 'five ships; my settings; play salvo; play on paper; A1; A2; A3; hit; cruiser; undo; undo; help');
    await playOut(ann, 1, uniformFleet(FIVE_SHIP, seededRandom(1)));
    await say(ann, 'normal turns; quick game; play on paper');
    for (let turn = 0; turn < 24; turn++) {
      const view = await ann.view();
      if (!view.winner) await ann.say(view.awaiting === undefined ? captainsShot(view, seededRandom(turn)) : 'miss');
    }
    await say(ann, 'I got A1 wrong; cancel; I drew my ships wrong; yes; help');
    for (const { squares } of uniformFleet(QUICK, seededRandom(2)))
      await ann.say(`${formatSquare(squares[0])} to ${formatSquare(sternOf(squares))}`);
  },

  async 'placing by name'(world) {
    await say(
      world.echo(),
      `I'll place my ships; where are my ships; read my board; A1 to A6; cruiser from A1 to A2; A1 to B2; carrier at A1 going down; cruiser at A1 going down;
      A1 to C1; B1 to B2; cruiser at J10 going down; cruiser at F1 going down; H1 to H3; move my cruiser to E5; cancel;
      which ships are left; status; read my column c; what's at A1; place the rest; random ships; A1; shuffle`,
    );
  },

  async 'by ear'(world) {
    const ann = world.echo();
    await say(ann, "start a new game; I can't see the screen; speak slower; speak faster; tips off");
    await rig(ann);
    await say(
      ann,
      `A1; status; left; what's around A1; down; should I try A3; no; keep going; the other way; where are my hits; below A3; B2; A1;
      what's left in row five; next; next to F7; left; top right corner; where were we; my settings`,
    );
  },

  async 'questions and small talk'(world) {
    const ann = world.echo();
    for (const level of ['play cadet', 'play captain', 'play admiral'])
      await say(
        ann,
        `${level}; quick game; hello; thank you; good shot; how are you; who are you; good luck; tell me a joke; oh no`,
      );
    await say(
      ann,
      `are letters across or down; why do you get to go again; what game modes are there; use radar; skip my turn;
      is there a leaderboard; remove Blue; G7; let me think`,
    );
  },

  async 'the daily challenge'(world) {
    const ann = world.echo('ann', true);
    for (let day = 0; day < 3; day++, world.waitDays(1)) {
      await say(ann, `open; daily challenge; B2; hint; undo; where were your ships; ${LOOK_AROUND}; stop; open; yes`);
      await playOut(ann, day);
      await say(ann, 'daily challenge; review my game; my record; stop');
    }
    await say(ann, 'start a new game; daily challenge; give up; yes; yes');
  },

  async 'a household, and two at one Echo'(world) {
    const both = world.echo('ann', true);
    await say(both, "who's playing; quick game; I want to play with my sister; here; I'm Blue; my record");
    for (const opening of ['stop; open; yes', 'play salvo; play again']) {
      await say(both, opening);
      await playTogether(both, 6);
      await say(both, `${LOOK_AROUND}; where has Blue fired`);
      await playTogether(both);
      await both.say('review my game');
    }
    await say(both, "play again; give up; yes; single player; I'm Blue; switch player; who's playing; stop; open");
  },

  async 'matches, deadlines and rematches'(world) {
    const [ann, bob] = [world.echo('ann'), world.echo('bob', true)];
    await say(
      ann,
      'join game 482; cancel; how long do I have; quick game; play a friend; play salvo; how long do I have; find me an opponent; no; help; stop',
    );
    const code = await codeHeldBy(ann);
    await ann.say(`join game ${code}`);
    await say(bob, `join game ${code}; how long do I have; hint; undo; help; play a friend; stop`);
    for (let match = 0; match < 2; match++) {
      await playMatch([ann, bob]);
      await say(ann, 'check; review my game; rematch; check');
      await say(bob, 'open; rematch');
    }
    world.waitDays(6);
    for (const echo of [ann, bob]) await say(echo, 'stop; open; stop');
    world.waitDays(2);
    await say(ann, 'open; rematch; stop');
    await say(bob, 'open; open; no');
    await say(ann, 'open; rematch; stop');
    world.waitDays(2);
    await say(ann, 'open; find me an opponent');
    await say(bob, 'find me an opponent; resign the match; yes');
  },
};
