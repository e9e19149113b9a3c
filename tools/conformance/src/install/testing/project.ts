import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';

export const ROOT = resolve(__dirname, '../../../../..');
export const PNPM = ['npx', '--yes', 'pnpm@10.34.10'] as const;

/** What would lead a program back to the checkout, or to the script that started the tests. */
const OF_THE_CHECKOUT =
  /^(NODE_PATH|NODE_ENV|INIT_CWD|JEST_.*|GIT_.*|npm_(package|lifecycle)_.*|npm_config_local_prefix)$/;

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_THE_CHECKOUT.test(name))),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.startsWith(join(ROOT, 'node_modules')))
    .join(delimiter),
  CHECKPOINT_DISABLE: '1',
  DISABLE_VERSION_CHECK: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

/** A folder in which a user runs commands. */
export class Project {
  constructor(readonly folder: string) {}

  static create(folder: string): Project {
    return new Project(folder).write({ 'package.json': '{ "name": "team", "private": true }' });
  }

  write(files: Readonly<Record<string, string>>): this {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, name)), { recursive: true });
      writeFileSync(join(this.folder, name), text);
    }
    return this;
  }

  read(name: string): string {
    return readFileSync(join(this.folder, name), 'utf8');
  }

  /** Gives the standard output. Throws, with all the output, when the program fails. */
  async run(program: string, ...args: string[]): Promise<string> {
    const options = { cwd: this.folder, env: { ...env, CDKTF_HOME: join(this.folder, '.cdktf') }, maxBuffer: Infinity };
    const running = promisify(execFile)(program, args, options);
    running.child.stdin!.end();
    return (await running.catch((error) => Promise.reject(new Error(error.message + error.stdout)))).stdout;
  }

  /** The path of an installed command. */
  bin(name: string): string {
    return join(this.folder, 'node_modules/.bin', name);
  }

  /** The paths of all the packages that npm has installed, at any depth. */
  installed(): string[] {
    return Object.keys(JSON.parse(this.read('node_modules/.package-lock.json')).packages);
  }

  files(folder: string): string[] {
    return readdirSync(join(this.folder, folder), { recursive: true, encoding: 'utf8' }).sort();
  }
}
