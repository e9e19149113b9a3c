import type * as k8s from '../../generated/types';
import type { Autoscale, Disruption, Keda, Scrape } from '../../intents/types/workload';
import { COMPANION } from './common';
import { anyList, extension, itemsOf, struct, unchecked, type TableOf } from './parsers';

export const parseAutoscale = extension(
  'HorizontalPodAutoscalerSpec',
  {
    ...COMPANION,
    min: unchecked,
    max: unchecked,
    cpuPercent: unchecked,
    memoryPercent: unchecked,
    metrics: anyList,
  } satisfies TableOf<Autoscale, k8s.HorizontalPodAutoscalerSpec>,
  { replaced: { minReplicas: 'Use `min`', maxReplicas: 'Use `max`', scaleTargetRef: 'It scales its own workload' } },
);

export const parseDisruption = extension(
  'PodDisruptionBudgetSpec',
  COMPANION satisfies TableOf<Disruption, k8s.PodDisruptionBudgetSpec>,
  { replaced: { selector: "It takes the workload's `selector`" } },
);

export const parseKeda = struct({
  ...COMPANION,
  triggers: itemsOf((value, prop, read) => ({ fields: read.map(value, prop), prop }), true),
  min: unchecked,
  max: unchecked,
  pollingInterval: unchecked,
  cooldownPeriod: unchecked,
} satisfies TableOf<Keda>);

export const parseScrape = struct({
  ...COMPANION,
  port: unchecked,
  path: unchecked,
  scheme: unchecked,
  interval: unchecked,
  scrapeTimeout: unchecked,
} satisfies TableOf<Scrape>);
