import { COMPANION_FIELDS } from '../resolve/nodes';
import { servicePorts } from '../intents/ports';
import { nameOf, type Extension } from '../resolve/reader';
import { asData, asList, getOwn, setOwn, type Data, type Pointer } from '../values/data';
import { checkedPorts } from './container';
import type { LowerContext, Lowering } from './context';
import { COMMON_FIELDS } from './metadata';
import { podsOf, podsOfProps, requiredSelector, type Pods } from './selector';

const SERVICE: Extension = { struct: 'ServiceSpec', own: [...COMMON_FIELDS, 'to', 'ports'] };
const EXPOSE: Extension = {
  struct: 'ServiceSpec',
  own: [...COMPANION_FIELDS, 'ports'],
  replaced: { selector: "It takes the workload's `selector`. For another, use `service(...)`" },
};

function serviceSpec(
  fields: Data,
  extension: Extension,
  pods: Pods | undefined,
  prop: Pointer,
  context: LowerContext,
): Data {
  const ports = servicePorts(checkedPorts(fields.ports, [...prop, 'ports'], context), pods?.ports() ?? []);
  const spec = context.rest(fields, extension, prop);
  if (pods) spec.selector ??= serviceSelector(pods, prop, context);
  if (ports.length > 0) spec.ports = ports;
  return spec;
}

/** A Service selects by labels alone, so an expression becomes the label with which the pods meet it. */
function serviceSelector(pods: Pods, prop: Pointer, context: LowerContext): Data | undefined {
  const selector = requiredSelector(pods, prop, context);
  if (!selector) return undefined;
  const labels = { ...asData(selector.matchLabels) };
  const lost = asList(selector.matchExpressions).filter((expression) => {
    const { key } = asData(expression);
    const value = typeof key === 'string' ? getOwn(pods.labels, key) : undefined;
    if (value !== undefined) setOwn(labels, key as string, value);
    return value === undefined;
  });
  if (lost.length === 0) return labels;
  const message = `A Service selects by labels alone, and cannot express all of the selector of ${nameOf(pods.id)}.`;
  const code = Object.keys(labels).length > 0 ? 'reference/wider-selector' : 'reference/no-selector';
  context.fail(
    code,
    prop,
    message,
    'Select the pods by labels that they have, or use `service(...)` with a `selector` of its own.',
  );
  return labels;
}

const companion = (field: string, props: Data, context: LowerContext): Data =>
  serviceSpec(asData(props[field]), EXPOSE, podsOfProps(context.owner, props), [field], context);

export const serviceLowerings = {
  Service(props, context) {
    if (props.to !== undefined && props.selector !== undefined) {
      context.fail('schema/one-of', ['selector'], 'The Service has both `to` and `selector`.', 'Keep one of the two.');
    }
    const pods = props.to === undefined ? undefined : podsOf(props.to, 'nearby', ['to'], context);
    return { spec: serviceSpec(props, SERVICE, pods, [], context) };
  },

  expose: (props, context) => ({ spec: companion('expose', props, context) }),

  headless: (props, context) => ({ spec: { clusterIP: 'None', ...companion('headless', props, context) } }),
} satisfies Record<string, Lowering>;
