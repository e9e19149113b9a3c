import { bundle, deployment, type BundleItem, type Container, type Diagnostic, type Policy } from '@kubeloom/core';
import { build, foreign, joined } from '@kubeloom/core/adapter';

export const LATE: any = Object.create({ token: true });
const tokens = {
  read(value) {
    if (value === LATE) return foreign(value);
    if (typeof value !== 'string' || !value.includes('<late>')) return undefined;
    return joined(value.split(/(<late>)/).map((part) => (part === '<late>' ? foreign(part, 'string') : part)));
  },
  write: () => LATE,
};

export const web = (main: Partial<Container> = {}) =>
  deployment('web', { containers: { main: { image: 'web:1', ...main } } });

export function diagnose(pack: Policy, ...items: BundleItem[]): Diagnostic[] {
  const { diagnostics } = build(bundle('test', { namespace: 'test', policies: [pack] }, items), { tokens });
  return diagnostics.filter(({ code }) => code.startsWith(`${pack.name}/`) || code.startsWith('policy/'));
}

/** The names of the pack's rules that object, with `unknown` for each that cannot tell. A rule that throws fails the test. */
export function broken(pack: Policy, ...items: BundleItem[]): string[] {
  return diagnose(pack, ...items).map(({ code, message }) => {
    expect(message).not.toMatch(/^The rule (threw|returned)/);
    return code === 'policy/undecided' ? 'unknown' : code.slice(pack.name.length + 1);
  });
}
