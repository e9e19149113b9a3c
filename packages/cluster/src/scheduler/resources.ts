import type { k8s, Pointer } from '@kubeloom/core';
import { showAmount, thousandthsOf } from '@kubeloom/core/internal';
import type { Shape } from './board';
import type { Filter } from './filter';

/** The largest request for a resource. */
function requestPointer(pod: k8s.PodSpec, name: string): Pointer {
  if (pod.resources?.requests?.[name] !== undefined) return ['resources', 'requests', name];
  let [most, pointer]: [number, Pointer] = [0, []];
  for (const list of ['containers', 'initContainers'] as const) {
    for (const [index, { resources }] of (pod[list] ?? []).entries()) {
      const amount = thousandthsOf(resources?.requests?.[name] ?? 0);
      if (amount > most) [most, pointer] = [amount, [list, index, 'resources', 'requests', name]];
    }
  }
  return pointer;
}

export function resourceFilter({ requests, spec }: Shape): Filter {
  const wants = requests.map(([name, amount]) => ({
    name,
    amount,
    text: name === 'pods' ? 'as many pods as allowed' : `less than ${showAmount(name, amount)} ${name} free`,
    pointer: requestPointer(spec, name),
  }));
  return ({ free }) => wants.find(({ name, amount }) => (free[name] ?? 0) < amount);
}

function clash(a: k8s.ContainerPort, b: k8s.ContainerPort): boolean {
  const [one, other] = [a, b].map(({ hostIP }) => hostIP || '0.0.0.0');
  const sharesAddress = one === other || one === '0.0.0.0' || other === '0.0.0.0';
  return a.hostPort === b.hostPort && (a.protocol ?? 'TCP') === (b.protocol ?? 'TCP') && sharesAddress;
}

export function portFilter({ hostPorts, spec }: Shape): Filter {
  return ({ pods }) => {
    const taken = hostPorts.find((port) =>
      [...pods].some(({ shape }) => shape.hostPorts.some((each) => clash(port, each))),
    );
    if (!taken) return undefined;
    const index = spec.containers.findIndex(({ ports }) =>
      ports?.some((port) => port.containerPort === taken.containerPort),
    );
    return { text: `the host port ${taken.hostPort} in use`, pointer: index < 0 ? [] : ['containers', index, 'ports'] };
  };
}
