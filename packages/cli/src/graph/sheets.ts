import type { CompiledEnvPatch } from '@kubeloom/core';
import { asData, contentNeeds, podTemplateOf, valueAt, type Data } from '@kubeloom/core/internal';
import { groupKindOf, identityOf, nameOf, namespaceOf } from '../input/identity';
import { cardOf, cardOfName, claimDetails, itemsOf, words } from './cards';
import { Sheet, type Card } from './model';
import { drawPolicy, type Namespace } from './network';
import { Pods, selectorText } from './pods';

/** What there is to draw, by namespace. */
export function sheetsOf(objects: readonly Data[], envPatches: readonly CompiledEnvPatch[]): Sheet[] {
  const namespaces = new Map<string, Namespace>();
  const namespace = (name: string): Namespace => {
    const known = namespaces.get(name) ?? { sheet: new Sheet(name), pods: new Pods() };
    namespaces.set(name, known);
    return known;
  };

  const cards = new Map<Data, Card>();
  for (const object of objects) {
    const [card, template] = [cardOf(object), podTemplateOf(object)];
    if (!card) continue;
    const { sheet, pods } = namespace(namespaceOf(object));
    cards.set(object, sheet.card(`${card.heading}/${nameOf(object)}`, card));
    if (template) pods.add(template, card);
  }

  for (const object of objects) {
    const [type, card] = [groupKindOf(object), cards.get(object)];
    if (type === '/Namespace') continue;
    const home = namespace(namespaceOf(object));
    if (card?.role === 'workload') linkWorkload(object, card, home.sheet);
    else if (card?.role === 'service') linkService(object, card, home);
    else if (card?.role === 'route') linkRoute(object, card, home.sheet);
    else if (type === 'networking.k8s.io/NetworkPolicy') drawPolicy(object, home, namespaces);
    else if (type === 'autoscaling/HorizontalPodAutoscaler') noteAutoscaler(object, home.sheet);
    else if (!card) home.sheet.undrawn.push(String(object.kind));
  }
  for (const patch of envPatches) linkEnvPatch(patch, namespace(patch.target.namespace ?? '').sheet);
  return [...namespaces.values()].map(({ sheet }) => sheet);
}

function named(sheet: Sheet, kind: string, name: string): Card {
  return sheet.card(`${kind}/${name}`, cardOfName(kind, name));
}

function linkWorkload(object: Data, card: Card, sheet: Sheet): void {
  contentNeeds(object, (kind, name) => {
    if (typeof name === 'string') sheet.link(card, named(sheet, kind, name), 'uses');
  });
  for (const claim of itemsOf(valueAt(object, ['spec', 'volumeClaimTemplates']))) {
    const details = words(claimDetails(claim).join(' · '));
    const template: Card = { role: 'claim', heading: 'Claim for each pod', names: [nameOf(claim)], details };
    sheet.link(card, sheet.card(`${identityOf(object)}/${nameOf(claim)}`, template), 'uses');
  }
}

function linkService(object: Data, card: Card, { sheet, pods }: Namespace): void {
  const selector = { matchLabels: valueAt(object, ['spec', 'selector']) };
  if (selectorText(selector) !== '') for (const workload of pods.select(selector)) sheet.link(card, workload, 'routes');
}

function linkRoute(object: Data, card: Card, sheet: Sheet): void {
  const { rules, defaultBackend } = asData(object.spec);
  const link = ({ name, namespace = sheet.namespace, kind = 'Service' }: Data, paths: unknown[]): void => {
    const [title] = words(name);
    if (title === undefined) return;
    const where = namespace === sheet.namespace ? '' : ` in ${words(namespace).join()}`;
    sheet.link(card, named(sheet, words(kind).join(), title + where), 'routes', words(...paths));
  };
  link(asData(asData(defaultBackend).service), []);
  for (const { http, matches, backendRefs } of itemsOf(rules)) {
    for (const { path, backend } of itemsOf(asData(http).paths)) link(asData(asData(backend).service), [path]);
    for (const backend of itemsOf(backendRefs))
      link(
        backend,
        itemsOf(matches).map(({ path }) => asData(path).value),
      );
  }
}

function noteAutoscaler(object: Data, sheet: Sheet): void {
  const { scaleTargetRef, minReplicas = 1, maxReplicas } = asData(object.spec);
  const [kind = '', name = ''] = words(asData(scaleTargetRef).kind, asData(scaleTargetRef).name);
  named(sheet, kind, name).details.push(`autoscales ${words(minReplicas, maxReplicas).join(' to ')}`);
}

function linkEnvPatch({ name, target, env }: CompiledEnvPatch, sheet: Sheet): void {
  const card = named(sheet, target.kind, target.name);
  card.details.push(`env patch ${name}`);
  linkWorkload({ apiVersion: 'v1', kind: 'Pod', spec: { containers: [{ env }] } }, card, sheet);
}
