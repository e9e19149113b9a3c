import { App, Chart } from 'cdk8s';
import { ConfigMap, Deployment, EnvValue, Probe } from 'cdk8s-plus-34';
import { IMAGE, job, NAMESPACE, serviceNames, variablesOf } from './job';

const app = new App({ outdir: job.outdir });
const chart = new Chart(app, 'bench', { namespace: NAMESPACE });
for (const name of serviceNames()) {
  const config = new ConfigMap(chart, `${name}-config`, {
    metadata: { name },
    data: { greeting: `hello from ${name}` },
  });
  const literals = variablesOf(name).map(([variable, value]) => [variable, EnvValue.fromValue(value)]);
  const workload = new Deployment(chart, name, {
    metadata: { name },
    replicas: 3,
    spread: true,
    containers: [
      {
        image: IMAGE,
        ports: [{ name: 'http', number: 8080 }],
        envVariables: { ...Object.fromEntries(literals), GREETING: EnvValue.fromConfigMap(config, 'greeting') },
        readiness: Probe.fromHttpGet('/healthz', { port: 8080 }),
      },
    ],
  });
  workload.exposeViaService({ name, ports: [{ name: 'http', port: 80, targetPort: 8080 }] });
}
app.synth();
