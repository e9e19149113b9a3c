import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { kubeloom } from '../captured';
import { sheetsOf } from '../graph/sheets';
import { compileManifests } from '../input/compiled';
import { readManifests } from '../input/manifests';
import { fileOf, folderOf } from '../testing/files';
import { CONFIG, CONTROL, DEPLOYMENT, documents, PASSWORD, SECRET, SERVICE } from '../testing/manifests';

const object = (apiVersion: string, kind: string, spec: unknown, name = 'a') =>
  `${JSON.stringify({ apiVersion, kind, metadata: { name }, spec })}\n`;
const policy = (spec: unknown, name?: string) => object('networking.k8s.io/v1', 'NetworkPolicy', spec, name);
const API = DEPLOYMENT.replaceAll('web', 'api').replace(/ +env:[^]*/, '');
const web = { matchLabels: { app: 'web' } };

async function sheetOf(...texts: string[]) {
  const [sheet] = sheetsOf(compileManifests(await readManifests([fileOf(documents(...texts))]), {}).build);
  const title = ({ heading, names }) => `${heading} ${names}`;
  return {
    cards: sheet.cards,
    links: sheet.links.map(({ from, to, type, labels, blockedAt }) =>
      `${title(from)} ${type} ${title(to)} ${[...labels]}${type === 'calls' ? [...blockedAt] : ''}`.trim(),
    ),
  };
}

test('routes, Services, workloads and config are linked', async () => {
  const ingress = object('networking.k8s.io/v1', 'Ingress', {
    rules: [{ http: { paths: [{ path: '/a', backend: { service: { name: 'web' } } }] } }],
  });
  const { cards, links } = await sheetOf(ingress, SERVICE, DEPLOYMENT, API);
  expect(links).toEqual([
    'Ingress a routes Service web /a',
    'Service web routes Deployment web',
    'Deployment web uses ConfigMap settings',
  ]);
  expect(cards.filter(({ elsewhere }) => elsewhere)).toMatchObject([{ names: ['settings'] }]);
});

test('network rules are arrows in the direction of the traffic, and policies add up', async () => {
  const { cards, links } = await sheetOf(
    DEPLOYMENT,
    API,
    policy({
      podSelector: web,
      ingress: [{ from: [{ ipBlock: { cidr: '10.0.0.0/8' } }] }],
      egress: [
        { to: [{ podSelector: { matchLabels: { app: 'api' } } }], ports: [{ port: 8080 }] },
        { ports: [{ port: 53 }] },
      ],
    }),
    policy({ podSelector: web }, 'b'),
    policy({ podSelector: {} }, 'deny'),
  );
  expect(links.filter((link) => link.includes('allows'))).toEqual(
    expect.arrayContaining(['Addresses 10.0.0.0/8 allows Deployment web', 'Deployment web allows Deployment api 8080']),
  );
  expect(cards.find(({ names }) => names[0] === 'web')!.details).toEqual([
    'ingress: as drawn',
    'egress: as drawn, DNS',
  ]);
  expect(cards.find(({ role }) => role === 'policy')!.details).toEqual(['for all pods', 'ingress: none']);
});

test('each namespace has a frame, every name is there, and what is left out is counted', async () => {
  const names = ['a', 'b', 'c', 'd', 'e'].map((name) => `config-${name}`);
  const placed = SECRET.replace('name: db', 'name: db\n  namespace: data');
  const { stdout } = await kubeloom(
    ['graph', '-', '-n', 'shop'],
    documents(
      placed,
      object('v1', 'ServiceAccount', undefined),
      ...names.map((name) => CONFIG.replace('settings', name)),
    ),
  );
  for (const text of [
    'Namespace data',
    'Namespace shop',
    'db',
    '5 ConfigMaps',
    ...names,
    'Not drawn: ServiceAccount (1)',
  ])
    expect(stdout).toContain(`>${text}</text>`);
  expect(stdout).not.toMatch(PASSWORD);
});

test('text stays text, and malformed objects are drawn with status 1', async () => {
  const { status, stdout } = await kubeloom(
    ['graph', '-'],
    documents(
      object('v1', 'Service', { ports: 1, selector: [] }, '</text><script>&"\\N\x1b'),
      policy({ podSelector: { matchExpressions: 1 }, ingress: [1] }),
    ),
  );
  expect(status).toBe(1);
  expect(stdout).toContain('>&#60;/text&#62;&#60;script&#62;&#38;&#34;\\N\\u001b</text>');
  expect(stdout).not.toMatch(CONTROL);
});

test('it overwrites its own picture, and any other file only with --force', async () => {
  const folder = folderOf({ 'logo.svg': '<svg/>' });
  const draw = async (name: string, ...flags: string[]) =>
    (await kubeloom(['graph', '-', '-o', join(folder, name), ...flags], CONFIG)).status;
  expect([await draw('a.svg'), await draw('a.svg'), await draw('logo.svg'), await draw('a.png')]).toEqual([0, 0, 2, 2]);
  expect(readFileSync(join(folder, 'logo.svg'), 'utf8')).toBe('<svg/>');
  expect(await draw('logo.svg', '--force')).toBe(0);
});

test('a call is an arrow, which names the hop that blocks it', async () => {
  const caller = `${API}          env: [{ name: WEB, value: 'http://web' }]\n`;
  const arrows = async (...more: string[]) =>
    (await sheetOf(SERVICE, DEPLOYMENT, caller, ...more)).links.filter((link) => link.startsWith('Deployment api'));
  expect(await arrows()).toEqual(['Deployment api calls Service web']);
  expect(await arrows(policy({ podSelector: web }))).toEqual(['Deployment api calls Service web ingress']);
  const { stdout } = await kubeloom(
    ['graph', '-'],
    documents(SERVICE, DEPLOYMENT, caller, policy({ podSelector: web })),
  );
  expect(stdout).toContain('>blocked: ingress</text>');
});

test('where too many arrows would cross, they are lines of text on their cards', async () => {
  const names = Array.from({ length: 24 }, (_, index) => `app-${index}`);
  const selector = (index: number) => ({ podSelector: { matchLabels: { app: names[index % names.length] } } });
  const { status, stdout } = await kubeloom(
    ['graph', '-'],
    documents(
      ...names.flatMap((name, index) => [
        API.replaceAll('api', name).replace(`${name}Version`, 'apiVersion'),
        policy(
          {
            ...selector(index),
            policyTypes: ['Egress'],
            egress: [{ to: [1, 3, 7].map((step) => selector(index + step)) }],
          },
          name,
        ),
      ]),
    ),
  );
  expect(status).toBe(0);
  expect(stdout).toContain('>may reach app-1, app-3, app-7</text>');
});
