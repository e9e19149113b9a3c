import { bundle, raw } from '@kubeloom/core';
import { waitFor } from '@kubeloom/lab';
import { originals } from '../checks/testing/originals';
import { otherKinds } from '../checks/testing/other-kinds';
import { expectApply, expectEmptyPlan, terraformProject } from '../testing';
import { useLab } from './testing/objects';

// Every controller that writes to an object that a user made, and needs no cloud and no kubelet.
const lab = useLab({
  controllers: [
    ...['deployment', 'replicaset', 'replicationcontroller', 'statefulset', 'daemonset', 'job', 'cronjob'],
    ...[
      'disruption',
      'horizontalpodautoscaling',
      'resourcequota',
      'namespace',
      'serviceaccount',
      'clusterrole-aggregation',
    ],
    ...[
      'persistentvolume-binder',
      'pvc-protection',
      'pv-protection',
      'endpoint',
      'endpointslice',
      'endpointslicemirroring',
    ],
  ],
});

test('an object of each kind, with a finalizer of its own, can be created and edited while its controllers run', async () => {
  // The samples share their labels, so these would adopt, scale or hold up one another. Each gets a namespace to itself.
  const apart = [
    ...['ResourceQuota', 'LimitRange', 'Endpoints', 'HorizontalPodAutoscaler'],
    ...['ReplicaSet', 'ReplicationController', 'StatefulSet', 'DaemonSet'],
  ];
  for (const kind of apart) await lab().createNamespace(kind.toLowerCase());
  const oneOfEach = [
    ...new Map([...otherKinds, ...originals].reverse().map((object) => [object.kind, object])).values(),
  ];
  // The server registers this one itself, for the definition among them.
  const made = oneOfEach.filter(({ kind }) => kind !== 'APIService');
  const project = terraformProject(lab());
  for (const version of ['1', '2']) {
    const items = made.map((object) =>
      raw(
        {
          ...object,
          metadata: {
            ...object.metadata,
            ...(!/^(Secret|PriorityClass)$/.test(object.kind) && { finalizers: ['example.com/keep'] }),
          },
        },
        { labels: { version }, namespace: apart.includes(object.kind) ? object.kind.toLowerCase() : undefined },
      ),
    );
    project.synthBundle(bundle('kinds', {}, items));
    await expectApply(project);
    // The binder looks every 15 seconds, and a plan is stale once the volume has been bound after it.
    await waitFor('the volume to be bound', async () =>
      (await lab().list({ apiVersion: 'v1', kind: 'PersistentVolumeClaim' })).some(
        ({ status }) => status.phase === 'Bound',
      ),
    );
  }
  await expectEmptyPlan(project);
});
