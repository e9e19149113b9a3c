import { CdktfBundle } from '@kubeloom/cdktf';
import type { Bundle } from '@kubeloom/core';
import type { Lab } from '@kubeloom/lab';
import { terraformModule, type ResourceType, type TerraformOptions } from '@kubeloom/terraform';
import { DataResource } from 'cdktf';
import { callModule, expectFormatted } from '../../module/testing/project';
import { terraformProject, type Project, type ProjectOptions } from '../../testing';

export interface Route extends ProjectOptions {
  /** Also a valid namespace. */
  readonly name: string;
  readonly resourceType: ResourceType;
  readonly isModule?: boolean;
}

/** Each resource type through each host, with both engines, provider versions and syntaxes among them. */
export const ROUTES: readonly Route[] = [
  { name: 'cdktf-kubernetes', resourceType: 'kubernetes_manifest' },
  { name: 'cdktf-kubectl', resourceType: 'kubectl_manifest', hcl: true, engine: 'terraform' },
  {
    name: 'module-kubernetes',
    resourceType: 'kubernetes_manifest',
    isModule: true,
    engine: 'terraform',
    provider: '3.1.0',
  },
  { name: 'module-kubectl', resourceType: 'kubectl_manifest', isModule: true },
];

export interface RoutedProject extends Project {
  /**
   * Replaces the configuration with the bundle.
   * @param inputs - Each comes out of a resource, so that it is unknown in a plan that changes it, and known in any other.
   */
  write(bundle: Bundle, options?: TerraformOptions, inputs?: Readonly<Record<string, string>>): Promise<void>;
}

export function routedProject(lab: Lab, route: Route): RoutedProject {
  const project = terraformProject(lab, route);
  async function write(bundle: Bundle, given: TerraformOptions = {}, inputs: Readonly<Record<string, string>> = {}) {
    const options = { resourceType: route.resourceType, namespace: route.name, ...given };
    const entries = Object.entries(inputs);
    if (route.isModule) {
      const { namespace, ...others } = options;
      const { files } = terraformModule(bundle, { ...others, secrets: 'include' });
      const values = entries.map(([name]) => `${name} = terraform_data.${name}.output`);
      const sources = entries.map(([name, value]) => `resource "terraform_data" "${name}" { input = "${value}" }`);
      const call = [
        ...(files['variables.tf']!.includes('"namespace"') ? [`namespace = "${namespace}"`] : []),
        ...values,
      ];
      await callModule(lab, project, files, { app: call.join('\n') }, sources.join('\n'));
      return expectFormatted(project);
    }
    project.synth((stack) => {
      const tokens = entries.map(([name, value]) => {
        const source = new DataResource(stack, name, {});
        source.addOverride('input', value);
        return [name, source.getStringAttribute('output')];
      });
      new CdktfBundle(stack, 'app', bundle, { ...options, inputs: Object.fromEntries(tokens) });
    });
  }
  return { ...project, write };
}
