import type { Diagnostic } from '@kubeloom/core';
import { Approvals, type Scope } from '@kubeloom/core/internal';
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
  const approvals = new Approvals(
    allowDestroy,
    resources.map(({ subject }) => subject),
  );
  return new Map(
    resources.map((resource) => {
      const provider = resource.settings.provider as TerraformProvider | undefined;
      const isApproved = approvals.cover(resource.subject);
      const approval = (): string => `give allowDestroy: ['${approvals.spellingOf(resource.subject)}'] for one apply`;
      const counts = isApproved
        ? []
        : [
            ...replicasGuard(resource, scope, writer, approval),
            ...(resource.type === 'kubectl_manifest' ? keepsCount(resource, scope, writer) : []),
          ];
      const helpers = [
        ...(hasIdentity(resource)
          ? [identityGuard(resource, isApproved && !irreplaceable.has(resource.subject), writer, approval())]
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
  const renames = new Map(
    diagnostics
      .filter(({ code }) => code === 'rename/loses-data')
      .map((each) => {
        const [kind = '', name = ''] = String(each.object).split('/');
        return [each, { id: { kind, name, namespace: each.namespace } }];
      }),
  );
  const approvals = new Approvals(allowDestroy, [...renames.values()]);
  return diagnostics.map((each) => {
    const old = renames.get(each);
    if (!old || approvals.cover(old)) return each;
    const fix = `${each.fix} If you accept that, give allowDestroy: ['${approvals.spellingOf(old)}'].`;
    return { ...each, severity: 'error', fix };
  });
}
