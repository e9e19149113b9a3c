import { demand, isUnset } from '../pack/demand';
import type { PackRule } from '../pack/pack';

const FIELDS = ['hostNetwork', 'hostPID', 'hostIPC'] as const;

export const hostNamespaces: PackRule = {
  summary: "A pod does not share the node's network, processes or IPC.",
  fix: 'Remove the field.',
  pod: ({ pod, isLate }) =>
    FIELDS.map((field) =>
      demand(
        isLate,
        pod.spec[field],
        ['spec', field],
        isUnset,
        "which shares one of the node's namespaces with the pod",
      ),
    ),
};
