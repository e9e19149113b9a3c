import { CdktfBundle } from '@kubeloom/cdktf';
import { bundles } from './model';
import { synthStack } from './stack';

synthStack((stack) => {
  for (const bundle of bundles()) new CdktfBundle(stack, bundle.name, bundle);
});
