const hook = (name: string, events: string): string => `apiVersion: batch/v1
kind: Job
metadata:
  name: {{ .Release.Name }}-${name}
  annotations:
    helm.sh/hook: ${events}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: {{ .Values.image }}
`;

/** A chart in the manner of published ones: helpers, a subchart, a CRD, hooks, and a password that it makes up. */
export const postgresChart: Readonly<Record<string, string>> = {
  'Chart.yaml': "apiVersion: v2\nname: postgres\nversion: 1.0.0\nkubeVersion: '>=1.25.0-0'\n",
  'values.yaml':
    'image: registry.example/postgres:17\nport: 5432\nmemory: 1Gi\nhooks: false\npeers: false\ntuning: none\n',
  'values.schema.json': JSON.stringify({ properties: { token: { type: 'string', pattern: '^t-' } } }),
  'crds/backups.yaml': `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: backups.postgres.example
spec:
  group: postgres.example
  names: { kind: Backup, plural: backups }
  scope: Namespaced
  versions: [{ name: v1, served: true, storage: true, schema: { openAPIV3Schema: { type: object } } }]
`,
  'charts/metrics/Chart.yaml': 'apiVersion: v2\nname: metrics\nversion: 1.0.0\n',
  'charts/metrics/templates/config.yaml': `apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-metrics
data:
  {{ .Values.key | default "version" }}: {{ .Capabilities.KubeVersion.Minor | quote }}
  monitored: {{ .Capabilities.APIVersions.Has "monitoring.coreos.com/v1" | quote }}
`,
  'templates/_helpers.tpl': '{{- define "labels" -}}\napp: {{ .Release.Name }}\n{{- end }}\n',
  'templates/secret.yaml': `{{- if .Values.refuse }}{{ fail (printf "%q and %s are too weak" .Values.password (b64enc .Values.password)) }}{{ end -}}
apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}
  namespace: {{ .Release.Namespace }}
data:
  password: {{ .Values.password | default (randAlphaNum 16) | b64enc }}
  {{- if .Values.peers }}
  peers: {{ printf "%s.%s.svc" .Release.Name .Release.Namespace | b64enc }}
  {{- end }}
`,
  'templates/server.yaml': `apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}
spec:
  selector: {{- include "labels" . | nindent 4 }}
  ports:
    - name: sql
      port: {{ .Values.port }}
      targetPort: sql
---
apiVersion: apps/v1
kind: StatefulSet
# Source: upstream/templates/vendored.yaml
metadata:
  name: {{ .Release.Name }}
  namespace: {{ .Release.Namespace }}
spec:
  serviceName: {{ .Release.Name }}
  selector:
    matchLabels: {{- include "labels" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "labels" . | nindent 8 }}
    spec:
      containers:
        - name: postgres
          image: {{ .Values.image }}
          ports:
            - name: sql
              containerPort: 5432
          resources:
            limits:
              memory: {{ .Values.memory }}
`,
  'templates/hooks.yaml': `{{- if .Values.hooks }}\n${[
    hook('init', 'pre-install'),
    hook('seed', 'post-install'),
    hook('drop', 'pre-delete'),
    hook('ping', 'test'),
  ].join('---\n')}{{- end }}\n`,
};
