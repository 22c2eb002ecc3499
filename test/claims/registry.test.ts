import { join } from 'node:path';
import ts from 'typescript';
import { DECLARED } from './registry';

/** Asks the compiler, so that a statement which no test provokes is found too. */
function statementKinds() {
  const path = join(__dirname, '../../src/dialog/reply/statement.ts');
  const program = ts.createProgram([path], { strict: true, lib: ['lib.es5.d.ts'], types: [] });
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)!)!);
  const statement = checker.getDeclaredTypeOfSymbol(exported.find(({ name }) => name === 'Statement')!);
  const kind = checker.getTypeOfSymbol(statement.getProperty('kind')!) as ts.UnionType;
  return kind.types.map((type) => (type as ts.StringLiteralType).value);
}

const kinds = statementKinds();

test('every statement has a check, or is declared to make no claim', () => {
  const advice = (kind: string) =>
    `"${kind}" is undeclared. In a file under test/claims/checks/, give it a check in CHECKS, or list it in NO_CLAIM ` +
    'if it says nothing about the log, the fleets or the record.';
  expect(kinds.filter((kind) => !DECLARED.includes(kind)).map(advice)).toEqual([]);
});

test('nothing is declared twice, and nothing that is not a statement', () => {
  expect(DECLARED.filter((kind, index) => !kinds.includes(kind) || DECLARED.indexOf(kind) < index)).toEqual([]);
});
