// A chart or a module does not know the values that it will get. So a change is judged under the defaults, and with each
// input that a name or a switch depends on set to something else.
import { describeValue, inputNameOf, inputNamesIn, isLate, RELEASE_INPUT, rewriter, type Value } from '../expressions';
import type { InputDefinition } from '../inputs/types';
import { allowedValues } from '../inputs/values';
import { asked } from '../kinds/info/asked';
import type { Subject } from '../relations/subject';
import { cached } from '../values/cached';

/** As `helm template` calls it. */
export const ANY_RELEASE = 'release-name';
/** The longest that Helm allows. */
const LONG_RELEASE = 'r'.repeat(53);

const OTHER_VALUES: Readonly<Record<InputDefinition['type'], Value>> = {
  string: 'other',
  number: 7,
  boolean: true,
  list: [{}],
  map: { other: 'other' },
  object: { other: 'other' },
};

/** One input with another value than its default, as `name=JSON`. The empty one has only defaults. */
export type Sample = string;

/** The objects of one build, under sample values. */
export class Samples {
  private readonly fillers = new Map<Sample, (value: Value) => Value>();
  private readonly inputs: ReadonlyMap<string, InputDefinition>;

  /** @param releases - The default first. */
  constructor(
    inputs: readonly InputDefinition[],
    private readonly releases: readonly string[],
  ) {
    this.inputs = new Map(inputs.map((input) => [input.name, input]));
  }

  /** A value under the defaults. What has none stays open. */
  byDefault<T>(value: T): T {
    return (asked(() => this.filler('')(value as Value)) ?? value) as T;
  }

  /** The name of an object in the cluster, less a Job's hash. It has none while it is switched off. */
  nameUnder(sample: Sample, { id, condition, renderedName = id.name }: Subject): string | null {
    if (condition === undefined && typeof renderedName === 'string') return renderedName;
    const [isOn, name] = [condition ?? true, renderedName].map((value) => asked(() => this.filler(sample)(value)));
    return isOn === false ? null : describeValue(name ?? id.name);
  }

  /** The samples under which an object may have another name, or none. */
  samplesFor({ condition, renderedName }: Subject): Sample[] {
    return inputNamesIn([condition, renderedName]).flatMap((name) => {
      const input = this.inputs.get(name);
      const others = input
        ? (allowedValues(input) ?? [OTHER_VALUES[input.type]])
        : [...this.releases.slice(1), LONG_RELEASE];
      return others
        .filter((value) => value !== input?.default && !input?.sensitive)
        .map((value) => `${input ? name : 'release.name'}=${JSON.stringify(value)}`);
    });
  }

  private filler(sample: Sample): (value: Value) => Value {
    return cached(this.fillers, sample, () => {
      const [, changed, json = 'null'] = /^(.*?)=(.*)$/.exec(sample) ?? [];
      const given = JSON.parse(json) as Value;
      return rewriter((leaf) => {
        const name = inputNameOf(leaf);
        if (name === RELEASE_INPUT) return changed === 'release.name' ? given : this.releases[0];
        const input = isLate(leaf) && name !== undefined ? this.inputs.get(name) : undefined;
        if (!input) return leaf;
        return name === changed ? given : ((input.default as Value) ?? (input.optional ? undefined : leaf));
      });
    });
  }
}
