import { bundle, compile, raw, type Diagnostic } from '@kubeloom/core';
import { checkCodes } from '@kubeloom/core/internal';
import type { Lab } from '@kubeloom/lab';

export interface Verdicts {
  readonly errors: readonly Diagnostic[];
  /** The errors that claim that the server would refuse the object. */
  readonly refusals: readonly Diagnostic[];
  /** Absent when the server accepts the object. */
  readonly server?: { readonly status: number; readonly message: string };
}

/** The server hangs up when an object makes its handler panic, which is a refusal too. */
function hungUp(error: NodeJS.ErrnoException) {
  if (error.code !== 'ECONNRESET') throw error;
  return { ok: false, status: 500, body: { message: 'The server hung up.' } };
}

/** Compiles one object. The server judges what an adapter would send or, when that is nothing, the object as written. */
export async function verdictsOn(object: any, lab: Lab): Promise<Verdicts> {
  const { objects, diagnostics } = compile(bundle('check', {}, [raw(object)]));
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const refusals = errors.filter(({ code }) => !checkCodes[code]?.serverAccepts);
  let response = await lab.dryRun(errors.length ? object : objects[0]).catch(hungUp);
  // A dry run allocates no node port, and so never looks at its number.
  if (response.ok && object.kind === 'Service' && refusals.some(({ path }) => /nodePort/i.test(path ?? ''))) {
    response = await lab.request('POST', '/api/v1/namespaces/default/services', object);
    if (response.ok) await lab.delete(object);
  }
  const { ok, status, body } = response;
  return { errors, refusals, server: ok ? undefined : { status, message: String(body.message) } };
}

/** Runs `task` on each item, a few at a time, and keeps their order. */
export async function inBatches<T, R>(items: readonly T[], task: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (let start = 0; start < items.length; start += 16) {
    results.push(...(await Promise.all(items.slice(start, start + 16).map(task))));
  }
  return results;
}
