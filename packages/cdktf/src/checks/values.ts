import { isData, type Subject } from '@kubeloom/core/internal';
import { isCollectionMarker } from '../late/tokens';
import type { Context } from './context';

/** Nothing below U+0300 combines, so most text needs no closer look. */
const MAY_CHANGE = /[\u0300-\uffff]/;
const LONE_SURROGATE = /\p{Surrogate}/u;

function changesInTerraform(text: string): boolean {
  return MAY_CHANGE.test(text) && (text.normalize('NFC') !== text || LONE_SURROGATE.test(text));
}

function checkTree({ late, report }: Context, subject: Subject, root: unknown, isObject: boolean): void {
  const path: (string | number)[] = [];
  const place = (): { subject: Subject; pointer?: typeof path } => ({
    subject,
    pointer: isObject ? [...path] : undefined,
  });

  function checkText(text: unknown): void {
    if (typeof text !== 'string' || !changesInTerraform(text)) return;
    const bytes = subject.id.kind === 'Secret' ? 'data' : 'binaryData';
    report('cdktf/unicode-normalization', {
      ...place(),
      message: 'Its text is not in Unicode normal form C (NFC), so Terraform would silently change its bytes.',
      fix: `Call .normalize('NFC') on it, or keep the exact bytes as base64 in a ${bytes === 'data' ? 'Secret' : 'ConfigMap'}'s ${bytes}.`,
    });
  }

  function visitChild(value: unknown, step: string | number): void {
    path.push(step);
    checkText(step);
    visit(value);
    path.pop();
  }

  function visit(value: unknown): void {
    if (Array.isArray(value)) {
      if (value.length === 1 || !value.some(isCollectionMarker)) return value.forEach(visitChild);
      report('cdktf/late-collection', {
        ...place(),
        message: 'A list token is spread among other items, but its own items are not known until Terraform runs.',
        fix: 'Take items one at a time with Fn.element, or join them into one string with Fn.join.',
      });
    } else if (isData(value)) {
      for (const key of Object.keys(value)) visitChild(value[key], key);
    } else if (typeof value === 'string') {
      checkText(subject.id.kind === 'Secret' ? (late.plainOf(value) ?? value) : value);
    }
  }

  visit(root);
}

/** Values that cannot pass through Terraform unchanged. */
export function checkValues(context: Context): void {
  for (const { subject, patch } of context.items) checkTree(context, subject, patch?.env ?? subject.object, !patch);
}
