import { isHandle } from '../expressions';
import type * as k8s from '../generated/types';
import type { WithInputs, WithInputsInside } from '../inputs/types';
import { asData, type Data } from '../values/data';
import type { Hook, Probe, WithDefaultPort } from './types/container';

/** When and how often a probe runs. Each field has Kubernetes' default. */
export type ProbeTiming = Omit<k8s.Probe, 'exec' | 'httpGet' | 'tcpSocket' | 'grpc'>;

/** An HTTP request. The default `port` is the container's first TCP port. */
export type HttpOptions = Omit<WithDefaultPort<k8s.HTTPGetAction>, 'path'>;

const ACTION_FIELDS = ['port', 'host', 'scheme', 'httpHeaders', 'service'];

function probeOf(action: string, fixed: Data, options: unknown): Probe {
  // An input in the place of the options shows here as an altered one, which the build refuses.
  const entries = Object.entries(isHandle(options) ? options : asData(options));
  const fields = (ofAction: boolean): Data =>
    Object.fromEntries(entries.filter(([key]) => ACTION_FIELDS.includes(key) === ofAction));
  return { [action]: { ...fixed, ...fields(true) }, ...fields(false) };
}

/** A lone port, or anything that is not a map of options, is taken for the port and checked as one. */
const withPort = (options: unknown): unknown =>
  options === undefined || options === asData(options) ? options : { port: options };

/** Readiness, liveness and startup probes. A port is a name or number. Default: the container's first TCP port. */
export const probe = Object.freeze({
  /** Passes on a status from 200 to 399. */
  http: (
    path: WithInputs<string>,
    portOrOptions?: WithInputs<number | string> | WithInputsInside<HttpOptions & ProbeTiming>,
  ): Probe => probeOf('httpGet', { path }, withPort(portOrOptions)),

  /** Passes when the port accepts a connection. */
  tcp: (
    portOrOptions?: WithInputs<number | string> | WithInputsInside<WithDefaultPort<k8s.TCPSocketAction> & ProbeTiming>,
  ): Probe => probeOf('tcpSocket', {}, withPort(portOrOptions)),

  /** Passes when the gRPC health service answers `SERVING`. */
  grpc: (
    portOrOptions?: WithInputs<number | string> | WithInputsInside<WithDefaultPort<k8s.GRPCAction> & ProbeTiming>,
  ): Probe => probeOf('grpc', {}, withPort(portOrOptions)),

  /** Passes when the command, run with no shell, exits with 0. */
  exec: (command: WithInputs<readonly string[]>, options?: WithInputsInside<ProbeTiming>): Probe =>
    probeOf('exec', { command }, options),
});

/** Hooks for `lifecycle.postStart` and `lifecycle.preStop`. */
export const hook = Object.freeze({
  /** Runs a command, with no shell. */
  exec: (command: WithInputs<readonly string[]>): Hook => ({ exec: { command } }) as Hook,

  /** Sends a GET request. */
  http: (path: WithInputs<string>, portOrOptions?: WithInputs<number | string> | WithInputsInside<HttpOptions>): Hook =>
    probeOf('httpGet', { path }, withPort(portOrOptions)),

  /** Waits, as a `preStop` does to let load balancers drain. Needs Kubernetes 1.30. */
  sleep: (seconds: WithInputs<number>): Hook => ({ sleep: { seconds } }) as Hook,
});
