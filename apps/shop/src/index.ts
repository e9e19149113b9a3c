import { secret, type Bundle } from '@kubeloom/core';
import { acme } from './acme';
import { api, productionApi } from './api';
import { db, expire, migrate, schema } from './database';
import { site, web } from './web';

export { acme };

export interface ShopOptions {
  /** `'dev'` or `'prod'`. Each has its own namespace. Default: `'dev'`. */
  readonly stage?: string | undefined;
  /** The database takes it when its disk is new. Default: one that is fit only for a trial. */
  readonly password?: string | undefined;
  /** What `/api/about` answers. Default: `'local'`. */
  readonly release?: string | undefined;
}

const API_BY_STAGE = new Map([
  ['dev', api],
  ['prod', productionApi],
]);

/** The whole shop, for either toolchain. */
export function shop({ stage = 'dev', password = 'trial-only', release = 'local' }: ShopOptions = {}): Bundle {
  const staged = API_BY_STAGE.get(stage);
  if (!staged) throw new Error(`The shop has no stage "${stage}". Use dev or prod.`);
  return acme.team('shop', { namespace: `shop-${stage}` }, [
    secret('db', { stringData: { password } }),
    [db, schema, migrate, expire],
    staged.with({ containers: { main: { env: { PGRST_APP_SETTINGS_RELEASE: release } } } }),
    [site, web],
  ]);
}

/** For the `kubeloom` command. */
export default shop();
