import { identity } from '../../kinds/catalog';
import { KIND_NAMED_BY } from '../../pods/references';
import { asData, asList, getOwn, valueAt } from '../../values/data';
import type { Code } from '../../diagnostics/check-codes';
import type { Cursor } from './cursor';

const PORTS: ReadonlySet<unknown> = new Set(['containerPort', 'port', 'targetPort']);
const ACTIONS: ReadonlySet<unknown> = new Set(['httpGet', 'tcpSocket', 'grpc']);

/**
 * Lowering copies what a user wrote once: from a workload to its selectors, probes and companions, and from an object to
 * what refers to it. This tells whether the bad value under the cursor is such a copy, and is reported in another place.
 */
export function isCopy(code: Code, value: unknown, at: Cursor): boolean {
  const { origin, id } = at.subject;
  if (origin !== 'intent' || (typeof value !== 'string' && typeof value !== 'number')) return false;
  if (isInReference(code, value, at) || isContainersPort(value, at)) return true;
  const topic = topicOf(code, value, at);
  // Companions share their workload's name.
  return topic !== undefined && !at.isFirst(JSON.stringify([topic, id.namespace, id.name, String(value)]));
}

function topicOf(code: Code, value: string | number, at: Cursor): string | undefined {
  if (code.startsWith('port/') || PORTS.has(at.path.at(-1))) return 'port';
  if (code === 'name/invalid' || (code === 'label/invalid-value' && value === at.subject.id.name)) return 'name';
  return code.startsWith('label/') || code === 'late/in-selector' ? code : undefined;
}

function isInReference(code: Code, value: string | number, { path, subject, scope }: Cursor): boolean {
  const kind = KIND_NAMED_BY.get(path.at(-1)) ?? KIND_NAMED_BY.get(path.at(-2));
  const name = code === 'name/invalid' ? value : valueAt(subject.object, [...path.slice(0, -1), 'name']);
  if (!kind || typeof name !== 'string') return false;
  const target = scope.find(identity(scope.catalog.kind(kind), name, subject.id.namespace));
  if (code !== 'config/invalid-key') return code === 'name/invalid' && target !== undefined;
  return getOwn(asData(target?.object.data), String(value)) !== undefined;
}

/** A probe or hook with no port takes its container's first. */
function isContainersPort(value: string | number, { path, subject }: Cursor): boolean {
  if (path.at(-1) !== 'port' || !ACTIONS.has(path.at(-2))) return false;
  const container = path.slice(0, path.findLastIndex((step) => typeof step === 'number') + 1);
  const ports = asList(valueAt(subject.object, [...container, 'ports'])).map(asData);
  return ports.some(({ name, containerPort }) => name === value || Object.is(containerPort, value));
}
