import { bundle, compile, raw } from '@kubeloom/core';
import { KUBERNETES_VERSIONS, startLab } from '@kubeloom/lab';
import { originals } from './testing/originals';

test('on the oldest server, we warn of exactly the fields that it calls unknown', async () => {
  const lab = await startLab({ kubernetes: KUBERNETES_VERSIONS.find((version) => version.startsWith('1.25')) });
  try {
    let count = 0;
    for (const object of originals) {
      const { objects, diagnostics } = compile(bundle('check', { kubernetes: '1.25' }, [raw(object)]));
      const warned = diagnostics
        .filter(({ code }) => code === 'version/newer-field')
        .map(({ pointer }) => pointer!.join('.').replace(/\.(\d+)/g, '[$1]'));
      const { body } = await lab.dryRun(objects[0]!);
      const unknown = [...String(body.message).matchAll(/unknown field "(.*?)"/g)].map(([, path]) => path);
      expect(warned.sort()).toEqual(unknown.sort());
      count += unknown.length;
    }
    expect(count).toBeGreaterThan(20);
  } finally {
    await lab.stop();
  }
});
