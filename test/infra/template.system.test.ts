import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import askResources from '../../ask-resources.json';
import { ROOT, toolPath } from '../support/tools';

const { awsRegion, templatePath } = askResources.profiles.default.skillInfrastructure.userConfig;

test('cfn-lint finds nothing to say about the template', () => {
  // conda-forge's launcher for cfn-lint is broken, so its Python calls the module.
  const python = join(dirname(toolPath('cfn-lint')), 'python');
  const lint = ['-W', 'ignore', '-c', 'from cfnlint.runner import main; main()'];
  const options = ['--template', templatePath, '--regions', awsRegion, '--include-checks', 'I'];
  const { error, status, stdout, stderr } = spawnSync(python, [...lint, ...options], { cwd: ROOT, encoding: 'utf8' });
  expect({ error, status, stdout, stderr }).toEqual({ status: 0, stdout: '', stderr: '' });
});
