import {
  configMap,
  cronJob,
  daemonSet,
  deployment,
  env,
  job,
  probe,
  secret,
  service,
  volume,
  type BundleItem,
} from '@kubeloom/core';
import { containerOf, envOf, main, useLab } from './testing/objects';
import { testScenarios, type Given, type Scenarios } from './testing/scenarios';

const lab = useLab();

function scenariosFor(sort: 'known' | 'unknown'): Scenarios {
  const table: Record<string, (given: Given, late: Given['known']) => BundleItem> = {
    'in variables, an image, arguments and replicas': ({ name, edit }, late) =>
      deployment(name, {
        replicas: late(edit(2, 0)),
        ...main({
          image: `registry.example/app:${late(edit('1', '2'))}`,
          args: ['--port', `${late(edit(80, 81))}`],
          env: {
            TEXT: late(edit('x', '')),
            NUMBER: late(edit(12345678901, 0.5)),
            FLAG: late(edit(true, false)),
            URL: `http://${late(edit('a', 'b'))}:${late(edit(80, 8080))}/$(TEXT)?on=${late(edit(true, false))}`,
          },
        }),
      }),
    'as quantities that the server rewrites': ({ name, edit }, late) =>
      deployment(
        name,
        main({
          resources: {
            limits: { cpu: late(edit(0.5, 2)), memory: late(edit('1024Mi', '1.5Gi')) },
            requests: { memory: `${late(edit(64, 1024))}Mi` },
          },
          mounts: { '/tmp': volume.emptyDir({ sizeLimit: late(edit('2048Mi', '0.5Gi')) }) },
        }),
      ),
    'as a false and a 0 that the server drops': ({ name, edit }, late) => [
      deployment(name, {
        minReadySeconds: late(edit(0, 5)),
        ...main({
          ports: { http: 80 },
          stdin: late(edit(true, false)),
          readinessProbe: probe.http('/', { initialDelaySeconds: late(edit(3, 0)) }),
        }),
      }),
      cronJob(name, { ...main(), schedule: late(edit('0 1 * * *', '0 2 * * *')), suspend: late(edit(false, true)) }),
    ],
    'as ports': ({ name, edit }, late) =>
      service(name, {
        selector: { app: name },
        ports: { http: { port: late(edit(80, 81)), targetPort: late(edit(8080, 8081)) } },
      }),
    'in labels, annotations and data, with a restart': ({ name, edit }, late) => {
      const value = late(edit('a', 'b'));
      const maps = { labels: { value }, annotations: { note: `is ${value}` } };
      const settings = configMap(name, {
        ...maps,
        data: { value, fixed: '1', port: `${late(edit(1, 2))}` },
        restartOnChange: true,
      });
      const password = secret(name, { ...maps, stringData: { value }, data: { bytes: late(edit('/w==', 'AA==')) } });
      return [settings, password, daemonSet(name, { ...main({ envFrom: [settings] }), ...maps, pod: maps })];
    },
    'in so many keys of a watched Secret that their text is a local value': ({ name, edit, sensitive }, late) => {
      const stringData = Object.fromEntries([...'abcdefghi'].map((key) => [key, late(edit(key, `${key}2`))]));
      const keys = secret(name, {
        stringData: { ...stringData, pin: sensitive('1'), fixed: '${"}' },
        restartOnChange: true,
      });
      return [keys, deployment(name, main({ envFrom: [keys] }))];
    },
    'where the configuration had no value before': ({ name, edit }, late) => {
      const value = late(edit('a', 'b'));
      return [
        configMap(name, { data: edit(undefined, { value }) }),
        deployment(name, {
          ...main({ env: { A: edit(env.field('metadata.name'), value) }, workingDir: edit(undefined, `/${value}`) }),
          pod: { nodeSelector: edit(undefined, { value }) },
        }),
      ];
    },
    'in a Job that reruns, whose name is then late too': ({ name, edit }, late) =>
      job(name, { ...main({ env: { VERSION: late(edit('1', '2')) } }), rerun: 'onChange' }),
  };
  return {
    ...Object.fromEntries(
      Object.entries(table).map(([title, items]) => [
        `${sort} at plan time, ${title}`,
        (given: Given) => items(given, given[sort]),
      ]),
    ),
    [`${sort} at plan time, in an object that is replaced on change`]: {
      items: (given) => job(given.name, main({ env: { V: given[sort](given.edit('1', '2')) } })),
      options: (name) => ({ resources: { [`Job/${name}`]: { replaceOnChange: true } } }),
      check: ([made], { edit }) => expect(envOf(containerOf(made))).toEqual({ V: edit('1', '2') }),
    },
  };
}

describe('a token', () => {
  testScenarios(lab, { namespace: 'late', updates: 1 }, { ...scenariosFor('known'), ...scenariosFor('unknown') });
});
