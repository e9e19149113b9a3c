import type { Definition, KubernetesObject, Pointer } from '@kubeloom/core';
import { typeOf, type DefinitionData, type DefinitionVersion } from '@kubeloom/core/internal';
import { stored } from './validate/defaults';
import { checkRules } from './validate/rules';
import { Walk } from './validate/walk';

/** What a definition says against an update. */
export interface ChangeProblem {
  readonly pointer: Pointer;
  /** A whole sentence, with the rule's own message. */
  readonly message: string;
  /** False for a rule that could not be run, so that only the server can tell. */
  readonly refused: boolean;
}

function versionOf(definition: Definition, { apiVersion }: KubernetesObject): DefinitionVersion | undefined {
  const { group, versions } = definition as DefinitionData;
  return versions.find(({ name }) => `${group}/${name}` === apiVersion);
}

/**
 * The object as the server stores it: with its schema's defaults, and without the nulls and the status that the server
 * drops. An object of a version that the definition lacks is returned as it is.
 */
export function withDefaults(definition: Definition, object: KubernetesObject): KubernetesObject {
  const version = versionOf(definition, object);
  return version ? (stored(object, version) as KubernetesObject) : object;
}

/** Runs the definition's rules that read `oldSelf` on an update from `before` to `after`. */
export function changeProblems(
  definition: Definition,
  before: KubernetesObject,
  after: KubernetesObject,
): ChangeProblem[] {
  const version = versionOf(definition, after);
  if (!version) return [];
  const walk = new Walk({ isLate: () => false, show: typeOf }, after.kind);
  checkRules(stored(after, version), stored(before, version), version.schema, walk);
  return walk.problems.map(({ code, pointer, message }) => ({
    pointer,
    message,
    refused: code === 'custom/broken-rule',
  }));
}
