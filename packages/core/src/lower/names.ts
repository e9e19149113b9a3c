import { holdsInput, isInput } from '../inputs/input';
import { hasMarker } from '../inputs/markers';
import { isReference } from '../intents/intent';
import { KIND_NAMED_BY } from '../pods/references';
import { isData, setOwn, type Data } from '../values/data';
import type { LowerContext } from './context';
import { CustomReferences } from './custom-references';

/**
 * Follows each reference and puts its name in its place. Only the path down to a reference is copied. As it meets every
 * value of an object, it also notes whether there are inputs.
 */
export function withNames(root: Data, context: LowerContext): Data {
  const pointer: (string | number)[] = [];
  const { info, item } = context.node;
  const { met } = context.bundle;
  const custom = info.builtIn || item.intent.raw ? undefined : new CustomReferences(root, context);

  function child(value: unknown, step: string | number): unknown {
    if (typeof value === 'string') met.input ||= hasMarker(value);
    if (typeof value !== 'object' || value === null) return value;
    pointer.push(step);
    const named = Array.isArray(value) ? items(value) : isData(value) ? fields(value) : leaf(value);
    pointer.pop();
    return named;
  }

  function items(source: readonly unknown[]): readonly unknown[] {
    let copy: unknown[] | undefined;
    for (let index = 0; index < source.length; index++) {
      const named = child(source[index], index);
      if (named !== source[index]) (copy ??= source.slice())[index] = named;
    }
    return copy ?? source;
  }

  function fields(given: Data): Data {
    const source = custom?.completed(given, pointer) ?? given;
    let copy: Data | undefined;
    for (const key in source) {
      const value = source[key];
      met.input ||= hasMarker(key);
      const named = child(value, key);
      if (named !== value) setOwn((copy ??= { ...source }), key, named);
    }
    return copy ?? source;
  }

  function leaf(value: object): unknown {
    // What a custom field takes from the object that it names is not walked, so it may hold anything.
    met.input ||= isReference(value) ? custom !== undefined || holdsInput(value.name) : isInput(value);
    if (!isReference(value)) return value;
    if (custom) return custom.valueOf(value, [...pointer]);
    const kind = KIND_NAMED_BY.get(pointer.at(pointer.at(-1) === 'name' ? -2 : -1));
    const target = context.followNearby(value, kind === undefined ? [] : [kind], [], { pointer: [...pointer] });
    // A reference that was refused is reported once, here, and not again as a name that points at nothing.
    if (!target && kind !== undefined && typeof value.name === 'string') {
      context.bundle.directory.assume({ kind, name: value.name, namespace: context.node.id.namespace });
    }
    return value.name;
  }

  return fields(root);
}
