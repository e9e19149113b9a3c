import { groupBy } from '@kubeloom/core/internal';
import type { Identifiers } from './kinds';
import type { Place, Struct } from './shapes';
import { pascalCase } from './text';

/** A name says where a type is, as briefly as is free: `CertificateKeystores`, or `SecretRef` when kinds share it. */
export function nameStructs(structs: readonly Struct[], identifiers: Identifiers): Map<Struct, string> {
  const placed = structs.map((struct) => ({ struct, place: usualPlace(struct) }));
  // Those nearest to the top of an object, and then the most used, get the shortest names.
  placed.sort((a, b) => a.place.length - b.place.length || b.struct.places.length - a.struct.places.length);
  return new Map(placed.map(({ struct, place }) => [struct, identifiers.take(...candidates(struct, place))]));
}

/** A top-level field, or else the first place under the field name that has it most often. */
function usualPlace({ places }: Struct): Place {
  const byField = [...groupBy(places, (place) => place.at(-1) ?? '').values()].sort((a, b) => b.length - a.length);
  return places.find(({ length }) => length === 2) ?? byField[0]?.[0] ?? [];
}

function candidates({ places, base }: Struct, [kind = '', ...fields]: Place): string[] {
  const endings = fields.map((_, index) => pascalCase(fields.slice(-index - 1).join(' ')));
  const ofKind = [...(base && fields.length > 1 ? [base.name] : []), ...endings].map((ending) => kind + ending);
  const isShared = places.some(([other = '']) => !other.startsWith(kind));
  if (!isShared || fields.length === 1) return ofKind;
  // One word, such as `Value`, says too little.
  const alone = [...(base ? [`Embedded${base.name}`] : []), ...endings.filter((ending) => /.[A-Z]/.test(ending))];
  return [...alone.filter((name) => !name.startsWith('Spec')).slice(0, 3), ...ofKind];
}
