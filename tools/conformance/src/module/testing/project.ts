import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Lab } from '@kubeloom/lab';
import { writeFiles } from '../../helm/testing/files';
import type { Project } from '../../testing';

export type Files = Readonly<Record<string, string>>;

export { writeFiles };

/** What a root module has of its own: the project's state, and the lab as its cluster. */
export function rootOf(lab: Lab, project: Project, withKubectl = false): string {
  const kubectl = 'required_providers {\n kubectl = { source = "alekc/kubectl" }\n}';
  return `
terraform {
  ${withKubectl ? kubectl : ''}
  backend "local" { path = ${JSON.stringify(join(project.folder, 'terraform.tfstate'))} }
}
provider "kubernetes" { config_path = ${JSON.stringify(lab.kubeconfig)} }
${withKubectl ? `provider "kubectl" { config_path = ${JSON.stringify(lab.kubeconfig)} }` : ''}
`;
}

/**
 * Replaces a project's configuration with a root module that calls the module.
 * @param calls - The arguments of each `module` block, as HCL, by the block's name.
 * @param more - More HCL for the root.
 * @param withKubectl - Whether the root configures the kubectl provider. Default: if the module requires it.
 */
export async function callModule(
  lab: Lab,
  project: Project,
  files: Files,
  calls: Files,
  more = '',
  withKubectl = files['versions.tf']!.includes('alekc/kubectl'),
): Promise<void> {
  for (const old of ['cdk.tf.json', 'cdk.tf', 'module'])
    rmSync(join(project.folder, old), { recursive: true, force: true });
  writeFiles(join(project.folder, 'module'), files);
  const blocks = Object.entries(calls).map(([name, given]) => `module "${name}" {\nsource = "./module"\n${given}\n}\n`);
  const root = rootOf(lab, project, withKubectl);
  writeFiles(project.folder, { 'main.tf': [root, ...blocks, more].join('\n') });
  await project.initFor([root, files['versions.tf'], ...Object.keys(calls)].join());
}

/** Fails the test unless the module's files are as `fmt` would write them. */
export async function expectFormatted(project: Project): Promise<void> {
  const { code, stdout, stderr } = await project.terraform.run(['fmt', '-check', '-diff', '-no-color', 'module']);
  expect({ code, stdout, stderr }).toEqual({ code: 0, stdout: '', stderr: '' });
}
