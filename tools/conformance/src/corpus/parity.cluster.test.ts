import { bundle, compile, raw } from '@kubeloom/core';
import { startLab, type Lab } from '@kubeloom/lab';
import { kubectlApply, liveObjects, terraformProject } from '../testing';
import { corpusFiles, corpusObjects } from '../testing/corpus';
import { getsTokenBesideVolumes, prepareFor } from './testing/cluster';

let viaTerraform: Lab;
let viaKubectl: Lab;
const inBoth = <T>(act: (lab: Lab) => Promise<T>) => Promise.all([viaTerraform, viaKubectl].map(act));

beforeAll(async () => {
  // The checks have a suite of their own for the warnings that these files raise.
  jest.spyOn(console, 'warn').mockImplementation();
  viaTerraform = await startLab();
  viaKubectl = await startLab();
});
afterAll(() => inBoth(async (lab) => lab?.stop()));

test.each(corpusFiles())(
  '%s gives the same objects through kubectl and Terraform, and an empty second plan',
  async (file) => {
    const name = file.replace('.yaml', '');
    const written = corpusObjects(file);
    const project = terraformProject(viaTerraform);
    const bundleWith = (patch?: object) =>
      bundle(
        name,
        { namespace: name },
        written.map((object) => raw(object, getsTokenBesideVolumes(object) ? { patch } : {})),
      );

    // The provider cannot create such a Pod. It must be refused, and must go in by the way round that the refusal offers.
    if (written.some(getsTokenBesideVolumes))
      expect(() => project.synthBundle(bundleWith())).toThrow('cdktf/pod-volumes');
    const app = bundleWith({ spec: { automountServiceAccountToken: false } });
    project.synthBundle(app);
    const { objects } = compile(app);
    expect(objects).toHaveLength(written.length);

    const clears = await inBoth((lab) => prepareFor(lab, objects));
    try {
      await kubectlApply(viaKubectl, app);

      expect((await project.apply()).errors).toEqual([]);
      expect(await liveObjects(viaTerraform, objects)).toEqual(await liveObjects(viaKubectl, objects));
      const { errors, changes } = await project.plan();
      expect({ errors, changes }).toEqual({ errors: [], changes: {} });
    } finally {
      await Promise.all(clears.map((clear) => clear()));
    }
  },
);
