import type * as K from '../../generated/types';
import { text } from '../formats/define';
import { nonNegative, portNumber, portNumberOrName, positive } from '../formats/numbers';
import { isDoubtfulPort } from '../walk/listening';
import { callsOf, eachHandler, HOOKS, PROBES } from '../walk/commands';
import { eachContainer } from '../walk/containers';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { didYouMean, listOf, show } from '../../diagnostics/wording';
import { exactlyOne, forbid, withDefault } from './combinators';

const DEFAULT_GRACE_SECONDS = 30;
const SECONDS_IN: Readonly<Record<string, number>> = { s: 1, m: 60, h: 3600 };

const headerName = text(
  'value/malformed',
  'the name of an HTTP header',
  'Use letters, digits and "-".',
  /^[-A-Za-z0-9]+$/,
);

function fieldsByPurpose(probe: Seen<K.Probe>, at: Cursor): void {
  if (at.field === 'readinessProbe')
    return forbid(probe, ['terminationGracePeriodSeconds'], 'on a readiness probe', at);
  if (!probe.successThreshold || probe.successThreshold === 1) return;
  const message = `successThreshold is ${probe.successThreshold}, but it must be 1 on a liveness or startup probe.`;
  at.report('probe/success-threshold', message, 'Remove it. Did you mean failureThreshold?', 'successThreshold');
}

function secondsIn(time: string | null | undefined): number {
  const [, amount = 0, unit = 's'] = /^(\d+(?:\.\d+)?)([smh])?$/.exec(time ?? '') ?? [];
  return Number(amount) * (SECONDS_IN[unit] ?? 1);
}

function sleepsWithinGrace(pod: Seen<K.PodSpec>, at: Cursor): void {
  const given = withDefault(pod.terminationGracePeriodSeconds, DEFAULT_GRACE_SECONDS);
  // On a Pod, and not on a template, the server takes a negative period for 1.
  const grace = given !== null && given < 0 && at.kind === 'Pod' ? 1 : given;
  eachContainer(pod, at, ({ lifecycle }) => {
    if (!lifecycle || grace === null) return;
    const slept = Math.max(
      0,
      ...callsOf('sleep', lifecycle.preStop?.exec?.command ?? []).map(([time]) => secondsIn(time)),
    );
    if (slept > Math.max(grace, 0)) {
      const message = `The hook sleeps ${slept} seconds, and the kubelet kills it when the pod's grace period of ${grace} ends.`;
      const fix = 'Raise terminationGracePeriodSeconds to cover the hook and the shutdown after it, or sleep less.';
      at.report('hook/outlasts-grace', message, fix, 'lifecycle', 'preStop', 'exec', 'command');
    }
    for (const hook of HOOKS) {
      const seconds = lifecycle[hook]?.sleep?.seconds;
      if (!seconds || seconds <= grace) continue;
      const message = `The hook sleeps ${seconds} seconds, longer than the pod's grace period of ${grace}.`;
      at.report(
        'value/out-of-range',
        message,
        'Sleep less, or raise terminationGracePeriodSeconds.',
        'lifecycle',
        hook,
        'sleep',
        'seconds',
      );
    }
  });
}

function probesAimAtPorts(pod: Seen<K.PodSpec>, at: Cursor): void {
  eachContainer(pod, at, (container, role) => {
    if (role === 'init') return;
    if (pod.hostNetwork === undefined) hostsAreThePods(container, at);
    if (container.ports === null) return;
    if (container.lifecycle) hooksAimAtPorts(container, at);
    for (const probe of PROBES) {
      const { httpGet, tcpSocket, grpc } = container[probe] ?? {};
      const action = httpGet ?? tcpSocket ?? grpc;
      if (!action?.port) continue;
      const { port } = action;
      if (container.ports?.some((own) => own.name === port || own.containerPort === port)) continue;
      const elsewhere = (httpGet ?? tcpSocket)?.host !== undefined;
      at.within([probe, httpGet ? 'httpGet' : tcpSocket ? 'tcpSocket' : 'grpc', 'port'], () => {
        if (typeof port === 'string') reportUnknownName(port, container, at);
        else if (!elsewhere) checkNumber(port, container, pod, at);
      });
    }
  });
}

function hostsAreThePods(container: Seen<K.Container>, at: Cursor): void {
  eachHandler(container, at, ({ httpGet, tcpSocket }, runBy) => {
    const host = (httpGet ?? tcpSocket)?.host;
    if (!host || !/^(localhost|127\.[\d.]+|0\.0\.0\.0|::1?)$/.test(host)) return;
    const message = `The kubelet makes this request itself, so ${show(host)} is the node and not the pod.`;
    const fix = `Remove host. If the program listens only on loopback, use an exec ${runBy}.`;
    at.report('probe/node-address', message, fix, httpGet ? 'httpGet' : 'tcpSocket', 'host');
  });
}

function hooksAimAtPorts({ lifecycle, ports }: Seen<K.Container>, at: Cursor): void {
  for (const hook of HOOKS) {
    const port = lifecycle?.[hook]?.httpGet?.port;
    if (typeof port !== 'string' || ports?.some(({ name }) => name === port || name === null)) continue;
    const message = `The hook names the port ${show(port)}, which its container does not have, so it always fails.`;
    at.report(
      'hook/unknown-port-name',
      message,
      'Add that port to the container, or use a port number.',
      'lifecycle',
      hook,
      'httpGet',
      'port',
    );
  }
}

function reportUnknownName(port: string, { name, ports }: Seen<K.Container>, at: Cursor): void {
  if (
    ports?.some((own) => own.name === null || own.containerPort === undefined) ||
    !at.isFirstHere(`probe ${name} ${port}`)
  )
    return;
  const names = (ports ?? []).flatMap((own) => own.name ?? []);
  const message = `The probe names the port ${show(port)}, which its container does not have, so it can never pass.`;
  at.report(
    'probe/unknown-port-name',
    message,
    `${didYouMean(port, names)}Add that port to the container, or use a port number.`,
  );
}

function checkNumber(port: number, container: Seen<K.Container>, pod: Seen<K.PodSpec>, at: Cursor): void {
  if (
    !container.ports ||
    !isDoubtfulPort(port, container.ports, pod, at) ||
    !at.isFirstHere(`probe ${container.name} ${port}`)
  )
    return;
  const declared = listOf(
    container.ports.flatMap((own) => own.containerPort ?? []),
    'and',
  );
  const message = `The probe uses port ${port}, but the container declares only ${declared}.`;
  at.report(
    'probe/undeclared-port',
    message,
    `Probe a declared port, or declare ${port} if the container listens there.`,
  );
}

export const probeSpecs = [
  struct<K.Probe>('Probe', {
    formats: {
      initialDelaySeconds: nonNegative,
      timeoutSeconds: nonNegative,
      periodSeconds: nonNegative,
      successThreshold: nonNegative,
      failureThreshold: nonNegative,
      terminationGracePeriodSeconds: positive,
    },
    rules: [exactlyOne('exec', 'httpGet', 'tcpSocket', 'grpc'), fieldsByPurpose],
  }),
  struct<K.LifecycleHandler>('LifecycleHandler', { rules: [exactlyOne('exec', 'httpGet', 'tcpSocket', 'sleep')] }),
  struct<K.ExecAction>('ExecAction', { required: ['command'] }),
  struct<K.HTTPGetAction>('HTTPGetAction', { formats: { port: portNumberOrName } }),
  struct<K.HTTPHeader>('HTTPHeader', { formats: { name: headerName }, optional: ['value'] }),
  struct<K.TCPSocketAction>('TCPSocketAction', { formats: { port: portNumberOrName } }),
  struct<K.GRPCAction>('GRPCAction', { formats: { port: portNumber } }),
  struct<K.SleepAction>('SleepAction', { formats: { seconds: nonNegative }, optional: ['seconds'] }),
  struct<K.PodSpec>('PodSpec', { rules: [sleepsWithinGrace, probesAimAtPorts] }),
];
