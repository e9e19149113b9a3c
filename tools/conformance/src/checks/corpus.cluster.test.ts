import { bundle, compile, raw } from '@kubeloom/core';
import { corpusFiles, corpusObjects } from '../testing/corpus';

test('real manifests raise no error, and only the warnings that we have read and stand by', () => {
  const found = corpusFiles().flatMap((file) => {
    const { diagnostics } = compile(
      bundle(
        'corpus',
        {},
        corpusObjects(file).map((object) => raw(object)),
      ),
    );
    return diagnostics.map(({ severity, code, object }) => `${severity} ${code} ${object}`);
  });
  expect(found.sort()).toEqual([
    // Each apply would scale it back.
    'warning autoscale/fixed-replicas Deployment/vllm-gemma-deployment',
    // The page that it comes from is about this very mistake.
    'warning env/defined-later Pod/dependent-envars-demo',
  ]);
});
