import { bodyOf, type Client, type Json, type Response } from './client';

export interface ObjectType {
  readonly apiVersion: string;
  readonly kind: string;
}

/** An object, or only as much of one as names it. With no namespace, a namespaced kind goes to `default`. */
export interface Manifest extends ObjectType {
  readonly metadata?: { readonly name?: string; readonly namespace?: string };
}

/** Objects by `apiVersion` and `kind`. All but `dryRun` throw when the server refuses. Unknown fields are refused. */
export interface Objects {
  /** The URL path of the object, or of its collection when it has no name. */
  pathOf<T extends Manifest>(object: T): Promise<string>;
  /** The live object, or `undefined` when there is none. */
  get<T extends Manifest>(object: T): Promise<Json>;
  /** With no namespace, across all of them. */
  list(type: ObjectType, namespace?: string, labelSelector?: string): Promise<Json[]>;
  create<T extends Manifest>(object: T): Promise<Json>;
  /** The server's verdict on creating the object, which it does not keep. */
  dryRun<T extends Manifest>(object: T): Promise<Response>;
  /** A JSON merge patch, on the object or on a subresource such as `status`. */
  patch<T extends Manifest>(object: T, patch: unknown, subresource?: string): Promise<Json>;
  /** With no grace period, since no kubelet would confirm a pod's end. An absent object is fine. */
  delete<T extends Manifest>(object: T): Promise<void>;
  /** A namespace with the `default` service account that pods need, whether or not controllers run. */
  createNamespace(name: string, labels?: Readonly<Record<string, string>>): Promise<void>;
}

interface Resource {
  readonly name: string;
  readonly kind: string;
  readonly namespaced: boolean;
}

export function groupPath(apiVersion: string): string {
  return apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`;
}

export function objectsOf({ request }: Client): Objects {
  const resources = new Map<string, Resource>();

  async function collection({ apiVersion, kind }: ObjectType, namespace: string | undefined): Promise<string> {
    const key = `${apiVersion} ${kind}`;
    if (!resources.has(key)) {
      const found: Resource[] = (await request('GET', groupPath(apiVersion))).body.resources ?? [];
      for (const each of found) if (!each.name.includes('/')) resources.set(`${apiVersion} ${each.kind}`, each);
    }
    const resource = resources.get(key);
    if (!resource) throw new Error(`The server does not know the kind ${key}.`);
    const scope = resource.namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : '';
    return `${groupPath(apiVersion)}${scope}/${resource.name}`;
  }

  const home = (object: Manifest): Promise<string> => collection(object, object.metadata?.namespace || 'default');
  const title = (object: Manifest): string => `${object.kind}/${object.metadata?.name}`;
  const post = async (object: Manifest, query = ''): Promise<Response> =>
    request('POST', `${await home(object)}?fieldValidation=Strict&fieldManager=lab${query}`, object);

  async function pathOf(object: Manifest): Promise<string> {
    const name = object.metadata?.name;
    return (await home(object)) + (name ? `/${encodeURIComponent(name)}` : '');
  }

  return {
    pathOf,
    async get(object) {
      const response = await request('GET', await pathOf(object));
      return response.status === 404 ? undefined : bodyOf(response, `get ${title(object)}`);
    },
    async list({ apiVersion, kind }, namespace, labelSelector = '') {
      const path = `${await collection({ apiVersion, kind }, namespace)}?${new URLSearchParams({ labelSelector })}`;
      const { items } = bodyOf(await request('GET', path), `list ${kind}`);
      return items.map((item: object) => ({ apiVersion, kind, ...item }));
    },
    create: async (object) => bodyOf(await post(object), `create ${title(object)}`),
    dryRun: (object) => post(object, '&dryRun=All'),
    async patch(object, patch, subresource) {
      const path = `${await pathOf(object)}${subresource ? `/${subresource}` : ''}?fieldManager=lab`;
      return bodyOf(await request('PATCH', path, patch, 'application/merge-patch+json'), `patch ${title(object)}`);
    },
    async delete(object) {
      const options = { gracePeriodSeconds: 0, propagationPolicy: 'Background' };
      const response = await request('DELETE', await pathOf(object), options);
      if (response.status !== 404) bodyOf(response, `delete ${title(object)}`);
    },
    async createNamespace(name, labels) {
      const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels } };
      const account = { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'default', namespace: name } };
      for (const object of [namespace, account]) {
        const response = await post(object);
        if (response.status !== 409) bodyOf(response, `create ${title(object)}`);
      }
    },
  };
}
