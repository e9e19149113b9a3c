import { asData, asList, valueAt, type Data } from '../values/data';
import { podTemplateOf } from '../values/objects';

export type OnNeed = (kind: string, name: unknown) => void;

export function envNeeds(env: unknown, need: OnNeed): void {
  for (const variable of asList(env)) {
    const { valueFrom } = asData(variable);
    if (valueFrom === undefined) continue;
    need('ConfigMap', valueAt(valueFrom, ['configMapKeyRef', 'name']));
    need('Secret', valueAt(valueFrom, ['secretKeyRef', 'name']));
  }
}

function volumeNeeds(volume: unknown, need: OnNeed): void {
  for (const [type, given] of Object.entries(asData(volume))) {
    const source = asData(given);
    if (type === 'configMap') need('ConfigMap', source.name);
    if (type === 'persistentVolumeClaim') need('PersistentVolumeClaim', source.claimName);
    // In a projected volume, a Secret goes by plain `name`.
    need(
      'Secret',
      source.secretName ??
        asData(source.secretRef ?? source.nodePublishSecretRef).name ??
        (type === 'secret' && source.name),
    );
    for (const projection of asList(source.sources)) volumeNeeds(projection, need);
  }
}

/** Calls `need` for the objects whose content an object's pods read. It may also be called with what is no name. */
export function contentNeeds(object: Data, need: OnNeed): void {
  const spec = asData(podTemplateOf(object)?.spec);
  for (const container of [...asList(spec.initContainers), ...asList(spec.containers)]) {
    envNeeds(asData(container).env, need);
    for (const source of asList(asData(container).envFrom)) {
      need('ConfigMap', valueAt(source, ['configMapRef', 'name']));
      need('Secret', valueAt(source, ['secretRef', 'name']));
    }
  }
  for (const volume of asList(spec.volumes)) volumeNeeds(volume, need);
}

/** As `contentNeeds`, for all that the pods need to start. */
export function podNeeds(object: Data, need: OnNeed): void {
  const spec = podTemplateOf(object)?.spec;
  if (spec === undefined) return;
  const { serviceAccountName, priorityClassName, runtimeClassName, imagePullSecrets } = asData(spec);
  need('ServiceAccount', serviceAccountName ?? 'default');
  need('PriorityClass', priorityClassName);
  need('RuntimeClass', runtimeClassName);
  for (const secret of asList(imagePullSecrets)) need('Secret', asData(secret).name);
  contentNeeds(object, need);
}
