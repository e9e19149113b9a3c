import type { Policy } from '@kubeloom/core';
import { checkOptions, choice, strings } from '../pack/options';
import { pack, type PackOptions } from '../pack/pack';
import { pinnedImage } from './pinned-image';
import { registries } from './registries';
import { requiredLabels } from './required-labels';

/** The rules under `supply-chain/`. */
export type SupplyChainRule = 'registries' | 'pinned-image' | 'required-labels';

/** What `supplyChain` takes. */
export interface SupplyChainOptions extends PackOptions<SupplyChainRule> {
  /** Allowed registries, with an optional path, such as `ghcr.io/acme`. Official images are in `docker.io/library`. Default: any. */
  readonly registries?: readonly string[] | undefined;
  /** What pins an image. Default: `'tag'`, which is a digest or any tag but `latest`. */
  readonly pin?: 'tag' | 'digest' | undefined;
  /** The keys of labels that every object must have. Default: none. */
  readonly requiredLabels?: readonly string[] | undefined;
}

/** Rules on where images come from, and on the labels that objects must have. */
export function supplyChain(options: SupplyChainOptions = {}): Policy {
  checkOptions('supply-chain', options, {
    registries: strings(),
    pin: choice('tag', 'digest'),
    requiredLabels: strings(),
  });
  const { registries: hosts, pin = 'tag', requiredLabels: keys } = options;
  return pack<SupplyChainRule>(
    'supply-chain',
    {
      registries: hosts !== undefined && registries([...hosts]),
      'pinned-image': pinnedImage(pin),
      'required-labels': keys !== undefined && requiredLabels([...keys]),
    },
    options,
  );
}
