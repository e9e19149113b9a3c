import type { CompiledEnvPatch, KubernetesObject } from '@kubeloom/core';
import { valueAt, type Data, type Scope, type Subject } from '@kubeloom/core/internal';
import { quoteText } from '../syntax/template';
import { editedFields, typedMapOf } from './shared-fields';
import type { Settings } from './types';

function metadataOf({ metadata: { name, namespace, labels, annotations } }: KubernetesObject): Data {
  return { name, namespace, labels, annotations };
}

export function secretArguments(object: KubernetesObject, { timeouts }: Settings): Data {
  return {
    metadata: metadataOf(object),
    type: object.type,
    immutable: object.immutable,
    // As base64, a value is safe from Terraform's Unicode normalisation, and need not be text at all.
    binary_data: object.data,
    timeouts: timeouts?.create === undefined ? undefined : { create: timeouts.create },
  };
}

export function priorityClassArguments(object: KubernetesObject): Data {
  return {
    metadata: metadataOf(object),
    value: object.value ?? 0,
    description: object.description,
    global_default: object.globalDefault,
    preemption_policy: object.preemptionPolicy,
  };
}

/** The `ignore_changes` of a typed resource. To ignore a whole map that has entries of ours would ignore their edits too. */
export function ignoredArguments(subject: Subject, scope: Scope): string[] {
  const ignored = editedFields(subject, scope).flatMap((pointer) => {
    const { map, argument, key } = typedMapOf(pointer) ?? {};
    if (!map || !argument) return [];
    if (key !== undefined) return `${argument}[${quoteText(String(key))}]`;
    return valueAt(subject.object, map) === undefined ? argument : [];
  });
  return [...new Set(ignored)];
}

export function envArguments(patch: CompiledEnvPatch): Data {
  const { apiVersion, kind, name, namespace } = patch.target;
  return {
    api_version: apiVersion,
    kind,
    metadata: { name, namespace },
    container: patch.container,
    init_container: patch.initContainer,
    env: patch.env.map(({ name, value, valueFrom }) => ({
      name,
      value,
      value_from: valueFrom && {
        config_map_key_ref: valueFrom.configMapKeyRef,
        secret_key_ref: valueFrom.secretKeyRef,
      },
    })),
    field_manager: patch.fieldManager,
    force: patch.force || undefined,
  };
}
