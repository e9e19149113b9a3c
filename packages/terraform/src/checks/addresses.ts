import { idKey } from '@kubeloom/core/internal';
import type { Context } from './context';
import { clusterKey } from './stack-index';

export function checkAddresses({ items, index, writer, report }: Context): void {
  const taken = new Map<string, string>();
  for (const item of items) {
    const { subject, settings, patch } = item;
    const { address } = settings;
    const key = idKey(subject.id);
    const sibling = taken.get(address);
    const elsewhere = index?.addresses.get(address);
    const twin = patch ? undefined : index?.objects.get(clusterKey(item, writer));
    taken.set(address, key);

    // An object that is listed twice is core's to report.
    if (elsewhere !== undefined || (sibling !== undefined && sibling !== key)) {
      report('cdktf/duplicate-address', {
        subject,
        message: `Its Terraform address, ${address}, is already used by ${elsewhere ?? sibling?.replace('//', '/')}.`,
        fix: `Give the bundle an addressPrefix, or this object an address under resources['${key.replace('//', '/')}'].`,
        locked: true,
      });
    } else if (twin !== undefined) {
      report('cdktf/duplicate-object', {
        subject,
        message: `${twin} has the same object and the same provider, and either would delete it when it leaves that bundle.`,
        fix: 'Give each bundle its own provider or namespace, or list the object once and use existing(...) in the other.',
      });
    }
  }
}
