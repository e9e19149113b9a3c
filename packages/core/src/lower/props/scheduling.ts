import { itemsIn, oneOrMore } from '../../expressions';
import type { AffinityOptions, Nodes, Scheduling } from '../../intents/types/scheduling';
import { isData, type Data, type Pointer } from '../../values/data';
import {
  entriesOf,
  itemsOf,
  optional,
  struct,
  unchecked,
  type Items,
  type Parsed,
  type Parser,
  type TableOf,
} from './parsers';

export interface SpreadProps {
  readonly required: boolean;
  readonly rest: Data;
  readonly prop: Pointer;
}

const spread: Parser<SpreadProps> = (value, prop, read) => {
  const { mode, ...rest } = isData(value) ? value : { mode: value };
  return { required: read.choice(mode ?? '', ['prefer', 'require'], prop) === 'require', rest, prop };
};

const affinity = struct({
  workload: unchecked,
  topology: unchecked,
  weight: unchecked,
} satisfies TableOf<AffinityOptions>);

export type AffinityProps = Parsed<typeof affinity>;

const affinities: Parser<Items<AffinityProps>> = (value, prop, read) =>
  itemsOf((each) => affinity(isData(each) ? each : { workload: each }, prop, read))(oneOrMore(value), prop, read);

const nodeMatches = entriesOf((match): Data => (isData(match) ? match : { values: oneOrMore(match) }));
const nodes = struct({ require: nodeMatches, prefer: nodeMatches } satisfies TableOf<Nodes>);

export type NodesProps = Parsed<typeof nodes>;

export const scheduling = struct({
  priority: unchecked,
  runtimeClass: unchecked,
  spread: entriesOf(spread),
  near: optional(affinities),
  awayFrom: optional(affinities),
  nodes: optional(nodes),
  tolerations: itemsIn,
} satisfies TableOf<Scheduling>);

export type SchedulingProps = Parsed<typeof scheduling>;
