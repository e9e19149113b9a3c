/** The provider of `kubectl_manifest`, as `required_providers` has it. */
export const KUBECTL_PROVIDER = { source: 'alekc/kubectl', version: '~> 2.1.3' } as const;
