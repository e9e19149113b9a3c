import type { Check } from '@kubeloom/core/adapter';
import { itemsOf } from '../plan/settings';
import { checkAddresses } from './addresses';
import { CODES } from './codes';
import type { Context, Target } from './context';
import { checkCustomShapes } from './custom-shapes';
import { checkDayTwo } from './day-two';
import { checkEnvPatches } from './env-patches';
import { checkLifecycles } from './lifecycle';
import { checkObjects } from './objects';
import { checkOptionShapes } from './option-shapes';
import { checkOptionKeys, checkOptionUse } from './option-use';
import { checkRepeats } from './repeats';
import { checkSharedFields } from './shared-fields';
import { checkValues } from './values';
import { checkWaits } from './waits';

const CHECKS = [
  checkOptionUse,
  checkWaits,
  checkLifecycles,
  checkAddresses,
  checkObjects,
  checkCustomShapes,
  checkValues,
  checkRepeats,
  checkEnvPatches,
  checkSharedFields,
  checkDayTwo,
];

/** What Terraform and its providers cannot do with a bundle, reported beside core's own findings. */
export function terraformCheck(target: Target): Check {
  return (scope, reportFinding) => {
    const report: Context['report'] = (code, finding) =>
      reportFinding({ ...finding, code, severity: CODES[code].severity });
    // Malformed options are left out, so that the objects' own problems are still found.
    const options = checkOptionShapes(target, report) ? target.options : {};
    const items = itemsOf(scope.subjects, scope, options);
    checkOptionKeys({ ...target, options, scope, items, report });
    const context = { ...target, options, scope, items: items.filter(({ settings }) => !settings.release), report };
    for (const check of [...(target.checks ?? []), ...CHECKS]) check(context);
  };
}
