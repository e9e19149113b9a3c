// What looks like a use of a renamed object, and is not certain enough to be changed. It is looked for while the inputs are
// open, as the default release may leave a name as it is.
import { titleOf } from '../diagnostics/title';
import { show } from '../diagnostics/wording';
import { casesOf, holdsLate, isCall, type Value } from '../expressions';
import { declarationOf } from '../inputs/declaration';
import { podLabelsOf } from '../intents/selector';
import { asked } from '../kinds/info/asked';
import { describeSelector } from '../pods/selectors';
import type { Node, Report } from '../resolve/types';
import { asData, isData, isWithin, type Data } from '../values/data';
import { groupBy } from '../values/group-by';
import { isService, type KubernetesObject, type ObjectId } from '../values/objects';
import { reaches } from './labels';
import type { Naming } from './naming';
import { decoded, isUser, LATE, textOfParts } from './urls';
import { changed, type Place } from './walk';

const HOST_KEY = /(?:host|hostname|server|addr|address|endpoint|url|uri|service|broker)s?$/i;
/** Any word, with what comes before it if that says that a host follows, and its port. */
const WORD =
  /(:\/\/|@|[\w.-]+["']?[ \t]*[=:][ \t]*["']?(?=[a-z]))?(?<![\w.-])([a-z][a-z\d.-]*)(?![\w-])(:\d{2,5}(?![\w.]))?/g;
const NAME_KEY = /(?:^to|[a-z]Name|[a-z]Refs?|[sS]ecret|[sS]ervice|[iI]ssuer|[./-](?:secret|issuer|service|from))$/;

/** What a text is called: its key, or the name of its variable. */
function keyOf({ holders: [[holder, key] = [{}, '']] }: Place): string {
  return key === 'value' && typeof holder.name === 'string' ? holder.name : key;
}

/** The renamed Services, and StatefulSets, whose declared names stand in the text as hosts. */
function hostsIn(text: string, place: Place, home: string | undefined, byName: Map<string, ObjectId[]>): ObjectId[] {
  if (!/[:@=.]/.test(text) && !byName.has(text)) return [];
  return [...text.matchAll(WORD)].flatMap(({ 1: before, 2: host = '', 3: port, index }) => {
    const label =
      before === undefined ? (index === 0 && text === host ? keyOf(place) : '') : before.replace(/\W+$/, '');
    const isHost = before === '://' || before === '@' || port !== undefined || HOST_KEY.test(label);
    if (before === '://' && isUser(text, index + before.length + host.length, place)) return [];
    const steps = host.split('.');
    if (!isHost && !steps.includes('svc')) return [];
    const set = steps.length > 1 ? /^(.+)-\d+$/.exec(steps[0] ?? '')?.[1] : undefined;
    const named = (name = '', namespace = home, domain = 'svc'): ObjectId[] =>
      (byName.get(name) ?? []).filter(
        (id) => domain === 'svc' && (id.namespace === namespace || (namespace === LATE && id.namespace === home)),
      );
    return [
      ...named(steps[0], steps[1], steps[2]).filter(isService),
      ...(set === undefined ? [] : named(set, steps[2], steps[3]).filter(({ kind }) => kind === 'StatefulSet')),
    ];
  });
}

/** Whether the field is called like one that names an object, where no link of the kind would have followed it. */
function mayName(place: Place, { info }: Node): boolean {
  const [[, key] = [], [, outer] = []] = place.holders;
  if (outer === 'annotations') return NAME_KEY.test(String(key));
  if (info.builtIn || outer === 'labels' || outer === 'matchLabels') return false;
  return (
    !(info.podTemplate && isWithin(place.pointer, info.podTemplate)) &&
    NAME_KEY.test(String(key === 'name' ? outer : key))
  );
}

/** The literal text of a value. An input's default counts, as it may have come from `url()`. */
function textOf(value: unknown): string | undefined {
  if (typeof value === 'string') return decoded(value) ?? value;
  if (isCall(value, 'text')) return textOfParts(value.args);
  const preset = asData(declarationOf(value)?.options).default;
  return typeof preset === 'string' ? preset : undefined;
}

function isSelector({ holders }: Place, { id, info }: Node): boolean {
  const [[, key] = [], [, outer] = []] = holders;
  if (key === 'matchLabels') return outer !== 'namespaceSelector';
  return (
    key === 'selector' && holders.length === 2 && info.builtIn && /^(Service|ReplicationController)$/.test(id.kind)
  );
}

/** Warns of declared names that stay in text, and of selectors that do not tell one release from another. */
export function reportUnfollowed(naming: Naming, objectOf: (node: Node) => KubernetesObject, report: Report): void {
  const { directory } = naming.bundle;
  const byName = groupBy(naming.renamed, ({ name }) => name);
  let labelled: { id: ObjectId; labels: Data }[] | undefined;
  const selectable = (): NonNullable<typeof labelled> =>
    (labelled ??= directory.nodes
      .filter(({ id }) => naming.isRenamed(id))
      .flatMap((node) => {
        const { object } = casesOf(objectOf(node))[0] as { object: KubernetesObject };
        const labels = isService(node.id) ? object.metadata.labels : asked(() => podLabelsOf(object, node.info));
        return { id: node.id, labels: asData(labels) };
      }));
  const said = new Set<string>();

  for (const node of directory.nodes) {
    const home = naming.homeOf(node);
    const warn = (code: Parameters<Report>[0]['code'], place: Place, message: string, fix: string): void =>
      report({ code, node, pointer: [...place.pointer], message, fix });
    const stays = (id: ObjectId, place: Place, what: string): void =>
      warn(
        'names/not-followed',
        place,
        `${show(id.name)} stands here as ${what}, but \`names\` gives ${titleOf(id)} another name.`,
        'Write `nameOf(...)` of the object in its place. If something else is meant, ignore this code.',
      );

    function checkSelector(wanted: Data, place: Place): void {
      const pairs = Object.entries(wanted);
      const text = describeSelector({ matchLabels: wanted as Record<string, string> });
      if (pairs.length === 0 || said.has(`${home}${text}`)) return;
      const ofServices = node.id.kind === 'ServiceMonitor';
      const selected = selectable().find(
        ({ id, labels }) =>
          isService(id) === ofServices &&
          reaches(place, node, id.namespace) &&
          pairs.every(([key, value]) => labels[key] === value),
      );
      if (selected && !pairs.some(([, value]) => value === naming.rendered(selected.id))) {
        said.add(`${home}${text}`);
        const message = `The selector ${text} is the same in every release, so it also selects ${titleOf(selected.id)} of another release.`;
        warn(
          'names/shared-selector',
          place,
          message,
          "Add a label with `release.name`, or use a workload's default selector.",
        );
      }
      const name = wanted['app.kubernetes.io/name'];
      const former = selected
        ? undefined
        : byName
            .get(name as string)
            ?.find((id) => directory.find(id)?.info.podTemplate && reaches(place, node, id.namespace));
      if (former) stays(former, place, 'a label');
    }

    changed(objectOf(node), (value, place) => {
      if (isData(value) && isSelector(place, node) && !holdsLate(value as Value)) checkSelector(value, place);
      const [text, key] = [textOf(value), keyOf(place)];
      if (text === undefined || /image/i.test(key)) return value;
      const [host] = hostsIn(text, place, home, byName);
      const [named] = mayName(place, node) ? (byName.get(text.replace(/^.*\//, '')) ?? []) : [];
      if (host && !mayName(place, node)) stays(host, place, 'a host');
      else if (named ?? host) stays((named ?? host) as ObjectId, place, 'a name');
      return value;
    });
  }
}
