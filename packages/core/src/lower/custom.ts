import { KEEPS_NULL, merge } from '../intents/merge';
import { isUnsuitedCompanion } from '../resolve/companions';
import { structSchema } from '../schema/built-in';
import { asData, nestedAt, valueAt, type Data, type Pointer } from '../values/data';
import { qualifiedKind } from '../values/objects';
import type { LowerContext } from './context';
import { lowering, workloadLowering } from './lowering';
import { lowerPodTemplate } from './pod';
import { parseCustom, parseCustomWorkload } from './props/custom';
import { lowerReplicas } from './scaling';

export const lowerCustom = lowering(parseCustom, ({ rest }) => rest);

/** What the kind adds to a pod's spec, as Knative does, may stay in the template. The rest would get past `enforce`. */
function reportTemplateFields(body: Data, template: Pointer, context: LowerContext): void {
  const { metadata, spec } = asData(valueAt(body, template));
  const inSpec = Object.keys(asData(spec)).filter((field) => structSchema('PodSpec').fields.has(field));
  for (const inner of [...(metadata == null ? [] : [['metadata']]), ...inSpec.map((field) => ['spec', field])]) {
    const prop = [...template, ...inner];
    const fix = 'Beside `containers`, give `initContainers` and `volumes`, and the rest of the template under `pod`.';
    context.fail('schema/conflicting-fields', prop, `\`${prop.join('.')}\` cannot be used with \`containers\`.`, fix);
  }
}

export const lowerCustomWorkload = workloadLowering(parseCustomWorkload, (props, self, context) => {
  const { info } = self;
  const { podTemplate = [], podSelector, replicas } = info;
  for (const [field, value] of Object.entries(props)) {
    if (!value || !(field === 'replicas' ? !replicas : isUnsuitedCompanion(field, info))) continue;
    context.fail(
      'schema/unknown-field',
      [field],
      `A ${qualifiedKind(info)} cannot have \`${field}\`.`,
      'Leave it out.',
    );
  }
  reportTemplateFields(props.rest, podTemplate, context);
  const parts: readonly (readonly [Pointer | undefined, unknown])[] = [
    [replicas, lowerReplicas(props.replicas, props, context)],
    [podSelector, self.selector],
    [podTemplate, lowerPodTemplate(props, self, context)],
  ];
  for (const [pointer] of parts.slice(0, -1)) {
    if (!pointer || valueAt(props.rest, pointer) == null) continue;
    const message = `\`${pointer.join('.')}\` is also given beside \`containers\`.`;
    context.fail('schema/conflicting-fields', pointer, message, 'Give it in one of the two places.');
  }
  return parts.reduce(
    (body, [pointer, value]) => (pointer ? asData(merge(body, nestedAt(pointer, value), KEEPS_NULL)) : body),
    props.rest,
  );
});
