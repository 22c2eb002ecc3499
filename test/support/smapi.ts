import Ajv from 'ajv';
import { definitions } from 'ask-smapi-model/spec.json';

const ajv = new Ajv({ strict: false, allErrors: true, validateFormats: false, validateSchema: false });
ajv.addSchema({ definitions }, 'smapi');

/** What Amazon's schema finds wrong with a value, such as a `v1.skill.Manifest.SkillManifestEnvelope`. */
export function smapiErrors(definition: string, value: unknown): string[] {
  const validate = ajv.getSchema(`smapi#/definitions/${definition}`);
  if (!validate) throw new Error(`Amazon's schema has no ${definition}`);
  return validate(value) ? [] : (validate.errors ?? []).map((error) => `${error.instancePath} ${error.message}`);
}
