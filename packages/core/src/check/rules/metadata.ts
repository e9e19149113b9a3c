import type { ObjectMeta, OwnerReference } from '../../generated/types';
import {
  annotationKey,
  completed,
  dnsLabel,
  isQualifiedName,
  labelKey,
  labelValue,
  pathSegment,
  serviceName,
  subdomain,
} from '../formats/names';
import type { Cursor } from '../walk/cursor';
import { struct, type Format, type Seen } from '../walk/spec';
import { show } from '../../diagnostics/wording';
import { checkFormat } from './combinators';

const MOST_ANNOTATION_BYTES = 256 * 1024;
const STANDARD_FINALIZERS = ['kubernetes', 'orphan', 'foregroundDeletion'];

/** The API groups in which any other finalizer needs a domain. */
const STRICT_GROUPS = /^(v1$|(apps|batch|autoscaling)\/|(networking|rbac\.authorization|scheduling|storage)\.)/;

const FREELY_NAMED =
  `Role ClusterRole RoleBinding ClusterRoleBinding PodDisruptionBudget APIService CertificateSigningRequest
  Event IPAddress`.split(/\s+/);

const NAME_FORMATS = new Map<string, Format>([
  ['Namespace', dnsLabel],
  ['StatefulSet', dnsLabel],
  ['Service', serviceName],

  ...FREELY_NAMED.map((kind) => [kind, pathSegment] as const),
]);

export const nameFormatOf = (builtInKind: string): Format => NAME_FORMATS.get(builtInKind) ?? subdomain;

function annotationSize({ annotations }: Seen<ObjectMeta>, at: Cursor): void {
  if (!annotations) return;
  let bytes = 0;
  for (const [key, value] of Object.entries(annotations)) bytes += key.length + Buffer.byteLength(value ?? '');
  if (bytes <= MOST_ANNOTATION_BYTES) return;
  const message = `The annotations total ${bytes} bytes, and the limit is ${MOST_ANNOTATION_BYTES}.`;
  at.report('annotation/too-large', message, 'Move large content to a ConfigMap.', 'annotations');
}

/** The server ignores these fields in the metadata of a template. */
function identity(metadata: Seen<ObjectMeta>, at: Cursor): void {
  if (at.path.length > 1) return;
  const format = at.builtIn ? nameFormatOf(at.kind) : subdomain;
  if (!metadata.name && metadata.name !== null)
    at.report('schema/missing-field', 'The object has no name.', 'Set name.', 'name');
  const reported =
    at.kind === 'Namespace' && !at.isFirst(`namespace ${metadata.name}`) && at.subject.origin === 'intent';
  if (!reported) checkFormat(metadata.name, format, at, 'name');
  const prefix = metadata.generateName;
  if (prefix) checkFormat(format === pathSegment ? `${prefix}a` : completed(prefix), format, at, 'generateName');
  // Every object in the namespace repeats its name.
  const { namespace } = metadata;
  if (namespace && !dnsLabel.test(namespace) && at.isFirst(`namespace ${namespace}`))
    checkFormat(namespace, dnsLabel, at, 'namespace');
  if (metadata.finalizers) checkFinalizers(metadata.finalizers, at);
  if (metadata.ownerReferences) owners(metadata.ownerReferences, at);
}

export function checkFinalizers(names: readonly (string | null)[], at: Cursor): void {
  const needsDomain = at.builtIn && STRICT_GROUPS.test(at.subject.object.apiVersion);
  at.each('finalizers', names, (name) => {
    if (name === null || STANDARD_FINALIZERS.includes(name)) return;
    if (isQualifiedName(name) && (name.includes('/') || !needsDomain)) return;
    at.report('name/invalid', `${show(name)} is not a valid finalizer.`, 'Use the form "example.com/name".');
  });
  if (at.field === 'metadata' && names.includes('orphan') && names.includes('foregroundDeletion')) {
    at.report(
      'schema/conflicting-fields',
      'The finalizers orphan and foregroundDeletion cannot be used together.',
      'Remove one of them.',
      'finalizers',
    );
  }
}

function owners(references: readonly Seen<OwnerReference>[], at: Cursor): void {
  at.each('ownerReferences', references, (owner) => {
    for (const key of ['apiVersion', 'kind', 'name', 'uid'] as const) {
      if (owner[key] === '') at.report('schema/missing-field', `An owner reference needs ${key}.`, `Set ${key}.`, key);
    }
    if (owner.apiVersion && !/^([^/]*\/)?[^/]+$/.test(owner.apiVersion)) {
      at.report(
        'value/malformed',
        `${show(owner.apiVersion)} is not an API version.`,
        'Use a value such as "apps/v1".',
        'apiVersion',
      );
    }
  });
  if (new Set(references.filter(({ controller }) => controller).map(({ uid }) => uid)).size > 1) {
    at.report(
      'schema/conflicting-fields',
      'More than one owner is the controller.',
      'Set controller on one only.',
      'ownerReferences',
    );
  }
}

export const metadataSpecs = [
  struct<ObjectMeta>('ObjectMeta', {
    keys: { labels: labelKey, annotations: annotationKey },
    formats: { labels: labelValue },
    rules: [identity, annotationSize],
  }),
];
