import { Manifest } from '@cdktf/provider-kubernetes/lib/manifest';
import { objectsByHand } from './by-hand';
import { serviceNames } from './job';
import { synthStack } from './stack';

synthStack((stack) => {
  for (const name of serviceNames()) {
    for (const manifest of objectsByHand(name)) new Manifest(stack, `${manifest.kind}-${name}`, { manifest });
  }
});
