import { access, podSecurity, reliability, supplyChain } from '..';
import { diagnose, web } from '../testing/judge';

test('a pack takes a severity, and each rule its own or none', () => {
  const pack = reliability({ severity: 'warning', rules: { requests: 'off', replicas: 'error' } });
  expect(diagnose(pack, web()).map(({ code, severity }) => `${severity} ${code}`)).toEqual([
    'error reliability/replicas',
    'warning reliability/memory-limit',
  ]);
});

test.each<[() => unknown, RegExp]>([
  [() => podSecurity('strict' as any), /level cannot be "strict". Give one of baseline, restricted/],
  [() => reliability({ rules: { request: 'off' } as any }), /no option request/],
  [() => reliability({ rules: { requests: false as any } }), /requests cannot be false/],
  [() => reliability({ minReplicas: 0 }), /minReplicas cannot be 0/],
  [() => supplyChain({ registry: [] } as any), /no option registry/],
  [() => supplyChain({ registries: 'ghcr.io' as any }), /Give a list/],
  [() => supplyChain({ registries: ['acme'] }), /Give a host/],
  [() => supplyChain({ registries: ['https://ghcr.io'] }), /Give a host/],
  [() => supplyChain({ registries: ['*.acme.io'] }), /Give a host/],
  [() => access({ directions: ['ingress' as any] }), /Ingress, Egress/],
  [() => access({ secretNames: 'KEY' as any }), /regular expression/],
])('a malformed option is refused, not left to weaken a rule (%#)', (make, message) => {
  expect(make).toThrow(message);
});
