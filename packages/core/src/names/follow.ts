import type { Node } from '../resolve/types';
import { isData } from '../values/data';
import type { KubernetesObject } from '../values/objects';
import { relabeller } from './labels';
import { withLinksFollowed } from './links';
import type { Naming } from './naming';
import { withOpenUrlsFollowed, withUrlsFollowed } from './urls';
import { changed } from './walk';

/** Gives a function that brings the rendered names into a canonical object: its own, and each that it uses. */
export function follower(naming: Naming): (object: KubernetesObject, node: Node) => KubernetesObject {
  const relabelled = relabeller(naming);
  return (object, node) => {
    const home = naming.homeOf(node);
    const followed = changed(withLinksFollowed(object, node, naming), (value, place) => {
      if (typeof value === 'string') return withUrlsFollowed(value, place, home, naming);
      return isData(value) ? relabelled(value, place, node) : withOpenUrlsFollowed(value, naming);
    });
    return { ...followed, metadata: { ...followed.metadata, name: naming.both(node.id) as string } };
  };
}
