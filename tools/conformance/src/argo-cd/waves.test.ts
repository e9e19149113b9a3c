import { bundle } from '@kubeloom/core';
import { includeManifests, renderFolder } from '@kubeloom/manifests';
import { parse } from 'yaml';
import { SEED, seeded } from '../testing/random';
import { randomModel, type Model } from './testing/models';
import { firstSync } from './testing/sync';

const SYNCS = Number(process.env.KUBELOOM_SYNCS ?? 100);

function synced(model: Pick<Model, 'bundle'>) {
  const { files, diagnostics } = renderFolder(model.bundle, { syncWaves: true });
  const objects = Object.entries(files).flatMap(([file, text]) => (file.includes('_') ? [parse(text)] : []));
  const warned = diagnostics.filter(({ code }) => code === 'sync-wave/out-of-order');
  return { ...firstSync(objects), objects, warned };
}
const seeds = (name: string) => Array.from({ length: SYNCS }, (_, index) => `${SEED}/${name}/${index}`);
const isClaim = (title: string) => title.startsWith('PersistentVolumeClaim/');

test('no wave holds an object that cannot become healthy until a later wave, and `after` is kept', () => {
  const kinds = new Set<string>();
  for (const seed of seeds('made')) {
    const model = randomModel(seeded(seed));
    const { stuck, isBefore, objects, warned } = synced(model);
    // A claim is bound only with its pod, which may come later than what is `after` the claim.
    const lost = model.afters.filter(([subject, on]) => !isBefore(on, subject) && !isClaim(on));
    const unfounded = warned
      .map(({ message }) => message)
      .filter((message) => !message.includes('`after` PersistentVolumeClaim'));
    expect({ seed, stuck, lost, unfounded }).toEqual({ seed, stuck: [], lost: [], unfounded: [] });
    for (const { kind } of objects as any[]) kinds.add(kind);
  }
  expect(kinds.size).toBe(25);
});

test('with waves that are set by hand, each warning is of a sync that goes wrong', () => {
  let warnings = 0;
  for (const seed of seeds('by hand')) {
    const model = randomModel(seeded(seed), 0.1);
    const { stuck, isBefore, warned } = synced(model);
    const goesWrong = stuck.length > 0 || model.afters.some(([subject, on]) => !isBefore(on, subject));
    const ofHand = warned.filter(({ message }) => message.includes('its own wave'));
    expect({ seed, warned: goesWrong ? [] : ofHand }).toEqual({ seed, warned: [] });
    warnings += ofHand.length;
  }
  expect(warnings).toBeGreaterThan(SYNCS / 20);
});

test('a post-install Job makes the Secret that a Deployment reads', () => {
  const content = `
apiVersion: apps/v1
kind: Deployment
metadata: { name: web }
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata: { labels: { app: web } }
    spec: { containers: [{ name: main, image: registry.example/web:1, envFrom: [{ secretRef: { name: key } }] }] }
---
apiVersion: batch/v1
kind: Job
metadata: { name: key, annotations: { helm.sh/hook: post-install } }
spec:
  template:
    spec:
      restartPolicy: Never
      containers: [{ name: main, image: registry.example/kubectl:1, command: [kubectl, create, secret, generic, key] }]
`;
  const chart = includeManifests({ file: 'chart.yaml', content });
  expect(synced({ bundle: bundle('shop', { namespace: 'shop' }, [chart]) })).toMatchObject({ stuck: [], warned: [] });
  // The chart as it is, which Argo CD never finishes.
  expect(firstSync(content.split('---').map((text) => parse(text))).stuck).toEqual(['Deployment/web']);
});
