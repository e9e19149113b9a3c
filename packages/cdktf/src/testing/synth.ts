import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { bundle, type BundleItem, type BundleOptions } from '@kubeloom/core';
import { App, TerraformStack } from 'cdktf';
import { CdktfBundle, type CdktfBundleOptions } from '../bundle';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// An App makes its folder at once, though these tests write nothing into it.
const outdir = mkdtempSync(join(tmpdir(), 'kubeloom-cdktf-'));
afterAll(() => rmSync(outdir, { recursive: true }));

export function main(fields: object = {}) {
  return { containers: { main: { image: 'registry.example/app:1', ...fields } } };
}

export function newStack(app = new App({ outdir }), id = 'test'): TerraformStack {
  const stack = new TerraformStack(app, id);
  new KubernetesProvider(stack, 'kubernetes');
  return stack;
}

export function add(
  stack: TerraformStack,
  items: BundleItem,
  options?: CdktfBundleOptions,
  bundleOptions?: BundleOptions,
): CdktfBundle {
  const id = `bundle-${stack.node.children.length}`;
  return new CdktfBundle(stack, id, bundle('shop', bundleOptions ?? { namespace: 'shop' }, [items]), options);
}

/** What `cdk.tf.json` would hold. */
export function configOf(stack: TerraformStack): any {
  stack.prepareStack();
  stack.runAllValidations();
  return JSON.parse(JSON.stringify(stack.toTerraform()));
}

/** The arguments of each resource by its name, whatever its type. */
export function resourcesOf(stack: TerraformStack): Record<string, any> {
  const { terraform_data, ...ours } = configOf(stack).resource;
  return Object.assign({}, ...Object.values(ours));
}

export function render(
  items: BundleItem | ((stack: TerraformStack) => BundleItem),
  options?: CdktfBundleOptions,
): Record<string, any> {
  const stack = newStack();
  add(stack, typeof items === 'function' ? items(stack) : items, options);
  return resourcesOf(stack);
}

export function warningCodes({ compiled }: CdktfBundle): string[] {
  return compiled.diagnostics.map(({ code }) => code).filter((code) => code.startsWith('cdktf/'));
}
