import type { KindInfo } from '../info/kind-info';
import { fieldAt, keysAt } from '../info/links';

export const sealedSecrets = [
  {
    group: 'bitnami.com',
    kind: 'SealedSecret',
    provides: {
      secret: {
        kind: 'Secret',
        name: ({ metadata }) => metadata.name,
        // The old `data` seals a whole Secret, and a Secret that is only patched keeps keys of its own.
        keys: (sealed) =>
          fieldAt(sealed, 'spec.data') ||
          keysAt(sealed, 'metadata.annotations').includes('sealedsecrets.bitnami.com/patch')
            ? undefined
            : [...keysAt(sealed, 'spec.encryptedData'), ...keysAt(sealed, 'spec.template.data')],
      },
    },
    readyWhen: { conditions: [{ type: 'Synced' }] },
  },
] as const satisfies readonly KindInfo[];
