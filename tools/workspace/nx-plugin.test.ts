import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

const root = resolve(__dirname, '../..');

function nx(...args: string[]) {
  const folder = join(root, 'node_modules/nx');
  const script = join(folder, JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).bin.nx);
  const env = { ...process.env, PATH: join(root, 'node_modules/.bin') + delimiter + process.env.PATH };
  return JSON.parse(execFileSync(process.execPath, [script, ...args], { cwd: root, env, encoding: 'utf8' }));
}

test('the targets of each package are cached', () => {
  const { nodes } = nx('graph', '--print').graph;
  const cached = { cache: true };
  for (const name of readdirSync(join(root, 'packages'))) {
    expect(nodes[`@kubeloom/${name}`].data.targets).toMatchObject({ build: cached, lint: cached, typecheck: cached });
  }
  expect(nodes['@kubeloom/core'].data.targets.test).toMatchObject(cached);
});

test('a change affects what bundles the package, and not what lies below', () => {
  const affected = nx('show', 'projects', '--affected', '--json', '--files=packages/terraform/src/index.ts');
  expect(affected).toEqual(expect.arrayContaining(['@kubeloom/terraform', '@kubeloom/cdktf', '@kubeloom/cli']));
  expect(affected).not.toContain('@kubeloom/core');
  expect(affected).not.toContain('@kubeloom/cdk8s');
});
