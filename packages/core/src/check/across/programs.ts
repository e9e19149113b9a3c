import { Speller } from '../../diagnostics/speller';
import { show } from '../../diagnostics/wording';
import type * as K from '../../generated/types';
import { withDefault } from '../rules/combinators';
import { DECIMAL_SLIPS } from '../rules/volumes';
import { eachHandler, scriptIndex, wordsOf, type Words } from '../walk/commands';
import { eachContainer } from '../walk/containers';
import type { Cursor } from '../walk/cursor';
import type { Seen } from '../walk/spec';
import { hasDropped, isNonRoot } from '../walk/users';
import { absolute, mayHold, mountAt, type Volumes } from './volumes';

interface Fault {
  readonly message: string;
  readonly fix: string;
  /** Whether an unusual image could make it work. */
  readonly isDoubtful?: boolean;
}

const [ANYONE_RUNS, OTHERS_RUN] = [0o111, 0o011];

/** Whether the program of each command, probe and hook can be run. The cursor is on the pod. */
export function programsCanRun(pod: Seen<K.PodSpec>, volumes: Volumes, at: Cursor): void {
  if (pod.os?.name === 'windows' || pod.nodeSelector?.['kubernetes.io/os'] === 'windows') return;
  eachContainer(pod, at, (container) => {
    const check = (words: Words, runBy?: string): void => {
      const fault = unsplit(words) ?? unrunnable(words, container, pod, volumes);
      if (!fault) return checkScriptIsWhole(words, at);
      const code = runBy || fault.isDoubtful ? 'command/will-fail' : 'command/cannot-start';
      at.report(
        code,
        `${fault.message}, so the ${runBy ? `${runBy} fails` : 'container cannot start'}.`,
        fault.fix,
        'command',
      );
    };
    if (container.command?.length) check(wordsOf(container));
    eachHandler(
      container,
      at,
      ({ exec }, runBy) => exec && at.within(['exec'], () => check(exec.command ?? [], runBy)),
    );
  });
}

/** The rest of the word may be secret, and is not shown. */
function unsplit([program]: Words): Fault | undefined {
  const [, first = '', rest = ''] = /^(\S+)\s+([^]*)$/.exec(program ?? '') ?? [];
  if (!first || program?.includes('\\') || /^[A-Za-z]:|\$\(/.test(first)) return undefined;
  const isPath = first.includes('/') && !/(^|\s)[-/]|[|&;<>]/.test(rest);
  // A directory's name may have a space in it.
  if (isPath && rest.includes('/')) return undefined;
  return {
    message: `No shell splits a command, so ${show(`${first.replace(/=.*/, '=')} ...`)} is all taken for the name of one program`,
    fix: "Give each word as an item of its own, or run it as `['sh', '-c', '...']`.",
    isDoubtful: isPath,
  };
}

function unrunnable(
  words: Words,
  container: Seen<K.Container>,
  pod: Seen<K.PodSpec>,
  volumes: Volumes,
): Fault | undefined {
  const { volumeMounts, workingDir } = container;
  if (!volumeMounts) return undefined;
  const script = scriptIndex(words);
  const program =
    script === undefined ? words[0] : /^\s*(?:exec +)?([-\w./]+)(?: [^;&|\n]*)?\s*$/.exec(words[script] ?? '')?.[1];
  if (!program?.includes('/') || program.includes('$') || !(program.startsWith('/') || workingDir)) return undefined;
  const found = mountAt(absolute(workingDir ?? '', program), volumeMounts);
  const files = found && volumes.files(found.mount.name);
  if (!found || !files) return undefined;
  const where = `the volume ${show(found.mount.name)}`;
  if (!mayHold(files, found.inner)) {
    // With a subPath, the mount has been reported.
    if (found.mount.subPath) return undefined;
    return {
      message: `${show(program)} is not among the files of ${where}, which hides what the image has in ${show(found.mount.mountPath)}`,
      fix: `${new Speller([...files.modes.keys()]).didYouMean(found.inner)}Run one of its files, or mount it at another path.`,
    };
  }
  const mode = withDefault(files.modes.get(found.inner), found.inner.startsWith('..') ? null : files.defaultMode);
  // The files are root's. The runtime starts a program while it still has the container's capabilities.
  const isBarred = isNonRoot(container, pod) && (script !== undefined || hasDropped(container, 'DAC_OVERRIDE'));
  if (mode === null || DECIMAL_SLIPS.includes(mode) || mode & (isBarred ? OTHERS_RUN : ANYONE_RUNS)) return undefined;
  return {
    message: `${show(program)} has the mode 0o${mode.toString(8)} in ${where}, which does not let this container's user run it`,
    fix: "Give the volume `defaultMode: 0o555`, or put the file's interpreter, such as `sh`, before it.",
  };
}

function checkScriptIsWhole(words: Words, at: Cursor): void {
  const index = scriptIndex(words) ?? words.length;
  const [script, ...rest] = words.slice(index);
  // The first word after the script is its name, and by custom `--` or the shell's.
  if (!script || /\s|\$/.test(script) || !rest.some((word) => word && !/^(--|_|(ba)?sh)$/.test(word))) return;
  const message = `The shell runs only the one word after -c, ${show(script.replace(/=.*/, '='))}, and does not pass it the words that follow.`;
  at.report(
    'command/lost-arguments',
    message,
    'Write the whole script as one item, or leave out the shell.',
    'command',
  );
}
