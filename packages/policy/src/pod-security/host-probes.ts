import { demand, isUnset } from '../pack/demand';
import type { PackRule } from '../pack/pack';

const ACTIONS = ['httpGet', 'tcpSocket'] as const;

export const hostProbes: PackRule = {
  summary: 'No probe or hook names a host.',
  fix: "Remove `host`: the pod's own address is the default. For a virtual host, send a Host header.",
  container({ container: { livenessProbe, readinessProbe, startupProbe, lifecycle }, isLate }) {
    const handlers = [
      [['livenessProbe'], livenessProbe],
      [['readinessProbe'], readinessProbe],
      [['startupProbe'], startupProbe],
      [['lifecycle', 'postStart'], lifecycle?.postStart],
      [['lifecycle', 'preStop'], lifecycle?.preStop],
    ] as const;
    return handlers.map(([at, handler]) =>
      handler
        ? ACTIONS.map((action) =>
            demand(
              isLate,
              handler[action]?.host,
              [...at, action, 'host'],
              isUnset,
              'which makes the kubelet call that host',
            ),
          )
        : 'pass',
    );
  },
};
