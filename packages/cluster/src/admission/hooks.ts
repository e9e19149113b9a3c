// The parts of admission that we cannot run.
import type { k8s } from '@kubeloom/core';
import { holdsLate, show } from '@kubeloom/core/internal';
import type { NamedExpression } from '@kubeloom/crds/internal';
import type { Review } from '../review';
import { match } from './match';
import { unmet } from './policy';
import type { Request } from './request';
import { LIVE } from './unknowns';

export interface Hook {
  /** Such as `the webhook "a.example"`. */
  readonly title: string;
  readonly mutates: boolean;
  mayTake(request: Request): boolean;
}

function hook(
  title: string,
  mutates: boolean,
  all: readonly (k8s.MatchResources | undefined)[],
  conditions: readonly NamedExpression[] | undefined,
): Hook {
  const isOpen = holdsLate([all, conditions]);
  return {
    title,
    mutates,
    mayTake: (request) =>
      isOpen ||
      (all.every((each) => match(each, request).truth) &&
        !!unmet(conditions, () => request.activation(match(all[0], request).version, LIVE))),
  };
}

const MUTATING = 'MutatingAdmissionPolicy';

export function hooksOf(review: Review): Hook[] {
  const { after } = review;
  const webhooks = ['Mutating', 'Validating'].flatMap((kind) => {
    review.sees(`${kind}WebhookConfiguration`);
    return after
      .list<k8s.ValidatingWebhookConfiguration>(`${kind}WebhookConfiguration`)
      .flatMap(({ webhooks }) => (Array.isArray(webhooks) ? (webhooks as k8s.ValidatingWebhook[]) : []))
      .filter(({ rules }) => rules?.length)
      .map((each) =>
        hook(
          `the webhook ${show(each.name)}`,
          kind === 'Mutating',
          [{ ...each, resourceRules: each.rules }],
          each.matchConditions,
        ),
      );
  });
  // Our schema lacks these kinds. In the fields that we read, they are like the validating ones.
  const kindOf = (kind: string): string => `${kind}.admissionregistration.k8s.io`;
  const policies = after
    .list<k8s.ValidatingAdmissionPolicyBinding>(kindOf(`${MUTATING}Binding`))
    .flatMap(({ spec: binding }) => {
      const { metadata, spec } =
        after.get<k8s.ValidatingAdmissionPolicy>(kindOf(MUTATING), binding?.policyName ?? '') ?? {};
      return spec
        ? hook(
            `the ${MUTATING} ${show(metadata?.name)}`,
            true,
            [spec.matchConstraints, binding?.matchResources],
            spec.matchConditions,
          )
        : [];
    });
  return [...webhooks, ...policies];
}
