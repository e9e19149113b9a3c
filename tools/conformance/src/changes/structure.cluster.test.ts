import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { kubeloom } from '@kubeloom/cli';
import { bundle, compile, configMap } from '@kubeloom/core';
import { HELM_VERSIONS, startLab, waitFor, type Json, type Lab } from '@kubeloom/lab';
import { expectApply, expectEmptyPlan, terraformProject } from '../testing';
import { SEED, seeded } from '../testing/random';
import { callFolders, installCustomKinds, pruningDeployer, uidsOf } from './testing/deployers';
import { bundleOf, changed, firstStructure, type ChangeName, type Part, type Structure } from './testing/structure';

// Random changes of structure go through the command into a folder in use, and from there to a real server.

let mockExports: object;
jest.mock('../../../../packages/cli/src/input/loader', () => ({
  withLoader: async (_file, _terminal, use) => use(mockExports),
}));

const CHANGES = Number(process.env.KUBELOOM_CHANGES ?? 24);
/** Teams change side by side, so that one apply of Terraform's serves several changes. */
const TEAMS = Math.ceil(Math.sqrt(CHANGES / 2));
const ROUNDS = Math.ceil(CHANGES / TEAMS);
/** These never need approval. */
const ORDINARY: readonly ChangeName[] = ['add', 'endRename', 'protect', 'release', 'address', 'typeOfOne', 'typeOfAll'];
/** Terraform cannot make these changes, so no flag approves them. */
const IMPOSSIBLE: Partial<Record<ChangeName, RegExp>> = {
  version: /until you have removed renamedFrom/,
  moveNamespace: /Its address, own_\d+, is that of \S+, which is protected/,
};

let lab: Lab;
beforeAll(async () => {
  lab = await startLab({ controllers: true });
  await installCustomKinds(lab);
});
afterAll(() => lab?.stop());

/** Whether an approval names a key of `uidsOf`, which is `KIND.GROUP/NAMESPACE/NAME`. An open namespace is empty. */
function isNamed(key: string, approvals: readonly string[]): boolean {
  const [type, namespace, name] = key.split('/') as [string, string, string];
  return [type, type.replace(/\..*/, '')].some((kind) =>
    [name, `/${name}`, `${namespace}/${name}`].some((rest) => approvals.includes(`${kind}/${rest}`)),
  );
}
const objectsOf = (model: Structure, parts?: Part[]): Json[] => [
  ...compile(bundleOf(model, parts), { namespace: `${model.team}-a` }).objects,
];
const snapshotOf = (folder: string) =>
  (readdirSync(folder, { recursive: true }) as string[])
    .sort()
    .map((path) => [path, statSync(join(folder, path)).isFile() && readFileSync(join(folder, path), 'utf8')]);

class Team {
  readonly out = lab.tempFolder();
  readonly file = join(lab.tempFolder(), 'model.ts');
  readonly log: string[] = [];
  readonly random;
  model: Structure;
  /** What must still have its uid after the next apply. */
  kept: { objects: Json[]; uids: Record<string, string | undefined> } = { objects: [], uids: {} };
  /** The protected objects that have left the model. */
  private left: Json[] = [];
  /** The resource type that each object was last applied with. */
  private types = new Map<string, string>();

  constructor(
    readonly name: string,
    private readonly format: string,
  ) {
    this.random = seeded(`${SEED}/${name}`);
    this.model = firstStructure(name, this.random);
    writeFileSync(this.file, '');
  }

  get folder(): string {
    return existsSync(join(this.out, 'prod')) ? join(this.out, 'prod') : this.out;
  }

  /** As the manual says to, it adopts what `kubernetes_manifest` is to take over. */
  private async terraformOptions(model: Structure) {
    const [resources, types] = [{}, new Map<string, string>()];
    for (const part of model.parts) {
      const { release = false, resourceType = model.resourceType } = part;
      for (const [index, [key, uid]] of Object.entries(await uidsOf(lab, objectsOf(model, [part]))).entries()) {
        const adopt = resourceType === 'kubernetes_manifest' && !!uid && this.types.get(key) !== resourceType;
        const address = index === 0 ? part.address : undefined;
        resources[key.replace(/\.\//, '/').replace(/\/.*\//, '/')] = { release, resourceType, adopt, address };
        if (!release) types.set(key, resourceType);
      }
    }
    return { options: { resources, resourceType: model.resourceType, calledAs: this.name }, types };
  }

  async render(model: Structure, ...flags: string[]) {
    const { options, types } = await this.terraformOptions(model);
    const prod = bundleOf(model);
    const stages = model.hasStages ? { prod, dev: bundle('app', {}, [configMap('a')]) } : { prod };
    mockExports = { ...stages, terraform: (each) => (each === prod ? options : {}) };
    const args = ['render', this.file, '--format', this.format, '--out', this.out, '--secrets', 'include'];
    const result = await kubeloom([...args, ...flags]);
    if (result.status === 0) {
      expect(await kubeloom([...args, '--check'])).toMatchObject({ status: 0, stdout: '' });
      this.types = types;
    }
    return result;
  }

  /** Renders a random change. If it is refused, it is either approved as the message says or given up. */
  async change(): Promise<string> {
    const [next, name] = changed(this.model, this.random, this.format === 'terraform');
    const [folder, files] = [this.folder, snapshotOf(this.out)];
    const { status, stderr } = await this.render(next);
    const approved = [...stderr.matchAll(/`--allow-destroy (\S+)`/g)].map(([, key]) => key!);
    this.log.push(`${name} ${approved} ${JSON.stringify(next)}${status !== 0 && approved.length === 0 ? stderr : ''}`);
    if (status === 0) expect(this.folder).toBe(folder);
    else if (IMPOSSIBLE[name]?.test(stderr)) {
      expect([status, snapshotOf(this.out)]).toEqual([1, files]);
      return `${name}, given up`;
    } else {
      expect({ status, approved, stderr }).toMatchObject({
        status: 1,
        approved: expect.arrayContaining([expect.any(String)]),
      });
      expect([name, stderr]).not.toEqual([ORDINARY.find((each) => each === name), stderr]);
      expect(snapshotOf(this.out)).toEqual(files);
      // Terraform's own `prevent_destroy` refuses to replace a protected object, whatever is approved.
      const isBlocked =
        this.format === 'terraform' &&
        /deletes and creates it/.test(stderr) &&
        next.parts.some(({ protect, version }, index) => protect && version !== this.model.parts[index]!.version);
      if (isBlocked || this.random.chance(0.25)) return `${name}, given up`;
      expect(await this.render(next, ...approved.flatMap((key) => ['--allow-destroy', key]))).toMatchObject({
        status: 0,
      });
    }
    await this.expectToKeep(next, name, approved);
    this.model = next;
    return approved.length > 0 ? `${name}, approved` : name;
  }

  private async expectToKeep(next: Structure, name: ChangeName, approved: readonly string[]): Promise<void> {
    const { model } = this;
    const [before, after] = [objectsOf(model), objectsOf(next)];
    const staying = await uidsOf(lab, after);
    const own = (test: (part: Part) => unknown) => model.parts.filter(test).map((part) => objectsOf(model, [part])[0]);
    const left: Json[] = [];
    for (const object of [...this.left, ...own(({ protect }) => protect)])
      if (!Object.keys(await uidsOf(lab, [object])).some((key) => key in staying)) left.push(object);
    this.left = left;

    // Only a new version under Terraform costs an object that stays, and only with its approval.
    const isReplaced = (key: string) => name === 'version' && isNamed(key, approved);
    const valuable = before.filter(({ kind }) => /Claim|Namespace/.test(kind) || name === 'moveNamespace');
    const goneUnasked = Object.entries(await uidsOf(lab, valuable)).filter(([key]) => !isNamed(key, approved));
    const released = approved.some((key) => key.startsWith('Namespace/')) ? [] : own(({ release }) => release);
    const uids = { ...staying, ...Object.fromEntries(goneUnasked), ...(await uidsOf(lab, [...left, ...released])) };
    this.kept = {
      objects: [...after, ...valuable, ...left, ...released],
      uids: Object.fromEntries(Object.entries(uids).filter(([key, uid]) => uid && !isReplaced(key))),
    };
  }

  async expectKept(): Promise<void> {
    expect(await uidsOf(lab, this.kept.objects)).toMatchObject(this.kept.uids);
    const managed = objectsOf(
      this.model,
      this.model.parts.filter(({ release }) => !release),
    );
    expect(Object.entries(await uidsOf(lab, managed)).filter(([, uid]) => !uid)).toEqual([]);
  }
}

const DEPLOYERS: Record<string, (teams: readonly Team[]) => () => Promise<unknown>> = {
  yaml(teams) {
    const deployers = teams.map(() => pruningDeployer(lab));
    return () => Promise.all(teams.map(({ folder, name }, index) => deployers[index]!(folder, `${name}-a`)));
  },
  helm: (teams) => async () => {
    for (const [index, { folder, name }] of teams.entries())
      await (await lab.helm(HELM_VERSIONS[index % 2]!)).run(['upgrade', '--install', 'app', folder, '-n', `${name}-a`]);
  },
  terraform(teams) {
    const project = terraformProject(lab);
    return async () => {
      await callFolders(
        lab,
        project,
        teams.map(({ name, folder }) => ({ name, folder, namespace: `${name}-a` })),
      );
      await expectApply(project);
      await expectEmptyPlan(project);
    };
  },
};

/** Until then, a name that a team takes again would be that of an object on its way out. */
async function deletionsDone(): Promise<boolean> {
  const types = ['Namespace', 'PersistentVolumeClaim'].map((kind) => lab.list({ apiVersion: 'v1', kind }));
  return (await Promise.all(types)).flat().every(({ metadata }) => !metadata.deletionTimestamp);
}

test.each(Object.keys(DEPLOYERS))(
  `${TEAMS * ROUNDS} changes of structure lose nothing unasked, as %s`,
  async (format) => {
    const teams = Array.from({ length: TEAMS }, (_, index) => new Team(`${format}${index}`, format));
    const deploy = DEPLOYERS[format]!(teams);
    for (const team of teams) {
      for (const home of ['a', 'b']) await lab.createNamespace(`${team.name}-${home}`);
      expect(await team.render(team.model)).toMatchObject({ status: 0 });
    }
    const tally: Record<string, number> = {};
    try {
      await deploy();
      for (let round = 0; round < ROUNDS; round++) {
        for (const team of teams) {
          const outcome = await team.change();
          tally[outcome] = (tally[outcome] ?? 0) + 1;
        }
        await deploy();
        await waitFor('deletions to end', deletionsDone);
        for (const team of teams) await team.expectKept();
      }
    } catch (error) {
      console.error(`Seed ${SEED}. The last changes:\n${teams.flatMap(({ log }) => log.slice(-3)).join('\n')}`);
      throw error;
    }
    if (process.env.KUBELOOM_CHANGES) console.log(format, Object.entries(tally).sort().join('; '));
    expect(Object.keys(tally).some((outcome) => outcome.endsWith('approved'))).toBe(true);
  },
  600_000 + ROUNDS * 120_000,
);
