import { compile } from '@kubeloom/core';
import { checkCodes } from '@kubeloom/core/internal';
import { isReady, type useNode } from './node';
import { bundleOf, PAIRS } from './pairs';

/** A test for each pair whose diagnostic has this severity. */
export function testPairs(node: ReturnType<typeof useNode>, severity: 'error' | 'warning'): void {
  test.each(PAIRS.filter(({ code }) => checkCodes[code].severity === severity))('$code: $name', async (pair) => {
    const { code, reason, logged, ready, next, inside } = pair;
    const [broken, fixed] = ['broken', 'fixed'].map((side) => `${side}-${PAIRS.indexOf(pair)}`) as [string, string];
    expect(compile(bundleOf(pair, false, broken)).diagnostics.map((each) => each.code)).toContain(code);
    await node.deploy(bundleOf(pair, false, broken));
    await node.deploy(bundleOf(pair, true, fixed));
    const earlier: string[] = [];
    const running = (namespace) =>
      node.until('a ready pod', namespace, (pods) =>
        pods.find((pod) => isReady(pod) && !earlier.includes(pod.metadata.uid)),
      );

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
      await (logged ? node.stuckInLog(broken, logged) : node.stuck(broken, reason!, ready));
      await running(fixed);
    }
  });
}
