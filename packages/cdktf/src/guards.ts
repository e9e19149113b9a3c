import type { Diagnostic } from '@kubeloom/core';
import { approves, titleOf, type Scope } from '@kubeloom/core/internal';
import {
  createdFirst,
  helperAddress,
  identityFinder,
  identityGuard,
  keepsCount,
  protectionGuard,
  replicasGuard,
  type Plan,
  type PlannedResource,
  type Writer,
} from '@kubeloom/terraform/internal';
import { TerraformStack, type TerraformProvider } from 'cdktf';
import type { Construct } from 'constructs';
import { addBuiltInProviders } from './constructs/blocks';
import { HelperBlock } from './constructs/helper-block';
import { providerIn } from './constructs/kubectl-provider';

/** Adds what refuses the plan of a change that would lose something. Gives the addresses that each resource comes after. */
export function addGuards(
  parent: Construct,
  { resources, released }: Plan,
  scope: Scope,
  writer: Writer,
  { namesType, allowDestroy }: { readonly namesType: boolean; readonly allowDestroy: readonly string[] },
): Map<PlannedResource, string[]> {
  const items = [...resources, ...released];
  const protections = items.flatMap((item) => protectionGuard(item, namesType) ?? []);
  const aliases = protections.map(({ alias }) => alias);
  if (aliases.length > 0) addBuiltInProviders(parent, aliases);
  for (const { alias, marker } of protections) if (marker) new HelperBlock(parent, { ...marker, alias }, undefined);

  const hasIdentity = identityFinder(items);
  // Their replacement would meet the old object under the same name.
  const irreplaceable = createdFirst(items, scope);
  return new Map(
    resources.map((resource) => {
      const provider = resource.settings.provider as TerraformProvider | undefined;
      const isApproved = allowDestroy.some((approval) => approves(approval, resource.subject.id));
      const counts = isApproved
        ? []
        : [
            ...replicasGuard(
              resource,
              scope,
              writer,
              `give allowDestroy: ['${titleOf(resource.subject.id)}'] for one apply`,
            ),
            ...(resource.type === 'kubectl_manifest' ? keepsCount(resource, scope, writer) : []),
          ];
      const helpers = [
        ...(hasIdentity(resource)
          ? [identityGuard(resource, isApproved && !irreplaceable.has(resource.subject), writer)]
          : []),
        // The kubectl provider cannot read an object.
        ...counts.filter(() => providerIn(TerraformStack.of(parent), 'kubernetes', provider?.alias)),
      ];
      for (const helper of helpers) new HelperBlock(parent, helper, provider);
      return [resource, helpers.map(helperAddress)];
    }),
  );
}

/** A rename that loses data is a warning where a record will refuse it. Here nothing else would. */
export function refusingRenames(diagnostics: readonly Diagnostic[], allowDestroy: readonly string[]): Diagnostic[] {
  return diagnostics.map((each) => {
    if (each.code !== 'rename/loses-data') return each;
    const [kind = '', name = ''] = String(each.object).split('/');
    if (allowDestroy.some((approval) => approves(approval, { kind, name, namespace: each.namespace }))) return each;
    return {
      ...each,
      severity: 'error',
      fix: `${each.fix} If you accept that, give allowDestroy: ['${each.object}'].`,
    };
  });
}
