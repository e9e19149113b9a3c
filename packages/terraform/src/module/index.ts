import type { Bundle, Diagnostic } from '@kubeloom/core';
import {
  build,
  History,
  setUpOutput,
  throwOnErrors,
  writtenSecrets,
  type BuildOptions,
  type Outcome,
} from '@kubeloom/core/internal';
import { CODES } from '../checks/codes';
import { formerTypesIn, releasedIn } from '../plan/forgotten';
import { forCore, namesResourceType } from '../plan/settings';
import type { Item, Plan } from '../plan/types';
import { terraformPlanner } from '../planner';
import { printBlock } from '../syntax/print';
import { addressed, type Trail } from './addresses';
import { checkLeftAddresses, checkNewVersions } from './changes';
import { checkVariables, SHAPES } from './checks';
import { handoverFiles, importOutputs } from './handover';
import type { TerraformModuleOptions } from './options';
import { servicesOf, servicesOutput } from './outputs';
import { moduleReader } from './read-back';
import { readme } from './readme';
import { printHelpers, printResource } from './resources';
import { carryOn, type Succession } from './succession';
import { variableBlocks, variablesOf, type Variable } from './variables';
import { versionsBlock } from './versions';
import { ModuleWriter } from './writer';

/** The result of {@link terraformModule}. */
export interface TerraformModule {
  /** The text of each file, by its name. */
  readonly files: Readonly<Record<string, string>>;
  /** The paths among `files` that hold a secret value or a hash of one. Let only their owner read them. */
  readonly secretFiles: readonly string[];
  /** The warnings. */
  readonly diagnostics: readonly Diagnostic[];
}

const REMOVED_NOTE =
  '# These blocks keep objects in the cluster when they are released, are protected and leave the bundle, or change their resource type.\n';

/**
 * Renders a bundle as the files of a plain Terraform module, with a variable for each input. It writes nothing to disk.
 * Throws one error that lists every problem.
 * @param options - Default: `kubernetes_manifest` resources, and a variable for the namespace unless the bundle has one.
 */
export function terraformModule(bundle: Bundle, options: TerraformModuleOptions = {}): TerraformModule {
  const { losses, ...written } = writeModule(bundle, options);
  throwOnErrors(bundle?.name ?? '', written.diagnostics);
  return written;
}

/**
 * With an error among the diagnostics, there are no files.
 * @param outer - What the command adds to the build, such as definitions.
 */
export function writeModule(
  bundle: Bundle,
  options: TerraformModuleOptions,
  outer: BuildOptions = {},
): TerraformModule & Outcome {
  const writer = new ModuleWriter();
  const history = new History('terraform', bundle?.name ?? '', forCore(options), moduleReader);
  let trails = new Map<Item, Trail>();
  const planner = terraformPlanner({
    options,
    writer,
    shapes: SHAPES,
    checks: [
      checkVariables,
      (context) => checkLeftAddresses(context, history),
      (context) => checkNewVersions(context, history),
    ],
    readdress: (items, scope, { addressPrefix }) => [
      ...(trails = addressed(items, scope, history, addressPrefix)).keys(),
    ],
  });
  const output = { openInputs: 'all', openNamespace: true, writes: true, history, codes: CODES } as const;
  const built = build(bundle, setUpOutput(forCore(options), { ...outer, ...output, checks: [planner.check] }));
  return history.conclude(built, () => {
    const { scope } = built;
    const { omitted, revealing, revealsDefault, inputs: definitions } = writtenSecrets(scope, options, true);
    writer.declare(definitions);
    const whole = planner.plan(built, (subject) => omitted.has(subject));
    const { plan: planned, blocks, pinned, ...draft } = carryOn(whole, trails, scope, history, writer);
    const variables = [...pinned, ...variablesOf(definitions, scope, forCore(options).release ?? String(bundle.name))];
    const secretFiles = [
      ...(planned.resources.some(({ subject }) => revealing.has(subject)) ? ['main.tf'] : []),
      ...(revealsDefault ? ['variables.tf'] : []),
    ];
    return {
      ...draft,
      secretFiles,
      omitted,
      files: filesOf(bundle.name, planned, { blocks, variables }, writer, options),
    };
  });
}

function file(blocks: readonly string[], note = ''): string {
  // `join` would copy every block, and the file is copied again once it has its heading.
  return blocks.length === 0 ? '' : blocks.reduce((text, block) => (text === '' ? block : `${text}\n${block}`), note);
}

function filesOf(
  name: string,
  planned: Plan,
  { blocks, variables }: { readonly blocks: Succession['blocks']; readonly variables: readonly Variable[] },
  writer: ModuleWriter,
  options: TerraformModuleOptions,
): Record<string, string> {
  const { resources } = planned;
  const calledAs =
    options.calledAs ??
    String(name)
      .replace(/[^\w-]/g, '_')
      .replace(/^(?![A-Za-z_])/, '_');
  const forgotten = [...releasedIn(planned), ...formerTypesIn(planned)];
  const services = servicesOf(resources);

  const outputs = [servicesOutput(services, writer), ...importOutputs(resources, calledAs)];
  const printed = resources.map((resource) => printResource(resource, writer));
  const locals =
    Object.keys(writer.locals).length === 0 ? [] : [printBlock({ header: 'locals', attributes: writer.locals })];
  const files = {
    'main.tf': file([...printed, ...planned.guards.flatMap(printHelpers), ...locals, ...blocks.moved]),
    'variables.tf': file(variableBlocks(variables).map((block) => printBlock(block))),
    'outputs.tf': file(outputs.map((block) => printBlock(block))),
    'versions.tf': file([printBlock(versionsBlock(planned, namesResourceType(options)))]),
    'removed.tf': file(blocks.removed, REMOVED_NOTE),
    ...handoverFiles(resources, blocks.names, forgotten, options, calledAs),
  };
  const summary = {
    name: String(name),
    calledAs,
    variables,
    services: [...services.keys()],
    files: Object.keys(files),
  };
  const usesKubectl = resources.some(({ type }) => type === 'kubectl_manifest');
  return { ...files, 'README.md': readme({ ...summary, usesKubectl }) };
}
