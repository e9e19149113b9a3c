import type { Container, ContainerPort, PodSpec } from '../../generated/types';
import { allContainers } from './containers';
import type { Cursor } from './cursor';
import type { Seen } from './spec';
import { closest } from '../../diagnostics/wording';

/** Servers with this many ports tend to have more, such as one for health, that their manifests do not list. */
const MANY_PORTS = 3;

/** A port works undeclared. So it is doubtful only where others are `declared`, and the pod shows no sign of it. */
export function isDoubtfulPort(
  port: number,
  declared: readonly Seen<ContainerPort>[],
  pod: Seen<PodSpec>,
  at: Cursor,
): boolean {
  const containers = allContainers(pod);
  if (!declared.length || containers.some((container) => declares(container, port) || mentions(container, port)))
    return false;
  if (at.subject.origin === 'intent' || declared.length < MANY_PORTS) return true;
  return (
    port < 10_000 &&
    closest(
      String(port),
      declared.map(({ containerPort }) => String(containerPort)),
    ) !== undefined
  );
}

function declares({ ports }: Seen<Container>, port: number): boolean {
  return ports === null || !!ports?.some(({ containerPort }) => !containerPort || containerPort === port);
}

/** A program that is given the number probably listens on it. */
function mentions({ command, args, env }: Seen<Container>, port: number): boolean {
  const words = [...(command ?? []), ...(args ?? []), ...(env ?? []).map(({ value }) => value)];
  return words.some((word) => word?.split(/\D+/).includes(String(port)));
}
