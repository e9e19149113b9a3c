import type { PodTemplateSpec } from '../generated/types';
import { GATEWAY_API } from '../kinds/operators/gateway-api';
import { structSchema } from '../schema/built-in';
import { asData, valueAt, type Data } from '../values/data';
import type { Screened } from './across/world';
import { checkApiVersion } from './api-versions';
import { checkHttpRoute } from './rules/http-routes';
import type { Cursor } from './walk/cursor';
import type { Plans } from './walk/plans';
import { screen } from './walk/screen';
import type { Seen } from './walk/spec';

/** Checks one object by itself, and returns it as the checks across objects may see it. */
export function screenObject(at: Cursor, plans: Plans): Screened {
  const { object, schema, info } = at.subject;
  checkApiVersion(at);
  if (!at.builtIn || !schema) return screenCustom(at, plans);
  const seen = (screen(object, schema, at, plans) ?? {}) as Data;
  return {
    object: seen,
    template: info.podTemplate && ((valueAt(seen, info.podTemplate) ?? null) as Seen<PodTemplateSpec>),
  };
}

function screenCustom(at: Cursor, plans: Plans): Screened {
  const { object, info, podTemplate, origin } = at.subject;
  const { metadata, ...body } = object;
  at.within(['metadata'], () => screen(metadata, structSchema('ObjectMeta'), at, plans));
  const seen: Data = {
    ...(screen(body, { is: 'any' }, at, plans) as Data | null),
    apiVersion: object.apiVersion,
    kind: object.kind,
  };
  if (info.kind === 'HTTPRoute' && info.group === GATEWAY_API)
    at.within(['spec'], () => checkHttpRoute(asData(seen.spec), at));
  if (!podTemplate || info.builtIn) return { object: seen };

  let template: unknown;
  at.inRawTemplate = origin === 'raw';
  at.within(podTemplate.pointer, () => {
    template = screen(valueAt(object, podTemplate.pointer), structSchema('PodTemplateSpec'), at, plans);
  });
  at.inRawTemplate = false;
  return { object: seen, template: template as Seen<PodTemplateSpec> };
}
