// The least that a skill on S3 can be: ask-sdk-core, one get and one put.
import { GetObjectCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { SkillBuilders } from 'ask-sdk-core';
import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';

const client = new S3Client({ forcePathStyle: true });
const object = { Bucket: process.env.GAME_BUCKET, Key: 'baseline' };

const skill = SkillBuilders.custom()
  .addRequestHandlers({
    canHandle: () => true,
    async handle({ responseBuilder }) {
      const { Body } = await client.send(new GetObjectCommand(object));
      await client.send(new PutObjectCommand({ ...object, Body: await Body?.transformToString() }));
      return responseBuilder.speak('Done.').getResponse();
    },
  })
  .create();

export async function handler(envelope: RequestEnvelope): Promise<ResponseEnvelope> {
  return await skill.invoke(envelope);
}
