import { toYaml } from '@kubeloom/manifests';

/** One way for a value to reach the key `password` of `Secret/db`. */
export interface Route {
  /** Statements that define `inputs` if there are any, `items`, and `db`, a reference to the Secret. */
  readonly code: string;
  readonly files?: Record<string, string>;
  readonly flags?: string[];
  readonly env?: Record<string, string>;
}

export interface Given {
  readonly value: string;
  /** The folder of the model and its files. */
  readonly folder: string;
  readonly helm: string;
  /** More props for the Secret, as code. */
  readonly props: string;
  /** More options for an input, as code. */
  readonly options: string;
}

const own = (fields: string, { props }: Given) => `const db = secret('db', { ${fields}, ${props} }), items = [db];`;
const ofInput = (declared: string, given: Given, value = 'pin') =>
  `const pin = input('pin', { ${declared}, ${given.options} }); inputs.push(pin);\n${own(`stringData: { password: ${value} }`, given)}`;
const manifest = (value: string) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name: 'db' },
  data: { password: btoa(value) },
});

const CHART = {
  'chart/Chart.yaml': 'apiVersion: v2\nname: db\nversion: 1.0.0\n',
  'chart/templates/secret.yaml':
    'apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\ndata:\n  password: {{ b64enc .Values.password }}\n',
  'chart/templates/server.yaml': `apiVersion: apps/v1
kind: Deployment
metadata: { name: server }
spec:
  selector: { matchLabels: { app: server } }
  template:
    metadata:
      labels: { app: server }
      annotations:
        checksum/secret: {{ include (print $.Template.BasePath "/secret.yaml") . | sha256sum }}
    spec:
      containers: [{ name: main, image: "server:1", envFrom: [{ secretRef: { name: db } }] }]
`,
};

export const ROUTES: Record<string, (given: Given) => Route> = {
  'a literal': (given) => ({ code: own(`stringData: { password: '${given.value}' }`, given) }),
  'a literal in base64': (given) => ({ code: own(`data: { password: '${btoa(given.value)}' }`, given) }),
  'a literal beside an input': (given) => ({
    code: ofInput("type: 'string'", given, `\`token=\${pin}\\npassword=${given.value}\``),
    flags: ['--set', 'pin=token'],
  }),
  'a default': (given) => ({ code: ofInput(`default: '${given.value}'`, given) }),
  'a default in a URL': (given) => ({ code: ofInput(`default: '${given.value}'`, given, '`pg://app:${pin}@db`') }),
  '--set': (given) => ({ code: ofInput("type: 'string'", given), flags: ['--set', `pin=${given.value}`] }),
  '--set over a default': (given) => ({
    code: ofInput(`default: 'old${given.value.slice(0, -2)}'`, given),
    flags: ['--set', `pin=${given.value}`],
  }),
  'a `oneOf`': (given) => ({
    code: ofInput(`oneOf: ['${given.value}', 'other']`, given),
    flags: ['--set', `pin=${given.value}`],
  }),
  'env.process': (given) => ({
    code: own("stringData: { password: env.process('PLANTED') }", given),
    env: { PLANTED: given.value },
  }),
  'an included dump': ({ value, folder }) => {
    const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify(manifest(value)) };
    return {
      code: `const items = includeManifests('${folder}/db.yaml'), db = items.secret('db');`,
      files: { 'db.yaml': toYaml([{ ...manifest(value), metadata: { name: 'db', annotations } }]) },
    };
  },
  'an included chart': ({ value, folder, helm }) => ({
    code: `const items = includeChart('db', { chart: '${folder}/chart', helm: '${helm}', values: { password: '${value}' } }), db = items.secret('db');`,
    files: CHART,
  }),
};
