import type { Container, ContainerPort, PodSpec } from '../../generated/types';
import { portName, portNumber } from '../formats/numbers';
import { eachContainer } from '../walk/containers';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { show } from '../../diagnostics/wording';
import { joined, unique, withDefault } from './combinators';

function hostPorts(pod: Seen<PodSpec>, at: Cursor): void {
  let ofMainContainers: Set<string> | undefined;
  eachContainer(pod, at, ({ ports }, role) => {
    let own: Set<string> | undefined;
    at.each('ports', ports, ({ containerPort, hostPort, hostIP, protocol }) => {
      if (role === 'main' && pod.hostNetwork && hostPort && containerPort && hostPort !== containerPort) {
        const message = `With hostNetwork, hostPort ${hostPort} must equal containerPort ${containerPort}.`;
        return at.report('port/host-conflict', message, 'Remove hostPort.', 'hostPort');
      }
      // The server fills in hostPort on a Pod, and not on a template.
      const port = withDefault(hostPort, pod.hostNetwork && at.kind === 'Pod' ? containerPort : undefined);
      const key = port && joined(port, withDefault(protocol, 'TCP'), hostIP);
      if (!key) return;
      const taken = role === 'main' ? (ofMainContainers ??= new Set()) : (own ??= new Set());
      if (taken.has(key))
        at.report('port/host-conflict', `Host port ${port} is used twice.`, 'Give each its own port.');
      taken.add(key);
    });
  });
}

/** The containers of a pod share one network, and the server checks each by itself. */
function sharedPorts(pod: Seen<PodSpec>, at: Cursor): void {
  if (!pod.initContainers && pod.containers?.length === 1 && (pod.containers[0]?.ports?.length ?? 0) < 2) return;
  const numbers = new Map<string, Seen<Container>>();
  const names = new Map<string, Seen<Container>>();
  eachContainer(pod, at, (container, role) => {
    if (role === 'init') return;
    at.each('ports', container.ports, ({ name, containerPort, protocol }) => {
      const key = containerPort && joined(containerPort, withDefault(protocol, 'TCP'));
      const listener = key ? numbers.get(key) : undefined;
      const namesake = name ? names.get(name) : undefined;
      if (listener === container) {
        const message = `The container declares port ${key} twice, which server-side apply rejects.`;
        at.report(
          'apply/duplicate-key',
          message,
          'Remove one of them. Several Service ports can target the same container port.',
        );
      } else if (listener) {
        const message = `Containers ${show(listener.name)} and ${show(container.name)} both use port ${key}, and only one can listen on it.`;
        at.report('port/shared', message, 'Move one to another port.');
      } else if (namesake && namesake !== container) {
        const message = `Container ${show(namesake.name)} also has a port named ${show(name)}, and a Service reaches only one of them.`;
        at.report('port/ambiguous-name', message, 'Rename one.', 'name');
      }
      if (key) numbers.set(key, container);
      if (name) names.set(name, container);
    });
  });
}

export const portSpecs = [
  struct<ContainerPort>('ContainerPort', {
    formats: { name: portName, containerPort: portNumber, hostPort: portNumber },
  }),
  struct<Container>('Container', { rules: [unique('ports', 'name', 'port/duplicate-name')] }),
  struct<PodSpec>('PodSpec', { rules: [hostPorts, sharedPorts] }),
];
