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
    // Its data is sealed for one name, unless it was sealed for a whole namespace or cluster.
    keepsName: ({ metadata }) =>
      !['namespace', 'cluster'].some(
        (scope) => metadata.annotations?.[`sealedsecrets.bitnami.com/${scope}-wide`] === 'true',
      ),
    readyWhen: { conditions: [{ type: 'Synced' }] },
  },
] as const satisfies readonly KindInfo[];
