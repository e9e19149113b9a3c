import { bundle, compile, raw, type Definition, type Diagnostic } from '@kubeloom/core';
import type { Json, Lab } from '@kubeloom/lab';

export interface Verdicts {
  readonly object: Json;
  /** The server's reason, when it refuses the object. */
  readonly refusal: string | undefined;
  readonly causes: readonly { readonly field: string; readonly message: string }[];
  readonly diagnostics: readonly Diagnostic[];
}

export const errorsOf = ({ diagnostics }: Verdicts): Diagnostic[] =>
  diagnostics.filter(({ severity }) => severity === 'error');

export const inDefault = (object: Json): Json => ({
  ...object,
  metadata: { name: 'sample', ...object.metadata, namespace: 'default' },
});

/** What the server and `compile` each say of the objects, one by one. */
export async function verdictsOn(lab: Lab, objects: readonly Json[], definitions: readonly Definition[]) {
  const verdicts: Verdicts[] = [];
  for (let start = 0; start < objects.length; start += 16) {
    const batch = objects.slice(start, start + 16).map(async (object) => {
      const { group, version } = /^(?<group>.*)\/(?<version>.*)$/.exec(object.apiVersion)!.groups!;
      const own = definitions.filter((each) => each.group === group && each.kind === object.kind);
      const isServed = own[0]?.versions.some(({ name, served }) => served && name === version) ?? true;
      // With no such version the client finds no path, so ask at the one where it would be.
      const { ok, status, body } = await (isServed
        ? lab.dryRun(object)
        : lab.request('POST', `/apis/${object.apiVersion}/namespaces/default/${own[0]!.plural}?dryRun=All`, object));
      if (status === 429 || status > 500) throw new Error(`The server gave no verdict: ${status}`);
      const { diagnostics } = compile(bundle('test', { definitions: own }, [raw(object)]));
      return {
        object,
        refusal: ok ? undefined : (body.message ?? body),
        causes: body.details?.causes ?? [],
        diagnostics,
      };
    });
    verdicts.push(...(await Promise.all(batch)));
  }
  return verdicts;
}

const brief = (verdicts: Verdicts): string =>
  `${verdicts.refusal ?? errorsOf(verdicts).map(({ path, message }) => `${path}: ${message}`)}`.slice(0, 600) +
  `\n${JSON.stringify(verdicts.object).slice(0, 900)}`;

export function tally(all: readonly Verdicts[]) {
  const refused = all.filter(({ refusal }) => refusal);
  const isRule = ({ code }: Diagnostic): boolean => code === 'custom/broken-rule';
  return {
    objects: all.length,
    refused: refused.length,
    refusedByRules: refused.filter((each) => errorsOf(each).some(isRule)).length,
    missed: refused.filter((each) => errorsOf(each).length === 0).map(brief),
    falselyRefused: all.filter((each) => !each.refusal && errorsOf(each).length > 0).map(brief),
    notChecked: all.flatMap(({ diagnostics }) =>
      diagnostics.filter(({ code }) => code === 'custom/not-checked').map(({ message }) => message),
    ),
  };
}
