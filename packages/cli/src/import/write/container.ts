import type { k8s } from '@kubeloom/core';
import type { Data } from '@kubeloom/core/internal';
import { call, isBlank, unlessBlank, type Code } from '../code/nodes';
import { withTypedCapabilities } from './capabilities';
import { envFromCode, envProps } from './env';
import { asMap, portsCode } from './lists';
import type { Refer } from './scope';

/** A list that no map can hold is left out, for a patch to add. */
export function containerProps(container: k8s.Container, refer: Refer): Data {
  const { name, image, imagePullPolicy, restartPolicy, workingDir, command, args, ...others } = container;
  const { ports, env, envFrom, volumeMounts, resources, lifecycle, securityContext, ...more } = others;
  const { startupProbe, readinessProbe, livenessProbe, ...rest } = more;
  const firstPort = ports?.find(({ protocol = 'TCP' }) => protocol === 'TCP')?.containerPort;
  return {
    image,
    imagePullPolicy,
    restartPolicy,
    workingDir,
    command,
    args,
    ports: ports && portsCode(ports, 'containerPort'),
    envFrom: envFrom?.map((source) => envFromCode(source, refer)),
    ...envProps(env, refer),
    mounts: asMap(volumeMounts, ({ name, mountPath, ...options }) => [mountPath, { volume: name, ...options }]),
    resources,
    startupProbe: startupProbe && probeCode(startupProbe, firstPort),
    readinessProbe: readinessProbe && probeCode(readinessProbe, firstPort),
    livenessProbe: livenessProbe && probeCode(livenessProbe, firstPort),
    lifecycle: lifecycle && {
      ...lifecycle,
      postStart: lifecycle.postStart && hookCode(lifecycle.postStart, firstPort),
      preStop: lifecycle.preStop && hookCode(lifecycle.preStop, firstPort),
    },
    securityContext: withTypedCapabilities(securityContext),
    ...rest,
  };
}

function aimed<T extends { readonly port: unknown }>({ port, ...rest }: T, firstPort: number | undefined): Data {
  return { port: port === firstPort ? undefined : port, ...rest };
}

function probeCode(probe: k8s.Probe, firstPort: number | undefined): Code {
  const { exec, httpGet, tcpSocket, grpc, ...timing } = probe;
  if ([exec, httpGet, tcpSocket, grpc].filter(Boolean).length !== 1) return probe;
  if (exec?.command) return call('probe.exec', exec.command, unlessBlank(timing));
  if (httpGet) {
    const { path = '/', ...request } = httpGet;
    return call('probe.http', path, unlessBlank({ ...aimed(request, firstPort), ...timing }));
  }
  const action = tcpSocket ?? grpc;
  if (!action) return probe;
  const { port, ...options } = { ...aimed(action, firstPort), ...timing } as Data;
  return call(grpc ? 'probe.grpc' : 'probe.tcp', isBlank(options) ? port : { port, ...options });
}

function hookCode(handler: k8s.LifecycleHandler, firstPort: number | undefined): Code {
  const { exec, httpGet, sleep } = handler;
  if (Object.keys(handler).length !== 1) return handler;
  if (exec?.command) return call('hook.exec', exec.command);
  if (sleep) return call('hook.sleep', sleep.seconds);
  if (!httpGet) return handler;
  const { path = '/', ...request } = httpGet;
  return call('hook.http', path, unlessBlank(aimed(request, firstPort)));
}
