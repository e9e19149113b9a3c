import { bundle, compile, deployment, type BundleOptions } from '..';

export const image = 'registry.example/app:1.0';

/** A Deployment `web` with one container, `main`. */
export const web = (container: any = {}, props: any = {}) =>
  deployment('web', { containers: { main: { image, ...container } }, ...props });

export const compiled = (items: any, options: BundleOptions = {}) =>
  compile(bundle('test', { namespace: 'shop', ...options }, [items]));

/** Compiles, and fails the test on any error. */
export function valid(items: any, options: BundleOptions = {}): any {
  const result = compiled(items, options);
  expect(result.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return result;
}

export const codes = (items: any, options: BundleOptions = {}) =>
  compiled(items, options).diagnostics.map(({ code }) => code);

export const podSpec = (items: any, options: BundleOptions = {}) =>
  valid(items, options).get('Deployment', 'web').spec.template.spec;

export const main = (items: any, options: BundleOptions = {}) => podSpec(items, options).containers[0];

export const names = (list: any[]) => list.map(({ name }) => name);

/** The line from which this is called. */
export const thisLine = () => Number(/:(\d+):\d+\)?$/.exec(new Error().stack!.split('\n')[2]!)![1]);
