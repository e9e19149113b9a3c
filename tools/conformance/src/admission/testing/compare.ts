import { readSnapshot } from '@kubeloom/cluster';
import { bundle, compile, raw, type Snapshot } from '@kubeloom/core';
import { waitFor, type Json, type Lab, type Response } from '@kubeloom/lab';
import { inBatches } from '../../checks/testing/verdict';
import { snapshotFileOf } from '../../cluster/testing/snapshot';
import { bindingOf, policyOf } from './policies';
import type { Case } from './world';

/** Creates policies and their bindings, and waits until they are in force. Returns what removes them. */
export async function install(lab: Lab, objects: readonly Json[], round: string): Promise<() => Promise<void>> {
  const name = `ready-${round}`;
  const matchConstraints = {
    resourceRules: [
      {
        apiGroups: [''],
        apiVersions: ['v1'],
        operations: ['CREATE'],
        resources: ['configmaps'],
        resourceNames: [name],
      },
    ],
  };
  // The server learns of each kind in order, so the last policy tells that it has the others.
  const all = [
    ...objects,
    policyOf(name, { matchConstraints, validations: [{ expression: 'false' }] }),
    bindingOf(name),
  ];
  for (const object of all) await lab.create(object);
  await waitFor('the policies', async () => {
    const { warnings, body } = await lab.dryRun({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name, namespace: 'n0' },
    });
    return warnings.some((each) => each.includes(name)) && !/not yet synced/.test(body.message);
  });
  return async () => void (await inBatches(all, (object) => lab.delete(object)));
}

type Said = Map<string, { readonly denies: boolean; readonly message: string }>;

function saidBy(responses: readonly Response[]): Said {
  const said: Said = new Map();
  for (const { warnings, body, ok } of responses) {
    const [, denier, message = ''] =
      /ValidatingAdmissionPolicy '([^']+)'.* denied request: (.*)/s.exec(ok ? '' : body.message) ?? [];
    if (!ok && !denier && body.reason !== 'AlreadyExists') throw new Error(body.message);
    if (denier && !said.get(denier)?.denies) said.set(denier, { denies: true, message });
    // Past this length, the server leaves warnings out.
    if (warnings.join('').length > 3800) return new Map([['', { denies: false, message: '' }]]);
    for (const warning of warnings) {
      const [, name, message = ''] =
        /^Validation failed for ValidatingAdmissionPolicy '([^']+)' with binding '[^']+': (.*)/s.exec(warning) ?? [];
      if (name && !said.has(name)) said.set(name, { denies: false, message });
    }
  }
  return said;
}

export class Tally {
  /** Of pairs of an object, with what its controllers make, and a policy that names one of their resources. */
  verdicts = 0;
  /** Those in which the server denies or warns. */
  objections = 0;
  /** Of those, the ones that we pass with a note that names the policy. */
  readonly unknown: string[] = [];
  /** Any other difference. */
  readonly wrong: string[] = [];
  /** Objects that were left out, as the server's warnings did not fit in its reply. */
  cutShort = 0;

  get agreement(): number {
    return 1 - (this.unknown.length + this.wrong.length) / this.verdicts;
  }

  toString(): string {
    const { verdicts, objections, unknown, wrong, cutShort, agreement } = this;
    return `${verdicts} verdicts, ${objections} objections, ${unknown.length} unknown, ${wrong.length} wrong, ${cutShort} cut short: ${(100 * agreement).toFixed(2)}%`;
  }
}

const isAbout = ({ spec }: Json, { samples }: Case): boolean =>
  spec.matchConstraints.resourceRules.some(({ resources }: Json) =>
    resources.some((each: string) => samples.some(({ resource }) => ['*', resource].includes(each.split('/')[0]!))),
  );

/** Asks the server and us about each case, as a new object and, if it is live, as an update. */
export async function compare(
  lab: Lab,
  cases: readonly Case[],
  policies: readonly Json[],
  tally: Tally,
): Promise<void> {
  const file = await snapshotFileOf(lab);
  const workloads = new Set(cases.filter(({ isLive }) => isLive).map(({ object }) => object.metadata.name));
  const items: Json[] = file.items.filter(({ kind }) => kind !== 'Pod');
  const [before, after] = [items.filter(({ metadata }) => !workloads.has(metadata.name)), items].map((items) =>
    readSnapshot({ ...file, items }),
  );
  const exists = new Set(items.map(({ kind, metadata }) => [kind, metadata.namespace, metadata.name].join()));

  function record(each: Case, snapshot: Snapshot, how: string, server: Said): void {
    if (server.has('')) return void tally.cutShort++;
    const { diagnostics, notes } = compile(bundle('one', {}, [raw(each.object)]), { snapshot });
    for (const policy of policies.filter((policy) => isAbout(policy, each))) {
      const { name } = policy.metadata;
      const ours = diagnostics.filter(
        ({ code, message }) => code.startsWith('cluster/admission-policy') && message.includes(`Policy "${name}"`),
      );
      const theirs = server.get(name);
      const [we, they] = [
        ours.some(({ severity }) => severity === 'error') ? 'deny' : ours[0] ? 'warn' : 'admit',
        theirs ? (theirs.denies ? 'deny' : 'warn') : 'admit',
      ];
      tally.verdicts++;
      if (theirs) tally.objections++;
      const note = notes.find((text) => text.includes(`"${name}"`));
      const isOwnText = theirs && !/^(failed |expression '|\[expression ')/.test(theirs.message);
      const isSame =
        !isOwnText ||
        note ||
        ours.some(({ message }) => message.includes(theirs.message.replace(/\.$/, '').slice(0, 12)));
      if (we === they && isSame) continue;
      const text = `${name}: ${how} ${each.object.kind}/${each.object.metadata.name}: we ${we} (${ours[0]?.message ?? note}), the server ${they} (${theirs?.message})`;
      const specs = JSON.stringify(items.filter(({ metadata }) => metadata.name === name).map(({ spec }) => spec));
      tally[we === 'admit' && note ? 'unknown' : 'wrong'].push(`${text} ${specs}`);
    }
  }

  await inBatches(cases, async (each) => {
    const { kind, metadata } = each.object;
    if (
      (!each.isLive && exists.has([kind, metadata.namespace, metadata.name].join())) ||
      !policies.some((policy) => isAbout(policy, each))
    )
      return;
    // Admission comes before the server finds that the name is taken.
    const [own, ...made] = await Promise.all([each.object, ...each.made].map((object) => lab.dryRun(object)));
    record(each, before!, 'create', saidBy([own!, ...made]));
    if (!each.isLive || !file.shown[kind]) return;
    const path = `${await lab.pathOf(each.object)}?fieldManager=lab&force=true&dryRun=All`;
    const update = await lab.request('PATCH', path, each.object, 'application/apply-patch+yaml');
    // Server-side apply cannot take a list that has one key twice.
    if (/duplicate entries/.test(update.body.message)) return;
    record(
      each,
      after!,
      'update',
      saidBy([update, ...made.filter((_, index) => each.made[index].kind !== 'PersistentVolumeClaim')]),
    );
  });
}
