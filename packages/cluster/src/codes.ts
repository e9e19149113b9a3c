import { errorCode, warningCode } from '@kubeloom/core/internal';

/** Codes are permanent: users name them in `ignore`. */
export const codes = {
  'cluster/unserved-kind': errorCode('The cluster does not serve the kind in this API version.'),

  'cluster/unschedulable': warningCode('No node takes some of the pods.'),
};

export type Code = keyof typeof codes;
