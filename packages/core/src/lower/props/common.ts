import { branchesOf, typeOfValue, type Value } from '../../expressions';
import { portList } from '../../intents/ports';
import type { RawFields } from '../../intents/raw';
import type { CompanionFields, IntentFields } from '../../intents/types/common';
import type { TemplateFields } from '../../intents/types/workload';
import type { Data } from '../../values/data';
import { anyMap, optional, readElsewhere, struct, unchecked, type Fields, type Parser, type TableOf } from './parsers';

export const INTENT = {
  namespace: readElsewhere,
  labels: readElsewhere,
  annotations: readElsewhere,
  after: readElsewhere,
  renamedFrom: readElsewhere,
  patch: readElsewhere,
  readyWhen: readElsewhere,
  writtenByOthers: readElsewhere,
  protect: readElsewhere,
} satisfies TableOf<IntentFields<unknown>>;

const { namespace, after, renamedFrom, ...OF_ANY_OBJECT } = INTENT;

export const COMPANION = { name: readElsewhere, ...OF_ANY_OBJECT } satisfies TableOf<CompanionFields<unknown>>;

export const parseRaw = struct({ ...INTENT, scope: readElsewhere } satisfies TableOf<RawFields>);

/** What to say instead, for a kind whose props are its own top-level fields. */
export const TOP_LEVEL = {
  replaced: {
    apiVersion: 'The intent sets it',
    kind: 'The intent sets it',
    metadata: 'Give `labels`, `annotations` and `namespace` directly',
  },
};

const otherMetadata: Parser<Data> = (value, prop, read) => {
  const { labels, annotations, ...rest } = read.closedMap(value, prop);
  if (labels !== undefined || annotations !== undefined) {
    const fix = 'Put `labels` and `annotations` beside `metadata`, not in it.';
    read.fail('schema/unknown-field', prop, 'Labels and annotations are not taken here.', fix);
  }
  return rest;
};

export const TEMPLATE = {
  labels: anyMap,
  annotations: unchecked,
  metadata: otherMetadata,
} satisfies TableOf<TemplateFields>;

export type TemplateProps = Fields<typeof TEMPLATE>;

/** Ports come as a map or as a list, and each as a number or as fields. */
export function ports(numberField: 'containerPort' | 'port'): Parser<Data[] | undefined> {
  return optional((value, prop, read) =>
    portList(
      branchesOf(value as Value).some((each) => typeOfValue(each) === 'list')
        ? read.list(value, prop)
        : read.closedMap(value, prop),
      numberField,
    ),
  );
}
