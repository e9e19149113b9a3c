import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { prepareCustom } from './custom-kinds';
import { prepareCluster } from './large-cluster';
import type { Command, Usage } from './measure';
import { smallRender } from './small-render';

export interface Comparison {
  readonly name: string;
  readonly ours: Command;
  readonly theirs: Command;
  readonly rounds: number;
  /** The highest ratios that meet the project's aim. */
  readonly target?: Usage;
}

const ROOT = join(__dirname, '../../..');
const bin = join(dirname(require.resolve('@kubeloom/cli/package.json')), 'dist', 'bin.js');
const checkScheduled = [bin, 'check', join(__dirname, 'programs', 'scheduled-model.js'), '--fail-on-warnings'];

const program =
  (name: string, services: number, bundles = 1, clone = ROOT): Command =>
  (outdir) => [join(clone, 'tools/bench/dist/programs', `${name}.js`), String(services), String(bundles), outdir];

/** The command on the YAML that the cdk8s program writes. That file is made once, outside the measurement. */
function kubeloom(verb: 'check' | 'import', services: number, scratch: string): Command {
  const folder = join(scratch, String(services));
  return (outdir) => {
    if (!existsSync(folder)) execFileSync(process.execPath, program('cdk8s', services)(folder));
    return [bin, verb, folder, ...(verb === 'import' ? ['-o', join(outdir, 'imported.ts')] : [])];
  };
}

/** A fleet is rendered into an empty folder, or compared, with one more sidecar, with what was rendered before. */
function fleet(verb: 'render' | 'diff', bundles: number, scratch: string): Command {
  const home = join(scratch, `fleet-${bundles}`);
  const [old, next, rendered] = ['old.js', 'next.js', 'deploy'].map((name) => join(home, name)) as [
    string,
    string,
    string,
  ];
  return (outdir) => {
    if (!existsSync(home)) {
      mkdirSync(home);
      const maker = `require(${JSON.stringify(join(__dirname, 'programs', 'fleet.js'))}).fleet`;
      writeFileSync(old, `exports.default = ${maker}(${bundles}, false);`);
      writeFileSync(next, `exports.default = ${maker}(${bundles}, true);`);
      execFileSync(process.execPath, [bin, 'render', old, '--out', rendered], { stdio: 'pipe' });
    }
    return [bin, verb, ...(verb === 'render' ? [old, '--out', outdir] : [rendered, next, '--format', 'markdown'])];
  };
}

function againstPeer(ours: string, peer: string, services: number, seconds?: number, megabytes = 1): Comparison {
  return {
    name: `${ours} against ${peer}, ${services} services`,
    ours: program(ours, services),
    theirs: program(peer, services),
    rounds: services < 100 ? 21 : 7,
    target: seconds === undefined ? undefined : { seconds, megabytes },
  };
}

function growth(name: string, command: (services: number) => Command): Comparison {
  return {
    name: `${name}, 10000 against 1000 services`,
    ours: command(10_000),
    theirs: command(1000),
    rounds: 3,
    target: { seconds: 12, megabytes: 12 },
  };
}

export function comparisons(scratch: string): Comparison[] {
  return [
    againstPeer('compile', 'cdk8s-plus', 1000, 0.33),
    againstPeer('compile', 'plain', 1000),
    againstPeer('folder', 'cdk8s-plus', 1000),
    againstPeer('module', 'manifests', 1000),
    againstPeer('cdk8s', 'cdk8s-plus', 1000, 1),
    againstPeer('cdktf', 'manifests', 1000, 1, 1.2),
    againstPeer('helm', 'cdk8s-plus', 1000),
    againstPeer('cdk8s', 'cdk8s-plus', 10, 1.15, 1.1),
    againstPeer('cdktf', 'manifests', 10, 1.15, 1.1),
    {
      name: 'kubeloom render against node, one service',
      ours: smallRender(ROOT, scratch),
      theirs: () => ['--eval', ''],
      rounds: 21,
    },
    {
      name: '1000 custom objects against compile of 1000 services',
      ours: (outdir) => [...program('custom', 1000)(outdir), prepareCustom(join(scratch, 'custom'))],
      theirs: program('compile', 1000),
      rounds: 7,
      target: { seconds: 2, megabytes: 2 },
    },
    {
      name: 'A chart against YAML, 200 inputs with 40 switches',
      ours: program('inputs-helm', 20),
      theirs: program('inputs-folder', 20),
      rounds: 11,
      target: { seconds: 3, megabytes: 3 },
    },
    {
      name: 'check --cluster of 1000 nodes and 30000 pods against check, 1000 services',
      ours: () => [...checkScheduled, '--cluster', prepareCluster(join(scratch, 'cluster'))],
      theirs: () => checkScheduled,
      rounds: 7,
    },
    ...['compile', 'cdk8s', 'cdktf'].flatMap((name) => [
      growth(`${name} in one bundle`, (services) => program(name, services)),
      growth(`${name} in 1000 bundles`, (services) => program(name, services, 1000)),
    ]),
    ...(['render', 'diff'] as const).map((verb) => ({
      ...growth(`kubeloom ${verb}`, (services) => fleet(verb, services / 10, scratch)),
      name: `kubeloom ${verb} of a fleet, 1000 against 100 bundles`,
    })),
    ...(['check', 'import'] as const).map((verb) =>
      growth(`kubeloom ${verb}`, (services) => kubeloom(verb, services, scratch)),
    ),
  ];
}

/** Each route against the same in another clone, which must be built. */
export function againstClone(clone: string, scratch: string): Comparison[] {
  const name = (route: string): string => `${route} against the other clone`;
  return [
    {
      name: name('kubeloom render'),
      ours: smallRender(ROOT, scratch),
      theirs: smallRender(clone, scratch),
      rounds: 21,
    },
    ...['compile', 'folder', 'helm', 'module', 'cdk8s', 'cdktf'].map((route) => ({
      name: name(route),
      ours: program(route, 1000),
      theirs: program(route, 1000, 1, clone),
      rounds: 7,
      target: { seconds: 1, megabytes: 1.1 },
    })),
  ];
}
