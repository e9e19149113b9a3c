import { helmChart } from '@kubeloom/helm';
import { writeAsOne } from './job';
import { bundles } from './model';

for (const bundle of bundles()) writeAsOne(bundle.name, helmChart(bundle).files);
