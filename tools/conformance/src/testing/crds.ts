import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupPath, waitFor, type Json, type Lab } from '@kubeloom/lab';

/** The setting `KUBELOOM_CRDS`. Throws without it, so that no suite passes empty. */
export function crdsFolder(): string {
  const folder = process.env.KUBELOOM_CRDS;
  if (folder && existsSync(folder) && projectsIn(folder).length > 0) return folder;
  const problem = folder ? `is ${folder}, which holds no PROJECT/definitions.yaml` : 'is not set';
  throw new Error(`KUBELOOM_CRDS ${problem}. Set it to a folder of real definitions. See docs/lab.md.`);
}

const projectsIn = (folder: string): string[] =>
  readdirSync(folder).filter((name) => existsSync(join(folder, name, 'definitions.yaml')));

export const crdProjects = (): string[] => projectsIn(crdsFolder());

function documents(file: string, projects: readonly string[]): Json[] {
  return (projects.length > 0 ? projects : crdProjects()).flatMap((project) =>
    readFileSync(join(crdsFolder(), project, file), 'utf8')
      .split(/^---\r?\n/m)
      .map((document) => JSON.parse(document)),
  );
}

/** The CustomResourceDefinitions of the named projects, such as `'gateway-api'`, or of all. */
export const realCrds = (...projects: string[]): Json[] => documents('definitions.yaml', projects);

/** Those projects' own examples. The server refuses some of them. */
export const realExamples = (...projects: string[]): Json[] => documents('examples.yaml', projects);

/** Creates the definitions, and waits until the server serves each of their versions. */
export async function installCrds(lab: Lab, crds: readonly Json[]): Promise<void> {
  await Promise.all(crds.map((crd) => lab.create(crd)));
  for (const { spec } of crds) {
    for (const { name } of spec.versions.filter(({ served }: Json) => served)) {
      await waitFor(`${spec.names.kind} to be served`, async () => {
        const { body } = await lab.request('GET', groupPath(`${spec.group}/${name}`));
        return body.resources?.some(({ kind }: Json) => kind === spec.names.kind);
      });
    }
  }
}
