import type { SmallTalk } from '../../src/hearing/command';
import { LEVELS } from '../../src/rules/level';
import { createWorld } from '../support/conversation';
import { gameOf } from '../support/everyday';

const TALK: Record<SmallTalk, [said: string, fitting: RegExp]> = {
  greeting: ['hello', /ahoy|hello|good day/i],
  thanks: ['thank you', /any time|welcome|pleasure|not at all/i],
  praise: ['good shot', /thank you|good of you/i],
  boast: ["you're going down", /rub it in|we'll see|fighting talk|confidence/i],
  cheer: ['woo hoo', /fun|spirit|contain yourself/i],
  dismay: ['oh no', /happens to me|chin up|fortunes|unforgiving/i],
  complaint: ["that's not fair", /guessing|fair|never peek/i],
  'how-are-you': ['how are you', /fine|shipshape|ready/i],
  'who-are-you': ['who are you', /I(?:'m| am) (Cadet|Captain|Admiral)/],
  'are-you-there': ['can you hear me', /here|loud and clear|listening/i],
  'good-luck': ['good luck', /need it|luck/i],
  joke: ['tell me a joke', /deck|wreck|funny/i],
};

test.each(Object.entries(TALK))('%s gets a fitting answer from each level, and changes nothing', async (_, talk) => {
  const [said, fitting] = talk;
  const answers = new Set<string>();
  for (const level of LEVELS) {
    const ann = createWorld().echo();
    await ann.say(`start a ${level} game`);
    const before = await gameOf(ann);
    const reply = await ann.say(said);
    expect(reply).toMatch(fitting);
    expect(await gameOf(ann)).toBe(before);
    answers.add(reply.replace(/[^.!?]+\?$/, ''));
  }
  expect(answers.size).toBe(LEVELS.length);
});
