import { bundle, compile, raw } from '@kubeloom/core';
import { readDefinitions } from '.';
import { crdWith } from './testing/crd';

const loaded: string[] = [];
jest.mock('./cel', () => (loaded.push('cel'), jest.requireActual('./cel')));
jest.mock('re2js', () => (loaded.push('re2js'), jest.requireActual('re2js')));

test('CEL and RE2 load only when a value has a rule or a pattern to meet', () => {
  const properties = {
    plain: { type: 'string' },
    ruled: { type: 'string', 'x-kubernetes-validations': [{ rule: 'true' }] },
    patterned: { type: 'string', pattern: 'a' },
  };
  const definitions = readDefinitions([crdWith({ type: 'object', properties })]);
  const loadedAfter = (field: string) => {
    const item = raw({ apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a' }, spec: { [field]: 'a' } });
    expect(compile(bundle('shop', { definitions }, [item])).diagnostics).toEqual([]);
    return [...loaded];
  };
  expect(Object.keys(properties).map(loadedAfter)).toEqual([[], ['cel'], ['cel', 're2js']]);
});
