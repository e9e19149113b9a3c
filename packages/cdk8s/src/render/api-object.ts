import type { KubernetesObject } from '@kubeloom/core';
import { isData, type Data, type Subject } from '@kubeloom/core/internal';
import { ApiObject, type ApiObjectProps } from 'cdk8s';
import type { Construct } from 'constructs';
import { keepTextAsText } from './yaml-text';

/** cdk8s drops every null, so one that a custom object keeps goes through it as this. */
const KEPT_NULL = '\0kubeloom:null';

function replaced(value: unknown, old: unknown, next: unknown): unknown {
  if (value === old) return next;
  if (Array.isArray(value)) return value.map((item) => replaced(item, old, next));
  if (!isData(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, replaced(inner, old, next)]));
}

/** An `ApiObject` that reaches the cluster as it was compiled. */
export class BundleObject extends ApiObject {
  private readonly namespaced: boolean;
  private readonly builtIn: boolean;

  constructor(scope: Construct, id: string, object: KubernetesObject, { namespaced, info }: Subject) {
    super(scope, id, (info.builtIn ? object : replaced(object, null, KEPT_NULL)) as ApiObjectProps);
    this.builtIn = info.builtIn;
    this.namespaced = namespaced;
  }

  override toJson(): Data {
    const given: unknown = super.toJson();
    const json = (this.builtIn ? given : replaced(given, KEPT_NULL, null)) as Data & { metadata: Data };
    // cdk8s gives the chart's namespace to every object, whatever its scope.
    if (!this.namespaced) delete json.metadata.namespace;
    keepTextAsText(json, this.node.path);
    return json;
  }
}
