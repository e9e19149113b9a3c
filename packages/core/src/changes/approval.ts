import type { Diagnostic } from '../diagnostics/diagnostic';
import { titleOf } from '../diagnostics/title';
import { show } from '../diagnostics/wording';
import { groupBy } from '../values/group-by';
import { idKey, qualifiedKind } from '../values/objects';
import type { Loss } from './judge';

/** The code of a loss that is not approved. `ignore` does not reach it. */
export const DESTRUCTIVE = 'change/destructive';

/** `all`, or else `Bundle/PATH`, `KIND/NAME` or `KIND/NAMESPACE/NAME`, each with or without a `PATH:` before it. */
const APPROVAL = /^(?:all|(?:([^:]+):)??([Bb]undle(?:\/[^/]+)+|[A-Za-z][\w.-]*\/(?:[^/:]*\/)?[^/]+))$/;

export function checkApprovals(given: unknown): void {
  const [wrong] = Array.isArray(given) ? given.filter((each) => !APPROVAL.test(String(each))) : [given];
  if (wrong === undefined) return;
  const fix = 'Name each loss as KIND/NAME, such as Namespace/shop, or give all. In code, they go in a list.';
  throw new Error(`${show(wrong)} does not name what may be destroyed. ${fix}`);
}

/** An object that may be approved. Among several bundles, it has the path of its own. */
type Target = Pick<Loss, 'id' | 'bundle'>;

const keyOf = ({ id, bundle }: Target): string => `${bundle}:${idKey(id)}`;
const withKindInLowerCase = (text: string): string => text.replace(/^[^/]*/, (kind) => kind.toLowerCase());
const isAtOrBelow = (path: string, part: string): boolean => `${path}/`.startsWith(`${part}/`);

/** With or without its group and its namespace, under its declared or its rendered name. The shortest is first. */
function spellingsOf({ id }: Target): string[] {
  return [id.name, id.named ?? id.name].flatMap((name) =>
    [id.kind, qualifiedKind(id)].flatMap((kind) => [`${kind}/${name}`, `${kind}/${id.namespace ?? ''}/${name}`]),
  );
}

/** Which of some objects the user has approved. An approval that fits several of them approves none. */
export class Approvals {
  private readonly distinct: readonly Target[];
  private bySpelling: Map<string, { readonly target: Target }[]> | undefined;
  private readonly approved: ReadonlySet<string>;
  /** The approval that fits each of these, and others too. */
  private readonly ambiguous = new Map<string, string>();

  constructor(approvals: readonly string[], targets: readonly Target[]) {
    const distinct = [...new Map(targets.map((target) => [keyOf(target), target])).values()];
    this.distinct = distinct;
    const approved = approvals.flatMap((approval) => {
      if (approval === 'all') return distinct;
      const [, part, text = ''] = APPROVAL.exec(approval) ?? [];
      const meant = this.meantBy(text, part);
      for (const each of this.fitting(text, part)) this.ambiguous.set(keyOf(each), approval);
      // A part of a fleet stands for the bundles in it.
      const above = part === undefined ? /^bundle\/(.+)/i.exec(text)?.[1] : undefined;
      const below = above ? distinct.filter(({ id }) => id.kind === 'Bundle' && id.name.startsWith(`${above}/`)) : [];
      return [...meant, ...below];
    });
    this.approved = new Set(approved.map(keyOf));
  }

  cover(target: Target): boolean {
    return this.approved.has(keyOf(target));
  }

  /** The shortest approval of this object alone. */
  spellingOf(target: Target): string {
    const parts = [undefined, target.bundle];
    const options = parts.flatMap((part) => spellingsOf(target).map((text) => ({ part, text })));
    const { part, text = idKey(target.id) } =
      options.find(({ part, text }) => this.meantBy(text, part).map(keyOf).join() === keyOf(target)) ?? {};
    return part === undefined ? text : `${part}:${text}`;
  }

  /** One error for each of these objects that is not approved. */
  refusalsOf(losses: readonly Loss[]): Diagnostic[] {
    const open = losses.filter((loss) => !this.cover(loss));
    return [...groupBy(open, keyOf)].map(([key, ofObject]) => {
      const loss = ofObject[0] as Loss;
      const given = this.ambiguous.get(key);
      const fixes = [
        ...ofObject.flatMap(({ fix }) => fix ?? []),
        `If you accept that, add \`--allow-destroy ${this.spellingOf(loss)}\` (in code, \`allowDestroy\`).`,
        ...(given === undefined ? [] : [`${show(given)} is not enough, as it fits several objects.`]),
      ];
      return {
        code: DESTRUCTIVE,
        severity: 'error',
        object: titleOf(loss.id),
        ...(loss.id.namespace !== undefined && { namespace: loss.id.namespace }),
        message: ofObject.map(({ message }) => message).join(' '),
        fix: fixes.join(' '),
      };
    });
  }

  private fitting(text: string, part: string | undefined): Target[] {
    this.bySpelling ??= groupBy(
      this.distinct.flatMap((target) =>
        [...new Set(spellingsOf(target).map(withKindInLowerCase))].map((text) => ({ text, target })),
      ),
      (each) => each.text,
    );
    const targets = (this.bySpelling.get(withKindInLowerCase(text)) ?? []).map(({ target }) => target);
    return targets.filter(({ bundle }) => part === undefined || (bundle !== undefined && isAtOrBelow(bundle, part)));
  }

  /** At most one object, or with `part`, one in each of its bundles. */
  private meantBy(text: string, part: string | undefined): Target[] {
    const fitting = this.fitting(text, part);
    return [...groupBy(fitting, ({ bundle }) => (part === undefined ? '' : bundle)).values()].flatMap((rivals) => {
      // A kind of Kubernetes' own has no group to tell it from a namesake's.
      const exact = rivals.filter(({ id }) => withKindInLowerCase(idKey(id)) === withKindInLowerCase(text));
      return [rivals, exact].find(({ length }) => length === 1) ?? [];
    });
  }
}
