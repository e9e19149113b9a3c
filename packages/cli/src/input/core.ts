import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { Diagnostic } from '@kubeloom/core';
import { build, titleOf, type Build, type Check, type Subject } from '@kubeloom/core/adapter';
import { identityOf } from './identity';

// All that the command asks of a module's own copy of core is `build`, from its adapter entry point.

/** The scoped package, or the root package that an install from git gives. */
const CORES = ['@kubeloom/core', 'kubeloom/core'];

type Builder = typeof build;

function canImport(file: string, specifier: string): boolean {
  try {
    return Boolean(createRequire(resolve(file)).resolve(specifier));
  } catch {
    return false;
  }
}

/** The name under which `file` can import core, if it can. */
export function coreSpecifierAt(file: string): string | undefined {
  return CORES.find((core) => canImport(file, core));
}

/** What the module's synth would build with. If it cannot import core itself, the command's own. */
export function builderAt(file: string): Builder {
  const core = coreSpecifierAt(file);
  const load = (entry: string): Builder | undefined =>
    core !== undefined && canImport(file, `${core}/${entry}`)
      ? (createRequire(resolve(file))(`${core}/${entry}`) as { build: Builder }).build
      : undefined;
  const current = load('adapter');
  const firstRelease = current ? undefined : load('internal');
  return current ?? (firstRelease ? withRelations(firstRelease) : build);
}

/**
 * The first release had no adapter entry point, and its `build` knows no kinds and no relations. Its objects and
 * diagnostics stand, and the command's own core builds the same bundle for the rest.
 */
function withRelations(firstRelease: Builder): Builder {
  return (bundle, options = {}) => {
    const { namespace, date, policies, checks = [], codes = {} } = options;
    const old = firstRelease(bundle, { namespace, date, policies });
    const keyOf = ({ id, object }: Subject): string => identityOf({ ...object, metadata: id });
    const olds = new Map([...old.subjects, ...old.envPatchSubjects].map((subject) => [keyOf(subject), subject]));
    const oldOf = new Map<Subject, Subject>();
    const takeOldObjects: Check = ({ subjects, envPatches }) => {
      for (const subject of [...subjects, ...envPatches.map((each) => each.subject)]) {
        const original = olds.get(keyOf(subject));
        if (original) oldOf.set(Object.assign(subject, { object: original.object }), original);
      }
    };
    const own = build(bundle, { ...options, checks: [takeOldObjects, ...checks] });
    // What the command line asks for, which that release could not check.
    const customs = new Set(own.subjects.filter(({ info }) => !info.builtIn).map(({ id }) => titleOf(id)));
    const known = new Set(old.diagnostics.map(({ code, object }) => `${code} ${object}`));
    const isNew = ({ code, object = '' }: Diagnostic): boolean =>
      Object.hasOwn(codes, code) ||
      code.startsWith('input/') ||
      (Boolean(options.definitions?.length) && customs.has(object) && !known.has(`${code} ${object}`));
    const current: Partial<Build> = {
      objects: own.subjects.map(({ object }) => object),
      envPatches: old.envPatches,
      diagnostics: [...old.diagnostics, ...own.diagnostics.filter(isNew)],
      explain: (subject) => (oldOf.has(subject) ? old.explain(oldOf.get(subject) as Subject) : own.explain(subject)),
    };
    return { ...own, ...current };
  };
}
