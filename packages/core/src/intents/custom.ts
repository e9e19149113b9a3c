import { captureSite } from '../diagnostics/location';
import { typeOf } from '../diagnostics/wording';
import { STANDARD_CATALOG } from '../kinds/catalog';
import type { KindInfo } from '../kinds/info/kind-info';
import { isDefinition, type Definition, type DefinitionData } from '../schema/definition';
import { groupOf, qualifiedKind } from '../values/objects';
import { customMembers } from './handles';
import { intentMaker, type CustomData } from './intent';
import type { CustomKindVersions, CustomObject } from './types/custom';

function kindFunction(kind: string, custom: CustomData, definition: DefinitionData | undefined): object {
  const group = groupOf(custom.apiVersion);
  let maker: ReturnType<typeof intentMaker> | undefined;
  const makerOnce = (): NonNullable<typeof maker> =>
    (maker ??= intentMaker(customMembers({ ...STANDARD_CATALOG.kind(kind, group), ...custom.info })));
  if (custom.info) makerOnce();

  const make = (name: string, props: unknown = {}): unknown =>
    makerOnce()({ kind, name, custom, definition }, props, captureSite(make));
  return Object.assign(make, {
    kindName: qualifiedKind({ kind, group }),
    withKindInfo: (more: Partial<KindInfo>) =>
      kindFunction(kind, { ...custom, info: { ...custom.info, ...more, group, kind } }, definition),
  });
}

/**
 * Makes the function for a custom kind. The modules that `kubeloom types` writes call this; call it yourself only for a
 * kind whose types you write by hand.
 * @typeParam T - The object at `apiVersion`.
 * @typeParam Others - The object at each other served version, by that version's name.
 * @param definitions - The intents are checked against this kind's definition, if it is in the list.
 */
export function customKind<T extends CustomObject, Others = unknown>(
  definitions: readonly Definition[],
  apiVersion: T['apiVersion'],
  kind: T['kind'],
): CustomKindVersions<T, Others> {
  const group = groupOf(String(apiVersion));
  if (!group.includes('.') || STANDARD_CATALOG.kind(kind, group).builtIn) {
    throw new Error(`${kind} of "${apiVersion}" is not a custom resource. Use the function for that kind, or \`raw\`.`);
  }
  if (!Array.isArray(definitions)) {
    throw new Error(
      `\`definitions\` is ${typeOf(definitions)}, not a list. Pass the \`definitions\` of a module that \`kubeloom types\` wrote.`,
    );
  }
  const definition = (definitions as readonly Definition[]).find((each) => each.group === group && each.kind === kind);
  if (definition && !isDefinition(definition))
    throw new Error(
      `The definition of ${kind} is a plain object. Pass the result of \`readDefinitions\` from @kubeloom/crds.`,
    );
  const served = definition?.versions.filter(({ served }) => served).map(({ name }) => name) ?? [];
  const main = kindFunction(kind, { apiVersion }, definition);
  for (const version of new Set([apiVersion.slice(group.length + 1), ...served])) {
    // A version may have the name of a read-only property of functions, such as `name`.
    Object.defineProperty(main, version, {
      value: kindFunction(kind, { apiVersion: `${group}/${version}` }, definition),
    });
  }
  return Object.freeze(main) as CustomKindVersions<T, Others>;
}
