import { bundle, deployment } from '@kubeloom/core';
import { IMAGES } from '@kubeloom/lab';
import { useNode } from './testing/node';
import { testPairs } from './testing/run-pairs';

const node = useNode();

testPairs(node, 'error');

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
