import type { Bundle } from '@kubeloom/core';
import { isData } from '@kubeloom/core/internal';
import type { TerraformModuleOptions } from '@kubeloom/terraform';
import { writeModule } from '@kubeloom/terraform/internal';
import type { Input } from '../input/compiled';
import { UsageError } from '../terminal/errors';
import type { Format } from './format';

/** The module's `terraform` export: options, or a function that gives them for a bundle. */
function ownOptions({ exports, bundle }: Input): TerraformModuleOptions {
  // To `import()`, all of a CommonJS module's exports are its default.
  const given = exports?.terraform ?? Object(exports?.default).terraform ?? {};
  const options: unknown = typeof given === 'function' ? (given as (bundle: Bundle) => unknown)(bundle) : given;
  if (isData(options)) return options;
  throw new UsageError('The `terraform` export does not give options.', [
    "Fix: Export an object, such as `{ wait: 'rollout' }`, or a function from a bundle to one.",
  ]);
}

export const terraform: Format = {
  files(input, { secrets, isSecretsDefault, resourceType }) {
    const own = ownOptions(input);
    const { namespace = own.namespace, inputs } = input.options;
    const options = {
      ...own,
      namespace,
      resourceType: resourceType ?? own.resourceType,
      secrets: isSecretsDefault ? own.secrets : secrets,
      inputs: { ...own.inputs, ...inputs },
    };
    const { files, diagnostics } = writeModule(input.bundle, options, input.options);
    return { output: files, diagnostics };
  },
};
