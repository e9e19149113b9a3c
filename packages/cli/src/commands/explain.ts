import {
  describeValue,
  formatPath,
  isLate,
  podTemplatePointer,
  secrecy,
  type FieldOrigin,
  type Subject,
} from '@kubeloom/core/internal';
import { reportErrors } from '../check/text';
import { findFields, findSubject } from '../explain/find';
import { rowsOf, type Row } from '../explain/rows';
import { compileInputs, type CompiledInput, type InputOptions } from '../input/compiled';
import { refuseUnusedFlags } from '../input/flags';
import { fullTitleOf } from '../input/identity';
import { isModule } from '../input/modules';
import { asUsageError } from '../terminal/errors';
import { styled, type Line, type Terminal } from '../terminal/terminal';
import { shortened } from '../terminal/words';

const WIDEST_VALUE = 80;

const SOURCE_NAMES: Partial<Record<FieldOrigin['source'], string>> = {
  with: '.with()',
};

export async function runExplain(
  name: string,
  key: string,
  field: string | undefined,
  options: InputOptions,
  terminal: Terminal,
): Promise<number> {
  refuseUnusedFlags([name], options);
  const inputs = await compileInputs(name, options, terminal);
  const status = reportErrors(name, inputs, terminal);
  const failures: unknown[] = [];
  const tables = inputs.flatMap((input): Line[][] => {
    try {
      const { build, switches } = input;
      const off = switches?.subjects.filter((each) => switches.isOff(each)) ?? [];
      const subject = findSubject([...build.subjects, ...build.envPatchSubjects, ...off], key, options.namespace);
      const title =
        fullTitleOf(switches?.filled(subject.object) ?? subject.object) + (inputs.length > 1 ? ` (${input.name})` : '');
      const when = switches?.when(switches.find(subject));
      const state = when === undefined ? '' : `: ${off.includes(subject) ? 'off. It ' : ''}exists when ${when}`;
      return [[[styled('bold', title), state], ...fieldLines(input, subject, field, isModule(name))]];
    } catch (error) {
      // Of several bundles, only some may have the object or the field.
      if (!asUsageError(error) || failures.push(error) === inputs.length) throw error;
      return [];
    }
  });
  terminal.print(tables.flat());
  return status;
}

function fieldLines(input: CompiledInput, subject: Subject, field: string | undefined, isOfModule: boolean): Line[] {
  const { object } = subject;
  const all = withSecretsWhole(object, rowsOf(input, subject)).filter(
    ({ path }) => field !== undefined || (path !== 'apiVersion' && path !== 'kind'),
  );
  const podPointer = [...(podTemplatePointer(object) ?? []), 'spec', ''].join('.');
  const origins = field === undefined ? all : findFields(all, field, podPointer);
  const names = isOfModule ? SOURCE_NAMES : { props: 'manifest', bundle: '--namespace' };

  const rows = origins.map(({ path, pointer, value, source, owner, location, when, isOff }) => {
    const text = secrecy.isHidden(object, pointer)
      ? secrecy.HIDDEN
      : isLate(value)
        ? describeValue(value)
        : String(JSON.stringify(value));
    const place = location && input.locate(location, pointer);
    return {
      path,
      value: (origins.length === 1 ? text : shortened(text, WIDEST_VALUE)) + (when ? ` (when ${when})` : ''),
      layer: isOff
        ? 'off'
        : ((names as typeof SOURCE_NAMES)[source] ?? source) + (owner === undefined ? '' : ` "${owner}"`),
      place: place ? `${place.file}:${place.line}` : '',
    };
  });
  const widthOf = (column: 'layer' | 'place'): number =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0);
  const [layers, places] = [widthOf('layer'), widthOf('place')];
  return rows.map(({ path, value, layer, place }): Line => [
    styled('cyan', `  ${layer.padEnd(layers)}`),
    styled('dim', `  ${place.padEnd(places)}`),
    `  ${path}: ${value}`,
  ]);
}

/** A Secret's value that was read as a map or a list is one field, as its keys are a part of it. */
function withSecretsWhole(object: Subject['object'], origins: readonly Row[]): Row[] {
  const whole = origins.map((origin) => {
    const last = origin.pointer.findIndex((_, index) =>
      secrecy.isHiddenWhole(object, origin.pointer.slice(0, index + 1)),
    );
    const pointer = origin.pointer.slice(0, last + 1);
    return last < 0 ? origin : { ...origin, pointer, path: formatPath(pointer, object) };
  });
  return [...new Map(whole.map((origin) => [JSON.stringify([origin.pointer, origin.when]), origin])).values()];
}
