import {
  bundle,
  compile,
  deployment,
  rule,
  type BundleItem,
  type BundleOptions,
  type Compiled,
  type CompileOptions,
  type LateValues,
} from '../..';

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
const same = (value: unknown) => value;
export const late: LateValues = {
  isLate: (value) => value === LATE || value === '<late>',
  text: same,
  base64: same,
  hash: same,
};

export function compiled(options: BundleOptions, items: BundleItem[], compileOptions?: CompileOptions): Compiled {
  return compile(bundle('shop', { namespace: 'shop', ...options }, items), { late, ...compileOptions });
}

export function said({ diagnostics }: Compiled): string[] {
  return diagnostics.map(({ severity, code }) => `${severity} ${code}`).sort();
}
