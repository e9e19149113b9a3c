import {
  asData,
  asList,
  isData,
  show,
  type Data,
  type DefinitionData,
  type DefinitionVersion,
} from '@kubeloom/core/internal';
import { readSchema, type Refuse } from './schema';

const GROUP = 'apiextensions.k8s.io';
const LABEL = /^[a-z]([-a-z0-9]{0,61}[a-z0-9])?$/;
const KIND = new RegExp(LABEL, 'i');
const DOMAIN = /^(?=.{1,253}$)[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)+$/;

/** Whether `object` says that it is a CustomResourceDefinition, in any version of that API. */
export function isCrd(object: unknown): boolean {
  const { apiVersion, kind } = asData(object);
  return kind === 'CustomResourceDefinition' && typeof apiVersion === 'string' && apiVersion.startsWith(`${GROUP}/`);
}

/** Throws when the object is malformed, or its schema is too deep or too large. */
export function readCrd(object: unknown): DefinitionData {
  const { apiVersion, metadata, spec: given } = asData(object);
  const { name } = asData(metadata);
  const refuse: Refuse = (path, problem, fix = 'Correct it, or use the file that its project publishes.') => {
    const title = typeof name === 'string' ? show(name) : 'with no name';
    throw new Error(`Cannot read the CustomResourceDefinition ${title}: ${path} ${problem}. ${fix}`);
  };
  if (apiVersion !== `${GROUP}/v1`) {
    refuse('apiVersion', `is ${show(apiVersion)}, which Kubernetes does not serve`, `Use its ${GROUP}/v1 form.`);
  }

  const spec = asData(given);
  const names = asData(spec.names);
  const group = word(spec.group, DOMAIN, 'spec.group', 'example.com', refuse);
  const kind = word(names.kind, KIND, 'spec.names.kind', 'Widget', refuse);
  const plural = word(names.plural, LABEL, 'spec.names.plural', 'widgets', refuse);
  const scope = word(spec.scope, /^(Namespaced|Cluster)$/, 'spec.scope', 'Namespaced or Cluster', refuse);
  const versions = asList(spec.versions).map((version, index) =>
    readVersion(asData(version), `spec.versions[${index}]`, spec.preserveUnknownFields === true, refuse),
  );
  if (versions.filter(({ storage }) => storage).length !== 1) {
    refuse('spec.versions', 'must have exactly one version with storage: true');
  }
  if (new Set(versions.map((version) => version.name)).size < versions.length) {
    refuse('spec.versions', 'names a version twice');
  }
  return { group, kind, plural, scope: scope === 'Cluster' ? 'cluster' : 'namespaced', versions };
}

function word(value: unknown, form: RegExp, path: string, example: string, refuse: Refuse): string {
  if (typeof value === 'string' && form.test(value)) return value;
  return refuse(path, value == null ? 'is missing' : `is ${show(value)}, and must be a name such as ${example}`);
}

function readVersion(version: Data, path: string, keepsUnknown: boolean, refuse: Refuse): DefinitionVersion {
  const name = word(version.name, LABEL, `${path}.name`, 'v1', refuse);
  for (const key of ['served', 'storage', 'deprecated']) {
    const value = version[key] ?? false;
    if (typeof value !== 'boolean') refuse(`${path}.${key}`, `must be true or false, but is ${show(value)}`);
  }
  const { status, scale } = asData(version.subresources);
  const scalePaths = Object.entries(asData(scale)).filter(([, value]) => typeof value === 'string');
  const subresources = {
    ...(isData(status) && { status: {} }),
    ...(isData(scale) && { scale: Object.fromEntries(scalePaths) }),
  };
  const { deprecationWarning: warning } = version;
  // A definition that was first stored as v1beta1 may have no schema, and then any field is kept.
  const schema = asData(version.schema).openAPIV3Schema ?? {
    type: 'object',
    'x-kubernetes-preserve-unknown-fields': true,
  };
  return {
    name,
    served: version.served === true,
    storage: version.storage === true,
    ...(version.deprecated === true && {
      deprecation: typeof warning === 'string' ? warning : '',
    }),
    ...(Object.keys(subresources).length > 0 && { subresources }),
    schema: readSchema(schema, `${path}.schema.openAPIV3Schema`, keepsUnknown, refuse),
  };
}
