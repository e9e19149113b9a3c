import type { PackRule } from '../pack/pack';

export function requiredLabels(keys: readonly string[]): PackRule {
  return {
    summary: 'Every object has the required labels.',
    fix: "Add it to the bundle's `commonLabels`, or to the object's `labels`.",
    object: ({
      object: {
        metadata: { labels = {} },
      },
      isLate,
      known,
    }) =>
      keys.map((key) => {
        const value = Object.hasOwn(labels, key) ? labels[key] : undefined;
        if (isLate(value)) return known(value).text.some(Boolean) ? 'pass' : 'unknown';
        return value ? 'pass' : { at: ['metadata', 'labels', key], message: `The label "${key}" is missing or empty.` };
      }),
  };
}
