import { errorCode, warningCode, type Finding } from '@kubeloom/core/adapter';

export const CODES = {
  'helm/invalid-option': errorCode('An option of the chart is unknown or malformed.'),
  'helm/env-patch': errorCode('A chart cannot change an object that it does not own.'),
  'helm/reserved-input': errorCode('An input has a name that Helm reserves.'),
  'helm/open-definition': errorCode('A CustomResourceDefinition depends on an input or on the release.'),
  'helm/invalid-test': errorCode('A test never ends, or the release needs an object that only `helm test` creates.'),
  'helm/definitions-not-upgraded': warningCode(
    'Helm does not upgrade a CustomResourceDefinition that it installed from `crds/`.',
  ),
  'helm/default-merged': warningCode(
    'Helm merges a given map or object into its default, where other outputs replace it.',
  ),
  'helm/fixed-namespace': warningCode("No object goes into the release's namespace."),
  'helm/after-not-kept': warningCode('Helm cannot keep the order that `after` asks for.'),
  'helm/after-needs-wait': warningCode('Helm keeps the order that `after` asks for only when it is run with `--wait`.'),
  'helm/job-runs-once': {
    ...warningCode('A Job depends on an input, and will not run again with a new value.'),
    replaces: 'input/immutable',
  },
  'helm/job-ttl': warningCode('Helm will run a Job again after its TTL has deleted it.'),
  'helm/hook-reruns': warningCode('A Job has hook annotations of its own, so it runs again each time.'),
  'argocd/hook-reruns': warningCode('Argo CD runs a Helm hook again on every sync.'),
  'argocd/replicas-drop': warningCode('Under Argo CD, a workload drops to one pod when an autoscaler takes over.'),
  'helm/field-overwritten': errorCode('The chart sets a field that others write.'),
  'helm/too-large': warningCode('The release may not fit the Secret in which Helm keeps it.'),
};

export type Report = (code: keyof typeof CODES, finding: Omit<Finding, 'code'>) => void;
