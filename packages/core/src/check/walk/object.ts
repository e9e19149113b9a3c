import { kindSchema, structSchema } from '../../schema/lookup';
import { asData, type Data } from '../../values/data';
import { checkHttpRoute } from '../rules/http-routes';
import { checkUnknownKind } from './api-versions';
import type { Cursor } from './cursor';
import type { Plans } from './plans';
import { screen } from './screen';

/** Checks one object by itself, and returns it as the checks across objects may see it. */
export function screenObject(at: Cursor, plans: Plans): Data {
  const { object } = at.subject;
  const { apiVersion, kind } = object;
  const named = typeof apiVersion === 'string' && typeof kind === 'string';
  const schema = named ? kindSchema(apiVersion, kind) : undefined;
  at.builtIn = schema !== undefined;
  if (schema) {
    const minor = at.scope.kubernetesMinor;
    if (minor !== undefined && schema.since !== undefined && schema.since > minor) {
      const message = `Kubernetes 1.${minor} does not serve ${kind} as ${apiVersion}, which 1.${schema.since} does.`;
      at.report(
        'version/newer-kind',
        message,
        "Use a version that it serves, or raise the bundle's kubernetes.",
        'apiVersion',
      );
    }
    return (screen(object, schema.type, at, plans) ?? {}) as Data;
  }

  if (named) checkUnknownKind(apiVersion, kind, at);
  const { metadata, ...body } = object;
  at.within(['metadata'], () => screen(metadata, structSchema('ObjectMeta'), at, plans));
  const seen: Data = { ...(screen(body, { is: 'any' }, at, plans) as Data | null), apiVersion, kind };
  if (kind === 'HTTPRoute' && String(apiVersion).startsWith('gateway.networking.k8s.io/')) {
    at.within(['spec'], () => checkHttpRoute(asData(seen.spec), at));
  }
  return seen;
}
