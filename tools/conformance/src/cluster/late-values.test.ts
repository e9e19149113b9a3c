import { readSnapshot } from '@kubeloom/cluster';
import { bundle, raw } from '@kubeloom/core';
import { build, foreign } from '@kubeloom/core/adapter';
import { seeded } from '../testing/random';
import { randomPair, sharedObjects } from './testing/pairs';

const LATE = '${late}';
const tokens = { read: (value) => (value === LATE ? foreign(value) : undefined), write: () => LATE };

/** A copy for each field at any depth, with a token in its place. */
function withEachFieldLate(value: any): any[] {
  if (typeof value !== 'object') return [];
  return Object.keys(value).flatMap((key) =>
    [LATE, ...withEachFieldLate(value[key])].map((inner) =>
      Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: inner }),
    ),
  );
}

test('a token in any field brings no new error from the cluster', () => {
  let sound = 0;
  for (let index = 0; index < 14; index++) {
    const { name, ground, limits, next } = randomPair('shop', seeded(`late/${index}`));
    const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name } };
    const snapshot = readSnapshot([namespace, ...sharedObjects(seeded('late')), ...ground]);
    const errorsOf = (objects: any[]) =>
      build(
        bundle(
          name,
          { snapshot },
          objects.map((each) => raw(each)),
        ),
        { tokens },
      ).diagnostics.filter(({ code, severity }) => severity === 'error' && /^(cluster|quota)\//.test(code));
    const objects = [...limits, ...next];
    const isSound = errorsOf(objects).length === 0;
    const errors = objects.flatMap((object, at) =>
      withEachFieldLate({ spec: object.spec }).flatMap(({ spec }) => errorsOf(objects.with(at, { ...object, spec }))),
    );
    // With an error to begin with, all that is asked is that nothing throws.
    if (!isSound) continue;
    expect({ index, errors }).toEqual({ index, errors: [] });
    sound++;
  }
  expect(sound).toBeGreaterThan(4);
});
