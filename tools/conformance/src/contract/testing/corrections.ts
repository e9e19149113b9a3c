// The corrections that the changelog lists as restarting pods. A golden file stays as it was, and is compared with them made.

/** A `webService`'s pod template, as 0.2.0 writes it. */
export function drained(template) {
  const [main, ...others] = template.spec.containers;
  const containers = [{ ...main, lifecycle: { preStop: { sleep: { seconds: 5 } } } }, ...others];
  return { ...template, spec: { ...template.spec, containers } };
}

const WEB_SERVICES = [
  'apps/v1 Deployment orders web',
  'apps/v1 Deployment orders large',
  'argoproj.io/v1alpha1 Rollout billing api',
];

/** A golden file of `identities`, with the corrections made. */
export const corrected = (stored: Record<string, any>) =>
  Object.fromEntries(
    Object.entries(stored).map(([key, each]) => [
      key,
      WEB_SERVICES.includes(key) ? { ...each, template: drained(each.template) } : each,
    ]),
  );
