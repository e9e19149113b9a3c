import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { toYaml } from '@kubeloom/manifests';
import type { IncludeChartOptions } from './options';
import { plainValues, withoutValues } from './values';

const MOST_BYTES = 2 ** 28;

export interface Rendering {
  readonly output: string;
  /** Helm's warnings about the values, such as one of the wrong type. */
  readonly warnings: readonly string[];
}

/** What `helm template` prints. It needs no cluster, and the values go by standard input, where `ps` cannot see them. */
export function helmTemplate(
  release: string,
  namespace: string,
  options: IncludeChartOptions,
  title: string,
): Rendering {
  const { chart, helm = 'helm', values = {}, valuesFiles = [], kubeVersion, apiVersions = [] } = options;
  if (!existsSync(chart)) {
    const fix = 'Give the path of a local chart. To fetch one, run `helm pull REPO/NAME --version VERSION --untar`.';
    throw new Error(`There is no chart at ${resolve(chart)}.\n  Fix: ${fix}`);
  }
  const missing = valuesFiles.find((file) => !existsSync(file));
  if (missing !== undefined)
    throw new Error(`There is no values file at ${resolve(missing)}.\n  Fix: Give the path of a local file.`);

  const flags = [
    '--include-crds',
    `--namespace=${namespace}`,
    // Helm reads a list flag as a line of CSV.
    ...valuesFiles.map((file) => `--values="${resolve(file).replaceAll('"', '""')}"`),
    '--values=-',
    ...(kubeVersion === undefined ? [] : [`--kube-version=${kubeVersion}`]),
    ...apiVersions.map((version) => `--api-versions=${version}`),
  ];
  const { error, status, signal, stdout, stderr } = spawnSync(
    helm,
    ['template', ...flags, '--', release, resolve(chart)],
    {
      input: toYaml([plainValues(values, title) as object]),
      encoding: 'utf8',
      maxBuffer: MOST_BYTES,
      // With this set, a failed render prints every object.
      env: { ...process.env, HELM_DEBUG: 'false' },
    },
  );
  if (status === 0) {
    // What follows in brackets is the value itself.
    const warnings = [...new Set(stderr.match(/(?<=warning: )[^(\n"]+/g))];
    return { output: stdout, warnings: warnings.map((warning) => warning.trim().replace(/\.$/, '')) };
  }
  if (error && status === null) {
    const why = (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'it was not found' : error.message;
    const fix = 'Install Helm 3 or 4 on the PATH, or give its path as the `helm` option.';
    throw new Error(`Cannot run "${helm}" to render ${title}: ${why}.\n  Fix: ${fix}`);
  }
  const said = withoutValues(stderr.replace(/^Use --debug flag.*/m, '').trim(), options);
  const reason = (said || `It ended with ${signal ?? `status ${status}`}.`).replace(/^/gm, '    ');
  const fix = said.includes('kubeVersion')
    ? "Give your cluster's version as `kubeVersion`."
    : 'Change the values or the chart as Helm says. Your values are hidden above; `helm template` shows them.';
  throw new Error(`Helm could not render ${title}:\n${reason}\n  Fix: ${fix}`);
}
