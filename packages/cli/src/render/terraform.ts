import type { TerraformModuleOptions } from '@kubeloom/terraform';
import { moduleReader, writeModule } from '@kubeloom/terraform/internal';
import type { Format } from './format';
import { optionsFor } from './own-options';

export const terraform: Format = {
  reader: moduleReader,
  files(input, flags) {
    const options = optionsFor<TerraformModuleOptions>(input, 'terraform', flags, { resourceType: flags.resourceType });
    return writeModule(input.bundle, options, input.options);
  },
};
