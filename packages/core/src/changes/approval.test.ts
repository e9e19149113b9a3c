import { Approvals, checkApprovals } from './approval';

const claim = (name: string, more = {}) => ({ id: { kind: 'PersistentVolumeClaim', namespace: 'a', name, ...more } });
const service = (more = {}) => ({ id: { kind: 'Service', namespace: 'a', name: 'web', ...more } });
const role = (bundle: string) => ({ bundle, id: { kind: 'ClusterRole', name: 'system:view' } });

test.each([
  [[service()], ['Service/web']],
  [
    [service(), service({ namespace: undefined })],
    ['Service/a/web', 'Service//web'],
  ],
  [
    [service(), service({ group: 'serving.knative.dev' })],
    ['Service/a/web', 'Service.serving.knative.dev/web'],
  ],
  [
    [claim('data', { named: 'blue-data' }), claim('blue-data')],
    ['PersistentVolumeClaim/data', 'PersistentVolumeClaim/a/blue-data'],
  ],
  [[role('eu')], ['ClusterRole/system:view']],
  [
    [role('prod/eu'), role('prod/us')],
    ['prod/eu:ClusterRole/system:view', 'prod/us:ClusterRole/system:view'],
  ],
])('each spelling approves its own object alone (%#)', (targets, spellings) => {
  expect(targets.map((each) => new Approvals([], targets).spellingOf(each))).toEqual(spellings);
  checkApprovals(spellings);
  for (const [index, spelling] of spellings.entries()) {
    const approvals = new Approvals([spelling], targets);
    expect(targets.filter((each) => approvals.cover(each))).toEqual([targets[index]]);
  }
});
