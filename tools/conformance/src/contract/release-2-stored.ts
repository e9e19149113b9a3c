import * as core from '@kubeloom/core';

// The program whose output, as the second release's command wrote it, is in `fixtures/release-2.stored.json`.

const { bundle, configMap, deployment, input, job, persistentVolumeClaim, raw, secret, serviceAccount, volume } = core;

const tag = input('tag', { default: '1' });
const password = input('password', { type: 'string', sensitive: true });
const image = `registry.example/ledger:${tag}`;

const settings = configMap('settings', {
  restartOnChange: true,
  data: { 'run.sh': 'main() {\n  echo "${HOME} {{ x }}"\n}\nmain\n', tag: `v${tag}` },
});
const key = secret('key', { stringData: { password }, protect: true });
const data = persistentVolumeClaim('data', { storage: '1Gi' });
const migrate = job('migrate', { containers: { main: { image } }, rerun: 'onChange', activeDeadlineSeconds: 60 });
const web = deployment('web', {
  replicas: 2,
  containers: {
    main: { image, ports: { http: 8080 }, envFrom: [key], mounts: { '/etc/app': volume.configMap(settings) } },
  },
  expose: true,
  after: [migrate],
});
const account = serviceAccount('reader', { clusterRules: [{ apiGroups: [''], resources: ['nodes'], verbs: ['get'] }] });
const widget = raw({ apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a' }, spec: { size: 1 } });

export const parts = { settings, key, data, migrate, web, account, widget };

export const ledger = (items: readonly core.BundleItem[], options: core.BundleOptions = {}): core.Bundle =>
  bundle('ledger', { inputs: [tag, password], ...options }, items);

export default ledger(Object.values(parts));
