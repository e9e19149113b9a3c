import { resolve } from 'node:path';
import { pattern } from '@kubeloom/core';
import { asData, isData, LIST, secrecy, TEXT, throwOnOptions, type Data, type Shapes } from '@kubeloom/core/internal';
import type { IncludedObjects } from '@kubeloom/manifests';
import { include, INCLUDE_SHAPES, namespaceOption, titleOf } from '@kubeloom/manifests/internal';
import { helmTemplate, type Rendering } from './helm';
import type { IncludeChartOptions } from './options';
import { objectsOf } from './templates';
import { unstableFields } from './unstable';

const SHAPES: Shapes = {
  chart: TEXT,
  values: ['a map. For a file, use `valuesFiles`', isData],
  valuesFiles: LIST,
  kubeVersion: TEXT,
  apiVersions: LIST,
  helm: TEXT,
  ...INCLUDE_SHAPES,
};

/** The release's namespace when the bundle is to choose it. */
const NO_NAMESPACE = 'kubeloom-unset';

/**
 * Renders a local chart now, with the user's `helm`, for a bundle to list. Its objects get the same checks and rules as
 * any other. Throws when Helm is missing or the render fails.
 * @param release - The release's name, from which most charts name their objects.
 */
export const includeChart = pattern((release: string, options: IncludeChartOptions): IncludedObjects => {
  checkChartOptions(release, options);
  const title = `the chart "${release}"`;
  const namespace = namespaceOption(options);
  const render = (): Rendering => helmTemplate(release, namespace ?? NO_NAMESPACE, options, title);

  const { output, warnings } = render();
  const [objects, again] = [objectsOf(output, options.chart), objectsOf(render().output, options.chart)];
  const notes = warnings.map((warning) => ({
    code: 'include/helm-warning',
    message: `Helm gave a warning about the values of ${title}: ${warning}.`,
    fix: "Give the value the type that it has in the chart's `values.yaml`.",
    location: { file: resolve(options.chart, 'values.yaml'), line: 1, column: 1 },
  }));
  const sourced = objects.map(({ object, locate }, index) => ({
    object: withoutNamespace(object),
    locate,
    notes: unstableFields(object, again[index]?.object),
  }));
  return include(
    sourced,
    { name: title, edit: 'change its `values`', notes, vet: (object) => refuseNamespace(object, title) },
    options,
  );
});

function checkChartOptions(release: unknown, options: IncludeChartOptions): void {
  if (typeof release !== 'string' || typeof asData(options).chart !== 'string')
    throw new Error("includeChart takes a release name and a chart, as in includeChart('pg', { chart: 'charts/pg' }).");
  throwOnOptions('includeChart', options, SHAPES);
}

function withoutNamespace(object: Data): Data {
  const { namespace, ...metadata } = asData(object.metadata);
  return namespace === NO_NAMESPACE ? { ...object, metadata } : object;
}

function refuseNamespace(object: Data, title: string): void {
  const encoded = secrecy.isSecret(object) ? Object.values(asData(object.data)) : [];
  const texts = [JSON.stringify(object), ...encoded.map((value) => Buffer.from(String(value), 'base64').toString())];
  if (!texts.some((text) => text.includes(NO_NAMESPACE))) return;
  throw new Error(
    `${titleOf(object)} of ${title} has the release's namespace in one of its fields, so the namespace must be known when the chart is rendered.\n  Fix: Give includeChart a \`namespace\`.`,
  );
}
