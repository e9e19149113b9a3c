import type * as K from '../../generated/types';
import { among, text } from '../formats/define';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { checkFormat } from './combinators';
import { checkFinalizers } from './metadata';

const POD_SECURITY = 'pod-security.kubernetes.io/';
const SETTINGS = ['enforce', 'audit', 'warn'].flatMap((mode) => [mode, `${mode}-version`]);

const level = among('privileged', 'baseline', 'restricted');
const version = text(
  'value/malformed',
  'a version',
  'Use "latest", or one such as "v1.34".',
  /^(latest|v1\.(0|[1-9]\d*))$/,
);

function podSecurityLabels({ metadata }: Seen<K.Namespace>, at: Cursor): void {
  for (const [key, value] of Object.entries(metadata?.labels ?? {})) {
    const setting = key.slice(POD_SECURITY.length);
    if (!key.startsWith(POD_SECURITY) || !SETTINGS.includes(setting)) continue;
    checkFormat(value, setting.endsWith('-version') ? version : level, at, 'metadata', 'labels', key);
  }
}

export const namespaceSpecs = [
  struct<K.Namespace>('Namespace', { rules: [podSecurityLabels] }),
  struct<K.NamespaceSpec>('NamespaceSpec', {
    rules: [({ finalizers }, at) => finalizers && checkFinalizers(finalizers, at)],
  }),
];
