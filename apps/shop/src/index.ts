import { secret, type Bundle } from '@kubeloom/core';
import { acme } from './acme';
import { api, released } from './api';
import { db, expire, migrate, schema } from './database';
import { host, password, release } from './inputs';
import { production } from './production';
import { site, web } from './web';

export { acme };

export interface ShopOptions {
  /** `'dev'`, which needs no operator, or `'prod'`. Each has its own namespace. Default: `'dev'`. */
  readonly stage?: string | undefined;
}

const dev = [
  secret('db', { stringData: { password } }),
  [db, schema, migrate, expire],
  api.with(released),
  [site, web],
];

const STAGES = new Map([
  ['dev', { inputs: [release, password], items: dev }],
  ['prod', { inputs: [release, host], items: production }],
]);

const ignore = [
  { code: 'helm/fixed-namespace', reason: 'Each stage creates its own namespace, with a quota.' },
  { code: 'helm/after-not-kept', reason: 'Every pod tries again until what it needs is there.' },
];

/** The whole shop, for any output. */
export function shop({ stage = 'dev' }: ShopOptions = {}): Bundle {
  const staged = STAGES.get(stage);
  if (!staged) throw new Error(`The shop has no stage "${stage}". Use dev or prod.`);
  return acme.team('shop', { namespace: `shop-${stage}`, inputs: staged.inputs, ignore }, staged.items);
}

/** For the `kubeloom` command. */
export default shop();
