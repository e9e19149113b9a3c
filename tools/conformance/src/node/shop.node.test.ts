import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { kubeloom } from '@kubeloom/cli';
import { readSnapshot } from '@kubeloom/cluster';
import { compile } from '@kubeloom/core';
import { IMAGES, toolBinary } from '@kubeloom/lab';
import { acme, preview, shop } from '@kubeloom/shop';
import { useNode } from './testing/node';

const node = useNode();

const imageFor = (image: string): string =>
  image.includes('postgrest') ? IMAGES.rest : image.includes('nginx') ? IMAGES.nginx : IMAGES.postgres;

async function snapshotIn(file = join(node.lab.tempFolder(), 'cluster.json')) {
  const env = {
    PATH: dirname(await toolBinary('kubectl')),
    HOME: node.lab.tempFolder(),
    KUBECONFIG: node.lab.kubeconfig,
  };
  expect(await kubeloom(['snapshot', '-n', 'shop-dev', '-o', file], '', env)).toMatchObject({ status: 0 });
  return readSnapshot(JSON.parse(readFileSync(file, 'utf8')));
}

test('the shop starts as its snapshot says, and a preview beside it serves from its own database', async () => {
  await node.deploy(acme.cluster);
  await node.apply(compile(shop()).objects.filter(({ kind }) => kind === 'Namespace' || kind === 'ResourceQuota'));
  const dev = compile(shop(), { snapshot: await snapshotIn(process.env.KUBELOOM_SHOP_SNAPSHOT) });
  expect(dev.diagnostics).toEqual([]);

  await node.apply(dev.objects, imageFor);
  await node.succeeded('shop-dev', 'migrate');
  await node.started('shop-dev', 'api', 2);
  const [web] = await node.started('shop-dev', 'web', 2);

  expect(await node.fetch(web, 'http://web')).toContain('<h1>Weaving supplies</h1>');
  expect(JSON.parse(await node.fetch(web, 'http://web/api/products'))).toMatchObject([
    { name: 'Shuttle' },
    { name: 'Heddle' },
    { name: 'Bobbin' },
  ]);
  expect(JSON.parse(await node.fetch(web, 'http://web/api/about'))).toEqual([{ release: 'local' }]);

  await node.lab.kubectl(['--namespace=shop-dev', 'create', 'job', 'expire-now', '--from=cronjob/expire']);
  expect(await node.logs(await node.succeeded('shop-dev', 'expire'))).toBe('DELETE 0\n');

  // Dev's database would refuse this password.
  const inputs = { release: 'next', password: 'another', ingress: { enabled: true } };
  await node.apply(compile(preview, { release: 'pr-7', inputs }).objects, imageFor);
  await node.succeeded('shop-dev', 'pr-7-shop-migrate');
  await node.started('shop-dev', 'pr-7-shop-api', 2);
  await node.started('shop-dev', 'pr-7-shop-web', 2);
  expect(JSON.parse(await node.fetch(web, 'http://pr-7-shop-web/api/about'))).toEqual([{ release: 'next' }]);
  expect(JSON.parse(await node.fetch(web, 'http://web/api/about'))).toEqual([{ release: 'local' }]);
});
