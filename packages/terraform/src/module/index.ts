import type { Bundle, Diagnostic } from '@kubeloom/core';
import {
  build,
  checkNoSecretDefaults,
  checkNoSecretValues,
  holdsSecretValues,
  throwOnErrors,
  today,
  type Build,
  type BuildOptions,
} from '@kubeloom/core/adapter';
import { terraformCheck } from '../checks';
import { CODES } from '../checks/codes';
import { plan } from '../plan';
import type { Plan } from '../plan/types';
import { checkVariables, SHAPES } from './checks';
import { handoverFiles, importOutputs } from './handover';
import { printBlocks, type Block } from './hcl';
import { ModuleHost } from './host';
import type { TerraformModuleOptions } from './options';
import { servicesOf, servicesOutput } from './outputs';
import { readme } from './readme';
import { removedBlock, resourceBlocks } from './resources';
import { variableBlock, variablesOf } from './variables';
import { versionsBlock } from './versions';

/** What {@link terraformModule} gives. */
export interface TerraformModule {
  /** The text of each file, by its name. */
  readonly files: Readonly<Record<string, string>>;
  /** The warnings. */
  readonly diagnostics: readonly Diagnostic[];
}

const HEADER = '# Written by kubeloom. To change it, edit the model and render it again.\n';

/**
 * Writes a bundle as a plain Terraform module, with a variable for each input. Throws one error that lists every problem.
 * @param options - Default: no waits, and a variable for the namespace unless the bundle has one.
 */
export function terraformModule(bundle: Bundle, options: TerraformModuleOptions = {}): TerraformModule {
  const written = writeModule(bundle, options);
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
): TerraformModule {
  const host = new ModuleHost();
  const { late } = host;
  const { namespace, inputs, secrets = 'refuse' } = options;
  const built = build(bundle, {
    ...outer,
    namespace,
    inputs,
    late,
    date: today(),
    openInputs: 'all',
    openNamespace: true,
    standIn: host.standIn,
    codes: CODES,
    checks: [
      terraformCheck({ options, late, shapes: SHAPES, checks: [checkVariables] }),
      ...(secrets === 'refuse' ? [checkNoSecretValues, checkNoSecretDefaults] : []),
    ],
  });
  const { diagnostics } = built;
  if (diagnostics.some(({ severity }) => severity === 'error')) return { files: {}, diagnostics };
  const planned = plan(built, options, late);
  const kept = secrets === 'omit' ? withoutSecretValues(planned, host) : planned;
  return { files: filesOf(bundle.name, built, kept, host, options), diagnostics };
}

function withoutSecretValues({ resources, removed }: Plan, { late }: ModuleHost): Plan {
  const kept = resources.filter(({ subject }) => !holdsSecretValues(subject.object, late));
  const addresses = new Set(kept.map(({ type, name }) => `${type}.${name}`));
  return {
    resources: kept.map((each) => ({ ...each, dependsOn: each.dependsOn.filter((other) => addresses.has(other)) })),
    removed,
  };
}

function filesOf(
  name: string,
  { scope }: Build,
  planned: Plan,
  host: ModuleHost,
  options: TerraformModuleOptions,
): Record<string, string> {
  const { resources } = planned;
  const calledAs =
    options.calledAs ??
    String(name)
      .replace(/[^\w-]/g, '_')
      .replace(/^(?![A-Za-z_])/, '_');
  // Once an option names a resource type, an object may have had the other one, and must be forgotten there, not deleted.
  const choosesType = [options, ...Object.values(options.resources ?? {})].some((each) => each?.resourceType);
  const removed = [...planned.removed, ...(choosesType ? resources.flatMap(({ twin }) => twin ?? []) : [])];
  const variables = variablesOf(scope.inputs, options.secrets === 'include');
  const services = servicesOf(resources);
  const file = (blocks: readonly Block[]): string =>
    blocks.length === 0 ? HEADER : `${HEADER}\n${printBlocks(blocks)}`;

  const locals = Object.keys(host.locals).length === 0 ? [] : [{ header: 'locals', attributes: host.locals }];
  const files = {
    'main.tf': file([...resources.flatMap(resourceBlocks), ...locals]),
    'variables.tf': file(variables.map(variableBlock)),
    'outputs.tf': file([servicesOutput(services, host), ...importOutputs(resources, calledAs)]),
    'versions.tf': file([versionsBlock(resources, { choosesType, hasRemoved: removed.length > 0 })]),
    ...(removed.length > 0 && { 'removed.tf': file(removed.map(removedBlock)) }),
    ...handoverFiles(resources, options, calledAs),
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
