import { homedir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Argument, Command, Option } from 'commander';
import { LANGUAGES, TAGS, tagsOf } from '../../locales/languages';
import { CHECKS, verify, type VerifyOptions } from './verify';

const BAD_USAGE = 2;
const INTERRUPTED = 130;

void new Command('npm run verify --')
  .description("Checks the deployed skill through Amazon's Skill Management API, with ask-cli's sign-in.")
  .addArgument(new Argument('[check...]', 'what to check').choices(CHECKS).default(CHECKS, 'all'))
  .addOption(
    new Option('--locale <tag...>', 'the language models that hearing asks')
      .choices(TAGS)
      .default(LANGUAGES.flatMap((language) => tagsOf(language).slice(0, 1))),
  )
  .option('--save <file>', "write Alexa's answers to a file; the tests replay test/deploy/*.jsonl")
  .showSuggestionAfterError(false)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_USAGE))
  .action(async (checks: VerifyOptions['checks'], { locale, save }: { locale: string[]; save?: string }) => {
    const interruption = new AbortController();
    const { signal } = interruption;
    // Not `once`: npm passes the signal on, so one Ctrl-C can arrive twice.
    process.on('SIGINT', () => {
      interruption.abort();
    });
    const passed = await verify({
      checks,
      locales: locale,
      save,
      project: process.cwd(),
      home: homedir(),
      // ask-cli reads the same variable.
      apiUrl: process.env.ASK_SMAPI_SERVER_BASE_URL ?? 'https://api.amazonalexa.com',
      clock: { now: Date.now, sleep: (ms) => sleep(ms, undefined, { signal }) },
      signal,
      // Amazon itself waits up to ten seconds for the function.
      timeoutMs: 30_000,
      stdout: console.log,
      stderr: console.error,
    });
    process.exitCode = passed ? 0 : signal.aborted ? INTERRUPTED : 1;
  })
  .parseAsync();
