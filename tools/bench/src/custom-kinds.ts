import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, compile, raw, type KubernetesObject } from '@kubeloom/core';
import { readDefinitions } from '@kubeloom/crds';

/** The documents of one file from each project in `KUBELOOM_CRDS`. */
function documents(file: string): KubernetesObject[] {
  const folder = process.env.KUBELOOM_CRDS;
  if (!folder) throw new Error('KUBELOOM_CRDS is not set. Set it to a folder of real definitions. See docs/lab.md.');
  return readdirSync(folder)
    .map((project) => join(folder, project, file))
    .filter((path) => existsSync(path))
    .flatMap((path) => readFileSync(path, 'utf8').split(/^---\r?\n/m))
    .map((document) => JSON.parse(document));
}

/** Writes the real definitions, and those of their examples that are valid under any name, into `folder`. */
export function prepareCustom(folder: string): string {
  if (existsSync(folder)) return folder;
  const crds = documents('definitions.yaml');
  const definitions = readDefinitions(crds);
  const examples = documents('examples.yaml').filter((example) => {
    const item = raw({ ...example, metadata: { name: 'service-0' } });
    return compile(bundle('one', { definitions }, [item])).diagnostics.every(({ severity }) => severity !== 'error');
  });
  mkdirSync(folder);
  writeFileSync(join(folder, 'definitions.json'), JSON.stringify(crds));
  writeFileSync(join(folder, 'examples.json'), JSON.stringify(examples));
  return folder;
}
