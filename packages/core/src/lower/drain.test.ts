import { bundle, compile, deployment, hook, input, when, type Lifecycle } from '..';
import { image } from '../testing/model';

function hooksOf(main: object, pod: object = {}, options: object = {}, inputs = {}) {
  const web = deployment('web', { containers: { main: { image, drain: true, ...main } }, pod });
  const { objects, diagnostics } = compile(bundle('shop', options, [web]), { inputs });
  expect(diagnostics).toEqual([]);
  return (objects[0] as any).spec.template.spec.containers[0].lifecycle;
}

const own = hook.exec(['quit']);
const sleeps = (seconds: number) => ({ preStop: hook.sleep(seconds) });
const runsSleep = { preStop: hook.exec(['sleep', '5']) };

test.each([
  [undefined, sleeps(5)],
  [60, sleeps(5)],
  [5, sleeps(2)],
  [1, undefined],
  [0, undefined],
])('with a grace period of %s, `drain` gives %j', (terminationGracePeriodSeconds, hooks) => {
  expect(hooksOf({}, { terminationGracePeriodSeconds })).toEqual(hooks);
});

test('it runs `sleep` where the server may refuse the sleep hook', () => {
  expect(hooksOf({}, {}, { kubernetes: '1.29' })).toEqual(runsSleep);
  expect(hooksOf({}, {}, { kubernetes: '1.30' })).toEqual(sleeps(5));
  const grace = input('grace', { default: 30 });
  expect(hooksOf({}, { terminationGracePeriodSeconds: grace }, { inputs: [grace] })).toEqual(runsSleep);
});

test("any layer's own preStop wins, and other hooks stay", () => {
  expect(hooksOf({ lifecycle: { preStop: own } })).toEqual({ preStop: own });
  expect(hooksOf({}, {}, { defaults: { eachContainer: { lifecycle: { preStop: own } } } })).toEqual({ preStop: own });
  expect(hooksOf({ lifecycle: { postStart: own } })).toEqual({ postStart: own, ...sleeps(5) });
  expect(hooksOf({ drain: false })).toBeUndefined();
});

test('it fills in for a preStop that an input leaves out', () => {
  const on = input('on', { default: false });
  const open = input<Lifecycle>('hooks', { default: {} });
  const chosen = (value) => hooksOf({ lifecycle: { preStop: when(on, own) } }, {}, { inputs: [on] }, { on: value });
  const given = (hooks) => hooksOf({ lifecycle: open }, {}, { inputs: [open] }, { hooks });
  expect([chosen(true), given({ preStop: own })]).toEqual([{ preStop: own }, { preStop: own }]);
  expect([chosen(false), given({})]).toEqual([sleeps(5), sleeps(5)]);
});
