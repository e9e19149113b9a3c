import { kubeloom } from '@kubeloom/cli';
import { compile } from '@kubeloom/core';
import shop from '@kubeloom/shop';
import { seeded } from '../testing/random';
import { edited, listOf, predict } from './testing/command';
import { samples } from './testing/objects';

const ROUNDS = Number(process.env.KUBELOOM_ROUNDS ?? 2);
const JUNK = [null, 0, -1, '', 'a b', true, [], [null], [[]], [1], {}, { toString: 1 }, { name: { toString: 1 } }];

const objects = [
  ...compile(shop).objects,
  ...Object.entries(samples).map(([name, sample]) =>
    edited(sample, { 'metadata.name': name.toLowerCase(), 'metadata.uid': name }),
  ),
];

function pathsIn(value: unknown, prefix = ''): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    key.includes('.') ? [] : [prefix + key, ...pathsIn(inner, `${prefix}${key}.`)],
  );
}

test.each([...Array(ROUNDS).keys()])(
  'every command answers on objects with junk in their fields (seed %i)',
  async (seed) => {
    const random = seeded(`malformed/${seed}`);
    const spoilt = listOf(
      objects.map((object) =>
        edited(object, {
          [random.pick(pathsIn(object).filter((path) => !/^(apiVersion|kind)$/.test(path)))]: random.pick(JUNK),
        }),
      ),
    );
    for (const args of [['check'], ['render'], ['graph'], ['check', '--format=sarif']]) {
      const { status, stderr } = await kubeloom([...args, '-'], spoilt);
      expect(status === 2 ? stderr : status).toBe(1);
    }
    expect(await predict(listOf(objects), spoilt)).not.toEqual([]);
    expect(await predict(spoilt, listOf(objects))).not.toEqual([]);
  },
);
