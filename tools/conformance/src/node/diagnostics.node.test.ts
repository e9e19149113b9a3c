import { bundle, compile, deployment } from '@kubeloom/core';
import { IMAGES } from '@kubeloom/lab';
import { isReady, useNode } from './testing/node';
import { bundleOf, PAIRS } from './testing/pairs';

const node = useNode();

test.each(PAIRS)('$code: $name', async (pair) => {
  const { code, reason, ready, next, inside } = pair;
  const [broken, fixed] = ['broken', 'fixed'].map((side) => `${side}-${PAIRS.indexOf(pair)}`) as [string, string];
  expect(compile(bundleOf(pair, false, broken)).diagnostics.map((each) => each.code)).toContain(code);
  await node.deploy(bundleOf(pair, false, broken));
  await node.deploy(bundleOf(pair, true, fixed));
  const earlier: string[] = [];
  const running = (namespace) =>
    node.until('a ready pod', namespace, (pods) => pods.find((pod) => isReady(pod) && !earlier.includes(pod.metadata.uid)));

  for (const namespace of next ? [broken, fixed] : []) {
    earlier.push((await running(namespace)).metadata.uid);
    await node.lab.kubectl([`--namespace=${namespace}`, ...next!]);
  }
  if (inside) {
    const [script, ...printed] = inside;
    for (const [index, namespace] of [broken, fixed].entries()) {
      const wanted = printed[index]!;
      const output = await node.sh(await running(namespace), script);
      expect(output).toEqual(typeof wanted === 'string' ? wanted : expect.stringMatching(wanted));
    }
  } else {
    await node.stuck(broken, reason!, ready);
    await running(fixed);
  }
});

describe("under the default profile, an image's user", () => {
  const deploy = (user: 'root' | 'named' | 'numeric', securityContext = {}) =>
    node.deploy(
      bundle('app', { namespace: user }, [
        deployment('app', { containers: { main: { image: IMAGES[user], securityContext } } }),
      ]),
    );

  test.each([
    ['root', /CreateContainerConfigError: container has runAsNonRoot and image will run as root/],
    ['named', /CreateContainerConfigError: container has runAsNonRoot and image has non-numeric user \(app\)/],
  ] as const)('does not start if it is %s, until runAsUser is set', async (user, reason) => {
    await deploy(user);
    await node.stuck(user, reason);
    await deploy(user, { runAsUser: 1234 });
    expect(await node.sh((await node.started(user, 'app'))[0], 'id -u')).toBe('1234');
  });

  test('starts if it is a number', async () => {
    await deploy('numeric');
    expect(await node.sh((await node.started('numeric', 'app'))[0], 'id -u')).toBe('1000');
  });
});
