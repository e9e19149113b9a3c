import { readDefinitions } from '@kubeloom/crds';
import { startLab } from '@kubeloom/lab';
import { expectApply, expectEmptyPlan, terraformProject } from '../testing';
import { crdProjects, installCrds, realCrds, realExamples } from '../testing/crds';
import { seeded } from '../testing/random';
import { accepted, bundleOf, content, countOf, objections, serverSideApply, withName } from './testing/custom';

const SAMPLE = process.env.KUBELOOM_EXAMPLES ?? '3';
const SEED = process.env.KUBELOOM_SEED ?? 'ci';

function sampleOf(project: string) {
  const [examples, random] = [realExamples(project), seeded(`${SEED}/${project}`)];
  return SAMPLE === 'all' ? examples : Array.from({ length: Number(SAMPLE) }, () => random.pick(examples));
}

// The Kubernetes provider reads every definition in the cluster, so a whole run gives each project a cluster of its own.
const groups = SAMPLE === 'all' ? crdProjects().map((project) => [project]) : [crdProjects()];

test.each(groups.map((projects) => [projects.join(', '), projects] as const))(
  'the examples of %s are stored as kubectl stores them, unless the synth says why kubernetes_manifest cannot',
  async (title, projects) => {
    const written = projects.flatMap(sampleOf);
    const crds = realCrds(...projects).filter(({ spec }) =>
      written.some(({ apiVersion, kind }) => kind === spec.names.kind && apiVersion.startsWith(`${spec.group}/`)),
    );
    const definitions = readDefinitions(crds);
    const lab = await startLab();
    try {
      await installCrds(lab, crds);
      const examples = await accepted(lab, written, crds);
      expect(examples.length).toBeGreaterThan(written.length / 2);

      for (const resourceType of ['kubectl_manifest', 'kubernetes_manifest'] as const) {
        const all = examples.map((each) => withName(each, `${each.metadata.name}-${resourceType.slice(0, 5)}`));
        const refused = objections(all, definitions, resourceType);
        const isAllowed = (code: string) => resourceType === 'kubernetes_manifest' && code.startsWith('cdktf/');
        expect([...refused].filter(([, code]) => !isAllowed(code))).toEqual([]);

        const objects = all.filter(({ metadata }) => !refused.has(metadata.name));
        const expected = [];
        for (const object of objects) expected.push(content(await serverSideApply(lab, object, true)));
        const project = terraformProject(lab);
        project.synthBundle(bundleOf(objects, definitions), { resourceType });
        await expectApply(project);
        for (const [index, object] of objects.entries())
          expect(content(await lab.get(object))).toEqual(expected[index]);
        await expectEmptyPlan(project);
        const counts = `${written.length} written, ${objects.length} stored, refused ${JSON.stringify(countOf(refused.values()))}`;
        process.stdout.write(`${title}, ${resourceType}: ${counts}\n`);
      }
    } finally {
      await lab.stop();
    }
  },
  3_600_000,
);
