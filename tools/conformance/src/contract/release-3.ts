// A program against the third release. Never edit it: a later release adds a file of its own beside this one.
import {
  and,
  bundle,
  concat,
  configMap,
  cronJob,
  deployment,
  equals,
  fullname,
  ingress,
  input,
  inputs,
  job,
  nameOf,
  not,
  persistentVolumeClaim,
  pod,
  ref,
  release,
  secret,
  serviceAccount,
  statefulSet,
  text,
  usualValues,
  when,
  type Bundle,
  type BundleItem,
} from '@kubeloom/core';
import { definePlatform } from '@kubeloom/platform';

const values = inputs({
  fullnameOverride: '',
  image: { repository: 'registry.example/wiki', tag: '1.4.2' },
  stage: input({ oneOf: ['dev', 'prod'], default: 'dev' }),
  password: input({ type: 'string' }),
  priorityClassName: input({ type: 'string', optional: true }),
  flags: input({ type: 'map', default: {} }),
  tolerations: input({ type: 'list', default: [] }),
  resources: input({ type: 'object', default: {} }),
  autoscaling: { enabled: false, max: input({ default: 4, min: 2 }) },
  uploads: { enabled: true },
  ingress: { enabled: false, hosts: input({ type: 'list', of: 'string', default: ['wiki.example'] }) },
});

/** What a user keeps in a values file. It turns each switch, and its names are long enough to be cut. */
export const given = {
  release: 'a-release-with-a-name-as-long-as-helm-allows-it-to-be',
  inputs: {
    image: { tag: '2.0' },
    stage: 'prod',
    password: 'p@ss/word',
    priorityClassName: 'high',
    flags: { workers: '4', cache: 'on' },
    tolerations: [{ key: 'gpu', operator: 'Exists' }],
    resources: { limits: { memory: '1Gi' } },
    autoscaling: { enabled: true },
    uploads: { enabled: false },
    ingress: { enabled: true, hosts: ['a.example', 'b.example'] },
  },
};

const image = `${values.image.repository}:${values.image.tag}`;
const debug = and(not(equals(values.stage, 'prod')), not(values.ingress.enabled));

const db = statefulSet('db', {
  containers: { main: { image: 'registry.example/db:17', ports: { sql: 5432 } } },
  headless: true,
});
const login = secret('login', {
  stringData: { url: `postgres://wiki:${text.urlEncode(values.password)}@${nameOf(ref.service('db'))}/wiki` },
  restartOnChange: true,
  protect: true,
});
const settings = configMap('settings', {
  data: { 'app.json': JSON.stringify({ debug, site: release.name }), log: values.stage.map((each) => `${each}.log`) },
  restartOnChange: true,
});
const account = serviceAccount('wiki', { clusterRules: [{ apiGroups: [''], resources: ['nodes'], verbs: ['get'] }] });
const uploads = persistentVolumeClaim('uploads', { storage: '1Gi', accessModes: ['ReadWriteMany'] });
const migrate = job('migrate', { containers: { main: { image } }, rerun: 'onChange' });
const digest = cronJob('digest', { schedule: '0 6 * * *', containers: { main: { image } } });
const web = deployment('wiki', {
  after: [migrate],
  serviceAccount: account,
  replicas: when(values.autoscaling.enabled, undefined, 2),
  autoscale: when(values.autoscaling.enabled, { max: values.autoscaling.max }),
  containers: {
    main: {
      image,
      args: values.flags.each((value, name) => `--${name}=${value}`),
      ports: { http: 8080 },
      env: { DATABASE: login.key('url') },
      mounts: { '/etc/wiki': settings },
      resources: { requests: { cpu: '100m' } },
    },
  },
  pod: {
    securityContext: { fsGroup: 1000 },
    priorityClassName: values.priorityClassName,
    tolerations: concat([{ key: 'spot', operator: 'Exists' }], values.tolerations),
  },
  expose: true,
})
  .with({ containers: { main: { resources: values.resources } } })
  .with(when(values.uploads.enabled, { containers: { main: { mounts: { '/uploads': uploads } } } }));
const routes = ingress('wiki', { rules: values.ingress.hosts.each((host) => ({ host, paths: { '/': web } })) });

/** A test gives other items, to see what a render refuses. */
export const wikiWith = (...items: BundleItem[]): Bundle =>
  bundle('wiki', { inputs: values, names: fullname('wiki', { fullnameOverride: values.fullnameOverride }) }, [
    [db, login, settings, account, migrate, digest, web],
    when(values.uploads.enabled, uploads),
    when(values.ingress.enabled, routes),
    items,
  ]);

export const wiki = wikiWith(persistentVolumeClaim('archive', { storage: '1Gi' }));

const acme = definePlatform({ name: 'acme' });
export const search = acme.team('search', {}, [acme.webService('api', { image: 'registry.example/search:3.2.0' })]);

const main = { image: 'registry.example/cache:7', args: ['--own'], env: { SIZE: '1', TZ: 'UTC' } };
export const cache = bundle('cache', {}, [deployment('cache', { containers: { main } }).with(usualValues())]);

export const usual = {
  podLabels: { tier: 'data' },
  podAnnotations: { team: 'wiki' },
  nodeSelector: { disk: 'ssd' },
  podSecurityContext: { fsGroup: 1000 },
  securityContext: { runAsUser: 1000 },
  resources: { requests: { cpu: '50m' } },
  affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: 'rack' }] } },
  env: [{ name: 'SIZE', value: '2' }],
  volumes: [{ name: 'scratch', emptyDir: {} }],
  volumeMounts: [{ name: 'scratch', mountPath: '/scratch' }],
  tolerations: [{ key: 'spot', operator: 'Exists' }],
  args: ['--given'],
  imagePullSecrets: [{ name: 'pull' }],
  topologySpreadConstraints: [{ maxSkew: 1, topologyKey: 'rack', whenUnsatisfiable: 'ScheduleAnyway' }],
};

const probe = pod('probe', {
  containers: { main: { image, command: ['wget', '--spider', web.url()] } },
  pod: { restartPolicy: 'Never' },
});

export const helm = { version: '1.0.0', notes: `${release.name} answers at ${web.url()}.`, tests: [probe] };

export default { eu: { wiki, search }, us: { cache } };
