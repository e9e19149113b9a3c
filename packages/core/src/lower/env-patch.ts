import { titleOf } from '../diagnostics/title';
import { mapItems } from '../expressions';
import { asData, isData, type Data } from '../values/data';
import { qualifiedKind } from '../values/objects';
import type { LowerContext } from './context';
import { lowerEnv } from './env';
import { lowering } from './lowering';
import { parseEnvPatch } from './props/env';

const PATCHABLE = ['Deployment', 'StatefulSet', 'DaemonSet', 'CronJob', 'ReplicaSet', 'ReplicationController'];

function targetOf(context: LowerContext): Data | undefined {
  const target = context.follow(context.node.item.intent.target, undefined, []);
  if (!target) return undefined;
  const refuse = (why: string, fix: string): undefined =>
    context.fail('env-patch/invalid-target', [], `${titleOf(target.id)} ${why}.`, fix);
  if (target.node)
    return refuse('is in this bundle, and the two would fight', 'Set the variables on its intent, with `.with()`.');
  if (!PATCHABLE.includes(qualifiedKind(target.id))) {
    return refuse(
      'has no pod template that can change',
      'Set the variables where it is made, such as on its CronJob or Deployment.',
    );
  }
  return { apiVersion: context.bundle.catalog.kind(target.id.kind).versions[0]?.apiVersion, ...target.id };
}

/** Terraform writes an unset `optional` as false, so both backends do. */
function withOptional(variable: Data): Data {
  const sources = Object.entries(asData(variable.valueFrom)).map(([kind, source]) =>
    isData(source) && (kind === 'secretKeyRef' || kind === 'configMapKeyRef')
      ? [kind, { ...source, optional: source.optional ?? false }]
      : [kind, source],
  );
  return isData(variable.valueFrom) ? { ...variable, valueFrom: Object.fromEntries(sources) } : variable;
}

/** An env patch is no Kubernetes object. It takes the shape of one so that it can be ordered and reported like one. */
export const lowerEnvPatch = lowering(parseEnvPatch, (props, context) => {
  const { container, initContainer, force, fieldManager = `kubeloom-${context.owner.name}` } = props;
  if ((container === undefined) === (initContainer === undefined)) {
    const message = 'An env patch changes exactly one container.';
    context.fail('schema/one-of', ['container'], message, 'Give `container` or `initContainer`.');
  }
  const env = mapItems(lowerEnv(props, context) ?? [], (variable) => withOptional(variable as Data));
  if (env.length === 0) {
    const fix = 'Give it `env`, or leave it out of the bundle.';
    context.fail('schema/missing-field', ['env'], 'The env patch sets no variable.', fix);
  }
  return { target: targetOf(context), container, initContainer, env, force, fieldManager };
});
