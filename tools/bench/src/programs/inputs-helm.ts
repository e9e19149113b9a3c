import { helmChart } from '@kubeloom/helm';
import { bundleWithInputs } from './inputs-model';
import { writeAsOne } from './job';

writeAsOne('chart', helmChart(bundleWithInputs()).files);
