import { otherSeat, type Seat, shotsBy, turnOf, winnerOf } from '../../src/rules/battle';
import { formatSquare } from '../../src/rules/notation';
import { seededRandom } from '../../src/rules/random';
import type { Echo } from '../support/conversation';
import { type Bundle, copyBundle, echosOf, inRotation, type Lambda, startLambda, storeAt } from '../support/lambda';
import type { S3Server } from '../support/loopback';
import { codeHeldBy, tablesOf, tallyOf } from '../support/matches';
import { startMinio } from '../support/minio';
import { captainsShot } from '../support/players';

let minio: S3Server;
let bundle: Bundle;
let lambdas: Lambda[];
let echo: (userId: string) => Echo;

beforeAll(async () => {
  bundle = copyBundle();
  minio = await startMinio();
  lambdas = [1, 2, 3].map(() => startLambda(bundle.path, minio.env));
  echo = echosOf(inRotation(lambdas), storeAt(minio));
});
afterAll(async () => {
  await Promise.all([minio.stop(), ...lambdas.map((lambda) => lambda.stop())]);
  bundle.remove();
});

function crowd(name: string, count: number) {
  return Array.from({ length: count }, (_, index) => echo(`${name} ${index}`));
}

/** On a slow machine a request in a crowd can run out of time. The player then says it again. */
async function insist(speaker: Echo, line: string, triesLeft = 5): Promise<string> {
  const reply = await speaker.say(line);
  return reply.startsWith('Sorry') && triesLeft > 1 ? insist(speaker, line, triesLeft - 1) : reply;
}

test('of twenty guests who race for one seat, exactly one gets it', async () => {
  const [host, guests] = [echo('host'), crowd('guest', 20)];
  await host.say('play a friend');
  const code = await codeHeldBy(host);
  const replies = await Promise.all(guests.map((guest) => insist(guest, `join game ${code}`)));
  const winners = guests.filter((_, index) => replies[index]!.startsWith('You have an opponent!'));
  expect(winners).toHaveLength(1);
  expect(replies.filter((reply) => reply.includes('already has two players'))).toHaveLength(19);
  expect(await tablesOf([host, ...guests])).toEqual([[host, ...winners]]);
});

test('forty players who ask for an opponent at once end up in twenty matches', async () => {
  const seekers = crowd('seeker', 40);
  await Promise.all(seekers.map((seeker) => insist(seeker, 'find me an opponent')));
  await Promise.all(seekers.map((seeker) => insist(seeker, 'is it my turn')));
  const tables = await tablesOf(seekers);
  expect(tables.map((table) => table.length)).toEqual(Array(20).fill(2));
  expect(new Set(tables.flat()).size).toBe(40);
});

test('two players who both fire at every turn finish a match whose log holds just the shots announced', async () => {
  const players = crowd('gunner', 2) as [Echo, Echo];
  await players[0].say('play a friend');
  await players[1].say(`join game ${await codeHeldBy(players[0])}`);
  const random = seededRandom('gunners');
  const announced: string[][] = [[], []];
  for (let round = 0; !(await players[0].view()).winner; round++) {
    expect(round).toBeLessThan(200);
    const squares = await Promise.all(players.map(async (player) => captainsShot(await player.view(), random)));
    const replies = await Promise.all(players.map((player, seat) => player.say(squares[seat]!)));
    for (const [seat, square] of squares.entries()) {
      if (new RegExp(`(^|[.!] )${square}\\b`).test(replies[seat]!)) announced[seat]!.push(square);
    }
  }

  const { battle } = await players[0].match();
  expect([0, 1].map((seat) => shotsBy(battle, seat as Seat).map(({ square }) => formatSquare(square)))).toEqual(
    announced,
  );
  for (const [index, shot] of battle.shots.entries()) {
    expect(shot.by).toBe(turnOf({ ...battle, shots: battle.shots.slice(0, index) }));
  }
  await Promise.all(players.map((player) => player.open()));
  expect(await tallyOf(players[winnerOf(battle)!])).toEqual({ wins: 1, losses: 0 });
  expect(await tallyOf(players[otherSeat(winnerOf(battle)!)])).toEqual({ wins: 0, losses: 1 });
});
