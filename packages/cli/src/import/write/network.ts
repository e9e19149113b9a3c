import type { k8s } from '@kubeloom/core';
import { asData, asList, podTemplateOf, servicePorts, type Data } from '@kubeloom/core/internal';
import { unlessBlank, use, type Code } from '../code/nodes';
import type { Entry } from '../read/entry';
import { specOf } from '../read/forms';
import { isSame } from '../verify/difference';
import { asMap, portsCode } from './lists';
import type { Scope } from './scope';

function offeredPorts(workload: Entry | undefined): Data[] {
  const pod = asData(workload && podTemplateOf(workload.object)?.spec) as Partial<k8s.PodSpec>;
  const sidecars = pod.initContainers?.filter(({ restartPolicy }) => restartPolicy === 'Always') ?? [];
  return [...(pod.containers ?? []), ...sidecars].flatMap(({ ports = [] }) => ports.map(asData));
}

const spelledOut = (port: Data): Data => ({
  ...port,
  targetPort: port.targetPort ?? port.port,
  protocol: port.protocol ?? 'TCP',
});

/** A Service's spec, less its selector. Its ports say only what does not follow from those of its workload. */
export function serviceSpecProps(entry: Entry, workload: Entry | undefined): Data {
  const { selector, ports, type, ...rest } = specOf(entry);
  const offered = offeredPorts(workload);
  const wanted = asList(ports).map(asData).map(spelledOut);
  const comesTo = (given: unknown, result: readonly Data[]): boolean =>
    isSame(servicePorts(given, offered).map(spelledOut), result);

  const shortest = wanted.map((full) => {
    const { name, port, targetPort, protocol, ...more } = full;
    const choices = [{}, { targetPort }, { protocol }].map((some) => ({ name, port, ...some, ...more }));
    return (choices.find((choice) => comesTo([choice], [full])) ?? full) as Data & { name?: string };
  });
  return { type, ports: comesTo(undefined, wanted) ? undefined : portsCode(shortest, 'port'), ...rest };
}

export function serviceProps(entry: Entry, scope: Scope): Data {
  const workload = scope.links.targets.get(entry);
  const pods = workload ? { to: use(scope.variableOf(workload)) } : { selector: specOf(entry).selector };
  return { ...pods, ...serviceSpecProps(entry, workload) };
}

/** The rules keep Kubernetes' shape: `allowTo` would add one for DNS. */
export function networkPolicyProps(entry: Entry, scope: Scope): Data {
  const workload = scope.links.targets.get(entry);
  const { podSelector, ...rest } = specOf(entry);
  return { podSelector: workload ? use(scope.variableOf(workload)) : unlessBlank(podSelector), ...rest };
}

export function ingressProps(entry: Entry, scope: Scope): Data {
  const { defaultBackend, rules, tls, ...rest } = specOf(entry) as k8s.IngressSpec;
  const backend = (given: k8s.IngressBackend): Code => backendCode(given, entry, scope);
  return {
    ...rest,
    tls: tls?.map((each) => ({ ...each, secretName: scope.refer('Secret', each.secretName, entry) })),
    defaultBackend: defaultBackend && backend(defaultBackend),
    rules: rules?.map(({ host, http }) => {
      const paths = asMap(http?.paths, (each) => [
        each.pathType === 'Prefix' ? each.path : undefined,
        backend(each.backend),
      ]);
      if (paths || !http) return { host, paths };
      return { host, http: { paths: http.paths.map((each) => ({ ...each, backend: backend(each.backend) })) } };
    }),
  };
}

function backendCode(backend: k8s.IngressBackend, from: Entry, scope: Scope): Code {
  const { name, port: { name: portName, number } = {} } = backend.service ?? {};
  const port = portName ?? number;
  // To the AWS load balancer controller, this port makes the name that of an action.
  if (!name || port === undefined || port === 'use-annotation' || backend.resource) return backend;
  const service = scope.find('Service', name, from);
  if (!service) return { to: scope.refer('Service', name, from), port };

  const ports = asList(specOf(service).ports).map(asData);
  if (!ports.some((each) => each.name === port || each.port === port)) return backend;
  const workload = scope.links.fields.get(service) === 'expose' ? scope.links.targets.get(service) : undefined;
  const to = workload ? use(scope.variableOf(workload)) : scope.refer('Service', name, from);
  return port === (ports[0]?.name ?? ports[0]?.port) ? to : { to, port };
}
