import { configMap, daemonSet, deployment, job, probe, secret, service } from '@kubeloom/core';
import { containerOf, envOf, main } from './objects';
import type { Scenarios } from './scenarios';

/** Strings that YAML 1.1 reads as something else. */
export const YAML_TRAPS = ['on', 'no', '0755', '0o755', '0X1F', '1e3', '12:30', '=', '<<', '~'];

/** Strings that Terraform, or cdktf's HCL writer, reads as something else. */
export const TEMPLATE_TRAPS = [
  '${HOME}',
  '%{x}',
  '$${X}',
  '${A_${B}}',
  'back\\slash\\',
  'a\r\nb\n',
  '😀',
  '$',
  '${x:-',
  '}',
  '"quoted"',
  '{"a": [1]}',
  '[1]',
  '42',
  'null',
  'EOF\nEOF\n',
  'return\r',
  'String Map Token Value',
];

export function numbered(values: readonly string[]): Record<string, string> {
  return Object.fromEntries(values.map((value, index) => [`V${index}`, value]));
}

const KEYS = ['for', 'value', 'dynamic', '-a', '1', 'null', 'camelCase', '.dot'];

/** What every engine, provider version, fork of cdktf and output syntax must get right. Each needs one update. */
export const CORE_SCENARIOS: Scenarios = {
  'text stays text, alone and on both sides of a token': {
    items({ name, edit, unknown }) {
      const token = unknown(edit('one', '${two}'));
      const data = numbered([...TEMPLATE_TRAPS, ...TEMPLATE_TRAPS.map((text) => text + token + text)]);
      return [
        deployment(name, main({ env: data })),
        configMap(name, { data }),
        secret(name, { stringData: data, annotations: data }),
      ];
    },
    check([web, settings], { edit }) {
      const data = numbered([...TEMPLATE_TRAPS, ...TEMPLATE_TRAPS.map((text) => text + edit('one', '${two}') + text)]);
      expect(envOf(containerOf(web))).toEqual(data);
      expect(settings.data).toEqual(data);
    },
  },
  'keys that mean something to HCL or cdktf stay keys': {
    items({ name, edit }) {
      const data = Object.fromEntries(KEYS.map((key) => [key, edit('1', '2')]));
      return [configMap(name, { data }), secret(name, { stringData: data })];
    },
    check: (live) =>
      expect(live.map(({ data }) => Object.keys(data).sort())).toEqual([KEYS.toSorted(), KEYS.toSorted()]),
  },
  'a web service with companions changes its image, probe and Service type': ({ name, edit }) => [
    deployment(name, {
      ...main({
        image: edit('registry.example/web:1', 'registry.example/web:2'),
        ports: { http: 8080 },
        resources: { requests: { cpu: 0.25 }, limits: { memory: '0.5Gi' } },
        readinessProbe: edit(probe.http('/healthz'), probe.tcp()),
      }),
      autoscale: { max: 5, cpuPercent: 70 },
    }),
    service(name, { selector: { app: name }, ports: { http: 80 }, type: edit('NodePort' as const) }),
  ],
  'a rotated password restarts the pods that asked for it': {
    items({ name, edit, sensitive, unknown }) {
      const stringData = { generated: `"pass" ${unknown(edit('old', 'new'))}`, given: sensitive(edit('a', 'b')) };
      const password = secret(name, { stringData, restartOnChange: true });
      return [password, daemonSet(name, main({ envFrom: [password] }))];
    },
    check: ([, agent]) =>
      expect(Object.values(agent.spec.template.metadata.annotations)).toEqual([
        expect.stringMatching(/^sha256:[0-9a-f]+$/),
      ]),
  },
  'a Job with lifecycle rules is replaced when it changes': {
    items: ({ name, edit }) => {
      const settings = configMap(name);
      return [settings, job(name, main({ args: [edit('1', '2')], envFrom: [settings] }))];
    },
    options: (name) => ({
      timeouts: { create: '1m', update: '1m' },
      fieldManager: { name: 'platform "team"', forceConflicts: true },
      resources: {
        [`Job/${name}`]: {
          replaceOnChange: true,
          wait: { fields: { 'metadata.name': '^s\\d+$', 'metadata.labels["kubeloom/kind"]': 'job' } },
          lifecycle: {
            ignoreChanges: ['timeouts'],
            postcondition: [{ condition: '${self.object.kind == "Job"}', errorMessage: 'It is not a Job.' }],
          },
        },
      },
    }),
  },
};
