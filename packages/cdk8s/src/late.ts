import type { LateValues } from '@kubeloom/core';
import { isData, sha256 } from '@kubeloom/core/internal';
import { ApiObject, App, Chart, Lazy, resolve, ResolutionContext, type IResolver } from 'cdk8s';

/** Every app ends its resolvers with cdk8s's own, for `Lazy`, implicit tokens and unions. */
const BUILT_IN_RESOLVERS = 3;

export interface Cdk8sLateValues extends LateValues {
  /** A copy with all that is late filled in. For use at synth. */
  resolve(value: unknown): unknown;
}

/** A value is late when it is a `Lazy`, has a `resolve` method, or is one that a resolver of the app would replace. */
export function lateValuesOf(app: App): Cdk8sLateValues {
  const resolvers = app.resolvers.slice(0, -BUILT_IN_RESOLVERS);
  // A resolver is always told which object it works on, and there is none yet.
  let standIn: ApiObject | undefined;
  const object = (): ApiObject =>
    (standIn ??= new ApiObject(new Chart(new App({ resolvers }), 'kubeloom'), 'late', {
      apiVersion: 'v1',
      kind: 'ConfigMap',
    }));

  const verdicts = new Map<unknown, boolean>();
  function isForResolver(value: unknown): boolean {
    if (!verdicts.has(value))
      verdicts.set(
        value,
        resolvers.some((resolver) => wants(resolver, value, object())),
      );
    return verdicts.get(value) === true;
  }

  const resolved = (value: unknown): unknown => resolve([], value, object());
  const text = (value: unknown): string => {
    const result = resolved(value);
    if (typeof result === 'string' || typeof result === 'number' || typeof result === 'boolean') return String(result);
    throw new Error('A late value must give a string, a number or a boolean.');
  };

  return {
    isLate(value) {
      if (value === null || value === undefined || Array.isArray(value)) return false;
      if (typeof value === 'object') {
        const { produce, resolve } = value as { produce?: unknown; resolve?: unknown };
        if (typeof resolve === 'function') return true;
        if (isData(value)) return false;
        if (typeof produce === 'function') return true;
      }
      return resolvers.length > 0 && isForResolver(value);
    },
    text: (value) => Lazy.any({ produce: () => text(value) }),
    base64: (value) => Lazy.any({ produce: () => Buffer.from(text(value)).toString('base64') }),
    hash: (parts, { prefix, length }) => Lazy.any({ produce: () => prefix + sha256(parts.map(text).join(''), length) }),
    resolve: resolved,
  };
}

function wants(resolver: IResolver, value: unknown, object: ApiObject): boolean {
  const attempt = (tried: unknown): boolean | 'threw' => {
    const context = new ResolutionContext(object, [], tried);
    try {
      resolver.resolve(context);
      return context.replaced;
    } catch {
      return 'threw';
    }
  };
  const outcome = attempt(value);
  // One that throws for this value, and not for plain text, knows the value but is not ready for it yet.
  return outcome === 'threw' ? attempt('text') !== 'threw' : outcome;
}
