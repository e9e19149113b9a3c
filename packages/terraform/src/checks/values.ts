import type { Pointer } from '@kubeloom/core';
import { isData, isLate, nodesIn, valueAt } from '@kubeloom/core/internal';
import type { SpecialValues } from '../plan/special-values';
import type { Item, PlannedType } from '../plan/types';
import type { Code } from './codes';
import { USE_KUBECTL, type Context } from './context';

const LONE_SURROGATE = /\p{Surrogate}/u;
/** The server reads a server-side apply as YAML, which refuses these unless they are escaped, and takes U+0085 for a space. */
const NOT_IN_YAML = /[\u007f-\u009f\ufffe\uffff]/;

function obstacleIn(text: string, type: PlannedType): { what: string; remedy: string } | undefined {
  const isApplied = type !== 'kubernetes_secret_v1' && type !== 'kubernetes_priority_class_v1';
  const [character] = LONE_SURROGATE.exec(text) ?? (isApplied ? NOT_IN_YAML.exec(text) : null) ?? [];
  if (character !== undefined) {
    const code = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return { what: `has the character U+${code}, which the provider cannot send`, remedy: 'Remove the character' };
  }
  if (text.normalize('NFC') === text) return undefined;
  return {
    what: 'is not in Unicode normal form C, so Terraform would silently change its bytes',
    remedy: "Call .normalize('NFC') on it",
  };
}

function checkItem({ report }: Context, { subject, settings, patch, special }: Item): void {
  const reportAt = (path: Pointer, code: Code, message: string, fix: string): void =>
    report(code, { subject, pointer: patch ? undefined : path, message, fix });

  function checkText(text: unknown, path: Pointer): void {
    const obstacle = typeof text === 'string' && obstacleIn(text, settings.type);
    if (!obstacle) return;
    const fix = `${obstacle.remedy}, or keep the exact bytes as base64 in a Secret's data or a ConfigMap's binaryData.`;
    reportAt(path, 'cdktf/unwritable-text', `This string ${obstacle.what}.`, fix);
  }

  function checkValue(value: unknown, path: Pointer): void {
    // What is no late value has its own special values.
    const parts = isLate(value) ? nodesIn(value, 'readable') : [value];
    for (const part of parts)
      for (const text of isLate(value) && isData(part) ? Object.keys(part) : [part]) checkText(text, path);
    if (parts.includes(null) && settings.type !== 'kubectl_manifest') {
      const isItem = typeof path.at(-1) === 'number';
      reportAt(
        path,
        isItem ? 'cdktf/unsupported-field' : 'cdktf/dropped-null',
        `A ${settings.type} cannot send null${isItem ? ' in a list' : ', and would leave this field out'}.`,
        `Remove it, fill it in, or ${USE_KUBECTL}.`,
      );
    }
  }

  function visit(holder: unknown, steps: SpecialValues, outer: Pointer): void {
    for (const [step, inside] of steps) {
      const [value, path] = [valueAt(holder, [step]), [...outer, step]];
      checkText(step, path);
      checkValue(value, path);
      visit(value, inside, path);
    }
  }

  if (special) visit(patch?.env ?? subject.object, special, []);
}

/** Values that cannot pass through Terraform unchanged. */
export function checkValues(context: Context): void {
  for (const item of context.items) checkItem(context, item);
}
