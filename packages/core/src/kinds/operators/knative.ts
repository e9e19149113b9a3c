import type { KindInfo } from '../info/kind-info';
import { READY } from '../info/links';

const group = 'serving.knative.dev';
const REVISIONS = {
  podTemplate: ['spec', 'template'],
  rolls: true,
  // Unless the cluster turns on the feature kubernetes.podspec-securitycontext.
  refusesPodSecurityContext: true,
  revisionLabel: `${group}/revision`,
  addedLabels: [
    'app',
    'pod-template-hash',
    ...['service', 'serviceUID', 'configuration', 'configurationUID', 'configurationGeneration', 'revisionUID'].map(
      (name) => `${group}/${name}`,
    ),
  ],
  readyWhen: READY,
} as const;

export const knative = [
  {
    group,
    kind: 'Service',
    ...REVISIONS,
    provides: {
      service: { kind: 'Service', name: ({ metadata }) => metadata.name, ports: () => [{ name: 'http', port: 80 }] },
    },
  },
  { group, kind: 'Configuration', ...REVISIONS },
] as const satisfies readonly KindInfo[];
