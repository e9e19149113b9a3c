export const CONFIG = `apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  greeting: héllo 世界
`;

export const DEPLOYMENT = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels: { app: web }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers:
        - name: main
          image: web:1
          ports:
            - containerPort: 8080
          env:
            - name: GREETING
              valueFrom:
                configMapKeyRef: { name: settings, key: greeting }
`;

export const SERVICE = `apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  selector: { app: web }
  ports:
    - port: 8080
`;

export const SECRET = `apiVersion: v1
kind: Secret
metadata:
  name: db
stringData:
  password: hunter2
`;

/** `hunter2`, as text or as base64. */
export const PASSWORD = /hunter|aHVudGVy/;

/** Anything but a line break that a terminal would act on. */
export const CONTROL = /[^\P{Cc}\n]|\u202e/u;

export const documents = (...texts: string[]): string => texts.join('---\n');

export const asItems = (...texts: string[]): string =>
  `apiVersion: v1\nkind: List\nitems:\n${texts.map((text) => `- ${text.trimEnd().replaceAll('\n', '\n  ')}\n`).join('')}`;

export const badgeCrd = (rule = 'size(self) > 1') => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: badges.acme.example }
spec:
  group: acme.example
  names: { kind: Badge, plural: badges }
  scope: Cluster
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                note: { type: string, nullable: true }
                secretName: { type: string, x-kubernetes-validations: [{ rule: '${rule}', message: too short }] }
`;
