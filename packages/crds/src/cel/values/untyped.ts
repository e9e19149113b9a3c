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

class UntypedMap extends Mapping {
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
    return isThere(this.read(key));
  }

  get(key: Value): Value | undefined {
    const data = this.read(key);
    if (data === undefined) return undefined;
    const place = this.place && { step: key as string, within: this.place };
    if (place && !isData(data)) this.meter.reads.push(place);
    return known(untyped(data, this.meter, place));
  }

  private read(key: Value): unknown {
    if (typeof key !== 'string') return undefined;
    // Nobody would change these to satisfy a policy.
    const isType = !this.place?.within && (key === 'kind' || key === 'apiVersion');
    if (this.place && !isType) this.meter.place = { step: key, within: this.place };
    const data = getOwn(this.data, key);
    return data === undefined && this.data[OTHERS] instanceof Unknown ? this.data[OTHERS] : data;
  }
}

const isThere = (data: unknown): boolean =>
  data instanceof Unknown ? data.isThere || cannotKnow(data) : data !== undefined;
