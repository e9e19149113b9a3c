import { Cdk8sBundle } from '@kubeloom/cdk8s';
import type { Bundle } from '@kubeloom/core';
import type { Lab } from '@kubeloom/lab';
import { App, Chart, type ChartProps } from 'cdk8s';

/** The YAML that `cdk8s synth` writes for a chart that holds only this bundle. */
export function synthYaml(bundle: Bundle, chart: ChartProps = {}): string {
  const app = new App();
  // Cluster suites give odd input on purpose, and its warnings would bury their results.
  const warn = jest.spyOn(console, 'warn').mockImplementation();
  try {
    new Cdk8sBundle(new Chart(app, 'test', chart), 'bundle', bundle);
  } finally {
    warn.mockRestore();
  }
  return app.synthYaml();
}

/** `kubectl apply`, client-side unless `flags` say otherwise. Throws when kubectl fails. */
export async function kubectlApply(lab: Lab, bundle: Bundle, ...flags: string[]): Promise<void> {
  await lab.kubectl(['apply', '-f', '-', ...flags], synthYaml(bundle));
}
