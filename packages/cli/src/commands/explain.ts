import { podTemplatePointer, type FieldOrigin } from '@kubeloom/core/internal';
import { reportErrors } from '../check/text';
import { findFields, findSubject } from '../explain/find';
import { compileInput } from '../input/compiled';
import { fullTitleOf } from '../input/identity';
import { isModule } from '../input/modules';
import { HIDDEN, isSecretField } from '../input/secrets';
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
  options: { readonly namespace?: string },
  terminal: Terminal,
): Promise<number> {
  const input = await compileInput(name, options, terminal);
  const status = reportErrors(name, input, terminal);
  const { subjects, envPatchSubjects, explain } = input.build;
  const subject = findSubject([...subjects, ...envPatchSubjects], key, options.namespace);
  const { object } = subject;
  const all = explain(subject).filter(({ path }) => field !== undefined || (path !== 'apiVersion' && path !== 'kind'));
  const podPointer = [...(podTemplatePointer(object) ?? []), 'spec', ''].join('.');
  const origins = field === undefined ? all : findFields(all, field, podPointer);
  const names = isModule(name) ? SOURCE_NAMES : { props: 'manifest', bundle: '--namespace' };

  const rows = origins.map(({ path, pointer, value, source, owner, location }) => {
    const text = isSecretField(object, pointer) ? HIDDEN : String(JSON.stringify(value));
    const place = location && input.locate(location, pointer);
    return {
      path,
      value: origins.length === 1 ? text : shortened(text, WIDEST_VALUE),
      layer: ((names as typeof SOURCE_NAMES)[source] ?? source) + (owner === undefined ? '' : ` "${owner}"`),
      place: place ? `${place.file}:${place.line}` : '',
    };
  });
  const widthOf = (column: 'layer' | 'place'): number =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0);
  const [layers, places] = [widthOf('layer'), widthOf('place')];
  terminal.print([
    styled('bold', fullTitleOf(object)),
    ...rows.map(({ path, value, layer, place }): Line => [
      styled('cyan', `  ${layer.padEnd(layers)}`),
      styled('dim', `  ${place.padEnd(places)}`),
      `  ${path}: ${value}`,
    ]),
  ]);
  return status;
}
