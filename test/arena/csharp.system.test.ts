import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { RULE_SETS } from '../../src/rules/rule-sets';
import { ROOT } from '../support/tools';
import { workshop } from './workshop';

const home = mkdtempSync(join(tmpdir(), 'battleship-dotnet-'));
afterAll(() => rmSync(home, { recursive: true }));

/** With the SDK that `npm run tools` installs, kept off the network and out of the user's home. */
const { folder, run } = workshop(
  {},
  {
    ...process.env,
    PATH: [join(ROOT, '.tools', 'dotnet', 'lib', 'dotnet'), process.env.PATH].join(delimiter),
    DOTNET_CLI_HOME: home,
    DOTNET_CLI_TELEMETRY_OPTOUT: 'true',
    DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: 'true',
    DOTNET_GENERATE_ASPNET_CERTIFICATE: 'false',
  },
);
const PATIENT = ['--timeout', '60000', '--startup-timeout', '60000'];

/** A copy of the starter that does something before each shot. */
function starterThat(statement, name) {
  cpSync(join(ROOT, 'examples', 'csharp'), join(folder, name), { recursive: true });
  const source = join(folder, name, 'Starter.cs');
  writeFileSync(source, readFileSync(source, 'utf8').replace('var leads', `${statement} var leads`));
}

test.each(RULE_SETS)('the C# starter is built, and beats the random bot under the $name rules', async ({ name }) => {
  const { stdout, stderr } = await run([
    'duel',
    'csharp',
    'random',
    '--rules',
    name,
    '--games',
    '20',
    '--seed',
    '1',
    ...PATIENT,
  ]);
  expect(stdout || stderr).toMatch(/^C# starter wins/);
  expect(stdout).not.toContain('Technical');
});

test('what a C# bot prints is a log, and what it throws has a file and a line', async () => {
  starterThat('Console.WriteLine("aiming"); if (unknown.Count < 100) throw new Exception("lost");', 'throws');
  const { stdout, status } = await run(['check', 'throws', ...PATIENT]);
  expect(stdout).toMatch(/System.Exception: lost at Starter.cs:\d+\n[^]*! aiming/);
  expect(status).toBe(1);
});

test("a project that does not build gets one line, with the compiler's complaint", async () => {
  starterThat('oops();', 'typo');
  expect(await run(['check', 'typo'])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^error: .*Starter.csproj does not build: Starter.cs\(\d+,\d+\): error CS0103.*\n$/),
  });
});
