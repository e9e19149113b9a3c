import { Cdk8sBundle } from '@kubeloom/cdk8s';
import { acme, shop } from '@kubeloom/shop';
import { App, Chart } from 'cdk8s';

const { SHOP_STAGE: stage, SHOP_RELEASE: release, SHOP_HOST: host, SHOP_PASSWORD: password } = process.env;
const inputs = Object.fromEntries(Object.entries({ release, host, password }).filter(([, value]) => value));
const app = new App();

// In a company, the platform team applies this chart from a project of its own.
new Cdk8sBundle(new Chart(app, 'platform'), 'platform', acme.cluster);

// Under Argo CD, the waves hold the API back until the migration is done. kubectl applies everything at once.
new Cdk8sBundle(new Chart(app, 'shop'), 'shop', shop({ stage }), {
  inputs,
  syncWaves: true,
});

app.synth();
