import { isLate, valueAt, type Data, type DefinitionCheck, type DefinitionVersion } from '@kubeloom/core/internal';
import { stored } from './defaults';
import { checkRules } from './rules';
import { checkValue } from './values';
import { Walk } from './walk';

const MOST_REPLICAS = 2 ** 31 - 1;

/** The scale subresource reads the number of replicas from a field, whatever that field's schema allows. */
function checkScale(object: Data, { subresources }: DefinitionVersion, walk: Walk): void {
  const pointer = subresources?.scale?.specReplicasPath?.split('.').slice(1);
  const count = pointer && valueAt(object, pointer);
  if (!pointer || count === undefined || isLate(count)) return;
  if (typeof count === 'number' && Number.isInteger(count) && count >= 0 && count <= MOST_REPLICAS) return;
  const message = `${pointer.at(-1)} is ${walk.inspection.show(count, pointer)}, which is not a number of replicas.`;
  walk.report('value/out-of-range', message, `Use a whole number from 0 to ${MOST_REPLICAS}.`, ...pointer);
}

export const checkObject: DefinitionCheck = (given, version, inspection) => {
  const object = stored(given, version);
  const walk = new Walk(inspection, given.kind);
  checkValue(object, version.schema, walk);
  checkScale(object, version, walk);
  // Rules take the schema for granted, so they would only repeat its problems in other words.
  if (inspection.isWellFormed && walk.problems.every(({ code }) => code === 'custom/not-checked')) {
    checkRules(object, undefined, version.schema, walk, ({ code, reason, fix, steps }) =>
      walk.report(code, `${walk.field} ${reason}.`, fix, ...steps),
    );
  }
  for (const problem of walk.problems) inspection.report(problem);
};
