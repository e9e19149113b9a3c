import { checkAcross } from './across';
import { World } from './across/world';
import { codes, type CheckCodeInfo } from '../diagnostics/check-codes';
import { specs } from './rules';
import type { Check } from './walk/finding';
import { Cursor, type Run } from './walk/cursor';
import { screenObject } from './object';
import { plansFor } from './walk/plans';

/** Every code that `runChecks` can raise. */
export const checkCodes: Readonly<Record<string, CheckCodeInfo>> = codes;

const plans = plansFor(specs);

/** The checks of each object by itself. */
export const checkEachObject: Check = (scope, report) => {
  const run: Run = { scope, report, reported: new Set() };
  for (const subject of scope.subjects) screenObject(new Cursor(subject, run), plans);
};

/** All built-in checks: each object against its schema and the server's rules, then the objects against each other. */
export const runChecks: Check = (scope, report) => {
  const run: Run = { scope, report, reported: new Set() };
  const world = new World(scope);
  for (const subject of scope.subjects) {
    const at = new Cursor(subject, run);
    world.add(screenObject(at, plans), at);
  }
  checkAcross(world);
};
