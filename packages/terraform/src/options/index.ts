/** A condition in an object's `status.conditions`. */
export interface WaitCondition {
  /** Such as `'Available'`. */
  readonly type: string;
  /** Default: `'True'`. */
  readonly status?: 'True' | 'False' | 'Unknown';
}

/**
 * What Terraform waits for after it creates or updates an object.
 * - `'rollout'`: as `kubectl rollout status` does, on a Deployment, StatefulSet or DaemonSet. Not with `kubectl_manifest`.
 * - `conditions`: until the object has all of them.
 * - `fields`: until each path, such as `status.loadBalancer.ingress[0].ip`, matches its regular expression or `'*'`.
 * - `false`: nothing.
 */
export type Wait =
  | 'rollout'
  | false
  | { readonly conditions: readonly WaitCondition[]; readonly fields?: undefined }
  | { readonly fields: Readonly<Record<string, string>>; readonly conditions?: undefined };

/** How long an operation and its wait may take, each as a duration such as `'90s'` or `'1h30m'`. */
export interface Timeouts {
  /** Default: 10 minutes, and 1 minute for a Secret. */
  readonly create?: string;
  /** Not with `kubectl_manifest`, which uses `create`, up to 20 minutes. Default: 10 minutes. */
  readonly update?: string;
  /** Not with `kubectl_manifest`. Default: 10 minutes. */
  readonly delete?: string;
}

/** Who Terraform is in server-side apply. */
export interface FieldManager {
  /** Never change it on an object that exists: the next edit conflicts with the old name. Default: `Terraform`. */
  readonly name?: string;
  /** Whether to take over a field that another manager has set to another value. Default: the apply fails. */
  readonly forceConflicts?: boolean;
}

/**
 * The Terraform resource that applies an object.
 * - `'kubernetes_manifest'`, of `hashicorp/kubernetes`. A Secret and a PriorityClass get that provider's typed resources.
 * - `'kubectl_manifest'`, of `alekc/kubectl`. It applies any custom resource as kubectl does, and plans faster.
 */
export type ResourceType = 'kubernetes_manifest' | 'kubectl_manifest';

/** Options that can be given for a whole bundle and for one object. The object's win. */
export interface TerraformApplyOptions {
  /** Changing it leaves the objects in the cluster as they are. Default: `'kubernetes_manifest'`. */
  readonly resourceType?: ResourceType;
  /** The field manager, or only its name. Default: `Terraform`, with no conflict forced. */
  readonly fieldManager?: string | FieldManager;
  /** Default: the provider's own. */
  readonly timeouts?: Timeouts;
  /**
   * On a bundle, it applies to each object whose kind supports it.
   * Default: Terraform waits only for a Job that something is `after`, until it completes.
   */
  readonly wait?: Wait;
  /** Whether to import objects that are already in the cluster, all of which must exist. Default: they are created. */
  readonly adopt?: boolean;
  /** Whether Terraform forgets the objects without deleting them, so that something else can take over. Default: false. */
  readonly release?: boolean;
}

/** Options for one object. */
export interface TerraformResourceOptions extends TerraformApplyOptions {
  /** The whole name of the Terraform resource. Default: `<kind>_<namespace>_<name>`, after any `addressPrefix`. */
  readonly address?: string;
  /**
   * Paths that something else may change, such as `data` or `spec.template.spec.containers[0].resources`. Terraform sees
   * no drift there. Default: only those that kubeloom knows to be needed, which are always included.
   */
  readonly computedFields?: readonly string[];
  /**
   * Delete and create the object where the server would refuse an update: when anything outside `metadata` changes
   * (`true`), or one of these dotted paths, such as `spec.selector`. Default: it is updated in place.
   */
  readonly replaceOnChange?: boolean | readonly string[];
}

/** How a bundle becomes Terraform resources. */
export interface TerraformOptions extends TerraformApplyOptions {
  /** For objects to which neither the intent nor the bundle gives a namespace. Default: such an object is an error. */
  readonly namespace?: string;
  /** Put before each address, with `_` between, so that one stack can hold a bundle twice. Default: none. */
  readonly addressPrefix?: string;
  /** Options by `Kind/name` or `Kind/namespace/name`; an `envPatch` has the kind `EnvPatch`. Default: none. */
  readonly resources?: Readonly<Record<string, TerraformResourceOptions>>;
}
