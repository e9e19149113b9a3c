import { show } from '../diagnostics/wording';
import { isWithin, valueAt, type Data, type Pointer } from '../values/data';
import type { Reader } from './reader';
import type { Item } from './types';

/** Where a field that is absent makes an object mean something else, with what it then means. */
function consequence(kind: string, prop: Pointer, props: Data): string | undefined {
  const [field, key] = prop;
  const lacks = (...fields: string[]): boolean => fields.every((each) => props[each] === undefined);
  if (kind === 'Service' && prop.length === 1 && (field === 'to' || field === 'selector'))
    return lacks('to', 'selector', 'externalName') ? 'the Service selects no pods' : undefined;
  if (kind === 'NetworkPolicy' && prop.length === 1 && field === 'podSelector')
    return 'the policy governs every pod of the namespace';
  if (kind !== 'Secret' || key === undefined) return undefined;
  const maps = ['data', 'stringData'];
  const isLost =
    maps.some((map) => isWithin(prop, [map])) && maps.every((map) => valueAt(props, [map, key]) === undefined);
  return isLost ? `the Secret has no key ${show(key)}` : undefined;
}

/** `undefined` means "absent" in any layer. It is also what an unset variable or a circle of imports gives. */
export function reportBlanks({ intent, props }: Item, read: Reader): void {
  for (const { blanks, site } of intent.raw || intent.custom ? [] : intent.layers) {
    for (const prop of blanks) {
      const result = valueAt(props, prop) === undefined && consequence(intent.kind, prop, props);
      if (!result) continue;
      const fix =
        'Check where the value comes from, such as an unset variable or a circle of imports. To leave it out, write `null`.';
      read.report({
        code: 'value/undefined',
        prop,
        site,
        message: `${prop.join('.')} is undefined, so ${result}.`,
        fix,
      });
    }
  }
}
