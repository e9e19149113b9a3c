import { demand } from '../pack/demand';
import type { PackRule } from '../pack/pack';
import { inBothContexts, isConfined } from './contexts';

const ANNOTATION = 'container.apparmor.security.beta.kubernetes.io/';
const COMPLAINT = 'which turns AppArmor off';

const isConfining = (profile: string | undefined): boolean =>
  !profile || profile === 'runtime/default' || profile.startsWith('localhost/');

const fields = inBothContexts(({ appArmorProfile }, at, isLate) =>
  demand(isLate, appArmorProfile?.type, [...at, 'appArmorProfile', 'type'], isConfined, COMPLAINT),
);

export const appArmor: PackRule = {
  summary: 'AppArmor is not turned off, by field or by annotation.',
  fix: 'Remove it, or use the RuntimeDefault or a Localhost profile.',
  container: fields.container,
  pod(context) {
    const annotations = context.pod.metadata?.annotations ?? {};
    // Where an input gives the keys, only those of containers count: the server refuses any other.
    const keys = context.isLate(annotations)
      ? [context.pod.spec.initContainers ?? [], context.pod.spec.containers].flatMap((list) =>
          list.map(({ name }) => ANNOTATION + name),
        )
      : Object.keys(annotations).filter((key) => key.startsWith(ANNOTATION));
    return [
      fields.pod(context),
      keys.map((key) =>
        demand(context.isLate, annotations[key], ['metadata', 'annotations', key], isConfining, COMPLAINT),
      ),
    ];
  },
};
