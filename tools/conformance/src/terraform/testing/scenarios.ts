import { CdktfBundle, type CdktfBundleOptions } from '@kubeloom/cdktf';
import { bundle, compile, type BundleItem } from '@kubeloom/core';
import type { Json, Lab } from '@kubeloom/lab';
import { DataResource, TerraformVariable, Token, type TerraformStack } from 'cdktf';
import { kubectlApply, liveObjects, terraformProject, type Outcome, type ProjectOptions } from '../../testing';

type Scalar = string | number | boolean;

/** What a scenario builds its objects from. */
export interface Given {
  /** A name that no other scenario has. Each object's name must start with it. */
  readonly name: string;
  /** `first` when the objects are created, `second` in the first update, and `first` again in the next. */
  edit<A, B = undefined>(first: A, second?: B): A | B;
  /** On Terraform, a variable with this value. For kubectl, the value itself. */
  known<T extends Scalar>(value: T): T;
  /** The same, with a sensitive variable, which only a Secret takes. */
  sensitive<T extends Scalar>(value: T): T;
  /** On Terraform, another resource's output, which is unknown in each plan that changes it. */
  unknown<T extends Scalar>(value: T): T;
}

export interface Scenario {
  items(given: Given): BundleItem;
  options?(name: string): CdktfBundleOptions;
  /** More to demand of the objects that Terraform made, in order of listing, after each apply. */
  check?(live: Json[], given: Given): void;
}

export type Scenarios = Record<string, Scenario | Scenario['items']>;

interface Step {
  readonly applied: Outcome;
  readonly replanned: Outcome;
  readonly live: Map<string, PromiseSettledResult<Record<string, Json>>[]>;
}

function plain(name: string, step: number): Given {
  return {
    name,
    edit: (first, second) => (step % 2 === 0 ? first : (second as never)),
    known: (v) => v,
    sensitive: (v) => v,
    unknown: (v) => v,
  };
}

function withTokens(given: Given, stack: TerraformStack, variables: Record<string, unknown>): Given {
  let count = 0;
  function token<T extends Scalar>(value: T, isKnown: boolean, sensitive = false): T {
    const id = `${given.name}-${count++}`;
    variables[id] = value;
    let late = new TerraformVariable(stack, id, { sensitive }).value;
    if (!isKnown)
      late = new DataResource(stack, `${id}-source`, { input: { late } }).interpolationForAttribute('output.late');
    if (typeof value === 'boolean') return late;
    return (typeof value === 'number' ? Token.asNumber(late) : Token.asString(late)) as T;
  }
  return {
    ...given,
    known: (value) => token(value, true),
    sensitive: (value) => token(value, true, true),
    unknown: (value) => token(value, false),
  };
}

/**
 * One test for each scenario, all from the same few applies. After each apply the plan must be empty, and the objects must
 * equal those that kubectl creates afresh from the same model through cdk8s.
 * @param settings.updates - How many applies follow the first. Left out: none.
 */
export function testScenarios(
  lab: () => Lab,
  settings: ProjectOptions & { readonly namespace: string; readonly updates?: number },
  table: Scenarios,
): void {
  const { namespace, updates = 0, ...projectOptions } = settings;
  const scenarios = Object.entries(table).map(([title, scenario], index) => ({
    title,
    name: `s${String(index).padStart(2, '0')}`,
    ...(typeof scenario === 'function' ? { items: scenario } : scenario),
  }));
  const steps: Step[] = [];

  beforeAll(async () => {
    const project = terraformProject(lab(), projectOptions);
    await lab().createNamespace(namespace);
    for (let step = 0; step <= updates; step++) {
      const variables = {};
      project.synth((stack) => {
        for (const { name, items, options } of scenarios) {
          const model = bundle(name, { namespace }, [items(withTokens(plain(name, step), stack, variables))]);
          new CdktfBundle(stack, name, model, options?.(name));
        }
      });
      project.setVariables(variables);
      const applied = await project.apply();
      const replanned = await project.plan();

      const twin = `${namespace}-fresh-${step}`;
      await lab().createNamespace(twin);
      const everything = scenarios.map(({ name, items }) => items(plain(name, step)));
      await kubectlApply(lab(), bundle('fresh', { namespace: twin }, everything), '--server-side');

      const live: Step['live'] = new Map();
      for (const [index, { name }] of scenarios.entries()) {
        const { objects } = compile(bundle(name, { namespace }, [everything[index]]));
        live.set(name, await Promise.allSettled([namespace, twin].map((home) => liveObjects(lab(), objects, home))));
      }
      steps.push({ applied, replanned, live });
    }
  });

  test('every apply and plan ends without an error', () => {
    expect(steps.flatMap(({ applied, replanned }) => [...applied.errors, ...replanned.errors])).toEqual([]);
  });

  test.each(scenarios.map((scenario) => [scenario.title, scenario] as const))('%s', (_title, { name, check }) => {
    const own = (text: string): boolean => text.includes(`_${namespace}_${name}`);
    steps.forEach(({ applied, replanned, live }, step) => {
      const errors = applied.errors.filter(own);
      const pending = Object.keys(replanned.changes).filter(own);
      const changed = Object.keys(applied.changes).some(own);
      expect({ step, errors, pending, changed }).toEqual({ step, errors: [], pending: [], changed: true });

      const [ours, fresh] = live.get(name)!.map((result) => {
        if (result.status === 'rejected') throw result.reason;
        // The subjects of a binding name their namespace.
        return JSON.parse(JSON.stringify(result.value).replaceAll(`${namespace}-fresh-${step}`, namespace));
      });
      expect({ step, objects: ours }).toEqual({ step, objects: fresh });
      check?.(Object.values(ours!), plain(name, step));
    });
  });
}
