// What Terraform does with a change from one render of a module to the next.
import { titleOf, type Applier, type Entry, type History, type Loss, type Scope } from '@kubeloom/core/internal';
import type { Context } from '../checks/context';
import { createdFirst } from '../checks/lifecycle';
import { isManifest } from '../plan/settings';
import type { Item } from '../plan/types';
import { NAMESPACE_VARIABLE } from '../syntax/dialect';
import { quoteText } from '../syntax/template';
import { nameIn, namesIn, trailOf, typeIn } from './addresses';
import type { Variable } from './variables';

interface NamespaceChange {
  /** Whether the objects that go from the variable to a fixed namespace, or back, are sure to stay where they are. */
  readonly isSafe: boolean;
  /** The namespace that has taken the place of the variable. */
  readonly pinned: string | undefined;
}

/** All of a module's objects can go one way or the other. Of only some, nothing says that the two namespaces are one. */
export function namespaceChangeOf(items: readonly Item[], scope: Scope, history: History): NamespaceChange {
  const subjects = items.filter(({ subject, patch }) => patch ?? subject.namespaced).map(({ subject }) => subject);
  const pairs = [...history.predecessors(scope, subjects)];
  const fixed = new Set(pairs.filter(([, old]) => !old.namespace).map(([id]) => id.namespace));
  const opened = new Set(pairs.filter(([id]) => !id.namespace).map(([, old]) => old.namespace));
  const { usesNamespace, inputs } = scope;
  if (usesNamespace) return { isSafe: fixed.size === 0 && opened.size === 1, pinned: undefined };
  const isFree = inputs.every(({ path }) => path[0] !== NAMESPACE_VARIABLE);
  const [pinned = history.notes.namespace] = fixed.size === 1 ? fixed : [];
  const isKept = isFree && fixed.size <= 1 && subjects.some(({ id }) => id.namespace === pinned);
  return { isSafe: isKept, pinned: isKept ? (pinned as string | undefined) : undefined };
}

/** A caller that has been giving another namespace fails its plan, where it would have its objects replaced. */
export function pinnedVariable(namespace: string): Variable {
  const message = `The module's objects now go into the namespace "${namespace}". Any that are in another would be deleted there, with their data. To keep them there, render it without a namespace.`;
  return {
    name: NAMESPACE_VARIABLE,
    path: [NAMESPACE_VARIABLE],
    type: 'string',
    description: 'The namespace of the objects, which is fixed.',
    default: namespace,
    sensitive: false,
    constraints: [{ condition: (value) => `${value} == ${quoteText(namespace)}`, message }],
  };
}

/** No `removed` block can name an address that is in use, so Terraform would replace the protected object that had it. */
export function checkLeftAddresses({ items, scope, report }: Context, history: History): void {
  const left = history.leftBehind(scope, scope.subjects).filter(({ protect }) => protect);
  const owners = new Map(left.flatMap((entry) => namesIn(trailOf(entry)).map((name) => [name, entry])));
  for (const { subject, settings } of items) {
    const owner = owners.get(settings.address);
    if (!owner) continue;
    report('cdktf/duplicate-address', {
      subject,
      message: `Its address, ${settings.address}, is that of ${titleOf(owner)}, which is protected and has left the bundle.`,
      fix: 'Give it another `address`.',
      locked: true,
    });
  }
}

/** A new version is a replacement under the same name, which no approval can make work if it is created first. */
export function checkNewVersions({ items, scope, report }: Context, history: History): void {
  const early = createdFirst(items, scope);
  if (early.size === 0) return;
  const predecessors = history.predecessors(scope, scope.subjects);
  for (const { subject, settings } of items) {
    const old = predecessors.get(subject.id);
    if (!old || old.left || old.apiVersion === subject.object.apiVersion || !early.has(subject)) continue;
    if (settings.release || !isManifest(settings.type) || typeIn(trailOf(old)) !== settings.type) continue;
    report('cdktf/create-before-destroy', {
      subject,
      message:
        'This object is renamed, or a renamed object depends on it. Terraform would create its new version first, while the old one still has the name.',
      fix: `Stay on ${old.apiVersion} until you have removed renamedFrom.`,
      locked: true,
    });
  }
}

function versionLoss(before: Entry, after: Entry): Omit<Loss, 'id'> {
  return {
    message: `Terraform deletes and creates it to go from ${before.apiVersion} to ${after.apiVersion}${before.holds ? `, which loses ${before.holds}` : ''}.`,
    fix: `Stay on ${before.apiVersion}. Or apply it once with \`release: true\` under resources['${titleOf(before)}'], and then on the new version with \`adopt: true\` and its \`fieldManager\` ('Terraform', unless you set another).`,
  };
}

export function terraformApplier(items: readonly Item[], before: readonly Entry[], isSafe: boolean): Applier {
  const byName = new Map(items.map((item) => [item.settings.address, item]));
  const earlierNames = new Set(before.map((entry) => nameIn(trailOf(entry))));
  return {
    isServerSide: true,
    keepsNamespace: isSafe,
    replaces(old, next) {
      const [was, is] = [trailOf(old).trigger, trailOf(next).trigger];
      return was !== undefined && is !== undefined && was !== is;
    },
    losses(old, next) {
      const [was, is] = [trailOf(old), trailOf(next)];
      if (nameIn(was) !== nameIn(is) && (byName.has(nameIn(was)) || earlierNames.has(nameIn(is)))) {
        const message = `Terraform cannot move it from ${nameIn(was)} to ${nameIn(is)}, as another object has or had one of those addresses, and would delete it.`;
        return [{ message, fix: 'Give each object an `address` that no other has had.' }];
      }
      if (typeIn(was) === typeIn(is))
        return isManifest(typeIn(is)) && old.apiVersion !== next.apiVersion ? [versionLoss(old, next)] : [];
      if (typeIn(was) !== 'kubectl_manifest' || byName.get(nameIn(is))?.settings.adopt) return [];
      return [
        {
          message: `Terraform would forget its kubectl_manifest, and then fail to create a ${typeIn(is)} because it exists.`,
          fix: "Keep `resourceType: 'kubectl_manifest'` in the `terraform` export. To change the type, name the new one and set `adopt: true`.",
        },
      ];
    },
  };
}
