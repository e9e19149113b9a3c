/** Arguments of `setpriv` that run a command so that it, and all that it starts, ends when this process does. */
export function contained(...namespaces: string[]): string[] {
  return ['--pdeathsig=KILL', 'unshare', '--pid', '--mount-proc', '--kill-child', ...namespaces];
}
