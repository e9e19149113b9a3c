import { setTimeout as sleep } from 'node:timers/promises';
import type { Json, Lab } from '@kubeloom/lab';

const RBAC = 'rbac.authorization.k8s.io/v1';

/** Whether the account `op` of a namespace may read nodes. */
export async function hasAccess(lab: Lab, namespace: string): Promise<boolean> {
  const user = `system:serviceaccount:${namespace}:op`;
  const spec = { user, resourceAttributes: { verb: 'get', resource: 'nodes' } };
  const { body } = await lab.request('POST', '/apis/authorization.k8s.io/v1/subjectaccessreviews', { spec });
  return body.status.allowed;
}

/** The namespaces whose account was without access at some time during the work, or after it. */
export async function cutOffDuring(lab: Lab, namespaces: string[], work: () => Promise<unknown>): Promise<string[]> {
  const cutOff = new Set<string>();
  const ask = async () => {
    for (const namespace of namespaces) if (!(await hasAccess(lab, namespace))) cutOff.add(namespace);
  };
  let isWorking = true;
  const asking = (async () => {
    while (isWorking) await ask().then(() => sleep(5));
  })();
  await work().finally(() => (isWorking = false));
  await asking;
  await ask();
  return [...cutOff];
}

/** The ClusterRoles and bindings of such accounts. */
export async function clusterNames(lab: Lab): Promise<string[]> {
  const lists = ['clusterroles', 'clusterrolebindings'].map((kind) => lab.request('GET', `/apis/${RBAC}/${kind}`));
  const all = (await Promise.all(lists)).flatMap(({ body }) => body.items.map(({ metadata }: Json) => metadata.name));
  return all.filter((name) => /(^|:)op$/.test(name)).sort();
}
