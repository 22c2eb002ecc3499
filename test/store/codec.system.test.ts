import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../support/tools';

test('a field that is added to a stored type but not to its format does not compile, even if it is optional', () => {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const host = ts.createCompilerHost(options);
  host.readFile = (path) =>
    ts.sys.readFile(path)?.replace('export interface Challenge extends DailyFleet {', '$& readonly added?: number;');
  const formats = join(ROOT, 'src/store/formats.ts');
  const program = ts.createProgram([formats], options, host);
  const errors = program.getSemanticDiagnostics(program.getSourceFile(formats));
  expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '))).toEqual([
    expect.stringContaining("Property 'added' is missing"),
  ]);
});
