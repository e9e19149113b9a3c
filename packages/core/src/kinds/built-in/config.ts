import { valueAt } from '../../values/data';
import type { BuiltInKind } from '../info/kind-info';
import { fixed, updatesPass, type UpdateCheck } from '../info/update';

const ACCOUNT_NAME = ['metadata', 'annotations', 'kubernetes.io/service-account.name'];

const frozenContent: UpdateCheck = (update) => {
  const changed = update.old('immutable') === true ? fixed('data', 'binaryData', 'immutable')(update) : [];
  return changed.map(({ pointer }) => ({ pointer, reason: 'cannot change once `immutable` is set' }));
};

export const config: readonly BuiltInKind[] = [
  { group: '', kind: 'ConfigMap', preexisting: ['kube-root-ca.crt'], immutable: updatesPass(frozenContent) },
  {
    group: '',
    kind: 'Secret',
    // The token controller deletes a token whose account does not exist yet.
    needs: (secret) =>
      secret.type === 'kubernetes.io/service-account-token'
        ? [{ kind: 'ServiceAccount', name: valueAt(secret, ACCOUNT_NAME) as string, pointer: ACCOUNT_NAME }]
        : [],
    immutable: updatesPass(fixed('type'), frozenContent),
  },
];
