import { asData, asList, type Data } from '@kubeloom/core/adapter';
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

function providerIn(stack: TerraformStack, type: string, alias: string | undefined): TerraformProvider | undefined {
  return stack.allProviders().find((each) => each.terraformResourceType === type && each.alias === alias);
}

/**
 * The kubectl provider, connected as one of the stack's Kubernetes providers is. It always has an alias, so that
 * Terraform stops when it is taken out while the state still needs it, and does not fall back on `~/.kube/config`.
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

  private get source(): TerraformProvider | undefined {
    return providerIn(this.cdktfStack, 'kubernetes', this.sourceAlias);
  }

  protected override synthesizeAttributes(): Data {
    return this.connection(this.source?.toTerraform());
  }

  protected override synthesizeHclAttributes(): Data {
    return this.connection(this.source?.toHclTerraform());
  }

  private connection(fragment: unknown): Data {
    const [given] = asList(asData(asData(fragment).provider).kubernetes);
    const shared = Object.fromEntries(Object.entries(asData(given)).filter(([name]) => CONNECTION.has(name)));
    const hasFile = shared.config_path !== undefined || shared.config_paths !== undefined;
    // Its defaults read ~/.kube/config, which the Kubernetes provider never does unasked.
    return { ...shared, config_path: shared.config_path ?? '', load_config_file: hasFile };
  }
}

/** The kubectl provider for the cluster that `given` picks: the user's own, or else one that is added to the stack. */
export function kubectlProviderFor(stack: TerraformStack, given: TerraformProvider | undefined): TerraformProvider {
  if (given?.terraformResourceType === 'kubectl') return given;
  const alias = given?.alias === undefined ? 'kubeloom' : `kubeloom_${given.alias}`;
  const derived = stack.node.tryFindChild(`kubectl-${alias}`) as TerraformProvider | undefined;
  return derived ?? providerIn(stack, 'kubectl', given?.alias) ?? new DerivedProvider(stack, alias, given?.alias);
}
