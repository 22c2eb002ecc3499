import { DAY_MS } from '../../src/game/match';
import { createWorld, ssmlOf } from './conversation';
import { playOut } from './players';

function commonest(items: readonly string[]) {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return Math.max(...counts.values());
}

/** How much Alexa repeats herself to someone who plays one game a day. Squares and counts are not variety. */
export async function monthFigures(days: number, opening = 'start a new game') {
  const ssml: string[] = [];
  const world = createWorld();
  const ann = world.echo('ann', {
    skill: async (request) => {
      const response = await world.skill(request);
      ssml.push(ssmlOf(response.response.outputSpeech));
      return response;
    },
  });
  const [welcomes, replies] = [[] as string[], [] as string[]];
  for (let day = 0; day < days; day++, world.clock.now += DAY_MS) {
    welcomes.push(await ann.open());
    replies.push(await ann.say(opening), ...(await playOut(ann, day)), await ann.say('stop'));
  }
  const sentences = [...welcomes, ...replies].flatMap((reply) => reply.split(/(?<=[.!?]) /));
  const clips = ssml.join().match(/<audio[^>]*>/g) ?? [];
  return {
    commonestWelcome: commonest(welcomes),
    sentences: sentences.length,
    differentSentences: new Set(sentences.map((sentence) => sentence.replace(/[A-J]?\d+/g, '#'))).size,
    clips: clips.length,
    commonestClip: commonest(clips),
  };
}
