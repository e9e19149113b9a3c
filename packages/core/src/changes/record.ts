import { asData, isData, type Data } from '../values/data';
import { idKey, type ObjectId } from '../values/objects';
import { isString, listWith } from '../values/shapes';

/** The text of each file, by its path inside a folder, with `/` between the steps. */
export type Files = Readonly<Record<string, string>>;

/** The name of a folder's record. It has no extension, so no tool takes it for a manifest. */
export const RECORD = '.kubeloom-files';
const VERSION = 3;
const HEADING = '# What `kubeloom render` wrote here, for the next render to compare with. Commit this file too.';

/** What the next render must know of one object. It holds no value of a Secret, and no hash of one. */
export interface Entry extends ObjectId {
  readonly apiVersion: string;
  /** Its name in the cluster, where that is not the declared one. An open name is taken under the defaults. */
  readonly named?: string | undefined;
  /** Present when its name is open and ends in a hash, as that of a Job with `rerun` may. Only `diff` reads this. */
  readonly reruns?: true | undefined;
  /** The condition under which a chart or a module has it. Only `diff` reads this. */
  readonly when?: string | undefined;
  /** Present when the defaults of a chart or a module switch it off. */
  readonly off?: true | undefined;
  /** Its name under other values, or `null` where it is off. Only an object that has something to lose has these. */
  readonly namedWith?: Readonly<Record<string, string | null>> | undefined;
  /** Absent where the object has no file to itself. */
  readonly file?: string | undefined;
  readonly protect?: true | undefined;
  /** The output no longer manages it, and has left it in the cluster. */
  readonly left?: true | undefined;
  /** The data that goes when it is deleted. */
  readonly holds?: string | undefined;
  /** Its fields other than metadata and pods, if a change to its kind can lose data. */
  readonly fields?: Data | undefined;
  /** The number of pods that it sets, if that may be more than one. */
  readonly replicas?: number | string | undefined;
  /** What its operator makes for it, as `Kind/name`. */
  readonly makes?: readonly string[] | undefined;
  /** The Services that select its pods. */
  readonly behind?: readonly string[] | undefined;
  /** The labels in its selector, if it is behind a Service and the server lets nobody change them. */
  readonly selector?: Data | undefined;
  /** What the output notes for itself, such as a Terraform address. */
  readonly notes?: Data | undefined;
}

/** An identity with the name that the cluster knows. */
export const inCluster = <T extends ObjectId & Pick<Entry, 'named'>>(id: T): T =>
  id.named === undefined ? id : { ...id, name: id.named };

/** Whose folder it is. */
interface Owner {
  readonly format: string;
  /** Absent for manifests, which have no name. */
  readonly bundle?: string | undefined;
  /** The `release` option, where it was given and names depend on it. */
  readonly release?: string | undefined;
  /** The Secrets that it leaves out, by `idKey`. `diff` would show them as added. */
  readonly omitted?: readonly string[] | undefined;
  /** What the output notes for itself. */
  readonly notes?: Data | undefined;
}

/** A record has one fact on each line, in a fixed order, so that git merges changes to different objects. */
export interface FolderRecord {
  /** Absent in format version 2, which lists only the files, and in a folder of several bundles. */
  readonly owner?: Owner | undefined;
  readonly paths: readonly string[];
  readonly entries: readonly Entry[];
}

/** A record that cannot be read. Test for it by `name`. */
export class RecordError extends Error {
  override readonly name = 'RecordError';

  constructor(
    readonly line: number,
    readonly problem: string,
    readonly fix: string,
  ) {
    super(`${RECORD}:${line}: ${problem}\n  Fix: ${fix}`);
  }
}

export function isInsideFolder(path: string): boolean {
  return path.split('/').every((step) => /^[^\\:\p{Cc}]+$/u.test(step) && !/^(\.\.?|\.git)$/i.test(step));
}

export function printRecord({ owner, paths, entries }: FolderRecord): string {
  const inEntries = new Set(entries.map(({ file }) => file));
  const lines = [
    HEADING,
    ...(owner ? [JSON.stringify({ version: VERSION, ...owner })] : []),
    ...paths.filter((path) => !inEntries.has(path)).sort(),
    ...entries
      .map(({ kind, group, namespace, name, ...rest }) => JSON.stringify({ kind, group, namespace, name, ...rest }))
      .sort(),
  ];
  return `${lines.join('\n')}\n`;
}

function parsed(line: string): Data {
  try {
    return asData(JSON.parse(line));
  } catch {
    return {};
  }
}

const isTextList = listWith(isString);

function isEntry(fact: Data): fact is Data & Entry {
  const {
    apiVersion,
    kind,
    name,
    named = '',
    when = '',
    group = '',
    namespace = '',
    file = 'a',
    makes = [],
    behind = [],
  } = fact;
  return (
    [apiVersion, kind, name, named, when, group, namespace, file].every(isString) &&
    isInsideFolder(String(file)) &&
    [makes, behind].every(isTextList) &&
    [fact.fields, fact.namedWith, fact.selector, fact.notes].every((each) => isData(each ?? {}))
  );
}

export function parseRecord(text: string): FolderRecord {
  let owner: Owner | undefined;
  const paths = new Set<string>();
  const entries = new Map<string, Entry>();
  for (const [index, line] of text
    .split('\n')
    .map((each) => each.trim())
    .entries()) {
    if (line === '' || line.startsWith('#')) continue;
    const { version, ...fact } = line.startsWith('{') ? parsed(line) : ({} as Data);
    if (Number(version) > VERSION)
      throw new RecordError(index + 1, 'A newer release of kubeloom wrote this folder.', 'Upgrade kubeloom.');
    if (version === VERSION && isString(fact.format)) owner = fact as unknown as Owner;
    else if (isEntry(fact)) {
      // A merge that keeps both sides has an object twice, and what either side protects stays protected.
      entries.set(idKey(fact), { ...entries.get(idKey(fact)), ...fact });
      if (fact.file !== undefined) paths.add(fact.file);
    } else if (isInsideFolder(line) && !/^(\{|([<=>|])\2{6})/.test(line)) paths.add(line);
    else
      throw new RecordError(
        index + 1,
        'This is neither an object nor the path of a file in the folder.',
        'Restore the line, or remove it. After a merge conflict, keep the lines of both sides.',
      );
  }
  return { owner, paths: [...paths], entries: [...entries.values()] };
}
