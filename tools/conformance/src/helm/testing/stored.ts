/** The models from which the second release wrote the files in `fixtures`. */
import { bundle, deployment, job, namespace, raw, serviceAccount } from '@kubeloom/core';

export function definitionOf(group: string, fields: object = { size: { type: 'integer' } }) {
  const spec = { type: 'object', properties: fields };
  const schema = { openAPIV3Schema: { type: 'object', description: '{{ a }} <no value>\n', properties: { spec } } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `queues.${group}` },
    spec: {
      group,
      scope: 'Namespaced',
      names: { kind: 'Queue', plural: 'queues' },
      versions: [{ name: 'v1', served: true, storage: true, schema }],
    },
  };
}

export const queueOf = (group: string, name: string, namespace?: string) => ({
  apiVersion: `${group}/v1`,
  kind: 'Queue',
  metadata: { name, namespace },
  spec: { size: 1 },
});

const containers = { main: { image: 'registry.example/shop:1' } };
const migrate = job('migrate', { containers, rerun: 'onChange' });

/** Its Job is a hook, and its other Job is not. */
export const store = bundle('store', { namespace: 'store' }, [
  namespace('depot', { labels: { tier: 'gold' } }),
  raw(definitionOf('store.example')),
  raw(queueOf('store.example', 'orders', 'depot')),
  migrate,
  job('seed', { containers }),
  deployment('web', { containers, after: [migrate] }),
]);

export const operator = bundle('operator', {}, [
  serviceAccount('op', { clusterRules: [{ apiGroups: [''], resources: ['nodes'], verbs: ['get'] }] }),
]);
