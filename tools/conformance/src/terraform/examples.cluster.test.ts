import { readDefinitions } from '@kubeloom/crds';
import { startLab } from '@kubeloom/lab';
import { expectApply, expectEmptyPlan, terraformProject } from '../testing';
import { crdProjects, installCrds, realCrds, realExamples } from '../testing/crds';
import { SEED, seeded } from '../testing/random';
import { accepted, bundleOf, content, countOf, objections } from './testing/custom';

const SAMPLE = process.env.KUBELOOM_EXAMPLES ?? '2';

function sampleOf(project: string) {
  const [examples, random] = [realExamples(project), seeded(`${SEED}/${project}`)];
  return SAMPLE === 'all' ? examples : Array.from({ length: Number(SAMPLE) }, () => random.pick(examples));
}

// The Kubernetes provider reads every definition in the cluster, so a whole run gives it one cluster for each project.
const groups = SAMPLE === 'all' ? crdProjects().map((project) => [project]) : [crdProjects()];
const runs = [
  ['kubectl_manifest', crdProjects()] as const,
  ...groups.map((projects) => ['kubernetes_manifest', projects] as const),
];

test.each(runs)(
  'through %s, the examples of %j are stored as kubectl stores them, unless the synth says why kubernetes_manifest cannot',
  async (resourceType, projects) => {
    const written = projects.flatMap(sampleOf);
    const crds = realCrds(...projects).filter(({ spec }) =>
      written.some(({ apiVersion, kind }) => kind === spec.names.kind && apiVersion.startsWith(`${spec.group}/`)),
    );
    const definitions = readDefinitions(crds);
    const lab = await startLab();
    try {
      await installCrds(lab, crds);
      const examples = await accepted(lab, written, crds);
      // Most of Istio's examples are invalid on purpose.
      expect(examples.length).toBeGreaterThanOrEqual(written.length / 4);
      const refused = objections(
        examples.map(({ object }) => object),
        definitions,
        resourceType,
      );
      const kept = examples.filter(({ object }) => !refused.has(object.metadata.name));

      const project = terraformProject(lab);
      project.synthBundle(
        bundleOf(
          kept.map(({ object }) => object),
          definitions,
        ),
        { resourceType },
      );
      await expectApply(project);
      for (const { object, stored } of kept) expect(content(await lab.get(object))).toEqual(content(stored));
      await expectEmptyPlan(project);

      const counts = `${written.length} written, ${kept.length} stored, refused ${JSON.stringify(countOf(refused.values()))}`;
      process.stdout.write(`${resourceType}, ${projects.join()}: ${counts}\n`);
      const isAllowed = (code: string) => resourceType === 'kubernetes_manifest' && code.startsWith('cdktf/');
      expect([...refused].filter(([, code]) => !isAllowed(code))).toEqual([]);
    } finally {
      await lab.stop();
    }
  },
  3_600_000,
);
