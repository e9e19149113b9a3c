import { compile } from '@kubeloom/core';
import { programOf, project, typeErrors } from '../typed/testing/project';
import { golden } from './testing/golden';

// The samples about inputs in the second release's manual, by page, with the objects that that release made of them.
const pages = Object.entries<any>(golden('release-2.input-samples', undefined)).map(([page, { samples, ...made }]) => ({
  page,
  files: project<string>(samples),
  ...made,
}));

test('each passes tsc --strict', () => {
  const errors = typeErrors(programOf(...pages.flatMap(({ files }) => Object.values<string>(files))));
  expect(errors.filter((error) => !error.includes('is declared but its value is never read'))).toEqual([]);
});

test.each(pages)('those of $page run', ({ files }) => {
  process.env.CDKTF_OUTDIR = `${Object.values(files)[0]}.out`;
  for (const file of Object.values<string>(files)) expect(() => jest.requireActual(file)).not.toThrow();
});

test.each(pages.filter(({ objects }) => objects))(
  'that of $page gives the same objects',
  ({ files, inputs, objects }) => {
    const compiled = compile(jest.requireActual(files.shop).default, { namespace: 'shop', inputs });
    expect(compiled.diagnostics).toEqual([]);
    expect(compiled.objects).toEqual(objects);
  },
);
