import type { k8s } from '@kubeloom/core';
import { asData, getOwn, podTemplateOf, type Data } from '@kubeloom/core/internal';
import { call, isBlank, unlessBlank, type Code } from '../code/nodes';
import type { Entry } from '../read/entry';
import { specOf } from '../read/forms';
import { isSame } from '../verify/difference';
import { splitAffinity } from './affinity';
import { companionProps } from './companions';
import { claimProps, pullSecretsCode } from './config';
import { containerProps } from './container';
import { asMap } from './lists';
import type { Refer, Scope } from './scope';
import { volumeCode } from './volumes';

export function workloadProps(entry: Entry, scope: Scope): Data {
  const { kind } = entry.id;
  const refer: Refer = (of, name) => scope.refer(of, name, entry);
  const { selector: given, ...controller } = controllerProps(entry, scope);
  const selector = given as k8s.LabelSelector | undefined;
  const { metadata, spec } = (podTemplateOf(entry.object) ?? {}) as k8s.PodTemplateSpec;
  const { containers, initContainers, volumes, serviceAccountName, serviceAccount, ...others } = spec ?? {};
  const { priorityClassName, runtimeClassName, tolerations, affinity, imagePullSecrets, restartPolicy, ...pod } =
    others as k8s.PodSpec;
  const byName = (list: readonly k8s.Container[] | undefined): Data | undefined =>
    asMap(list, (container) => [container.name, containerProps(container, refer)]);
  const placement = splitAffinity(affinity, selector);

  return {
    ...controller,
    selector: selectorCode(entry, selector),
    serviceAccount: refer('ServiceAccount', serviceAccountName ?? serviceAccount),
    initContainers: byName(initContainers),
    containers: byName(containers) ?? {},
    volumes: asMap(volumes, ({ name, ...source }) => [name, volumeCode(source, refer)]),
    scheduling: unlessBlank({
      priority: refer('PriorityClass', priorityClassName),
      runtimeClass: refer('RuntimeClass', runtimeClassName),
      ...placement.scheduling,
      tolerations,
    }),
    pod: unlessBlank({
      ...(kind === 'Pod' ? {} : templateProps(metadata, selector?.matchLabels)),
      restartPolicy: restartPolicy === 'Never' && (kind === 'Job' || kind === 'CronJob') ? undefined : restartPolicy,
      imagePullSecrets: pullSecretsCode(imagePullSecrets, refer),
      ...pod,
      affinity: placement.rest,
    }),
    ...companionProps(entry, scope),
  };
}

/** The controller's own fields, with its selector as Kubernetes has it. */
function controllerProps(entry: Entry, scope: Scope): Data {
  if (entry.id.kind === 'Pod') return {};
  const { template, jobTemplate, serviceName, volumeClaimTemplates, ...own } = specOf(entry);
  const { template: _, selector = own.selector, ...job } = specOf(entry, 'jobTemplate', 'spec');
  const claims = volumeClaimTemplates as readonly k8s.PersistentVolumeClaim[] | undefined;
  return {
    ...own,
    selector,
    job: unlessBlank({ ...templateProps(asData(jobTemplate).metadata as k8s.ObjectMeta | undefined), ...job }),
    serviceName: governingService(serviceName as string | undefined, entry, scope),
    volumeClaimTemplates: asMap(claims, ({ metadata: { name, ...metadata } = {}, spec }) => [
      name,
      { ...templateProps(metadata), ...claimProps(spec) },
    ]),
  };
}

function governingService(name: string | undefined, entry: Entry, scope: Scope): Code {
  if (scope.links.companions.get(entry)?.has('headless')) return undefined;
  const service = name === undefined ? undefined : scope.find('Service', name, entry);
  // A Service that is declared after its workload is not yet at hand.
  return service && scope.links.targets.has(service) ? call('ref.service', name) : scope.refer('Service', name, entry);
}

/** A template's metadata, without the labels that the selector gives it. */
function templateProps(given: k8s.ObjectMeta | undefined, selected: Data = {}): Data {
  const { labels = {}, annotations, ...metadata } = given ?? {};
  const own = Object.entries(labels).filter(([key, value]) => getOwn(selected, key) !== value);
  return { labels: unlessBlank(Object.fromEntries(own)), annotations, metadata: unlessBlank(metadata) };
}

function selectorCode({ id }: Entry, selector: k8s.LabelSelector | undefined): Code {
  if (!selector) return null;
  if (selector.matchExpressions || isBlank(selector)) return selector;
  const usual = { 'app.kubernetes.io/name': id.name, 'kubeloom/kind': id.kind.toLowerCase() };
  return isSame(selector.matchLabels, usual) ? undefined : selector.matchLabels;
}
