import { join } from 'node:path';
import ts from 'typescript';

// Each line is checked by the real compiler: those marked `// error` must fail, and no other may.
const source = `
import { bundle, compile, configMap, cronJob, deployment, env, existing, job, pod, priorityClass, probe, raw, service, statefulSet, volume, type Workload } from '..';
const image = 'app:1';
const settings = configMap('a', { data: { a: '1' } });
const web = deployment('web', { containers: { main: { image, ports: { http: 80 }, env: { A: settings.key('a'), B: 1, C: env.process('C') }, mounts: { '/a': settings, '/b': { volume: volume.emptyDir(), readOnly: true } }, readinessProbe: probe.http('/') } }, expose: true });
const anyWorkload: Workload = web;
web.with({ containers: { main: { resources: { limits: { cpu: null } } } }, replicas: undefined });
web.with({ containers: { mian: { image } } }); // error
web.with({ containers: { main: { imgae: image } } }); // error
web.with<'proxy'>({ containers: { proxy: { image } } }).with({ containers: { proxy: null } });
deployment('a', { containers: { main: { image, comand: ['a'] } } }); // error
deployment('a', { containers: { main: {} } }); // error
deployment('a', { containers: { main: { image } }, replicsa: 1 }); // error
deployment('a', { containers: { main: { image, imagePullPolicy: 'always' } } }); // error
deployment('a', { containers: { main: { image, securityContext: { capabilities: { add: ['NET_ADMNI'] } } } } }); // error
deployment('a', { containers: { main: { image, mounts: { '/a': web } } } }); // error
deployment('a', { containers: { main: { image, env: { A: settings } } } }); // error
deployment('a', { containers: { main: { image } }, scheduling: { priority: settings } }); // error
deployment('a', { containers: { main: { image } }, scheduling: { spread: { zone: 'prefer', 'example.com/rack': { mode: 'require' } }, near: web, awayFrom: ['self'] } });
deployment('a', { containers: { main: { image } }, pod: { hostUsers: false, securityContext: { sysctls: [{ name: 'a', value: '1' }], appArmorProfile: { type: 'RuntimeDefault' } } } });
deployment('a', { containers: { main: { image } }, patch: { spec: { template: { spec: { containers: [{ name: 'main', tty: true, env: [{ name: 'A', $patch: 'delete' }] }] } } } } });
deployment('a', { containers: { main: { image } }, patch: { spec: { replicsa: 1 } } }); // error
job('a', { containers: { main: { image } }, replicas: 1 }); // error
job('a', { containers: { main: { image } }, selector: null, rerun: 'onChange' });
cronJob('a', { containers: { main: { image } } }); // error
pod('a', { containers: { main: { image } }, pod: { restartPolicy: 'Never' } });
statefulSet('a', { containers: { main: { image } }, volumeClaimTemplates: { data: { storage: '1Gi', labels: { a: 'b' } } }, headless: true });
priorityClass('a', {}); // error
existing(settings).key('a');
existing(service('a', { to: web })).url('http');
const widget = raw({ apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a' }, spec: { any: 1 } });
const shop = bundle('a', { defaults: [{ replicas: 2, eachContainer: { env: { A: '1' } } }, ({ name }) => ({ byKind: { Job: { backoffLimit: name.length } } })] }, [anyWorkload, [settings, false], widget]);
bundle('a', { defaults: { eachContainer: { imgae: image } } }, []); // error
bundle('a', {}, [{ kind: 'Pod', name: 'a' }]); // error
compile(shop).get('Deployment', 'web').spec?.template.spec?.containers[0]?.image?.length;
compile(shop).get('Service', 'web').spec?.template; // error
`;

test('mistyped names, fields and values do not compile, and right ones do', () => {
  const file = join(__dirname, 'sample.ts');
  const options = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    types: ['node'],
    lib: ['lib.es2023.d.ts'],
    module: ts.ModuleKind.Node16,
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === file ? source : readFile(name));
  const program = ts.createProgram([file], options, host);
  const sample = program.getSourceFile(file)!;
  const lines = source.split('\n');
  const failing = program
    .getSemanticDiagnostics(sample)
    .map(({ start }) => lines[sample.getLineAndCharacterOfPosition(start!).line]);
  expect([...new Set(failing)]).toEqual(lines.filter((line) => line.endsWith('// error')));
});
