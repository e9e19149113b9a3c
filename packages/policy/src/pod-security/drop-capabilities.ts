import { demand } from '../pack/demand';
import type { PackRule } from '../pack/pack';
import { BASELINE_CAPABILITIES } from './capabilities';
import { unlessWindows } from './contexts';

const AT = ['securityContext', 'capabilities'];

// What the baseline refuses has a rule of its own, so that one exemption covers it at either level.
const mayAdd = (name: string): boolean => name === 'NET_BIND_SERVICE' || !BASELINE_CAPABILITIES.includes(name);

export const dropCapabilities: PackRule = {
  summary: 'Every container drops all capabilities, and adds back at most NET_BIND_SERVICE.',
  fix: "Set `securityContext.capabilities` to { drop: ['ALL'] }, and add at most NET_BIND_SERVICE.",
  ...unlessWindows(({ container, isLate }) => {
    const { add = [], drop = [] } = container.securityContext?.capabilities ?? {};
    const late = drop.filter(isLate);
    const kept = { at: [...AT, 'drop'], message: 'The container does not drop ALL capabilities.' };
    return [
      drop.includes('ALL') ? 'pass' : late.length > 0 ? 'unknown' : kept,
      add.map((name, index) =>
        demand(isLate, name, [...AT, 'add', index], mayAdd, 'which the restricted level does not allow'),
      ),
    ];
  }),
};
