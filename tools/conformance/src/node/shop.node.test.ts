import { IMAGES } from '@kubeloom/lab';
import { acme, shop } from '@kubeloom/shop';
import { useNode } from './testing/node';

const node = useNode();

const imageFor = (image: string): string =>
  image.includes('postgrest') ? IMAGES.rest : image.includes('nginx') ? IMAGES.nginx : IMAGES.postgres;

test('the shop migrates its database, and serves its page and its products', async () => {
  await node.deploy(acme.cluster);
  await node.deploy(shop(), imageFor);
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
});
