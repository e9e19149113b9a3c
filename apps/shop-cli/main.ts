import { acme, preview, shop } from '@kubeloom/shop';

const stage = process.env.SHOP_STAGE ?? 'dev';

// Each bundle gets a subfolder. In a company, the platform team renders the first from a project of its own.
export default [acme.cluster, shop({ stage }), ...(stage === 'dev' ? [preview] : [])];
