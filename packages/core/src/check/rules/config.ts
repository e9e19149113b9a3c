import type * as K from '../../generated/types';
import { isData } from '../../values/data';
import { configKey } from '../formats/names';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { listOf, show } from '../../diagnostics/wording';
import { isEmpty } from './combinators';

type Entries = Seen<Record<string, string>> | null | undefined;

const MOST_BYTES = 1024 * 1024;
const ACCOUNT_ANNOTATION = 'kubernetes.io/service-account.name';

/** For each type of Secret, groups of keys: it needs one of each group. */
const KEYS_BY_TYPE = new Map([
  ['kubernetes.io/tls', [['tls.crt'], ['tls.key']]],
  ['kubernetes.io/basic-auth', [['username', 'password']]],
  ['kubernetes.io/ssh-auth', [['ssh-privatekey']]],
  ['kubernetes.io/dockercfg', [['.dockercfg']]],
  ['kubernetes.io/dockerconfigjson', [['.dockerconfigjson']]],
]);

function checkSize(plain: Entries, encoded: Entries, at: Cursor): void {
  let bytes = 0;
  for (const key in plain) bytes += Buffer.byteLength(plain[key] ?? '');
  for (const key in encoded) bytes += Buffer.byteLength(encoded[key] ?? '', 'base64');
  if (bytes <= MOST_BYTES) return;
  at.report(
    'config/too-large',
    `The values total ${bytes} bytes, and the limit is 1 MiB (${MOST_BYTES}).`,
    'Split them, or put large files in an image or a volume.',
    'data',
  );
}

function distinctKeys({ data, binaryData }: Seen<K.ConfigMap>, at: Cursor): void {
  for (const key in binaryData) {
    if (!data || !Object.hasOwn(data, key)) continue;
    at.report(
      'schema/duplicate-item',
      `The key ${show(key)} is in both data and binaryData.`,
      'Remove one of them.',
      'binaryData',
      key,
    );
  }
}

function isJsonObject(encoded: string): boolean {
  try {
    const parsed: unknown = JSON.parse(Buffer.from(encoded, 'base64').toString());
    return parsed === null || isData(parsed);
  } catch {
    return false;
  }
}

function contentOfType({ type, data, stringData, metadata }: Seen<K.Secret>, at: Cursor): void {
  if (
    type === 'kubernetes.io/service-account-token' &&
    metadata?.annotations !== null &&
    isEmpty(metadata?.annotations?.[ACCOUNT_ANNOTATION])
  ) {
    at.report(
      'secret/type-mismatch',
      'The token does not name its ServiceAccount.',
      `Set the annotation ${ACCOUNT_ANNOTATION}.`,
      'type',
    );
  }
  if (!type || data === null || stringData === null) return;
  const entries = { ...data, ...stringData };
  const has = (key: string): boolean => entries[key] !== undefined && (entries[key] !== '' || key !== 'ssh-privatekey');
  const groups = KEYS_BY_TYPE.get(type) ?? [];
  const missing = groups.filter((keys) => !keys.some(has)).map((keys) => listOf(keys.map(show)));
  if (missing.length) {
    return at.report(
      'secret/type-mismatch',
      `A Secret of type ${type} needs ${listOf(missing, 'and')}.`,
      'Add the missing keys, or use type "Opaque".',
      'data',
    );
  }
  const key = groups[0]?.[0] ?? '';
  const encoded = data?.[key];
  if (!key.startsWith('.docker') || typeof encoded !== 'string' || isJsonObject(encoded)) return;
  at.report(
    'secret/type-mismatch',
    `The value of ${show(key)} is not a JSON object.`,
    'Use the content of a Docker config file, such as ~/.docker/config.json.',
    'data',
    key,
  );
}

export const configSpecs = [
  struct<K.ConfigMap>('ConfigMap', {
    keys: { data: configKey, binaryData: configKey },
    rules: [distinctKeys, ({ data, binaryData }, at) => checkSize(data, binaryData, at)],
  }),
  struct<K.Secret>('Secret', {
    keys: { data: configKey, stringData: configKey },
    rules: [contentOfType, ({ stringData, data }, at) => checkSize(stringData, data, at)],
  }),
];
