import { asData, type Data, type Pointer } from '../values/data';
import { merge } from '../values/merge';
import type { LowerContext, Lowering } from './context';
import { COMMON_FIELDS } from './metadata';

const IDENTITY = {
  apiVersion: 'The intent sets it',
  kind: 'The intent sets it',
  metadata: 'Give `labels`, `annotations` and `namespace` directly',
};

/** For a kind that has no spec: its props are its own top-level fields. */
export function topLevelFields(props: Data, own: readonly string[], context: LowerContext): Data {
  return context.rest(props, { struct: context.node.id.kind, own: [...COMMON_FIELDS, ...own], replaced: IDENTITY }, []);
}

export function lowerClaimSpec(fields: Data, own: readonly string[], prop: Pointer, context: LowerContext): Data {
  const spec = context.rest(fields, { struct: 'PersistentVolumeClaimSpec', own: [...own, 'storage'] }, prop);
  const { storage } = fields;
  if (storage !== undefined && asData(asData(spec.resources).requests).storage !== undefined) {
    context.fail(
      'schema/conflicting-fields',
      [...prop, 'storage'],
      'The size is also in `resources.requests`.',
      'Give it in one of the two.',
    );
  }
  const resources = storage === undefined ? spec.resources : merge(spec.resources, { requests: { storage } });
  return { accessModes: ['ReadWriteOnce'], ...spec, resources };
}

const config: Lowering = (props, context) => {
  context.flag(props.restartOnChange, ['restartOnChange']);
  return topLevelFields(props, ['restartOnChange'], context);
};

export const configLowerings = {
  ConfigMap: config,
  Secret: config,
  Namespace: (props, context) => topLevelFields(props, [], context),
  PriorityClass: (props, context) => topLevelFields(props, [], context),
  PersistentVolumeClaim: (props, context) => ({ spec: lowerClaimSpec(props, COMMON_FIELDS, [], context) }),
} satisfies Record<string, Lowering>;
