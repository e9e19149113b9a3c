import { cronJob, daemonSet, deployment, job, statefulSet } from '..';
import { structSchema } from '../schema/built-in';
import type { ValueType } from '../schema/types';
import { compiled, image } from '../testing/model';

/** Some value of the type that no stage takes for a default or for nothing. */
function sample(type: ValueType): unknown {
  if (type.is === 'list') return [sample(type.item)];
  if (type.is === 'map') return { key: sample(type.value) };
  if (type.is === 'struct') return {};
  return type.is === 'boolean' ? true : type.is.startsWith('int') ? 7 : '7';
}

const fieldsOf = (struct, ...saidOtherwise) =>
  Object.fromEntries(
    [...structSchema(struct).fields]
      .filter(([name]) => !saidOtherwise.includes(name))
      .map(([name, { type }]) => [name, sample(type)]),
  );

const containers = { main: { image } };
const specOf = (intent) => compiled(intent).objects[0]!.spec as any;

test("every field of the server's PodSpec and Container reaches the pod", () => {
  const container = {
    ...fieldsOf('Container', 'name', 'env', 'volumeMounts'),
    env: { A: '1' },
    mounts: { '/a': { emptyDir: {} } },
  };
  const pod = fieldsOf('PodSpec', 'containers', 'initContainers', 'volumes');
  const { spec } = specOf(
    deployment('a', {
      profile: 'none',
      containers: { main: container as any },
      initContainers: { init: { image } },
      pod,
    }),
  ).template;
  expect(Object.keys(spec).sort()).toEqual([...structSchema('PodSpec').fields.keys()].sort());
  expect(Object.keys(spec.containers[0]).sort()).toEqual([...structSchema('Container').fields.keys()].sort());
  expect(spec).toMatchObject(pod);
});

test.each([
  ['Deployment', deployment],
  ['StatefulSet', statefulSet],
  ['DaemonSet', daemonSet],
  ['Job', job],
  ['CronJob', cronJob],
])('every field of a %s reaches its spec', (kind, make: any) => {
  const fields = fieldsOf(`${kind}Spec`, 'selector', 'template', 'jobTemplate', 'volumeClaimTemplates');
  expect(specOf(make('a', { containers, ...fields }))).toMatchObject(fields);
});
