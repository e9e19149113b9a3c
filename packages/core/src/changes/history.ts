import type { Diagnostic } from '../diagnostics/diagnostic';
import { show } from '../diagnostics/wording';
import type { Scope } from '../relations/scope';
import type { Subject } from '../relations/subject';
import { isData, type Data } from '../values/data';
import { idKey, type ObjectId } from '../values/objects';
import { Approvals, checkApprovals } from './approval';
import { entryMaker, renderedNameOf } from './entries';
import { foundEntries, idOf, isProtected, type Found } from './found';
import { judge, type Applier, type Loss } from './judge';
import { marked, ownershipOf, type Ownership } from './ownership';
import { carriedOn, predecessors } from './pairs';
import { inCluster, printRecord, RECORD, type Entry, type Files } from './record';
import { ANY_RELEASE, Samples } from './samples';

/** What a writer takes, so that it knows what its files replace. */
export interface ReplaceOptions {
  /**
   * The files of the last render, by path. A change that would lose data or break what stays is then an error.
   * Default: this is the first render.
   */
  readonly previous?: Readonly<Record<string, string>> | undefined;
  /** The losses that you accept, each as `'Kind/name'` or `'Kind/namespace/name'`, or `'all'`. Default: none. */
  readonly allowDestroy?: readonly string[] | undefined;
}

/** How an output reads its own files. */
export interface FileReader {
  /** The objects in the files, other than those that `known` accounts for. */
  read(files: Files, known: readonly Entry[]): Found[];
  /** Whether text in such an object is filled in at deploy time. Default: none is. */
  isOpen?(text: string): boolean;
}

/** One object of a new render, and where the output has put it. */
export interface Placed extends Pick<Entry, 'file' | 'protect' | 'left' | 'notes'> {
  readonly subject: Subject;
}

/** What an output makes of a build that has no errors. */
export interface Draft {
  readonly files: Files;
  /** Those that hold a secret value, or a hash of one. */
  readonly secretFiles: readonly string[];
  /** The Secrets that it leaves out. */
  readonly omitted: ReadonlySet<Subject>;
  readonly placed: readonly Placed[];
  readonly applier: Applier;
  /** Its own losses, of the whole folder. Default: none. */
  readonly losses?: readonly Loss[];
  /** What it wants to know of the whole folder next time. Default: nothing. */
  readonly notes?: Data | undefined;
}

/** What a render comes to. */
export interface Outcome {
  /** Marked as generated, and with their record. There are none if the build has errors. */
  readonly files: Files;
  readonly secretFiles: readonly string[];
  /** Approved or not. */
  readonly losses: readonly Loss[];
  readonly unapproved: readonly Loss[];
  /** The build's, and an error for each loss that is not approved. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Manifests have no name of their own, and the command calls them all this. */
const UNNAMED = 'manifests';

const FORMAT_NAMES: Readonly<Record<string, string>> = {
  yaml: 'YAML manifests',
  json: 'JSON manifests',
  helm: 'a Helm chart',
  terraform: 'a Terraform module',
};

function checked({ previous = {}, allowDestroy = [] }: ReplaceOptions): [Files, readonly string[]] {
  if (!isData(previous) || !Object.values(previous).every((text) => typeof text === 'string'))
    throw new Error('`previous` must give the text of each file by its path, as the `files` of a render do.');
  checkApprovals(allowDestroy);
  // Git may check a file out with CRLF, and an editor may add a byte order mark.
  const texts = Object.entries(previous).map(([path, text]) => [path, text.replace(/^\uFEFF|\r(?=\n)/g, '')]);
  return [Object.fromEntries(texts), allowDestroy];
}

/** What one render replaces. An output makes one before its build, and ends with `conclude`. */
export class History {
  /** What the output noted for itself in the last render. */
  readonly notes: Data;
  /** For the build's option of the same name. */
  readonly protectedBefore: readonly ObjectId[];
  private readonly approvals: readonly string[];
  private readonly folder: Ownership;
  private readonly recorded: readonly Entry[];
  private readonly found: readonly Found[];
  private readonly release: string | undefined;
  private all: readonly Entry[] | undefined;

  constructor(
    private readonly format: string,
    private readonly bundle: string,
    options: ReplaceOptions & { readonly release?: string | undefined },
    private readonly reader: FileReader,
  ) {
    const [previous, approvals] = checked(options);
    this.approvals = approvals;
    this.release = options.release;
    this.folder = ownershipOf(previous, Object.keys(previous));
    const { own, applied, entries, owner } = this.folder;
    const isOurs = this.folder.format === format;
    const files = Object.entries(previous).filter(([path]) => own.has(path) || applied.has(path));
    this.recorded = isOurs ? entries : [];
    this.found = isOurs ? reader.read(Object.fromEntries(files), entries) : [];
    this.notes = (isOurs && owner?.notes) || {};
    this.protectedBefore = [
      ...this.recorded.filter(({ protect }) => protect),
      ...this.found.filter(isProtected).map(({ object }) => idOf(object)),
    ];
  }

  /** The objects of the last render, and those that earlier ones have left in the cluster. */
  entries(scope: Scope): readonly Entry[] {
    if (this.all) return this.all;
    const known = new Set(this.recorded.map(idKey));
    const found = foundEntries(this.found, scope, (text) => this.reader.isOpen?.(text) ?? false);
    return (this.all = [...this.recorded, ...found.filter((entry) => !known.has(idKey(entry)))]);
  }

  /** The entry that each of these objects carries on, by its `id`. */
  predecessors(scope: Scope, subjects: readonly Subject[]): Map<ObjectId, Entry> {
    const entries = this.entries(scope);
    if (entries.length === 0) return new Map();
    const samples = this.samplesOf(scope);
    const named = subjects.map((subject) => ({ named: renderedNameOf(subject, samples), subject, ...subject.id }));
    return new Map([...carriedOn(entries, named)].map(([{ subject }, entry]) => [subject.id, entry]));
  }

  /** The earlier objects that stay in the cluster though none of these carries them on: protected and released ones. */
  leftBehind(scope: Scope, subjects: readonly Subject[]): Entry[] {
    const lasting = this.entries(scope).filter(({ protect, left }) => protect || left);
    if (lasting.length === 0) return [];
    const isCarriedOn = new Set(this.predecessors(scope, subjects).values());
    return lasting
      .filter((entry) => !isCarriedOn.has(entry))
      .map(({ kind, group, namespace, name, named, apiVersion, protect, notes }) => {
        return { kind, group, namespace, name, named, apiVersion, protect, left: true, notes };
      });
  }

  /** Judges what `write` gives against the last render, and records it for the next. */
  conclude(built: { readonly scope: Scope; readonly diagnostics: readonly Diagnostic[] }, write: () => Draft): Outcome {
    const { scope, diagnostics } = built;
    if (diagnostics.some(({ severity }) => severity === 'error'))
      return { files: {}, secretFiles: [], losses: [], unapproved: [], diagnostics };
    const { files: written, secretFiles, omitted, placed, applier, losses: own = [], notes } = write();
    const samples = this.samplesOf(scope);
    const entryOf = entryMaker(scope, samples);
    const before = this.entries(scope);
    const after = placed.map(({ subject, file, protect, left, notes }): Entry => {
      // An output may have put annotations on a copy, which the relations do not know.
      const entry = entryOf(scope.find(subject.id) ?? subject);
      return Object.assign(entry, { file, protect: protect ?? entry.protect, left, notes });
    });
    const losses = [...this.folderLosses(before, after), ...own, ...judge(before, after, scope, applier, samples)];
    const subjects = placed.map(({ subject }) => subject);
    const record = printRecord({
      owner: {
        format: this.format,
        bundle: this.bundle === UNNAMED ? undefined : this.bundle,
        release: this.format !== 'helm' && after.some(({ named }) => named) ? this.release : undefined,
        omitted: omitted.size === 0 ? undefined : [...omitted].map(({ id }) => idKey(id)),
        notes,
      },
      paths: Object.keys(written),
      entries: [...after, ...this.leftBehind(scope, subjects)],
    });
    const files = Object.entries(written).map(([path, text]) => [path, marked(path, text)]);
    const approvals = new Approvals(this.approvals, losses);
    return {
      files: { ...Object.fromEntries(files), [RECORD]: record },
      secretFiles,
      losses,
      unapproved: losses.filter((loss) => !approvals.cover(loss)),
      diagnostics: [...diagnostics, ...approvals.refusalsOf(losses)],
    };
  }

  /** A chart has no default release, and a module's may be overridden. */
  private samplesOf({ inputs }: Scope): Samples {
    return new Samples(
      inputs,
      this.format === 'helm' ? [ANY_RELEASE, this.bundle] : [this.release ?? this.bundle, ANY_RELEASE],
    );
  }

  /** A render into the wrong folder, or of the wrong bundle. */
  private folderLosses(entries: readonly Entry[], after: readonly Entry[]): Loss[] {
    const { format, owner } = this.folder;
    const id = { kind: 'Bundle', name: owner?.bundle ?? this.bundle };
    const before = entries.filter(({ left }) => !left);
    const elsewhere = 'Render into a folder of its own.';
    if (format !== undefined && format !== this.format) {
      const message = `The folder holds ${FORMAT_NAMES[format] ?? format}, which this would replace with ${FORMAT_NAMES[this.format]}.`;
      return [{ id, message, fix: `${elsewhere} Or add \`--format ${format}\`.` }];
    }
    if (id.name !== this.bundle) {
      const message = `The folder holds the bundle ${show(id.name)}, which this would replace with ${show(this.bundle)}.`;
      return [{ id, message, fix: elsewhere }];
    }
    if (before.length === 0) return [];
    if (after.length === 0) return [{ id, message: 'The bundle is empty, so every object would be removed.' }];
    const isRenamed = ([next, old]: [Entry, Entry]): boolean => inCluster(next).name !== inCluster(old).name;
    if (
      owner?.release !== undefined &&
      this.release === undefined &&
      [...predecessors(before, after)].some(isRenamed)
    ) {
      const message = `The folder holds the release ${show(owner.release)}, and this render names none, so its objects would be replaced.`;
      return [
        { id, message, fix: `Give --release ${owner.release}, or export \`release\` with the format's other options.` },
      ];
    }
    // With no name to go by, it is another bundle if it has nothing in common with the last.
    const isAnother = owner?.bundle === undefined && predecessors(before, after).size === 0;
    return isAnother ? [{ id, message: 'This would remove every object that the folder holds.', fix: elsewhere }] : [];
  }
}
