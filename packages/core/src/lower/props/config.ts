import type * as k8s from '../../generated/types';
import type { ClaimFields, ClaimSpecFields, ConfigMapFields, NamespaceFields } from '../../intents/types/config';
import type { PriorityClassFields, SecretFields } from '../../intents/types/config';
import { INTENT, TOP_LEVEL } from './common';
import { extension, flag, unchecked, type ExtendedFields, type TableOf } from './parsers';

const CONFIG = { ...INTENT, restartOnChange: flag };

export const parseConfigMap = extension(
  'ConfigMap',
  CONFIG satisfies TableOf<ConfigMapFields, k8s.ConfigMap>,
  TOP_LEVEL,
);

export const parseSecret = extension('Secret', CONFIG satisfies TableOf<SecretFields, k8s.Secret>, TOP_LEVEL);

export const parseNamespace = extension('Namespace', INTENT satisfies TableOf<NamespaceFields>, TOP_LEVEL);

export const parsePriorityClass = extension(
  'PriorityClass',
  INTENT satisfies TableOf<PriorityClassFields, k8s.PriorityClass>,
  TOP_LEVEL,
);

export const CLAIM_SPEC = { storage: unchecked } satisfies TableOf<ClaimSpecFields, k8s.PersistentVolumeClaimSpec>;

export type ClaimSpecProps = ExtendedFields<typeof CLAIM_SPEC>;

export const parseClaim = extension('PersistentVolumeClaimSpec', {
  ...INTENT,
  ...CLAIM_SPEC,
} satisfies TableOf<ClaimFields, k8s.PersistentVolumeClaimSpec>);
