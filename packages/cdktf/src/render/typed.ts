import { Env, type EnvEnv } from '@cdktf/provider-kubernetes/lib/env';
import { PriorityClassV1 } from '@cdktf/provider-kubernetes/lib/priority-class-v1';
import { SecretV1, type SecretV1Metadata } from '@cdktf/provider-kubernetes/lib/secret-v1';
import type { CompiledEnvPatch, KubernetesObject } from '@kubeloom/core';
import type { TerraformMetaArguments } from 'cdktf';
import type { Construct } from 'constructs';
import type { Settings } from '../plan/settings';
import { encodeArgument, encodeMap } from './encode';
import { withHclMetaArguments } from './hcl';

class BundledSecret extends SecretV1 {
  override toHclTerraform(): unknown {
    return withHclMetaArguments(super.toHclTerraform(), this);
  }
}

class BundledPriorityClass extends PriorityClassV1 {
  override toHclTerraform(): unknown {
    return withHclMetaArguments(super.toHclTerraform(), this);
  }
}

class BundledEnv extends Env {
  override toHclTerraform(): unknown {
    return withHclMetaArguments(super.toHclTerraform(), this);
  }
}

function metadataOf({ metadata }: KubernetesObject): SecretV1Metadata {
  const { name, namespace, labels, annotations } = metadata;
  return { name, namespace, labels: encodeMap(labels), annotations: encodeMap(annotations) };
}

export function renderSecret(
  scope: Construct,
  object: KubernetesObject,
  { address, timeouts }: Settings,
  meta: TerraformMetaArguments,
): SecretV1 {
  return new BundledSecret(scope, address, {
    ...meta,
    metadata: metadataOf(object),
    type: encodeArgument(object.type as string | undefined),
    immutable: encodeArgument(object.immutable as boolean | undefined),
    // As base64, a value is safe from Terraform's Unicode normalisation, and need not be text at all.
    binaryData: encodeMap(object.data),
    timeouts: timeouts?.create === undefined ? undefined : { create: timeouts.create },
  });
}

export function renderPriorityClass(
  scope: Construct,
  object: KubernetesObject,
  { address }: Settings,
  meta: TerraformMetaArguments,
): PriorityClassV1 {
  return new BundledPriorityClass(scope, address, {
    ...meta,
    metadata: metadataOf(object),
    value: encodeArgument((object.value ?? 0) as number),
    description: encodeArgument(object.description as string | undefined),
    globalDefault: encodeArgument(object.globalDefault as boolean | undefined),
    preemptionPolicy: encodeArgument(object.preemptionPolicy as string | undefined),
  });
}

interface KeyReference {
  readonly name?: string;
  readonly key?: string;
  readonly optional?: boolean;
}

function keyReference(given: KeyReference | undefined): KeyReference | undefined {
  return (
    given && {
      name: encodeArgument(given.name),
      key: encodeArgument(given.key),
      optional: encodeArgument(given.optional),
    }
  );
}

function variableOf({ name, value, valueFrom }: CompiledEnvPatch['env'][number]): EnvEnv {
  return {
    name: encodeArgument(name),
    value: encodeArgument(value),
    valueFrom: valueFrom && {
      configMapKeyRef: keyReference(valueFrom.configMapKeyRef),
      secretKeyRef: keyReference(valueFrom.secretKeyRef),
    },
  };
}

export function renderEnv(
  scope: Construct,
  patch: CompiledEnvPatch,
  settings: Settings,
  meta: TerraformMetaArguments,
): Env {
  const { apiVersion, kind, name, namespace } = patch.target;
  return new BundledEnv(scope, settings.address, {
    ...meta,
    apiVersion,
    kind,
    metadata: { name, namespace },
    container: encodeArgument(patch.container),
    initContainer: encodeArgument(patch.initContainer),
    env: patch.env.map(variableOf),
    fieldManager: encodeArgument(patch.fieldManager),
    force: patch.force || undefined,
  });
}
