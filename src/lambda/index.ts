import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import type { Handler } from 'aws-lambda';
import { logLine } from '../alexa/report';
import { secureRandom } from '../alexa/secure-random';
import { createSkill } from '../alexa/skill';
import { s3Store } from '../store/s3';

const { GAME_BUCKET, SKILL_ID, BOARD_IMAGE_URL, AWS_LAMBDA_FUNCTION_NAME = 'local' } = process.env;
if (!GAME_BUCKET || !SKILL_ID) {
  const missing = Object.entries({ GAME_BUCKET, SKILL_ID }).filter(([, value]) => !value);
  throw new Error(`Missing configuration: set ${missing.map(([name]) => name).join(' and ')}`);
}

const skill = createSkill({
  store: s3Store(GAME_BUCKET),
  skillId: SKILL_ID,
  boardImageUrl: BOARD_IMAGE_URL,
  random: secureRandom,
  now: Date.now,
  // Lambda puts a prefix on whatever goes through `console`, and CloudWatch would then not find the metrics.
  log: (report) => process.stdout.write(`${logLine(report, AWS_LAMBDA_FUNCTION_NAME, Date.now())}\n`),
});

/** It takes no callback: Lambda's Node 24 refuses a handler that does. */
export const handler: Handler<RequestEnvelope, ResponseEnvelope> = async (envelope) => await skill(envelope);
