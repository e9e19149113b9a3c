import type { WorkloadCompanion } from '../resolve/types';
import type { Data } from '../values/data';
import type { LowerContext } from './context';
import type { Parser } from './props/parsers';
import { podsOfProps, type Pods } from './selector';

/** Makes the fields of one object, all but its identity and metadata, from props as the user gave them. */
export type Lowering = (props: Data, context: LowerContext) => Data;

/** The fields of a Kubernetes type, with values that the schema check has yet to judge. */
export type Draft<T> = { -readonly [F in keyof T]?: unknown };

/** The props are parsed once, and `make` sees only the result. */
export function lowering<Props>(parse: Parser<Props>, make: (props: Props, context: LowerContext) => Data): Lowering {
  return (props, context) => make(parse(props, [], context), context);
}

type WithPods<Props> = (props: Props, pods: Pods, context: LowerContext) => Data;

/** The same for a workload, which is also given its own pods. */
export function workloadLowering<Props>(parse: Parser<Props>, make: WithPods<Props>): Lowering {
  return (props, context) => make(parse(props, [], context), podsOfProps(context.owner, props, context), context);
}

/** The same for the spec of a companion, whose props are one field of its workload's. */
export function companionLowering<Props>(
  field: WorkloadCompanion,
  parse: Parser<Props>,
  make: WithPods<Props>,
): Lowering {
  return (props, context) => ({
    spec: make(parse(props[field], [field], context), podsOfProps(context.owner, props, context), context),
  });
}
