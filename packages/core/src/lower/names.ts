import { anyMarkers, apply, isCall, isLate, mapCollection, mapWritten, nodesIn, remainsIn } from '../expressions';
import { SPREAD, spreadIn, treeOf, type Value } from '../expressions';
import { alteredInput } from '../inputs/altered';
import { isReference } from '../intents/intent';
import { KIND_NAMED_BY } from '../pods/references';
import { isData, setOwn, type Data } from '../values/data';
import type { LowerContext } from './context';
import { CustomReferences } from './custom-references';
import { withNamesOf } from './name-of';

/**
 * Follows each reference and puts its name in its place. Only the path down to a reference is copied. As it meets every
 * value of an object, it also makes a tree of each that is late.
 */
export function withNames(root: Data, context: LowerContext): Data {
  const pointer: (string | number)[] = [];
  const { info, item } = context.node;
  const { met, tokens, lifted } = context.bundle;
  const mayBeLate = anyMarkers() || tokens !== undefined;
  const custom = info.builtIn || item.intent.raw ? undefined : new CustomReferences(root, context);

  function child(value: unknown, step: string | number): unknown {
    const isPlain = typeof value !== 'object' || value === null;
    if (isPlain && !mayBeLate) return value;
    pointer.push(step);
    const named = visit(value);
    pointer.pop();
    return named;
  }

  function visit(value: unknown): unknown {
    const token = typeof value === 'object' ? tokens?.read(value) : undefined;
    if (token) return late(token);
    if (Array.isArray(value)) return items(value);
    if (isData(value)) return fields(value);
    return isLate(value) ? late(mapWritten(value, visit)) : leaf(value);
  }

  function items(source: readonly unknown[]): unknown {
    let copy: unknown[] | undefined;
    for (let index = 0; index < source.length; index++) {
      const named = child(source[index], index);
      if (named !== source[index]) (copy ??= source.slice())[index] = named;
    }
    // A `when` whose test is a constant may have left nothing.
    return copy && source.some(isLate) ? mapCollection(copy, (item) => item) : (copy ?? source);
  }

  function fields(given: Data): Data {
    const source = custom?.completed(given, pointer) ?? given;
    let copy: Data | undefined;
    for (const key in source) {
      const value = source[key];
      const named = child(value, key);
      if (named !== value) setOwn((copy ??= { ...source }), key, named);
    }
    const named = copy ?? source;
    return isCall(named[SPREAD], 'spread') ? withoutFixedKeys(named) : named;
  }

  function late(given: unknown): unknown {
    const value = treeOf(given) as Value;
    for (const part of !anyMarkers() ? [] : isLate(value) ? nodesIn(value) : [value]) {
      const remains = typeof part === 'string' && remainsIn(part);
      if (remains)
        context.report({ code: 'input/altered', pointer: [...pointer], ...alteredInput(remains, pointer.at(-1)) });
    }
    const tree = lifted(isLate(value) ? withNamesOf(value, [...pointer], context) : value);
    met.late ||= isLate(value) || isLate(tree);
    return tree;
  }

  function leaf(value: unknown): unknown {
    if (!isReference(value)) return late(value);
    if (custom) {
      const named = custom.valueOf(value, [...pointer]);
      return isData(named) ? fields(named) : late(named);
    }
    const kind = KIND_NAMED_BY.get(pointer.at(pointer.at(-1) === 'name' ? -2 : -1));
    const target = context.followNearby(value, kind === undefined ? [] : [kind], [], { pointer: [...pointer] });
    // A reference that was refused is reported once, here, and not again as a name that points at nothing.
    if (!target && kind !== undefined && typeof value.name === 'string') {
      context.bundle.directory.assume({ kind, name: value.name, namespace: context.node.id.namespace });
    }
    return late(target ? context.nameOf(target.id) : value.name);
  }

  return fields(root);
}

/** The fields that are written out win over those of an open map. */
function withoutFixedKeys(data: Data): Data {
  const fixed = Object.keys(data).filter((key) => key !== SPREAD && data[key] !== undefined);
  const rest = apply('spread', apply('omit', spreadIn(data), ...fixed));
  return mapCollection({ ...data, [SPREAD]: rest }, (field) => field) as Data;
}
