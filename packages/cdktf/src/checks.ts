import { isData, isLate, listWith, nodesIn, OUTPUT_SHAPES, usesIn, type Shape } from '@kubeloom/core/internal';
import type { Context, Target } from '@kubeloom/terraform/internal';
import { TerraformProvider, TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { isCollectionMarker } from './late/tokens';

const provider: Shape = [
  'a KubernetesProvider, or a provider of alekc/kubectl',
  (value) =>
    TerraformProvider.isTerraformProvider(value) && ['kubernetes', 'kubectl'].includes(value.terraformResourceType),
];
const dependsOn: Shape = [
  'a list of resources, data sources, modules and bundles',
  listWith((value) => typeof value === 'object' && value !== null && ('fqn' in value || 'resources' in value)),
];

/** The options that name constructs. */
export const SHAPES: Target['shapes'] = {
  bundle: {
    provider,
    dependsOn,
    ...OUTPUT_SHAPES,
    allowDestroy: ["a list such as ['Widget/a']", listWith((each) => /^all$|.\/./.test(String(each)))],
  },
  resource: { provider, dependsOn, lifecycle: ["cdktf's TerraformResourceLifecycle", isData] },
};

export function checkStacks({ options, report }: Context, stack: TerraformStack): void {
  const named = [options, ...Object.values(options.resources ?? {})].flatMap((given) => [
    given?.provider,
    ...(given?.dependsOn ?? []),
  ]);
  for (const other of named) {
    if (!Construct.isConstruct(other) || TerraformStack.of(other) === stack) continue;
    report('cdktf/cross-stack-dependency', {
      message: `${other.node.path} is not in the stack ${stack.node.path}, and Terraform cannot refer to it from there.`,
      fix: TerraformProvider.isTerraformProvider(other)
        ? 'Declare a provider in this stack.'
        : 'Order the stacks with stack.addDependency(other).',
    });
  }
}

export function checkProviders({ items, report }: Context): void {
  for (const { subject, settings } of items) {
    const given = settings.provider as TerraformProvider | undefined;
    if (given?.terraformResourceType !== 'kubectl' || settings.type === 'kubectl_manifest') continue;
    report('cdktf/unsupported-option', {
      subject,
      message: `Its resource, a ${settings.type}, cannot use the kubectl provider ${given.node.path}.`,
      fix: 'Give a KubernetesProvider, which serves both resource types.',
    });
  }
}

export function checkCollections({ items, report }: Context): void {
  const isPiece = (part: unknown): boolean => isLate(part) && part.is === 'foreign' && isCollectionMarker(part.token);
  for (const { subject, patch, special } of items) {
    for (const { pointer, value } of special ? usesIn(subject.object) : []) {
      if (!nodesIn(value, 'readable').some(isPiece)) continue;
      report('cdktf/late-collection', {
        subject,
        pointer: patch ? undefined : pointer,
        message: 'A list token has been spread, indexed or joined, but its items are not known until Terraform runs.',
        fix: 'Take items one at a time with Fn.element, or join them into one string with Fn.join.',
      });
    }
  }
}
