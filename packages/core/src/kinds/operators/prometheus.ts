import type { KindInfo, LabelLink } from '../info/kind-info';
import { fieldAt, fieldsAt, secretsAt } from '../info/links';

const group = 'monitoring.coreos.com';
const CREDENTIALS = ['basicAuth.username', 'basicAuth.password', 'bearerTokenSecret', 'authorization.credentials'];

/** @param portFields - The fields of an endpoint that give a port of what is selected. */
function monitor(
  kind: LabelLink['kind'],
  endpoints: string,
  portFields: string[],
): Pick<KindInfo, 'selects' | 'needs'> {
  return {
    selects(object) {
      const named = fieldsAt<string>(object, 'spec.namespaceSelector.matchNames.*').map(({ value }) => value);
      return fieldsAt<object>(object, 'spec.selector').map(({ value, pointer }) => ({
        kind,
        selector: value,
        namespaces: fieldAt(object, 'spec.namespaceSelector.any') ? 'all' : named.length > 0 ? named : undefined,
        ports: portFields.flatMap((field) => fieldsAt<string | number>(object, `spec.${endpoints}.*.${field}`)),
        pointer,
      }));
    },
    needs: (object) => secretsAt(object, ...CREDENTIALS.map((field) => `spec.${endpoints}.*.${field}`)),
  };
}

export const prometheus = [
  { group, kind: 'ServiceMonitor', ...monitor('Service', 'endpoints', ['port']) },
  { group, kind: 'PodMonitor', ...monitor('Pod', 'podMetricsEndpoints', ['port', 'portNumber']) },
] as const satisfies readonly KindInfo[];
