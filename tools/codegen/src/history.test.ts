import { arrivals, type Release } from './history';

function release(version: string, structs: Record<string, string[]>, kinds: string[] = []): Release {
  const shape = { is: 'scalar', scalar: 'string' } as const;
  const struct = (id: string) => ({
    id,
    fields: structs[id]!.map((name) => ({ name, shape, required: false, isStatus: false })),
  });
  return {
    version,
    api: {
      kinds: kinds.map((kind) => ({ apiVersion: 'v1', kind, namespaced: true, id: kind })),
      structs: new Map(Object.keys(structs).map((id) => [id, struct(id)])),
    },
  };
}

test('a field or kind dates from the first release that has it, and a new struct dates none of its own fields', () => {
  const since = arrivals([
    release('1.25.3', { Pod: ['name'] }, ['Pod']),
    release('1.29.4', { Pod: ['name', 'gate'], Gate: ['key'] }, ['Pod']),
    release('1.30.3', { Pod: ['name', 'gate'], Gate: ['key', 'value'] }, ['Pod', 'Gate']),
  ]);

  expect(Object.fromEntries(since)).toEqual({ 'Pod.gate': 29, 'Gate.value': 30, 'v1 Gate': 30 });
});

test('a field that went and came back dates from its return', () => {
  const since = arrivals([
    release('1.25.3', { A: ['x'] }),
    release('1.29.4', { A: [] }),
    release('1.31.4', { A: ['x'] }),
  ]);

  expect(since.get('A.x')).toBe(31);
});
