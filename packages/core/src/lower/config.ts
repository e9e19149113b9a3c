import { asData, type Data, type Pointer } from '../values/data';
import { merge } from '../values/merge';
import type { Context, Lowering } from './context';
import { COMMON_FIELDS } from './metadata';

const IDENTITY = {
  apiVersion: 'The intent sets it',
  kind: 'The intent sets it',
  metadata: 'Give `labels`, `annotations` and `namespace` directly',
};

/** For a kind that has no spec: its props are its own top-level fields. */
export function topLevelFields(props: Data, own: readonly string[], at: Context): Data {
  return at.rest(props, { struct: at.node.id.kind, own: [...COMMON_FIELDS, ...own], replaced: IDENTITY }, []);
}

export function lowerClaimSpec(fields: Data, own: readonly string[], prop: Pointer, at: Context): Data {
  const spec = at.rest(fields, { struct: 'PersistentVolumeClaimSpec', own: [...own, 'storage'] }, prop);
  const { storage } = fields;
  if (storage !== undefined && asData(asData(spec.resources).requests).storage !== undefined) {
    at.fail(
      'schema/conflicting-fields',
      [...prop, 'storage'],
      'The size is also in `resources.requests`.',
      'Give it in one of the two.',
    );
  }
  const resources = storage === undefined ? spec.resources : merge(spec.resources, { requests: { storage } });
  return { accessModes: ['ReadWriteOnce'], ...spec, resources };
}

const config: Lowering = (props, at) => {
  at.flag(props.restartOnChange, ['restartOnChange']);
  return topLevelFields(props, ['restartOnChange'], at);
};

export const configLowerings = {
  ConfigMap: config,
  Secret: config,
  Namespace: (props, at) => topLevelFields(props, [], at),
  PriorityClass: (props, at) => topLevelFields(props, [], at),
  PersistentVolumeClaim: (props, at) => ({ spec: lowerClaimSpec(props, COMMON_FIELDS, [], at) }),
} satisfies Record<string, Lowering>;
