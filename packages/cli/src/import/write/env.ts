import type { k8s } from '@kubeloom/core';
import { expandedNames, type Data } from '@kubeloom/core/internal';
import { call, isBlank, method, unlessBlank, type Code } from '../code/nodes';
import type { Refer } from './scope';
import { asMap } from './lists';

// What the types of `env.field` and `env.resource` take.
const POD_FIELD = /^(metadata\.(name|namespace|uid)|spec\.(nodeName|serviceAccountName)|status\.(host|pod)IPs?)$/;
const RESOURCE_FIELD = /^(requests|limits)\.(cpu|memory|ephemeral-storage|hugepages-.*)$/;
const METADATA_ENTRY = /^metadata\.(label|annotation)s\['(.+)'\]$/;

export function envProps(variables: readonly k8s.EnvVar[] | undefined, refer: Refer): Data {
  const env = asMap(variables, ({ name, value = '', valueFrom }) => [
    name,
    valueFrom ? source(valueFrom, refer) : value,
  ]);
  return { env, envOrder: env && usesLaterVariable(variables ?? []) ? 'declared' : undefined };
}

/** Such a use is literal text to the kubelet, and sorting the variables would change that. */
function usesLaterVariable(variables: readonly k8s.EnvVar[]): boolean {
  const indexes = new Map<unknown, number>(variables.map(({ name }, index) => [name, index]));
  return variables.some(({ value }, index) => expandedNames(value).some((used) => (indexes.get(used) ?? -1) > index));
}

function source(valueFrom: k8s.EnvVarSource, refer: Refer): Code {
  const { fieldRef, resourceFieldRef, configMapKeyRef, secretKeyRef } = valueFrom;
  if (Object.keys(valueFrom).length !== 1) return { valueFrom };

  const keyRef = configMapKeyRef ?? secretKeyRef;
  if (keyRef?.name) {
    const { name, key, ...options } = keyRef;
    return method(refer(secretKeyRef ? 'Secret' : 'ConfigMap', name), 'key', key, unlessBlank(options));
  }
  if (fieldRef && fieldRef.apiVersion === undefined) {
    const [, map, key] = METADATA_ENTRY.exec(fieldRef.fieldPath) ?? [];
    if (map) return call(`env.${map}`, key);
    if (POD_FIELD.test(fieldRef.fieldPath)) return call('env.field', fieldRef.fieldPath);
  }
  if (resourceFieldRef && RESOURCE_FIELD.test(resourceFieldRef.resource)) {
    const { resource, containerName, divisor } = resourceFieldRef;
    return call('env.resource', resource, unlessBlank({ container: containerName, divisor }));
  }
  return { valueFrom };
}

export function envFromCode(given: k8s.EnvFromSource, refer: Refer): Code {
  const { prefix, configMapRef, secretRef } = given;
  const { name, optional } = configMapRef ?? secretRef ?? {};
  if (!name || (configMapRef && secretRef)) return given;
  const reference = refer(secretRef ? 'Secret' : 'ConfigMap', name);
  return isBlank({ prefix, optional }) ? reference : call('env.from', reference, { prefix, optional });
}
