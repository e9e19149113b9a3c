import type { Bundle } from '@kubeloom/core';
import { helmChart, type HelmChartOptions } from '@kubeloom/helm';
import type { Json, Lab, Manifest } from '@kubeloom/lab';
import { liveObjects } from '../../testing';
import { writeFiles } from './files';

export function chartIn(lab: Lab, bundle: Bundle, options?: HelmChartOptions): string {
  return writeFiles(lab.tempFolder(), helmChart(bundle, options).files);
}

const HELM_MARK = /^(meta\.helm\.sh\/|helm\.sh\/(hook|resource-policy)|app\.kubernetes\.io\/managed-by$)/;

/** `liveObjects`, less the labels and annotations that Helm puts on each object itself. */
export async function unmarked(
  lab: Lab,
  objects: readonly Manifest[],
  namespace?: string,
): Promise<Record<string, Json>> {
  const live = await liveObjects(lab, objects, namespace);
  for (const { metadata } of Object.values(live)) {
    for (const field of ['labels', 'annotations'])
      metadata[field] = Object.fromEntries(
        Object.entries(metadata[field] ?? {}).filter(([key]) => !HELM_MARK.test(key)),
      );
  }
  return live;
}
