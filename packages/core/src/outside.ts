// Shorthands for code that holds a bare object, outside a compile.
import { STANDARD_CATALOG } from './kinds/catalog';
import { podLinks, type PodLink } from './pods/references';
import { pathIn, podTemplateOf as templateOf } from './pods/templates';
import type { KindSchema } from './schema/types';
import { isData, valueAt, type Data, type Pointer } from './values/data';

/** `undefined` for a custom kind, and for a version that the newest server does not serve. */
export function kindSchema(apiVersion: string, kind: string): KindSchema | undefined {
  return STANDARD_CATALOG.schemaOf({ apiVersion, kind });
}

/** A built-in kind at the version that its plain name stands for, such as `autoscaling/v2`. */
export function preferredSchema(kind: string): KindSchema | undefined {
  return STANDARD_CATALOG.kind(kind).versions[0];
}

export function podTemplatePointer(object: Data): Pointer | undefined {
  return STANDARD_CATALOG.kindOf(object).podTemplate;
}

export function podTemplateOf(object: Data): Data | undefined {
  const pointer = podTemplatePointer(object);
  const template = pointer && valueAt(object, pointer);
  return isData(template) ? template : undefined;
}

export function formatPath(pointer: Pointer, object: Data = {}): string {
  return pathIn({ info: STANDARD_CATALOG.kindOf(object) }, pointer, object);
}

export function podLinksOf(object: Data): PodLink[] {
  const template = templateOf(object, STANDARD_CATALOG.kindOf(object));
  return template ? podLinks(template) : [];
}
