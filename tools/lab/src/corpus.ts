import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';

/** The folder of real manifests in the setting `KUBELOOM_CORPUS`. Throws without it, so that no suite passes empty. */
export function corpusFolder(): string {
  const folder = process.env.KUBELOOM_CORPUS;
  if (folder && existsSync(folder) && readdirSync(folder).some((file) => file.endsWith('.yaml')))
    return resolve(folder);
  const problem = folder ? `is ${folder}, which holds no .yaml file` : 'is not set';
  throw new Error(`KUBELOOM_CORPUS ${problem}. Set it to a folder of Kubernetes manifests. See docs/lab.md.`);
}
