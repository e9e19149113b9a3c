import { pattern } from '@kubeloom/core';
import { listOf } from '@kubeloom/core/internal';
import { readManifests, type ManifestInput } from '../read';
import { withoutStrayValues } from '../read/stray-values';
import { ManifestError } from '../report/error';
import { checkOptions, include } from './include';
import type { Included, IncludeOptions } from './types';

/**
 * Reads manifest files or folders now, for a bundle to list. Their objects meet the same checks and rules as any other.
 * A relative path starts from the working directory. Throws a `ManifestError` on a file that cannot be read.
 */
export const includeManifests = pattern(
  (inputs: ManifestInput | readonly ManifestInput[], options: IncludeOptions = {}): Included => {
    checkOptions('includeManifests', options);
    const names = listOf(
      [inputs].flat().map((input) => (typeof input === 'string' ? input : input.file)),
      'and',
    );
    const objects = readManifests(inputs)
      .map(withoutStrayValues)
      .map(({ object, locate }) => ({ object, locate }));
    if (objects.length === 0)
      throw new ManifestError(`There is no Kubernetes object in ${names}.`, 'Check the path, or do not include it.');
    return include(objects, { name: names, edit: 'edit the file' }, options);
  },
);
