import type * as K from '../../generated/types';
import { cidr, contains, parseCidr, unambiguous } from '../formats/network';
import { between, portNumber, portNumberOrName } from '../formats/numbers';
import type { Cursor } from '../walk/cursor';
import { isOn } from '../walk/gates';
import { struct, type Seen } from '../walk/spec';
import { show } from '../../diagnostics/wording';
import { atLeastOne, atMostItems, checkFormat, forbid } from './combinators';

function portRange(node: Seen<K.NetworkPolicyPort>, at: Cursor): void {
  if (node.endPort === undefined || node.port === null) return;
  if (typeof node.port === 'number') checkFormat(node.endPort, between(node.port, 65535), at, 'endPort');
  else forbid(node, ['endPort'], 'unless port is a number', at);
}

function exceptions({ cidr: block, except }: Seen<K.IPBlock>, at: Cursor): void {
  const outer = except && block ? parseCidr(block) : undefined;
  at.each('except', except, (exception) => {
    const inner = exception && parseCidr(exception);
    if (!outer || !inner || (contains(outer, inner) && inner.prefix > outer.prefix)) return;
    at.report(
      'value/out-of-range',
      `${show(exception)} is not a smaller range inside ${show(block)}.`,
      'Remove it, or widen cidr.',
    );
  });
}

function strictBlocks({ cidr: block, except }: Seen<K.IPBlock>, at: Cursor): void {
  if (!isOn('StrictIPCIDRValidation', at.scope)) return;
  checkFormat(block, unambiguous, at, 'cidr');
  at.each('except', except, (exception) => checkFormat(exception, unambiguous, at));
}

export const networkPolicySpecs = [
  struct<K.NetworkPolicySpec>('NetworkPolicySpec', {
    optional: ['podSelector'],
    rules: [atMostItems('policyTypes', 2)],
  }),
  struct<K.NetworkPolicyPort>('NetworkPolicyPort', {
    formats: { port: portNumberOrName, endPort: portNumber },
    rules: [portRange],
  }),
  struct<K.NetworkPolicyPeer>('NetworkPolicyPeer', {
    rules: [
      atLeastOne('podSelector', 'namespaceSelector', 'ipBlock'),
      (peer, at) =>
        peer.ipBlock !== undefined &&
        forbid(peer, ['podSelector', 'namespaceSelector'], 'in the same peer as ipBlock', at),
    ],
  }),
  struct<K.IPBlock>('IPBlock', { formats: { cidr, except: cidr }, rules: [exceptions, strictBlocks] }),
];
