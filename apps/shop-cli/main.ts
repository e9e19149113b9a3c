import { acme, preview, shop } from '@kubeloom/shop';

// Each bundle gets a subfolder. In a company, the platform team renders the first from a project of its own.
export default [acme.cluster, shop({ stage: process.env.SHOP_STAGE }), preview];
