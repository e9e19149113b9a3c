import { renderFolder } from '@kubeloom/manifests';
import { bundleWithInputs } from './inputs-model';
import { NAMESPACE, writeAsOne } from './job';

writeAsOne('folder', renderFolder(bundleWithInputs(), { namespace: NAMESPACE }).files);
