import { isTextual, type Expr } from '../../expressions';
import type * as k8s from '../../generated/types';
import { isReference, type ReferenceData } from '../../intents/intent';
import type { ContainerFields, MountOptions } from '../../intents/types/container';
import { asData, type Data, type Pointer } from '../../values/data';
import { ports } from './common';
import { ENV } from './env';
import {
  anyList,
  entriesOf,
  extension,
  flag,
  leftInRest,
  optional,
  type Parsed,
  type Parser,
  type TableOf,
} from './parsers';

/** What a volume holds. */
export interface SourceProps {
  readonly source: ReferenceData | Data;
  readonly prop: Pointer;
}

export interface MountProps {
  /** The name of a declared volume, or a source that brings its own. */
  readonly volume: string | Expr | SourceProps;
  readonly rest: Data;
}

const MOUNT_OPTIONS = Object.keys({
  readOnly: true,
  recursiveReadOnly: true,
  subPath: true,
  subPathExpr: true,
  mountPropagation: true,
} satisfies Record<Exclude<keyof MountOptions, 'volume'>, true>);

export const volumeSource: Parser<SourceProps> = (value, prop, read) => {
  if (isReference(value)) return { source: value, prop };
  const { name, ...source } = read.closedMap(value, prop);
  if (name !== undefined) {
    const fix = "To mount a declared volume, write `{ volume: 'name' }`. In `volumes`, the key is the name.";
    read.fail('schema/unknown-field', [...prop, 'name'], 'A volume source has no name.', fix);
  }
  for (const option of MOUNT_OPTIONS) {
    if (source[option] === undefined) continue;
    const fix = `Mount it as \`{ volume: source, ${option} }\`.`;
    read.fail('schema/unknown-field', [...prop, option], `A volume source has no ${option}.`, fix);
    Reflect.deleteProperty(source, option);
  }
  return { source, prop };
};

const mountOptions = extension(
  'VolumeMount',
  {},
  { replaced: { name: 'Use `volume`', mountPath: "A mount's path is its key" } },
);

const mount: Parser<MountProps> = (value, prop, read) => {
  const { volume, ...options } = asData(value).volume === undefined ? { volume: value } : asData(value);
  return {
    volume: isTextual(volume) ? (volume as string | Expr) : volumeSource(volume, prop, read),
    rest: mountOptions(options, prop, read).rest,
  };
};

const container = extension(
  'Container',
  {
    ports: ports('containerPort'),
    ...ENV,
    envFrom: optional(anyList),
    mounts: optional(entriesOf(mount)),
    startupProbe: leftInRest,
    readinessProbe: leftInRest,
    livenessProbe: leftInRest,
    lifecycle: leftInRest,
    drain: flag,
  } satisfies TableOf<ContainerFields, k8s.Container>,
  { replaced: { name: "A container's name is its key", volumeMounts: 'Use `mounts`, a map by path' } },
);

export const containers = entriesOf(container);

export type ContainersProps = Parsed<typeof containers>;
