import type { HelmChartOptions } from '@kubeloom/helm';
import { chartReader, writeChart } from '@kubeloom/helm/internal';
import type { Format } from './format';
import { optionsFor } from './own-options';

export const helm: Format = {
  reader: chartReader,
  files(input, flags) {
    const { chartName: name, chartVersion: version, appVersion } = flags;
    const options = optionsFor<HelmChartOptions>(input, 'helm', flags, { name, version, appVersion });
    return writeChart(input.bundle, options, input.options);
  },
};
