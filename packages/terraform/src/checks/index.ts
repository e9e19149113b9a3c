import type { Check } from '@kubeloom/core/internal';
import { settingsOf } from '../plan/settings';
import { checkAddresses } from './addresses';
import { CODES } from './codes';
import type { Context, Target } from './context';
import { checkDayTwo } from './day-two';
import { checkEnvPatches } from './env-patches';
import { checkObjects } from './objects';
import { checkOptionShapes } from './option-shapes';
import { checkOptionKeys, checkOptionUse } from './option-use';
import { checkRepeats } from './repeats';
import { checkValues } from './values';
import { checkWaits } from './waits';

const CHECKS = [
  checkOptionUse,
  checkWaits,
  checkAddresses,
  checkObjects,
  checkValues,
  checkRepeats,
  checkEnvPatches,
  checkDayTwo,
];

/** What Terraform and its provider cannot do with a bundle, reported beside core's own findings. */
export function terraformCheck(target: Target): Check {
  return (scope, reportFinding) => {
    const report: Context['report'] = (code, finding) =>
      reportFinding({ ...finding, code, severity: CODES[code].severity });
    // Malformed options are left out, so that the objects' own problems are still found.
    const options = checkOptionShapes(target, report) ? target.options : {};
    const items = [...scope.subjects.map((subject) => ({ subject })), ...scope.envPatches].map((item) => ({
      ...item,
      settings: settingsOf(item.subject, options),
    }));
    const managed = items.filter(({ settings }) => !settings.release);
    checkOptionKeys({ ...target, options, scope, items, report });
    for (const check of [...(target.checks ?? []), ...CHECKS])
      check({ ...target, options, scope, items: managed, report });
  };
}
