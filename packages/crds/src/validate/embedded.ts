import { asData, asList, isDnsLabel, isQualifiedName, show, type Data, type Pointer } from '@kubeloom/core/internal';
import type { Walk } from './walk';

const isSegment = (name: string): boolean => !/[/%]/.test(name);

/** An object inside another. Core has checked its types, labels and annotations. */
export function checkEmbedded(object: Data, walk: Walk): void {
  function check(value: unknown, holds: (text: string) => boolean, fix: string, ...steps: Pointer): void {
    if (typeof value !== 'string' || holds(value)) return;
    walk.report('value/malformed', `${steps.join('.')} is ${show(value)}, which is not valid.`, fix, ...steps);
  }
  const { name, generateName, namespace, finalizers } = asData(object.metadata);
  const isKind = (kind: string): boolean => /^[a-z]/i.test(kind) && isDnsLabel(kind.toLowerCase());
  const segmentFix = 'Use a name without "/" or "%", other than "." and "..".';

  check(
    object.apiVersion,
    (text) => text !== '' && text.split('/').length < 3,
    'Use a value such as "apps/v1".',
    'apiVersion',
  );
  check(object.kind, isKind, 'Use a value such as "Deployment".', 'kind');
  check(name, (text) => isSegment(text) && !/^\.\.?$/.test(text), segmentFix, 'metadata', 'name');
  check(generateName, isSegment, segmentFix, 'metadata', 'generateName');
  check(
    namespace,
    (text) => text === '' || isDnsLabel(text),
    'Use a value such as "my-team".',
    'metadata',
    'namespace',
  );
  asList(finalizers).forEach((each, index) =>
    check(each, isQualifiedName, 'Use the form "example.com/name".', 'metadata', 'finalizers', index),
  );
}
