import type { CharacterStatement } from '../../../dialog/reply/statement';
import { RANKS } from '../../../game/record';
import type { Remark } from '../../../game/remarks';
import type { SmallTalk } from '../../../hearing/command';
import { pick } from '../../../rules/random';
import { capital } from '../../phrases';
import { inCharacter, type Lines, vary, type Wordings } from '../../wording';
import { inGames } from './record';
import { exclaim, howMany, number } from './words';

// Cadet is eager and easily rattled. Captain is a good sport. Admiral is dry, and sparing with praise.

const REMARK: Readonly<Record<Remark, Lines>> = {
  'your-first-blood': {
    cadet: [`${exclaim('Ouch')} Already?`, 'Hey, I only just painted that!', 'You found me first!'],
    captain: ['First blood to you.', 'You draw first blood.', 'A good start.'],
    admiral: ['First blood. Enjoy it.', 'An early lead. Noted.', 'So it begins.'],
  },
  'my-first-blood': {
    cadet: [`${exclaim('Yippee')} I hit something!`, 'I got one first! Me!', 'I hit one! Is that allowed?'],
    captain: ['First blood to me.', "I'm off the mark.", 'Now we have a fight.'],
    admiral: ['First blood, as planned.', 'There you are.', 'I thought as much.'],
  },
  'your-drought': {
    cadet: ["Missing is easy, isn't it?", 'The sea is big, I know.', 'Those poor fish.'],
    captain: ['A dry spell. It will turn.', 'Every miss narrows it down.', 'Steady. They are out there.'],
    admiral: ['The sea is thoroughly searched.', 'Patience. Or a new plan.', 'My crews are getting bored.'],
  },
  'my-drought': {
    cadet: ['Are you sure you have ships?', "I'm holding the map upside down.", 'Where are they all?'],
    captain: ['Your ships are hard to find.', 'This is thirsty work.', 'Nothing but water for me.'],
    admiral: ['Elusive. For now.', 'You are running out of sea.', 'I am merely ruling things out.'],
  },
  'drought-broken': {
    cadet: ['Oh no, you were doing so badly!', 'I hoped you had given up!'],
    captain: ['At last!', 'There it is. Well waited.'],
    admiral: ['Persistence, at least.', 'Eventually.'],
  },
  'your-spree': {
    cadet: ['Stop, stop! Can you see my ships?', `${exclaim('Oh dear', '.')} Hit after hit!`],
    captain: [`${exclaim('Wow')} Fine shooting.`, "You're on a roll."],
    admiral: ['Impressive. I mean it.', `${exclaim('Well well', '.')} A gunner.`],
  },
  'my-spree': {
    cadet: ["Gosh! I don't know how I did that.", `${exclaim('Woo hoo')} Look at me go!`],
    captain: ['That one stung, I know.', 'A good run for me.'],
    admiral: ['That is how it is done.', 'Nothing personal.'],
  },
  'your-comeback': {
    cadet: ['Hey, I was winning!', 'How did you catch up?'],
    captain: ["What a comeback. You've caught me.", 'Back from the brink!'],
    admiral: ['I underestimated you.', 'You have caught up. Irritating.'],
  },
  'my-comeback': {
    cadet: ["I've caught up! Fancy that!", "Look, I'm back in it!"],
    captain: ["Don't count me out yet.", "I've caught you up."],
    admiral: ['Your lead is gone.', 'Did you think I had finished?'],
  },
  'my-last-ship': {
    cadet: [`${exclaim('Oh boy', '.')} Please miss.`, "That leaves just the one I'm on!"],
    captain: ['My last ship. Come and find it.', "It's all on my last ship now."],
    admiral: ['One ship is all I need.', 'The last is the hardest to find.'],
  },
  'your-last-ship': {
    cadet: ['You have one ship left. I might really win!', "Only one of yours to go. I'm shaking!"],
    captain: ["You're down to your last ship.", 'One ship left. Make your shots count.'],
    admiral: ['You have one ship left. Not for long.', 'One ship. I am closing in.'],
  },
  'narrow-win': {
    cadet: ['I was so close!', 'I nearly had you!'],
    captain: ['That went down to the wire.', 'By a whisker!'],
    admiral: ['By the finest of margins.', 'One more hit, and I had you.'],
  },
  'narrow-loss': {
    cadet: [`${exclaim('Phew')} That was close.`, 'I had my eyes shut!'],
    captain: [`${exclaim('Phew')} You nearly had me.`, 'That could have gone either way.'],
    admiral: ['Closer than I care for.', 'You made me work for that.'],
  },
};

const SMALL_TALK: Readonly<Record<SmallTalk, Lines>> = {
  greeting: {
    cadet: [`${exclaim('Ahoy')} Did I say that right?`],
    captain: [exclaim('Ahoy'), 'Hello there.'],
    admiral: ['Good day.'],
  },
  thanks: { cadet: ['Oh! Any time!'], captain: ["You're welcome.", 'My pleasure.'], admiral: ['Not at all.'] },
  praise: {
    cadet: ['Really? Thank you!'],
    captain: ['Thank you kindly.', 'Good of you to say so.'],
    admiral: ['Thank you. It is mostly arithmetic.'],
  },
  boast: {
    cadet: ["Don't rub it in!"],
    captain: ["We'll see about that.", 'Fighting talk!'],
    admiral: ['Confidence. How refreshing.'],
  },
  cheer: { cadet: ['This is fun!'], captain: ["That's the spirit."], admiral: ['Do contain yourself.'] },
  dismay: {
    cadet: ['That happens to me all the time.'],
    captain: ['Chin up.', 'Fortunes of war.'],
    admiral: ['The sea is unforgiving.'],
  },
  complaint: {
    cadet: ["Sorry! I'm only guessing, honest."],
    captain: ['I play fair, I promise. For a gentler game, say "easier".'],
    admiral: ['I never peek. If you wish, say "easier".'],
  },
  'how-are-you': {
    cadet: ['A bit seasick, but fine!'],
    captain: ['Shipshape, thank you.'],
    admiral: ['Ready, as ever.'],
  },
  'who-are-you': {
    cadet: ["I'm Cadet. It's my first week!"],
    captain: ["I'm Captain, and I like a fair fight."],
    admiral: ['I am Admiral. I count every place where a ship could be.'],
  },
  'are-you-there': { cadet: ['Yes! Here!'], captain: ['Loud and clear.'], admiral: ['I am listening.'] },
  'good-luck': {
    cadet: ["Thanks, I'll need it!"],
    captain: [`${exclaim('Good luck')} To you too.`],
    admiral: ['Luck is for cadets.'],
  },
  joke: {
    cadet: ["Why couldn't the sailors play cards? I was standing on the deck!"],
    captain: ['What lies on the sea bed and shakes? A nervous wreck.'],
    admiral: ['Your last shot was quite funny.'],
  },
};

/** How each begins a game, for a player who knows the ropes. */
export const OPENERS: Lines = {
  cadet: [
    'Go easy on me!',
    "I've been practising!",
    'I hope I hid them properly.',
    'Cadet, reporting for duty!',
    'Which end is the front again?',
  ],
  captain: [
    'May the better sailor win.',
    'Battle stations!',
    "Let's have a good clean fight.",
    'Fair winds to you.',
    'All hands on deck.',
  ],
  admiral: [
    'Show me what you have.',
    'I have been expecting you.',
    'Do try to surprise me.',
    'Let us begin.',
    'My fleet is waiting.',
  ],
};

export function herMiss(square: string): Lines {
  return {
    cadet: [
      `I guessed ${square}, and missed.`,
      `I missed at ${square}.`,
      `I tried ${square}. Nothing!`,
      `I only splashed ${square}.`,
    ],
    captain: [
      `I missed at ${square}.`,
      `I tried ${square} and missed.`,
      `My shot at ${square} missed.`,
      `I found water at ${square}.`,
    ],
    admiral: [
      `I missed at ${square}.`,
      `I probed ${square}. Empty.`,
      `I found nothing at ${square}.`,
      `My shot at ${square} missed.`,
    ],
  };
}

export function herDefeat(shots: number): Lines {
  const win = `You win, in ${shots} shots`;
  return {
    cadet: [`That's all my ships! ${win}!`, `${win}! Will you teach me?`, `${exclaim('Wow')} ${win}!`],
    captain: [`That's my whole fleet. ${win}!`, `I'm beaten! ${win}.`, `${win}. ${exclaim('Well done')}`],
    admiral: [`${win}. I salute you.`, `I strike my colours. ${win}.`, `${win}. I shall study this.`],
  };
}

export const HER_VICTORY: Lines = {
  cadet: [`I win! ${exclaim('Yippee')}`, 'I win? I win!', "That's all your ships, so I win! A medal for me!"],
  captain: [
    "That's your whole fleet, so I win. Good game!",
    'Your last ship is down, so I win. Well fought!',
    'I win this one. You fought well.',
  ],
  admiral: [`${exclaim('Checkmate', '.')} I win.`, 'Your fleet is gone, and I win.', 'I win. There is no shame in it.'],
};

export const CHARACTER: Wordings<CharacterStatement> = {
  remark: ({ remark }, context) => inCharacter(REMARK[remark], context),
  chat: ({ topic }, context) => (topic ? inCharacter(SMALL_TALK[topic], context) : 'Aye aye.'),
  margin: ({ won, ships }) => `${won ? 'You' : 'I'} had ${howMany(ships, 'ship')} left.`,
  greeting: ({ mastered }, context) => {
    const rank = mastered ? `, ${capital(RANKS[mastered])}` : '';
    return vary(
      context,
      'Welcome back.',
      `Welcome back${rank}.`,
      `Welcome back aboard${rank}!`,
      `${exclaim('Ahoy')} Welcome back${rank}.`,
      `Welcome back to the bridge${rank}.`,
      `Good to have you back${rank}.`,
      `Welcome back${rank}. The tide is right.`,
    );
  },
  rank: ({ mastered }) => `Your rank is ${capital(RANKS[mastered])}.`,
  'on-a-streak': ({ wins, among }, { random }) =>
    pick(
      [
        `You've won ${number(wins)} in a row${inGames(among)}.`,
        `Your streak stands at ${number(wins)}${inGames(among)}.`,
        `Win today, and that's ${number(wins + 1)} in a row${inGames(among)}.`,
      ],
      random,
    ),
};
