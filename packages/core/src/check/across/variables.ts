import { Speller } from '../../diagnostics/speller';
import { listOf } from '../../diagnostics/wording';
import type { Container } from '../../generated/types';
import { expandedNames } from '../../pods/expansion';
import { eachHandler, wordsOf, type Words } from '../walk/commands';
import { eachContainer } from '../walk/containers';
import type { Cursor } from '../walk/cursor';
import type { Seen } from '../walk/spec';
import { givenNames } from './variable-sources';
import type { World } from './world';

type Text = string | null | undefined;
/** Whether something other than `env` may give a variable of this name. */
type IsGiven = (name: string) => boolean;

/** `$$` is an escape, and takes its turn so that `$$(X)` is passed over. */
const REFERENCE = /\$\$|\$\(([A-Za-z_][-.\w]*)\)/g;
const SHELL = /(^|\/)(ba|da|a|z|k)?sh$|^-[a-z]*c$|(^|\/)(pwsh|powershell)(\.exe)?$/i;
const SHELL_REFERENCE = /(?<!\$)\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})/g;
/** These pass their arguments on, and may well do so through a shell. */
const WRAPPER = /\.(sh|bash|cmd|bat|ps1)$|entrypoint/i;

/** An escape is meant before a bracket, and where the dollars have been doubled already. */
const LOST_DOLLAR = /(?<!\$)\${2,3}(?![$({])/;
const SHELL_VARIABLE = /(?<![\w$])\$\$[A-Z_]+\b/g;

const hasReference = (text: Text): text is string => !!text && text.includes('$(');
const referencesIn = (text: Text): string[] =>
  hasReference(text) ? [...new Set([...text.matchAll(REFERENCE)].flatMap(([, name]) => name ?? []))] : [];
/** The image's entry point may be a shell too, so words with spaces count as a script. */
const mayRunShell = (words: Words): boolean =>
  words.some((word) => word === null || SHELL.test(word) || /\s/.test(word));
/** To a shell, $(date) is a command. Commands have lower-case letters; variables, by custom, have none. */
const mayBeCommand = (name: string): boolean => /[a-z]/.test(name);

/** Kubernetes leaves a `$(VAR)` that it cannot resolve as it is, and says nothing. */
export function variables(world: World): void {
  for (const workload of world.workloads) {
    const { pod, podPointer, at } = workload;
    if (!pod) continue;
    at.within(podPointer, () =>
      eachContainer(pod, at, (container) => {
        const { env, command, args, volumeMounts } = container;
        checkDollars(container, at);
        checkUnexpanded(container, at);
        const refers =
          env?.some(({ value }) => hasReference(value)) ||
          command?.some(hasReference) ||
          args?.some(hasReference) ||
          volumeMounts?.some(({ subPathExpr }) => hasReference(subPathExpr));
        if (refers) checkContainer(container, givenNames(container, workload, world), at);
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
  eachHandler(container, at, ({ exec }, runBy) => {
    if (exec && runBy === 'probe')
      at.within(['exec'], () => at.each('command', exec.command, (word) => check(word, true)));
  });
}

/** The places where the kubelet expands less than in a command, or nothing. */
function checkUnexpanded(container: Seen<Container>, at: Cursor): void {
  const { env, command, volumeMounts, workingDir } = container;
  const report = (message: string, fix: string, ...steps: string[]): void =>
    at.report('env/not-expanded', message, fix, ...steps);
  const asWritten = (text: Text, field: string, fix = 'Write the value itself.'): void => {
    const names = referencesIn(text);
    if (names.length > 0)
      report(`The kubelet expands nothing in ${field}, so ${written(names)} stays as it is.`, fix, field);
  };
  asWritten(workingDir, 'workingDir');
  at.each('volumeMounts', volumeMounts, ({ mountPath, subPath }) => {
    asWritten(mountPath, 'mountPath');
    asWritten(subPath, 'subPath', 'Use subPathExpr instead.');
  });

  const variable = (name: string): NonNullable<typeof env>[number] | undefined =>
    env?.findLast((each) => each.name === name);
  const inShell = (name: string): string => `Let a shell read it: \`['sh', '-c', '... "$${name}"']\`.`;
  const checkShellSyntax = (words: Words, isExpanded: boolean): void => {
    if (
      !words.some((word) => word?.includes('$')) ||
      mayRunShell(words) ||
      words.some((word) => WRAPPER.test(word ?? ''))
    )
      return;
    const found = [...words.join(' ').matchAll(SHELL_REFERENCE)].find(([, bare, braced]) =>
      variable(bare ?? braced ?? ''),
    );
    const name = found?.[1] ?? found?.[2];
    if (!found || !name) return;
    const message = `No shell runs this command, so the program gets ${found[0]} as it is written.`;
    report(message, isExpanded ? `Write $(${name}).` : inShell(name), 'command');
  };
  if (command?.length) checkShellSyntax(wordsOf(container), true);

  eachHandler(container, at, ({ exec, httpGet }, runBy) => {
    if (httpGet)
      at.within(['httpGet'], () => {
        const fix = `Write the value itself, or use an exec ${runBy} with a shell.`;
        asWritten(httpGet.path, 'path', fix);
        asWritten(httpGet.host, 'host', fix);
        at.each('httpHeaders', httpGet.httpHeaders, ({ value }) => asWritten(value, 'value', fix));
      });
    const words = exec?.command;
    if (!words?.some((word) => word?.includes('$'))) return;
    /** What becomes of a reference, if not the variable's value. */
    const fate = (name: string): string | undefined => {
      const own = variable(name);
      if (!own && mayBeCommand(name) && mayRunShell(words)) return undefined;
      if (runBy === 'hook') return 'The kubelet expands nothing in a hook, so @ stays as it is.';
      if (env === null || (!own && env?.some((each) => !each.name))) return undefined;
      const lead = 'A probe expands only the literal values in env, so @';
      if (!own) return `${lead} stays as it is.`;
      if (own.valueFrom) return `${lead} is empty.`;
      const isFinal = !own.value || (!own.value.includes('$$') && referencesIn(own.value).length === 0);
      return isFinal ? undefined : `${lead} gives the variable's text with its own $(...) or $$ unexpanded.`;
    };
    at.within(['exec'], () => {
      checkShellSyntax(words, false);
      at.each('command', words, (word) => {
        const name = referencesIn(word).find(fate);
        if (name)
          report(
            String(fate(name))
              .split('@')
              .join(written([name])),
            inShell(name),
          );
        else if (runBy === 'hook' && word && /\$\$(\$\$|\()/.test(word))
          report(
            'The kubelet expands nothing in a hook, so its doubled dollars stay doubled.',
            'Write the text unescaped. `env.literal` does so where it is a whole word.',
          );
      });
    });
  });
}

function checkContainer(container: Seen<Container>, isGiven: IsGiven, at: Cursor): void {
  const { env, command, args, volumeMounts } = container;
  if (env === null || env?.some(({ name }) => !name)) return;
  const declared = new Map((env ?? []).map(({ name, value }) => [name ?? '', value]));
  const names = new Speller([...declared.keys()]);
  const defined = new Set<string>();
  const runsShell = mayRunShell(wordsOf(container).filter((word) => word !== null));

  const check = (text: string | null | undefined, owner?: string | null): void => {
    if (!hasReference(text)) return;
    const unresolved = referencesIn(text).filter((name) => !defined.has(name) && !isGiven(name));
    const later = unresolved.filter((name) => name !== owner && declared.has(name));
    const unknown = unresolved.filter((name) => !later.includes(name) && !(runsShell && mayBeCommand(name)));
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
      declared.has(name) ? isEmpty(name) : !isGiven(name),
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
