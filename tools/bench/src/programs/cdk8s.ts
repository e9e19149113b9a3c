import { Cdk8sBundle } from '@kubeloom/cdk8s';
import { App, Chart } from 'cdk8s';
import { job } from './job';
import { bundles } from './model';

const app = new App({ outdir: job.outdir });
const chart = new Chart(app, 'bench');
for (const bundle of bundles()) new Cdk8sBundle(chart, bundle.name, bundle);
app.synth();
