// Which files of a folder are kubeloom's. A merge can add or drop a line of the record, so no file is deleted on its word alone.
import { parseRecord, RECORD, type Files, type FolderRecord } from './record';

/** It names the file, so that a user's copy of a generated file is the user's. */
const markOf = (path: string): string => `Written by kubeloom as ${path}.`;

/** Where a generated file can be, apart from those that a record lists. */
export const GENERATED_PATH = /^(?:templates\/|crds\/)?[^/]+\.(?:yaml|json|tf|example|md|tpl)$|^templates\/NOTES\.txt$/;

/** The names that only a module or a chart has, for the files that cannot hold a mark or date from format version 2. */
const USUAL_NAMES: Readonly<Record<string, RegExp>> = {
  terraform: /^(?:(?:main|variables|outputs|versions|removed|moved|imports)\.tf(?:\.example)?|README\.md)$/,
  helm: /^(?:Chart\.yaml|README\.md|values\.(?:yaml|schema\.json)|templates\/(?:_helpers\.tpl|sensitive-values\.yaml)|(?:templates|crds)\/[a-z0-9.-]+_[\w.-]+\.yaml)$/,
};

/** The text with a first line that says that it is generated. JSON has no comments. */
export function marked(path: string, text: string): string {
  const words = `${markOf(path)} To change it, edit the model and render it again.`;
  if (path.endsWith('.json')) return text;
  if (path.endsWith('.md')) return `<!-- ${words} -->\n\n${text}`;
  // A comment of Go's templates stays out of the release's manifest.
  if (path.startsWith('templates/')) return `{{- /* ${words} */ -}}\n${text}`;
  // Without the gap, it would pass for the comment of the first block or value.
  return `# ${words}\n${(path.includes('.tf') || path === 'values.yaml') && text !== '' ? '\n' : ''}${text}`;
}

/** What a folder holds of an earlier render. */
export interface Ownership extends FolderRecord {
  /** Absent if nothing was rendered there. */
  readonly format: string | undefined;
  /** The files that are surely ours, and so may be deleted. */
  readonly own: ReadonlySet<string>;
  /** Those that the kustomization applies, whoever wrote them. */
  readonly applied: ReadonlySet<string>;
}

function formatOf(paths: readonly string[]): string | undefined {
  if (paths.includes('Chart.yaml')) return 'helm';
  if (paths.includes('main.tf')) return 'terraform';
  if (paths.some((path) => /_.*\.json$/.test(path))) return 'json';
  return paths.some((path) => path.endsWith('.yaml')) ? 'yaml' : undefined;
}

/** @param assumed - The paths to take as listed if there is no record. Default: none. */
export function ownershipOf(files: Files, assumed: readonly string[] = []): Ownership {
  const record = files[RECORD] === undefined ? { paths: assumed, entries: [] } : parseRecord(files[RECORD]);
  const withMark = Object.keys(files).filter((path) => files[path]?.split('\n', 1)[0]?.includes(markOf(path)));
  const claimed = [...record.paths, ...withMark];
  const format = record.owner?.format ?? formatOf(claimed);
  const kustomization = claimed.includes('kustomization.yaml') ? files['kustomization.yaml'] : undefined;
  const applied = new Set(kustomization?.match(/(?<=^ *- )[\w.-]+\.(?:yaml|json)(?=\r?$)/gm));
  const usualNames = USUAL_NAMES[format ?? ''];
  const isUsual = (path: string): boolean =>
    usualNames
      ? usualNames.test(path) && (!record.owner || path.endsWith('.json'))
      : applied.has(path) || path === 'kustomization.yaml';
  const own = new Set([...withMark, ...record.paths.filter((path) => files[path] !== undefined && isUsual(path))]);
  return { ...record, format, own, applied };
}
