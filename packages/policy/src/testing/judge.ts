import {
  bundle,
  compile,
  deployment,
  type BundleItem,
  type Container,
  type Diagnostic,
  type LateValues,
  type Policy,
} from '@kubeloom/core';

export const LATE: any = Object.create({ token: true });
const same = (value: unknown) => value;
const late: LateValues = {
  isLate: (value) => value === LATE || (typeof value === 'string' && value.includes('<late>')),
  text: same,
  base64: same,
  hash: same,
};

export const web = (main: Partial<Container> = {}) =>
  deployment('web', { containers: { main: { image: 'web:1', ...main } } });

export function diagnose(pack: Policy, ...items: BundleItem[]): Diagnostic[] {
  const { diagnostics } = compile(bundle('test', { namespace: 'test', policies: [pack] }, items), { late });
  return diagnostics.filter(({ code }) => code.startsWith(`${pack.name}/`) || code.startsWith('policy/'));
}

/** The names of the pack's rules that object, with `unknown` for each that cannot tell. A rule that throws fails the test. */
export function broken(pack: Policy, ...items: BundleItem[]): string[] {
  return diagnose(pack, ...items).map(({ code, message }) => {
    expect(message).not.toMatch(/^The rule (threw|returned)/);
    return code === 'policy/undecided' ? 'unknown' : code.slice(pack.name.length + 1);
  });
}
