import type { Data, Subject } from '@kubeloom/core/adapter';
import { ApiObject, type ApiObjectProps } from 'cdk8s';
import type { Construct } from 'constructs';
import { keepTextAsText } from './yaml-text';

/** An `ApiObject` that reaches the cluster as it was compiled. */
export class BundleObject extends ApiObject {
  private readonly namespaced: boolean;

  constructor(scope: Construct, id: string, { object, namespaced }: Subject) {
    super(scope, id, object as ApiObjectProps);
    this.namespaced = namespaced;
  }

  override toJson(): Data {
    const json = super.toJson() as Data & { metadata: Data };
    // cdk8s gives the chart's namespace to every object, whatever its scope.
    if (!this.namespaced) delete json.metadata.namespace;
    keepTextAsText(json, this.node.path);
    return json;
  }
}
