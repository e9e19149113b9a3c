// Objects as admission sees them: with no schema, and with parts that only the server knows.
import { getOwn, isData, type Data } from '@kubeloom/core/internal';
import { Failure, type Meter, type Place } from './failure';
import { cannotKnow, stemValue } from './stems';
import { OTHERS, Stem, Unknown } from './unknown';
import { known, Mapping, type Item, type Value } from './value';

/** @param place - Where it is, if the meter is to follow what is read of it. */
export function untyped(data: unknown, meter: Meter, place?: Place): Item {
  if (typeof data === 'number') return Number.isInteger(data) ? BigInt(data) : data;
  if (typeof data !== 'object' || data === null) return (data ?? null) as Value;
  if (data instanceof Stem) return stemValue(data);
  if (data instanceof Unknown) return new Failure('late', `it reads ${data.what}`);
  if (!Array.isArray(data)) return isData(data) ? new UntypedMap(data, meter, place) : null;
  const places = place && data.map((_, step) => ({ step, within: place }));
  const items = data.map((item, index) => untyped(item, meter, places?.[index]));
  return Object.assign(items, { places });
}

interface Entry {
  readonly data: unknown;
  readonly place: Place | undefined;
  item: Item | undefined;
}

class UntypedMap extends Mapping {
  private readonly entries = new Map<string, Entry>();

  constructor(
    private readonly data: Data,
    private readonly meter: Meter,
    private readonly place: Place | undefined,
  ) {
    super();
  }

  keys(): string[] {
    return Object.keys(this.data).filter((key) => isThere(this.data[key]));
  }

  override has(key: Value): boolean {
    return typeof key === 'string' && isThere(this.read(key).data);
  }

  get(key: Value): Value | undefined {
    const entry = typeof key === 'string' ? this.read(key) : undefined;
    if (entry?.data === undefined) return undefined;
    const { data, place } = entry;
    if (place && this.meter.reads && !isData(data)) this.meter.reads.push(place);
    return known((entry.item ??= untyped(data, this.meter, place)));
  }

  private read(key: string): Entry {
    let entry = this.entries.get(key);
    if (!entry) {
      const [own, others] = [getOwn(this.data, key), this.data[OTHERS]];
      // Nobody would change these to satisfy a policy.
      const isType = !this.place?.within && (key === 'kind' || key === 'apiVersion');
      const place = this.place && !isType ? { step: key, within: this.place } : undefined;
      entry = { data: own === undefined && others instanceof Unknown ? others : own, place, item: undefined };
      this.entries.set(key, entry);
    }
    if (entry.place) this.meter.place = entry.place;
    return entry;
  }
}

const isThere = (data: unknown): boolean =>
  data instanceof Unknown ? data.isThere || cannotKnow(data) : data !== undefined;
