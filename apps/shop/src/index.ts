import { bundle, fullname, type Bundle } from '@kubeloom/core';
import { acme } from './acme';
import { development } from './development';
import { host, password, release, values } from './inputs';
import { production } from './production';

export { acme };

export interface ShopOptions {
  /** `'dev'`, which needs no operator, or `'prod'`. Each has its own namespace. Default: `'dev'`. */
  readonly stage?: string | undefined;
}

const devInputs = [release, password, values];

const STAGES = new Map([
  ['dev', { inputs: devInputs, items: development }],
  ['prod', { inputs: [release, host], items: production }],
]);

const ignore = [
  { code: 'helm/fixed-namespace', reason: 'Each stage has its own namespace, with a quota.' },
  { code: 'helm/after-not-kept', reason: 'Every pod tries again until what it needs is there.' },
];

/** The whole shop, for any output. */
export function shop({ stage = 'dev' }: ShopOptions = {}): Bundle {
  const staged = STAGES.get(stage);
  if (!staged) throw new Error(`The shop has no stage "${stage}". Use dev or prod.`);
  return acme.team('shop', { namespace: `shop-${stage}`, inputs: staged.inputs, ignore }, staged.items);
}

/** A copy of dev in dev's namespace, say for a pull request. The release `pr-7` has `pr-7-shop-web` and so on. */
export const preview = bundle(
  'preview',
  { namespace: 'shop-dev', names: fullname('shop'), policies: [acme.policy], inputs: devInputs, ignore },
  development,
);

/** For the `kubeloom` command. */
export default shop();
