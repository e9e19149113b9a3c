import { isData, type Subject } from '@kubeloom/core/adapter';
import { isKind } from '../plan/kinds';
import type { Item, PlannedType } from '../plan/types';
import { USE_KUBECTL, type Context } from './context';

const BEYOND_ASCII = /[\u007f-\uffff]/;
const LONE_SURROGATE = /\p{Surrogate}/u;
/** The server reads a server-side apply as YAML, which refuses these unless they are escaped, and takes U+0085 for a space. */
const NOT_IN_YAML = /[\u007f-\u009f\ufffe\uffff]/;

function obstacleIn(text: string, type: PlannedType): { what: string; remedy: string } | undefined {
  if (!BEYOND_ASCII.test(text)) return undefined;
  const isApplied = type !== 'kubernetes_secret_v1' && type !== 'kubernetes_priority_class_v1';
  const [character] = LONE_SURROGATE.exec(text) ?? (isApplied ? NOT_IN_YAML.exec(text) : null) ?? [];
  if (character !== undefined) {
    const code = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return { what: `has the character U+${code}, which cannot pass through the provider`, remedy: 'Take it out' };
  }
  if (text.normalize('NFC') === text) return undefined;
  return {
    what: 'is not in Unicode normal form C, so Terraform would silently change its bytes',
    remedy: "Call .normalize('NFC') on it",
  };
}

function checkItem({ late, report }: Context, { subject, settings, patch }: Item): void {
  const path: (string | number)[] = [];
  const place = (): { subject: Subject; pointer?: typeof path } => ({
    subject,
    pointer: patch ? undefined : [...path],
  });

  function checkText(text: unknown): void {
    const obstacle = typeof text === 'string' && obstacleIn(text, settings.type);
    if (!obstacle) return;
    report('cdktf/unwritable-text', {
      ...place(),
      message: `Its text ${obstacle.what}.`,
      fix: `${obstacle.remedy}, or keep the exact bytes as base64 in a Secret's data or a ConfigMap's binaryData.`,
    });
  }

  function visitChild(value: unknown, step: string | number): void {
    path.push(step);
    checkText(step);
    if (value === null && settings.type !== 'kubectl_manifest') {
      const isItem = typeof step === 'number';
      report(isItem ? 'cdktf/unsupported-field' : 'cdktf/dropped-null', {
        ...place(),
        message: `A ${settings.type} cannot send null${isItem ? ' in a list' : ', so this field is left out'}.`,
        fix: `Remove it, fill it in, or ${USE_KUBECTL}.`,
      });
    }
    visit(value);
    path.pop();
  }

  function visit(value: unknown): void {
    // A whole list token, which is a list of one marker, is core's to refuse.
    if (Array.isArray(value)) {
      if (!late.isLate(value)) value.forEach(visitChild);
    } else if (isData(value)) {
      for (const key of Object.keys(value)) visitChild(value[key], key);
    } else {
      const given = isKind(subject, 'Secret') ? (late.plainOf(value) ?? value) : value;
      checkText(given);
      if (!late.host.isCollectionMarker?.(given)) return;
      report('cdktf/late-collection', {
        ...place(),
        message: 'A list token has been spread, indexed or joined, but its items are not known until Terraform runs.',
        fix: 'Take items one at a time with Fn.element, or join them into one string with Fn.join.',
      });
    }
  }

  visit(patch?.env ?? subject.object);
}

/** Values that cannot pass through Terraform unchanged. */
export function checkValues(context: Context): void {
  for (const item of context.items) checkItem(context, item);
}
