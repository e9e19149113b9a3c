import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider/index.js';
import { CdktfBundle } from '@kubeloom/cdktf';
import { acme, shop } from '@kubeloom/shop';
import { App, DataResource, TerraformStack, TerraformVariable } from 'cdktf';

const app = new App();

function kubernetesStack(name: string): TerraformStack {
  const stack = new TerraformStack(app, name);
  const kubeconfig = new TerraformVariable(stack, 'kubeconfig', { type: 'string', default: '~/.kube/config' });
  new KubernetesProvider(stack, 'kubernetes', { configPath: kubeconfig.stringValue });
  return stack;
}

// In a company, the platform team applies this stack from a project of its own.
const platform = kubernetesStack('platform');
new CdktfBundle(platform, 'platform', acme.cluster);

const stack = kubernetesStack('shop');
stack.addDependency(platform);
const password = new TerraformVariable(stack, 'password', { type: 'string', sensitive: true, default: 'trial-only' });

// Stands for any resource whose value is known only once it is made, such as the address of a bucket.
const release = new DataResource(stack, 'release');

new CdktfBundle(
  stack,
  'shop',
  shop({ stage: process.env.SHOP_STAGE, password: password.stringValue, release: release.id }),
);

app.synth();
