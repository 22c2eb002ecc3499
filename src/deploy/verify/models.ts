import type { v1 } from 'ask-smapi-model';
import { TAGS } from '../../locales/languages';
import type { Api } from './api';

/** By locale. */
export type Models = Readonly<Record<string, v1.skill.SkillInteractionModelStatus | undefined>>;

/** The deployed interaction models. Throws unless Amazon has built every one. */
export async function builtModels(api: Api, skillId: string): Promise<Models> {
  const { interactionModel: models = {} } = await api.getSkillStatusV1(skillId);
  for (const tag of TAGS) {
    const { status, errors } = models[tag]?.lastUpdateRequest ?? {};
    if (status === 'SUCCEEDED') continue;
    if (status === 'IN_PROGRESS')
      throw new Error(`Amazon is still building the ${tag} model. Verify again in a minute.`);
    const reason = errors?.[0] ? `: "${errors[0].message}"` : '';
    throw new Error(`The ${tag} model is not built${reason}. Run \`npm run deploy -- --ignore-hash\`.`);
  }
  return models;
}
