import { checkAddresses } from './addresses';
import type { Context } from './context';
import { checkCustomShapes } from './custom-shapes';
import { checkDayTwo } from './day-two';
import { checkEnvPatches } from './env-patches';
import { checkLifecycles } from './lifecycle';
import { checkObjects } from './objects';
import { checkOpenValues } from './open-values';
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
  checkOpenValues,
  checkValues,
  checkRepeats,
  checkEnvPatches,
  checkSharedFields,
  checkDayTwo,
];

/** Runs every check on objects. Terraform does nothing to a released object, so nothing about one can fail. */
export function checkItems(all: Context): void {
  checkOptionKeys(all);
  const managed = { ...all, items: all.items.filter(({ settings }) => !settings.release) };
  for (const check of [...(all.checks ?? []), ...CHECKS]) check(managed);
}
