import { writeFileSync } from 'node:fs';
import { TAGS } from '../../locales/languages';
import { accessTokenIn, deploymentOf } from '../ask-cli';
import { type Api, type ApiOptions, connect, explain } from './api';
import { checkCertification } from './certification';
import type { CheckContext, CheckResult } from './check';
import { checkGame } from './game';
import { checkHearing } from './hearing';

export const CHECKS = ['hearing', 'game', 'certification'] as const;

export interface VerifyOptions extends ApiOptions {
  /** The folders that hold ask-cli's `.ask/`: the project's has the deployment, and the user's the token. */
  readonly project: string;
  readonly home: string;
  readonly checks: readonly (typeof CHECKS)[number][];
  /** The language models that `hearing` asks. */
  readonly locales: readonly string[];
  /** A file for Alexa's answers. */
  readonly save?: string;
  readonly stdout: (line: string) => void;
  readonly stderr: (line: string) => void;
}

type Check = readonly [name: string, run: (context: CheckContext) => Promise<CheckResult>];

/** Checks a deployment through Amazon, and resolves to whether all is well. It reports its own failures. */
export async function verify(options: VerifyOptions): Promise<boolean> {
  const { project, home, clock, timeoutMs, stdout, stderr } = options;
  let token: string | undefined;
  /** Amazon's messages may run over several lines, or quote the request. */
  const safe = (text: string): string =>
    (token ? text.replaceAll(token, '[token]') : text).replace(/[\s\p{Cc}]+/gu, ' ').trim();

  try {
    token = accessTokenIn(home);
    if (!token) throw new Error('ask-cli is not signed in. Run `npx ask-cli@2.30.7 configure`.');
    const deployment = deploymentOf(project);
    if (!deployment?.endpoint) throw new Error('The skill is not yet deployed from this folder. Run `npm run deploy`.');
    const { skillId } = deployment;
    const api = connect(token, options);
    await assertModelsBuilt(api, skillId);

    const results: (CheckResult & { readonly name: string })[] = [];
    for (const [name, run] of checksFor(options)) {
      const progress = (line: string): void => {
        stderr(safe(`${name}: ${line}`));
      };
      const result = await run({ api, skillId, clock, timeoutMs, progress }).catch((error: unknown) => ({
        passed: false,
        summary: explain(error),
        findings: [],
      }));
      results.push({ name, ...result });
    }

    const width = Math.max(...results.map(({ name }) => name.length));
    const lines = [
      ...results.flatMap(({ name, findings }) => findings.map((finding) => safe(`${name}: ${finding}`))),
      '',
      ...results.map(
        ({ name, passed, summary }) => `${name.padEnd(width)}  ${passed ? 'passed' : 'FAILED'}  ${safe(summary)}`,
      ),
    ];
    for (const line of lines) stdout(line);
    return results.every(({ passed }) => passed);
  } catch (error) {
    stderr(safe(`error: ${explain(error)}`));
    return false;
  }
}

async function assertModelsBuilt(api: Api, skillId: string): Promise<void> {
  const { interactionModel } = await api.getSkillStatusV1(skillId);
  for (const tag of TAGS) {
    const { status, errors } = interactionModel?.[tag]?.lastUpdateRequest ?? {};
    if (status === 'SUCCEEDED') continue;
    if (status === 'IN_PROGRESS')
      throw new Error(`Amazon is still building the ${tag} model. Verify again in a minute.`);
    const reason = errors?.[0] ? `: "${errors[0].message}"` : '';
    throw new Error(`The ${tag} model is not built${reason}. Run \`npm run deploy -- --ignore-hash\`.`);
  }
}

function checksFor({ checks, locales, save }: VerifyOptions): readonly Check[] {
  if (save !== undefined && checks.includes('hearing')) writeFileSync(save, '');
  const named: Record<(typeof CHECKS)[number], readonly Check[]> = {
    hearing: locales.map((tag) => [`hearing ${tag}`, (context) => checkHearing(context, tag, save)]),
    game: [['game', checkGame]],
    certification: [['certification', (context) => checkCertification(context, TAGS)]],
  };
  return checks.flatMap((check) => named[check]);
}
