import { asData, asList, type Data } from '@kubeloom/core/internal';
import { KUBECTL_PROVIDER } from '@kubeloom/terraform/internal';
import { TerraformProvider, type TerraformStack } from 'cdktf';

/** The arguments that mean the same to both providers. */
const CONNECTION = new Set([
  'client_certificate',
  'client_key',
  'cluster_ca_certificate',
  'config_context',
  'config_context_auth_info',
  'config_context_cluster',
  'config_path',
  'config_paths',
  'exec',
  'host',
  'insecure',
  'password',
  'proxy_url',
  'tls_server_name',
  'token',
  'username',
]);

export function providerIn(
  stack: TerraformStack,
  type: string,
  alias: string | undefined,
): TerraformProvider | undefined {
  return stack.allProviders().find((each) => each.terraformResourceType === type && each.alias === alias);
}

/**
 * The kubectl provider of a stack's bundles: a copy of the stack's own, or else connected as its Kubernetes provider is.
 * It has an alias of its own and goes when the last `resourceType` does. Terraform then stops if the state still needs it,
 * where with any other provider it would delete the objects.
 */
class DerivedProvider extends TerraformProvider {
  constructor(
    stack: TerraformStack,
    private readonly ownAlias: string,
    private readonly sourceAlias: string | undefined,
  ) {
    super(stack, `kubectl-${ownAlias}`, {
      terraformResourceType: 'kubectl',
      terraformProviderSource: KUBECTL_PROVIDER.source,
      terraformGeneratorMetadata: { providerName: 'kubectl', providerVersion: KUBECTL_PROVIDER.version },
    });
    const missing = "resourceType: 'kubectl_manifest' connects as the stack's KubernetesProvider does. Add one.";
    this.node.addValidation({ validate: () => (this.source ? [] : [missing]) });
  }

  override get alias(): string {
    return this.ownAlias;
  }

  override toTerraform(): unknown {
    return this.withOneRequirement(super.toTerraform());
  }

  override toHclTerraform(): unknown {
    return this.withOneRequirement(super.toHclTerraform());
  }

  protected override synthesizeAttributes(): Data {
    return this.argumentsFrom(this.source?.toTerraform());
  }

  protected override synthesizeHclAttributes(): Data {
    return this.argumentsFrom(this.source?.toHclTerraform());
  }

  private get source(): TerraformProvider | undefined {
    const stack = this.cdktfStack;
    return providerIn(stack, 'kubectl', this.sourceAlias) ?? providerIn(stack, 'kubernetes', this.sourceAlias);
  }

  /** The stack's own kubectl provider says which version it wants. */
  private withOneRequirement(fragment: Data): Data {
    return this.source?.terraformResourceType === 'kubectl' ? { provider: fragment.provider } : fragment;
  }

  private argumentsFrom(fragment: unknown): Data {
    const { kubectl, kubernetes } = asData(asData(fragment).provider);
    const given = Object.entries(asData(asList(kubectl ?? kubernetes)[0]));
    if (kubectl) return Object.fromEntries(given.filter(([name]) => name !== 'alias'));
    const shared = Object.fromEntries(given.filter(([name]) => CONNECTION.has(name)));
    const hasFile = shared.config_path !== undefined || shared.config_paths !== undefined;
    // Its defaults read ~/.kube/config, which the Kubernetes provider never does unasked.
    return { ...shared, config_path: shared.config_path ?? '', load_config_file: hasFile };
  }
}

/** The kubectl provider for the cluster that `given` picks. It is added to the stack when first asked for. */
export function kubectlProviderFor(stack: TerraformStack, given: TerraformProvider | undefined): TerraformProvider {
  const alias = given?.alias === undefined ? 'kubeloom' : `kubeloom_${given.alias}`;
  const derived = stack.node.tryFindChild(`kubectl-${alias}`) as TerraformProvider | undefined;
  return derived ?? new DerivedProvider(stack, alias, given?.alias);
}
