import type { Helm, Json, Lab } from '@kubeloom/lab';
import { readManifests } from '@kubeloom/manifests';
import { writeFiles } from './files';

/** The objects that `helm template` gives for these values, hooks included. */
export async function rendered(lab: Lab, helm: Helm, args: readonly string[], values: object = {}): Promise<Json[]> {
  // YAML takes JSON's escapes, but not every character that JSON leaves as it is.
  const text = JSON.stringify(values).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff\ufffe]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const { stdout } = await helm.run(['template', ...args, '-f', '-'], text);
  if (stdout.trim() === '') return [];
  return (await readManifests([writeFiles(lab.tempFolder(), { 'all.yaml': stdout })])).map(({ object }) => object);
}
