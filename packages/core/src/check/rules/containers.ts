import type { Container, ContainerResizePolicy, Lifecycle, PodSpec } from '../../generated/types';
import { among } from '../formats/define';
import { image } from '../formats/image';
import { dnsLabel } from '../formats/names';
import { eachContainer } from '../walk/containers';
import type { Cursor } from '../walk/cursor';
import { reportGated } from '../walk/screen';
import { struct, type Seen } from '../walk/spec';
import { show } from '../../diagnostics/wording';
import { forbid, unique } from './combinators';

const NEEDS_TO_KEEP_RUNNING = ['lifecycle', 'livenessProbe', 'readinessProbe', 'startupProbe'] as const;

function distinctNames(pod: Seen<PodSpec>, at: Cursor): void {
  if (!pod.initContainers && (pod.containers?.length ?? 0) < 2) return;
  const names = new Set<string>();
  eachContainer(pod, at, ({ name }) => {
    if (!name) return;
    if (names.has(name)) {
      const fix = 'Rename one: names must be unique across containers and init containers.';
      at.report('container/duplicate-name', `Two containers are named ${show(name)}.`, fix, 'name');
    }
    names.add(name);
  });
}

/** While its feature gate is off, the server drops a stop signal, and with it a lifecycle that has no hook. */
function isOnlyASignal(lifecycle: Seen<Lifecycle> | null | undefined): boolean {
  return lifecycle?.stopSignal !== undefined && lifecycle.postStart === undefined && lifecycle.preStop === undefined;
}

function fieldsByRole(pod: Seen<PodSpec>, at: Cursor): void {
  eachContainer(pod, at, (container, role) => {
    if (role !== 'sidecar' && container.restartPolicy) {
      const what = role === 'main' ? 'restartPolicy on a main container' : 'A restartPolicy other than "Always"';
      reportGated(what, 'ContainerRestartRules', at, 'restartPolicy');
    }
    if (role === 'init') {
      for (const key of NEEDS_TO_KEEP_RUNNING) {
        if (container[key] === undefined || (key === 'lifecycle' && isOnlyASignal(container.lifecycle))) continue;
        const fix = 'Remove it, or make the container a sidecar with restartPolicy "Always".';
        at.report(
          'container/not-for-init',
          `An init container runs to completion, so it cannot have ${key}.`,
          fix,
          key,
        );
      }
    }
    if (role !== 'init' && pod.restartPolicy !== 'Never') return;
    at.each('resizePolicy', container.resizePolicy, ({ restartPolicy }) => {
      if (restartPolicy !== 'RestartContainer') return;
      const message = 'This container is never restarted, so a resize cannot restart it.';
      at.report('schema/conflicting-fields', message, 'Use "NotRequired".', 'restartPolicy');
    });
  });
}

export const containerSpecs = [
  struct<Container>('Container', {
    required: ['image'],
    formats: { name: dnsLabel, image },
    gated: { restartPolicyRules: 'ContainerRestartRules' },
    rules: [unique('resizePolicy', 'resourceName')],
  }),
  struct<ContainerResizePolicy>('ContainerResizePolicy', {
    formats: { resourceName: among('cpu', 'memory'), restartPolicy: among('NotRequired', 'RestartContainer') },
  }),
  struct<Lifecycle>('Lifecycle', { gated: { stopSignal: 'ContainerStopSignals' } }),
  struct<PodSpec>('PodSpec', {
    rules: [
      distinctNames,
      fieldsByRole,
      (pod, at) => forbid(pod, ['ephemeralContainers'], 'in a manifest: kubectl debug adds them to a running pod', at),
    ],
  }),
];
