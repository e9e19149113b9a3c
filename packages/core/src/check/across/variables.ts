import { Speller } from '../../diagnostics/speller';
import { listOf } from '../../diagnostics/wording';
import type { Container } from '../../generated/types';
import { expandedNames } from '../../pods/expansion';
import { eachContainer } from '../walk/containers';
import type { Cursor } from '../walk/cursor';
import type { Seen } from '../walk/spec';
import { keysOf } from './config-keys';
import type { World } from './world';

/** `$$` is an escape, and takes its turn so that `$$(X)` is passed over. */
const REFERENCE = /\$\$|\$\(([A-Za-z_][-.\w]*)\)/g;
/** The kubelet sets these for each Service of the namespace. */
const SERVICE_LINK = /_SERVICE_(HOST|PORT(_\w+)?)$|_PORT_\d+_(TCP|UDP|SCTP)|^KUBERNETES_PORT$/;
const SHELL = /(^|\/)(ba|da|a|z|k)?sh$|^-[a-z]*c$|(^|\/)(pwsh|powershell)(\.exe)?$/i;

/** An escape is meant before a bracket, and where the dollars have been doubled already. */
const LOST_DOLLAR = /(?<!\$)\${2,3}(?![$({])/;
const SHELL_VARIABLE = /(?<![\w$])\$\$[A-Z_]+\b/g;

const hasReference = (text: string | null | undefined): text is string => !!text && text.includes('$(');
const referencesIn = (text: string | null | undefined): string[] =>
  [...(text ?? '').matchAll(REFERENCE)].flatMap(([, name]) => name ?? []);

/** Kubernetes leaves a `$(VAR)` that it cannot resolve as it is, and says nothing. */
export function variables(world: World): void {
  for (const { pod, podPointer, at, id } of world.workloads) {
    if (!pod) continue;
    at.within(podPointer, () =>
      eachContainer(pod, at, (container) => {
        const { env, command, args, volumeMounts } = container;
        checkDollars(container, at);
        const refers =
          env?.some(({ value }) => hasReference(value)) ||
          command?.some(hasReference) ||
          args?.some(hasReference) ||
          volumeMounts?.some(({ subPathExpr }) => hasReference(subPathExpr));
        if (refers) checkContainer(container, importedNames(container, id.namespace, world), at);
      }),
    );
  }
}

function checkDollars(container: Seen<Container>, at: Cursor): void {
  const check = (text: string | null | undefined, isScript: boolean): void => {
    if (!text?.includes('$$') || !LOST_DOLLAR.test(isScript ? text.replace(SHELL_VARIABLE, '') : text)) return;
    const fix = 'To keep both, write $$$$, or wrap the text in `env.literal(...)`. If you mean a single $, write one.';
    at.report('env/lost-dollar', 'The text contains $$, which the kubelet turns into a single $.', fix);
  };
  at.each('env', container.env, ({ value }) => check(value, false));
  at.each('command', container.command, (word) => check(word, true));
  at.each('args', container.args, (word) => check(word, true));
  for (const probe of ['startupProbe', 'readinessProbe', 'livenessProbe'] as const) {
    const command = container[probe]?.exec?.command;
    if (command) at.within([probe, 'exec'], () => at.each('command', command, (word) => check(word, true)));
  }
}

/** Whether `envFrom` may give a variable of this name. */
function importedNames(
  { envFrom }: Seen<Container>,
  namespace: string | undefined,
  world: World,
): (name: string) => boolean {
  if (envFrom === null) return () => true;
  const sources = (envFrom ?? []).map(({ prefix, configMapRef, secretRef }) => {
    const name = (configMapRef ?? secretRef)?.name;
    const known = name && prefix !== null;
    return {
      prefix: prefix ?? '',
      keys: known ? keysOf({ kind: configMapRef ? 'ConfigMap' : 'Secret', name, namespace }, world) : undefined,
    };
  });
  return (name) =>
    sources.some(({ prefix, keys }) => name.startsWith(prefix) && (keys?.has(name.slice(prefix.length)) ?? true));
}

function checkContainer(container: Seen<Container>, isImported: (name: string) => boolean, at: Cursor): void {
  const { env, command, args, volumeMounts } = container;
  if (env === null || env?.some(({ name }) => !name)) return;
  const declared = new Map((env ?? []).map(({ name, value }) => [name ?? '', value]));
  const names = new Speller([...declared.keys()]);
  const defined = new Set<string>();
  // The image's entry point may be a shell too, so words with spaces count as a script.
  const runsShell = [...(command ?? []), ...(args ?? [])].some((word) => word && (SHELL.test(word) || /\s/.test(word)));

  const check = (text: string | null | undefined, owner?: string | null): void => {
    if (!hasReference(text)) return;
    const unresolved = [...new Set(referencesIn(text))].filter(
      (name) => !defined.has(name) && !isImported(name) && !SERVICE_LINK.test(name),
    );
    const later = unresolved.filter((name) => name !== owner && declared.has(name));
    // To a shell, $(date) is a command. Commands have lower-case letters; variables, by custom, have none.
    const unknown = unresolved.filter((name) => !later.includes(name) && !(runsShell && /[a-z]/.test(name)));
    if (unknown.length) {
      const guess = unknown[0] === owner ? '' : names.didYouMean(unknown[0] ?? '');
      const fix = `${guess}Define it in env: Kubernetes does not expand variables that the image sets. To keep the text as it is, write $$(...).`;
      at.report(
        'env/undefined-variable',
        `The container does not define ${written(unknown)}, so it will not be expanded.`,
        fix,
      );
    }
    // A cycle in an intent has been reported as one.
    const misplaced = later.filter((name) => at.subject.origin === 'raw' || !reaches(name, owner, declared));
    if (!misplaced.length) return;
    at.report(
      'env/defined-later',
      `The container defines ${written(misplaced)} later in env, so it will not be expanded here.`,
      'Move the definition above this variable.',
    );
  };

  at.each('env', env, ({ name, value }) => {
    check(value, name);
    defined.add(name ?? '');
  });
  at.each('command', command, (word) => check(word));
  at.each('args', args, (word) => check(word));
  const isEmpty = (name: string): boolean => {
    const { value = '', valueFrom } = env?.findLast((variable) => variable.name === name) ?? {};
    return value === '' && valueFrom === undefined;
  };
  at.each('volumeMounts', volumeMounts, ({ subPathExpr }) => {
    const missing = [...new Set(expandedNames(subPathExpr))].filter((name) =>
      declared.has(name) ? isEmpty(name) : !isImported(name) && !SERVICE_LINK.test(name),
    );
    const [first] = missing;
    if (first === undefined) return;
    const message = `The container has no value for ${written(missing)}, so the kubelet will not start it.`;
    const fix = `${declared.has(first) ? '' : names.didYouMean(first)}Set it in env: Kubernetes does not expand variables that the image sets.`;
    at.report('mount/undefined-variable', message, fix, 'subPathExpr');
  });
}

const written = (names: readonly string[]): string =>
  listOf(
    names.map((name) => `$(${name})`),
    'and',
  );

function reaches(
  from: string,
  to: string | null | undefined,
  values: ReadonlyMap<string, string | null | undefined>,
): boolean {
  const reached = new Set([from]);
  for (const name of reached) for (const next of referencesIn(values.get(name))) reached.add(next);
  return !!to && reached.has(to);
}
