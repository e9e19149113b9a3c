import { isDeepStrictEqual } from 'node:util';
import { readDefinitions } from '@kubeloom/crds';
import { startLab, type Json, type Lab } from '@kubeloom/lab';
import {
  accepted,
  bundleOf,
  content,
  countOf,
  objections,
  serverSideApply,
  withName,
} from '../terraform/testing/custom';
import { terraformProject } from '../testing';
import { installCrds, realCrds, realExamples } from '../testing/crds';
import { SEED, seeded } from '../testing/random';
import { editedObject, randomValue } from './testing/custom-values';
import { randomCrd } from './testing/schemas';

const REAL = Number(process.env.KUBELOOM_REAL_OBJECTS ?? 4);
const RANDOM = Number(process.env.KUBELOOM_RANDOM_OBJECTS ?? 12);
const OBJECTS = REAL + RANDOM;
const ROUNDS = Number(process.env.KUBELOOM_ROUNDS ?? 2);
const ATTEMPTS = 12;
const json = (value: unknown): string => JSON.stringify(value);

let lab: Lab;
let crds: Json[];
let starts: Json[];

const schemaOf = ({ apiVersion, kind }: Json): Json =>
  crds
    .find(({ spec }) => spec.names.kind === kind && apiVersion.startsWith(`${spec.group}/`))
    .spec.versions.find(({ name }: Json) => apiVersion.endsWith(`/${name}`)).schema.openAPIV3Schema;

/** Real examples, and four objects of each random kind. */
beforeAll(async () => {
  const random = seeded(`${SEED}/start`);
  const pool = realExamples().filter(({ spec }) => spec);
  const examples = Array.from({ length: REAL }, () => random.pick(pool));
  const invented = Array.from({ length: Math.ceil(RANDOM / 4) }, (_, index) => randomCrd(random, `Kind${index}x`));
  const isUsed = ({ spec }: Json) =>
    examples.some(({ apiVersion, kind }) => kind === spec.names.kind && apiVersion.startsWith(`${spec.group}/`));
  crds = [...realCrds().filter(isUsed), ...invented];
  lab = await startLab();
  await installCrds(lab, crds);

  const made = Array.from({ length: RANDOM }, (_, index) => {
    const type = { apiVersion: 'random.example/v1', kind: invented[index % invented.length].spec.names.kind };
    return { ...type, spec: randomValue(random, schemaOf(type).properties.spec) };
  });
  starts = (await accepted(lab, [...examples, ...made], crds)).map(({ object }) => object);
});
afterAll(() => lab?.stop());

test.each(['kubectl_manifest', 'kubernetes_manifest'] as const)(
  `through %s, after each of ${ROUNDS} rounds of edits to ${OBJECTS} custom objects (seed ${SEED}), each equals its twin under server-side apply and the plan is empty`,
  async (resourceType) => {
    const definitions = readDefinitions(crds);
    const project = terraformProject(lab);
    const current = new Map<string, Json>();
    const twins = new Map<string, Json>();
    const refusals: string[] = [];
    const faults = new Map<string, unknown>();
    let edits = 0;

    /** Takes the candidate unless the synth objects, or the server refuses the same edit to its twin. */
    async function offer(candidate: Json): Promise<boolean> {
      const { name } = candidate.metadata;
      const twin = withName(candidate, `${name}-twin`);
      if (json(candidate) === json(current.get(name)) || !(await serverSideApply(lab, twin, true))) return false;
      const code = objections(
        [candidate],
        definitions.filter(({ kind }) => kind === candidate.kind),
        resourceType,
      ).get(name);
      if (code !== undefined) return !refusals.push(code);
      twins.set(name, content(await serverSideApply(lab, twin)));
      current.set(name, candidate);
      return true;
    }

    for (let round = 0; round <= ROUNDS; round++) {
      const before = new Map(current);
      for (const start of starts) {
        const name = `${start.metadata.name}-${resourceType.slice(0, 5)}`;
        if (faults.has(name)) continue;
        const random = seeded(`${SEED}/${name}/${round}`);
        const base = current.get(name) ?? withName(start, name);
        if (!current.has(name) && (await offer(base))) continue;
        for (let attempt = 0; attempt < ATTEMPTS; attempt++)
          if (await offer(editedObject(random, base, schemaOf(base)))) break;
      }

      const synthesized = project.synthBundle(bundleOf([...current.values()], definitions), { resourceType });
      // The last plan has just read every object, and this provider sends nothing that it read.
      const applied = await project.apply(...(resourceType === 'kubectl_manifest' ? ['-refresh=false'] : []));
      const planned = await project.plan();
      const hasFailedToPlan = applied.errors.length > 0 && !applied.log.some((line) => / complete after /.test(line));
      const found = faults.size;
      for (const [name, object] of current) {
        const isOurs = (text: string) => new RegExp(`_${name}\\b`).test(text);
        const errors = [...applied.errors, ...planned.errors, ...Object.keys(planned.changes)].filter(isOurs);
        const isReplaced = Object.entries(applied.changes).some(
          ([address, action]) => isOurs(address) && action === 'replace',
        );
        const [live, twin] = [content(await lab.get(object)), twins.get(name)];
        // A plan that fails applies nothing, to any object.
        const isSame = hasFailedToPlan || isDeepStrictEqual(JSON.parse(json(live ?? null)), JSON.parse(json(twin)));
        if (errors.length === 0 && !isReplaced && isSame) continue;
        const schema = object.apiVersion.startsWith('random') ? json(schemaOf(object)) : object.kind;
        faults.set(name, {
          round,
          errors,
          isReplaced,
          schema,
          before: json(before.get(name)?.spec),
          after: json(object.spec),
          live: json(live?.spec),
          twin: json(twin.spec),
        });
        // A long run may be stopped early.
        process.stdout.write(`Divergence in ${name}: ${json(faults.get(name))}\n`);
      }
      // An error that names no object, such as a crash, ends the run.
      const errors = [...applied.errors, ...planned.errors];
      if (faults.size === found && errors.length > 0) {
        faults.set(`round ${round}`, errors);
        break;
      }
      if (!hasFailedToPlan) edits += [...before].filter(([name, object]) => current.get(name) !== object).length;
      // The run goes on without the objects that failed.
      for (const name of faults.keys()) {
        if (!current.delete(name)) continue;
        const { friendlyUniqueId } = synthesized.resource(`${twins.get(name).kind}/${name}`);
        await project.terraform.run(['state', 'rm', `${resourceType}.${friendlyUniqueId}`]);
      }
    }

    process.stdout.write(
      `${resourceType}: ${edits} edited custom objects, ${faults.size} faults; refused at synth ${json(countOf(refusals))}\n`,
    );
    expect(Object.fromEntries(faults)).toEqual({});
    expect(edits).toBeGreaterThan((OBJECTS * ROUNDS) / 2);
    expect(refusals.filter((code) => resourceType === 'kubectl_manifest' && code.startsWith('cdktf/'))).toEqual([]);
  },
  600_000 + OBJECTS * ROUNDS * 5000,
);
