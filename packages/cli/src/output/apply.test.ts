import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { contentsOf, folderOf } from '../testing/files';
import { applyChanges, recover } from './apply';
import type { Change } from './folder';

const OLD = { a: '1', b: '2', 'gone/c': '3', 'mine/d': '4', '.kubeloom-files': 'old' };
const NEW = contentsOf(folderOf({ b: '5', 'new/e': '6', 'mine/d': '4', '.kubeloom-files': 'new' }));
const CHANGES: Change[] = [
  { path: '.kubeloom-files', action: 'change', text: 'new' },
  { path: 'a', action: 'remove' },
  { path: 'gone/c', action: 'remove' },
  { path: 'b', action: 'change', text: '5' },
  { path: 'new/e', action: 'add', text: '6' },
];

function oldFolder() {
  const parent = folderOf(Object.fromEntries(Object.entries(OLD).map(([path, text]) => [`out/${path}`, text])));
  return { parent, out: join(parent, 'out') };
}

const script = join(folderOf(), 'apply.js');
beforeAll(() => {
  const tsconfig = join(__dirname, '../../../../tsconfig.json');
  buildSync({ entryPoints: [join(__dirname, 'apply.ts')], bundle: true, platform: 'node', outfile: script, tsconfig });
});

/** Applies the changes in a process in which `interfere` runs before each write, with its number and its arguments. */
function applyIn(out: string, interfere: string) {
  const code = `
    const fs = require('node:fs');
    let step = 0;
    for (const name of ['renameSync', 'rmSync', 'rmdirSync', 'linkSync', 'writeFileSync']) {
      const real = fs[name];
      fs[name] = (...args) => { step++; ${interfere}; return real(...args); };
    }
    require(${JSON.stringify(script)}).applyChanges(process.argv[1], ${JSON.stringify(CHANGES)});`;
  return spawnSync(process.execPath, ['-e', code, out], { encoding: 'utf8' });
}

test('a kill at any step leaves the old folder or the new, and the next render clears up', () => {
  const states: string[] = [];
  for (let step = 1, isKilled = true; isKilled; step++) {
    const { parent, out } = oldFolder();
    const old = contentsOf(out);
    isKilled = applyIn(out, `if (step === ${step}) process.kill(process.pid, 'SIGKILL')`).signal === 'SIGKILL';
    // Between two renames the name stands for nothing, which no tool takes for a folder with fewer objects.
    if (fs.existsSync(out)) expect([old, NEW]).toContainEqual(contentsOf(out));
    else states.push('absent');
    recover(out);
    expect([old, NEW]).toContainEqual(contentsOf(out));
    expect(fs.readdirSync(parent)).toEqual(['out']);
    states.push(contentsOf(out).b!);
  }
  expect(states.join(' ')).toMatch(/^(2 )+absent (5 )+absent 5( 5)*$/);
});

test('the folder is the same one afterwards, with its links and the times of unchanged files', () => {
  const { out } = oldFolder();
  fs.symlinkSync('mine/d', join(out, 'link'));
  const identities = () => ['.', 'mine', 'mine/d', 'link'].map((path) => fs.lstatSync(join(out, path)).ino);
  const before = identities();
  applyChanges(out, CHANGES);
  expect([identities(), contentsOf(out)]).toEqual([before, { ...NEW, link: null }]);
});

test('a folder that cannot be moved, such as a mount point, is changed in place', () => {
  const { parent, out } = oldFolder();
  const busy = `if (name === 'renameSync' && args[0] === process.argv[1]) throw Object.assign(new Error(), { code: 'EBUSY' })`;
  expect(applyIn(out, busy)).toMatchObject({ status: 0, stderr: '' });
  expect([contentsOf(out), fs.readdirSync(parent)]).toEqual([NEW, ['out']]);
});

test('the folder stays as it was when the disk fails half way', () => {
  const { parent, out } = oldFolder();
  const before = contentsOf(parent);
  const write = () => applyChanges(out, [...CHANGES, { path: 'e'.repeat(300), action: 'add', text: '5' }]);
  expect(write).toThrow(/Cannot write .*name too long/);
  expect(contentsOf(parent)).toEqual(before);
});

test('the draft of a render that is still running is left to it, and any other goes', () => {
  const { parent, out } = oldFolder();
  fs.mkdirSync(join(out, '.kubeloom-draft-a1B2c3'));
  recover(out);
  expect(fs.existsSync(join(out, '.kubeloom-draft-a1B2c3'))).toBe(false);
  fs.mkdirSync(join(parent, `.out.kubeloom-draft-${process.ppid}`));
  expect(() => recover(out)).toThrow(`Process ${process.ppid} is writing`);
});
