import type { k8s } from '@kubeloom/core';
import { asData, type Data } from '@kubeloom/core/internal';
import { call, unlessBlank, type Code } from '../code/nodes';
import type { Entry } from '../read/entry';
import type { Refer, Scope } from './scope';

/** For a kind that has no spec. */
export function topLevelProps({ object }: Entry): Data {
  const { apiVersion, kind, metadata, spec, ...rest } = object;
  return rest;
}

export function claimProps({ resources, ...rest }: k8s.PersistentVolumeClaimSpec = {}): Data {
  const { storage, ...requests } = resources?.requests ?? {};
  return { storage, ...rest, resources: unlessBlank({ ...resources, requests: unlessBlank(requests) }) };
}

export function pullSecretsCode(secrets: readonly k8s.LocalObjectReference[] | undefined, refer: Refer): Code {
  return secrets?.map((secret) => (secret.name ? refer('Secret', secret.name) : secret));
}

export function serviceAccountProps(entry: Entry, scope: Scope): Data {
  const { imagePullSecrets } = entry.object as k8s.ServiceAccount;
  const refer: Refer = (kind, name) => scope.refer(kind, name, entry);
  return { ...topLevelProps(entry), imagePullSecrets: pullSecretsCode(imagePullSecrets, refer) };
}

export function bindingProps(entry: Entry, scope: Scope): Data {
  const { roleRef, subjects } = entry.object as unknown as k8s.RoleBinding;
  const isRole = roleRef.kind === 'ClusterRole' || (roleRef.kind === 'Role' && entry.id.kind === 'RoleBinding');
  return {
    roleRef:
      isRole && roleRef.name
        ? scope.refer(roleRef.kind, roleRef.name, entry)
        : { apiGroup: '', ...(roleRef as object) },
    subjects: subjects?.map((subject) => {
      const { kind, name, namespace } = subject;
      if (kind !== 'ServiceAccount' || !name) return subject;
      if (namespace) return scope.referTo({ kind, name, namespace });
      return entry.id.namespace === undefined ? scope.refer(kind, name, entry) : subject;
    }),
  };
}

/** Only the names of the keys, and not those where a controller adds more. */
export function existingSecretCode(entry: Entry, scope: Scope): Code {
  const { data, stringData, type } = entry.object;
  const keys = [...new Set([data, stringData].flatMap((entries) => Object.keys(asData(entries))))];
  const areAll = keys.length > 0 && type !== 'kubernetes.io/service-account-token';
  const options = { namespace: scope.namespaceOf(entry), keys: areAll ? keys : undefined };
  return call('existing.secret', entry.id.name, unlessBlank(options));
}
