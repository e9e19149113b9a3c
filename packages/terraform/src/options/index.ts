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
 * - `false`: Terraform does not wait.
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
  /** Not with `kubectl_manifest`, which uses `create`. Default: 10 minutes. */
  readonly update?: string;
  /** Not with `kubectl_manifest`. Default: 10 minutes. */
  readonly delete?: string;
}

/** The field manager that Terraform uses for server-side apply. */
export interface FieldManager {
  /** Never change it on an object that exists: the next edit conflicts with the old name. Default: `Terraform`. */
  readonly name?: string;
  /**
   * Whether to overwrite a field that another manager owns, as after an edit by hand. Default: true, unless an update
   * would overwrite a field that an autoscaler owns or that is in `writtenByOthers`.
   */
  readonly forceConflicts?: boolean;
}

/**
 * The Terraform resource that applies an object.
 * - `'kubernetes_manifest'`, of `hashicorp/kubernetes`. A Secret and a PriorityClass get that provider's typed resources.
 * - `'kubectl_manifest'`, of `alekc/kubectl`. It applies any custom resource as kubectl does, and plans faster.
 */
export type ResourceType = 'kubernetes_manifest' | 'kubectl_manifest';

/**
 * Options that you can set for a whole bundle, and override for one object under `resources`. An object's companions
 * follow its `release`, `adopt`, `provider`, `fieldManager` and `resourceType`, unless they have their own.
 */
export interface TerraformApplyOptions {
  /**
   * Changing it deletes nothing. To change back to `'kubernetes_manifest'`, also set `adopt` for one apply.
   * Default: `'kubernetes_manifest'`.
   */
  readonly resourceType?: ResourceType;
  /** The field manager, or only its name. Default: `Terraform`. */
  readonly fieldManager?: string | FieldManager;
  /** How long an operation may take. Default: the provider's own timeouts. */
  readonly timeouts?: Timeouts;
  /**
   * What to wait for after a create or update. On a bundle, it applies to each object whose kind supports it.
   * Default: Terraform waits only for objects with `readyWhen` or `renamedFrom`, and for Jobs, CRDs and typed custom
   * resources that another object depends on.
   */
  readonly wait?: Wait;
  /** Whether to import the objects, which must all be in the cluster already. Default: they are created. */
  readonly adopt?: boolean;
  /** Whether Terraform forgets the objects without deleting them, so that something else can take over. Default: false. */
  readonly release?: boolean;
}

/** The options for one object that a module and a `CdktfBundle` share. */
export interface TerraformResourceOptions extends TerraformApplyOptions {
  /** The whole name of the Terraform resource. Default: `<kind>_<namespace>_<name>`, after any `addressPrefix`. */
  readonly address?: string;
  /**
   * Paths that something else may change, such as `data` or `spec.template.spec.containers[0].resources`. Terraform ignores
   * drift in them. They add to the paths that kubeloom sets itself. Default: only those.
   */
  readonly computedFields?: readonly string[];
  /**
   * Replaces the object, for changes that the server would reject as an update. `true` does so when anything outside
   * `metadata` changes, and a list when one of its paths does, such as `spec.selector`. Default: it is updated in place.
   */
  readonly replaceOnChange?: boolean | readonly string[];
}

/** The options that a module and a `CdktfBundle` share. For a module, use {@link TerraformModuleOptions}. */
export interface TerraformOptions extends Omit<TerraformApplyOptions, 'release'> {
  /**
   * Text is the value of `release.name`, which in a module is the default of `release_name`. `true` makes Terraform forget
   * every object without deleting it. Default: the release has the bundle's name, and Terraform manages the objects.
   */
  readonly release?: string | boolean | undefined;
  /** The namespace of objects that get none from their intent or the bundle. Default: such an object is an error. */
  readonly namespace?: string;
  /** A prefix for every address, so that one stack can hold a bundle twice: `'eu'` gives `eu_service_shop_web`. Default: none. */
  readonly addressPrefix?: string;
  /** Options for single objects, by `Kind/name` or `Kind/namespace/name`. An `envPatch` has the kind `EnvPatch`. Default: none. */
  readonly resources?: Readonly<Record<string, TerraformResourceOptions>>;
}
