import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { App, TerraformStack } from 'cdktf';
import { job } from './job';

export function synthStack(define: (stack: TerraformStack) => void): void {
  const app = new App({ outdir: job.outdir });
  const stack = new TerraformStack(app, 'bench');
  new KubernetesProvider(stack, 'kubernetes');
  define(stack);
  app.synth();
}
