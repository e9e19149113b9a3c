// Gives each project its targets, from what is in its folder. nx.json says what they depend on and when they are cached.
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

function targetsOf(project, folder) {
  const src = join(folder, 'src');
  const files = existsSync(src) ? readdirSync(src, { recursive: true }) : readdirSync(folder);
  const commands = {
    build: project.startsWith('packages/') && `node tools/workspace/build.mjs ${project}`,
    lint: `eslint --max-warnings 0 ${project}`,
    typecheck: existsSync(join(folder, 'tsconfig.json')) && `tsc --project ${project} --noEmit`,
    test:
      files.some((file) => /(?<!\.cluster|\.node)\.test\.ts$/.test(file)) &&
      `jest --selectProjects=unit --roots=${project}`,
  };
  return Object.fromEntries(
    Object.entries(commands)
      .filter(([, command]) => command)
      .map(([name, command]) => [name, { command }]),
  );
}

export const createNodes = [
  '{packages,apps,tools}/*/package.json',
  (manifests, _options, { workspaceRoot }) =>
    manifests.map((manifest) => {
      const project = dirname(manifest);
      return [manifest, { projects: { [project]: { targets: targetsOf(project, join(workspaceRoot, project)) } } }];
    }),
];
