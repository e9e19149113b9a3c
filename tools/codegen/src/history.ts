import { fieldKey, kindKey, type Api } from './model';

export interface Release {
  readonly version: string;
  readonly api: Api;
}

export function minorOf(version: string): number {
  return Number(version.split('.')[1]);
}

/**
 * For each kind and field that an older release lacks, by its key: the minor version of the first that has it.
 * A field that is as old as its struct has no entry, since whatever leads to that struct has one.
 * @param releases - Oldest first.
 */
export function arrivals(releases: readonly Release[]): Map<string, number> {
  const since = new Map<string, number>();
  let previous: Api | undefined;
  for (const { version, api } of releases) {
    const knownKinds = new Set((previous ?? api).kinds.map(kindKey));
    for (const key of api.kinds.map(kindKey)) if (!knownKinds.has(key)) since.set(key, minorOf(version));
    for (const struct of api.structs.values()) {
      const knownFields = new Set((previous?.structs.get(struct.id) ?? struct).fields.map(({ name }) => name));
      for (const field of struct.fields) {
        if (!knownFields.has(field.name)) since.set(fieldKey(struct, field), minorOf(version));
      }
    }
    previous = api;
  }
  return since;
}
