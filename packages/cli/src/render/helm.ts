import { writeChart } from '@kubeloom/helm/internal';
import type { Format } from './format';

export const helm: Format = {
  files({ bundle, options }, { secrets, chartName, chartVersion, appVersion }) {
    const { namespace, inputs } = options;
    const chart = { name: chartName, version: chartVersion, appVersion, namespace, inputs, secrets };
    const { files, diagnostics } = writeChart(bundle, chart, options);
    return { output: files, diagnostics };
  },
};
