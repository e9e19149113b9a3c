import type { Bundle, Diagnostic } from '@kubeloom/core';
import {
  build,
  holdsSecretValues,
  openSecretChecks,
  throwOnErrors,
  today,
  type Build,
  type BuildOptions,
  type Subject,
} from '@kubeloom/core/adapter';
import { CODES } from '../checks/codes';
import { forgottenAddress, formerTypesIn, releasedIn } from '../plan/forgotten';
import type { Plan } from '../plan/types';
import { terraformPlanner } from '../planner';
import { checkVariables, SHAPES } from './checks';
import { handoverFiles, importOutputs } from './handover';
import { printBlock } from './hcl';
import { ModuleHost } from './host';
import type { TerraformModuleOptions } from './options';
import { servicesOf, servicesOutput } from './outputs';
import { readme } from './readme';
import { printRemoved, printResource } from './resources';
import { variableBlock, variablesOf } from './variables';
import { versionsBlock } from './versions';

/** The result of {@link terraformModule}. */
export interface TerraformModule {
  /** The text of each file, by its name. */
  readonly files: Readonly<Record<string, string>>;
  /** The warnings. */
  readonly diagnostics: readonly Diagnostic[];
}

const HEADER = '# Written by kubeloom. To change it, edit the model and render it again.\n';
const REMOVED_NOTE =
  '# These blocks keep objects in the cluster when they are released or change their resource type.\n';

/**
 * Renders a bundle as the files of a plain Terraform module, with a variable for each input. It writes nothing to disk.
 * Throws one error that lists every problem.
 * @param options - Default: `kubernetes_manifest` resources, and a variable for the namespace unless the bundle has one.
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
  const planner = terraformPlanner({ options, late, shapes: SHAPES, checks: [checkVariables] });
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
    checks: [planner.check, ...openSecretChecks(secrets)],
  });
  const { diagnostics, scope } = built;
  if (diagnostics.some(({ severity }) => severity === 'error')) return { files: {}, diagnostics };
  const isOmitted = ({ object, id }: Subject): boolean =>
    secrets === 'omit' && holdsSecretValues(object, { scope, id });
  return { files: filesOf(bundle.name, built, planner.plan(built, isOmitted), host, options), diagnostics };
}

function file(blocks: readonly string[], note = ''): string {
  return blocks.length === 0 ? HEADER : [HEADER + note, ...blocks].join('\n');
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
  const choosesType = [options, ...Object.values(options.resources ?? {})].some((each) => each?.resourceType);
  // The writer cannot see the state, so whatever the options say, an object may have had the other resource type.
  const forgotten = [...releasedIn(planned), ...formerTypesIn(planned)];
  const variables = variablesOf(scope.inputs, options.secrets === 'include');
  const services = servicesOf(resources);

  const locals =
    Object.keys(host.locals).length === 0 ? [] : [printBlock({ header: 'locals', attributes: host.locals })];
  const files = {
    'main.tf': file([...resources.map(printResource), ...locals]),
    'variables.tf': file(variables.map((variable) => printBlock(variableBlock(variable)))),
    'outputs.tf': file(
      [servicesOutput(services, host), ...importOutputs(resources, calledAs)].map((block) => printBlock(block)),
    ),
    'versions.tf': file([printBlock(versionsBlock(resources, choosesType))]),
    'removed.tf': file(forgotten.map(forgottenAddress).map(printRemoved), REMOVED_NOTE),
    ...handoverFiles(resources, forgotten, options, calledAs),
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
