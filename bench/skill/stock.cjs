// The same get and put on the stock stack, unbundled. Its packages are found through NODE_PATH.
const { SkillBuilders } = module.require('ask-sdk-core');
const { S3PersistenceAdapter } = module.require('ask-sdk-s3-persistence-adapter');
const { S3 } = module.require('aws-sdk');

const adapter = new S3PersistenceAdapter({
  bucketName: process.env.GAME_BUCKET,
  s3Client: new S3({ endpoint: process.env.AWS_ENDPOINT_URL_S3, s3ForcePathStyle: true }),
  objectKeyGenerator: () => 'baseline',
});

const skill = SkillBuilders.custom()
  .withPersistenceAdapter(adapter)
  .addRequestHandlers({
    canHandle: () => true,
    async handle({ attributesManager, responseBuilder }) {
      await attributesManager.getPersistentAttributes();
      await attributesManager.savePersistentAttributes();
      return responseBuilder.speak('Done.').getResponse();
    },
  })
  .create();

module.exports.handler = async (envelope) => await skill.invoke(envelope);
