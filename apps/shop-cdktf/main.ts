import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider/index.js';
import { CdktfBundle } from '@kubeloom/cdktf';
import { acme, shop } from '@kubeloom/shop';
import { App, DataResource, TerraformStack, TerraformVariable, type TerraformVariableConfig } from 'cdktf';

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

const stage = process.env.SHOP_STAGE;
const variable = (name: string, config: TerraformVariableConfig): string =>
  new TerraformVariable(stack, name, { type: 'string', ...config }).stringValue;
const variables =
  stage === 'prod'
    ? { host: variable('host', { default: 'shop.acme.example' }) }
    : { password: variable('password', { default: 'trial-only', sensitive: true }) };

// Stands for any resource whose value is known only once it is made, such as the address of a bucket.
const release = new DataResource(stack, 'release');

new CdktfBundle(stack, 'shop', shop({ stage }), { inputs: { ...variables, release: release.id } });

app.synth();
