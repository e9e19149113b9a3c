import {
  bundle,
  compile,
  deployment,
  rule,
  type BundleItem,
  type BundleOptions,
  type Compiled,
  type CompileOptions,
} from '../..';
import { foreign } from '../../expressions';

/** Forgets about late values, as a rule's author might. */
export const unprivileged = rule('acme/unprivileged', {
  fix: 'Remove it.',
  container: ({ container }) =>
    container.securityContext?.privileged === true
      ? { message: 'It is privileged.', at: ['securityContext', 'privileged'] }
      : 'pass',
});

export const PRIVILEGED = { image: 'web:1', securityContext: { privileged: true } };
export const web = deployment('web', { containers: { main: { image: 'web:1' } } });
export const privilegedWeb = deployment('web', { containers: { main: PRIVILEGED } });

export const LATE: any = Object.create({ token: true });
const tokens = {
  read: (value) => (value === LATE || value === '<late>' ? foreign(value) : undefined),
  write: (tree) => tree.token ?? LATE,
};

export function compiled(options: BundleOptions, items: BundleItem[], compileOptions?: CompileOptions): Compiled {
  return compile(bundle('shop', { namespace: 'shop', ...options }, items), {
    tokens,
    ...compileOptions,
  } as CompileOptions);
}

export function said({ diagnostics }: Compiled): string[] {
  return diagnostics.map(({ severity, code }) => `${severity} ${code}`).sort();
}
