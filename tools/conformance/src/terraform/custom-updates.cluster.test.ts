import { readDefinitions } from '@kubeloom/crds';
import { expectApply, expectEmptyPlan, terraformProject } from '../testing';
import { installCrds } from '../testing/crds';
import { bundleOf, objections, widgetCrd } from './testing/custom';
import { useLab } from './testing/objects';

const lab = useLab({});
const struct = (properties: object) => ({ type: 'object', properties });

test('an empty map is stored when it is added to an empty spec, and can then be filled', async () => {
  const routes = { type: 'object', additionalProperties: struct({ port: { type: 'integer', default: 80 } }) };
  const crds = [widgetCrd(struct({ spec: struct({ routes }) }))];
  await installCrds(lab(), crds);
  const project = terraformProject(lab());

  for (const spec of [{}, { routes: {} }, { routes: { web: { port: 8080 } } }]) {
    const widget = { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a' }, spec };
    project.synthBundle(bundleOf([widget], readDefinitions(crds)));
    await expectApply(project);
    expect((await lab().get(widget)).spec).toEqual(spec);
  }
  await expectEmptyPlan(project);
});

describe('an object that holds only defaults, in an update that follows one to something else', () => {
  const [name, port] = [{ type: 'string' }, { type: 'integer' }];
  const tls = struct({ mode: { type: 'string', default: 'on' } });
  const atomic = { type: 'array', items: { ...struct({ name, port, tls }), required: ['name'] } };
  const keyed = { ...atomic, 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': ['name'] };
  const crd = widgetCrd(struct({ spec: struct({ atomic, keyed, single: atomic.items }) }));
  crd.metadata.name = 'gadgets.example.com';
  crd.spec.names = { kind: 'Gadget', plural: 'gadgets' };
  const definitions = readDefinitions([crd]);
  beforeAll(() => installCrds(lab(), [crd]));

  test.each([
    ['fails in an object', 'single', {}, 'cdktf/empty-value'],
    ['fails in a list that merges', 'keyed', {}, 'cdktf/empty-value'],
    ['works in a list that is replaced whole', 'atomic', {}, undefined],
    ['works once one of its fields is set', 'keyed', { mode: 'on' }, undefined],
  ])('%s, as the synth says', async (_title, field, value, warning) => {
    jest.spyOn(console, 'warn').mockImplementation();
    const name = `${field}-${Object.keys(value).length}`;
    function gadget(round: string, port: number) {
      const item = { name: 'web', port, tls: value };
      const spec = { [field]: field === 'single' ? item : [item] };
      return { apiVersion: 'example.com/v1', kind: 'Gadget', metadata: { name, labels: { round } }, spec };
    }
    expect(objections([gadget('a', 80)], definitions, 'kubernetes_manifest').get(name)).toBe(warning);

    const project = terraformProject(lab());
    for (const round of ['a', 'b']) {
      project.synthBundle(bundleOf([gadget(round, 80)], definitions));
      await expectApply(project);
    }
    project.synthBundle(bundleOf([gadget('b', 443)], definitions));
    const { errors } = await project.apply();
    expect(errors.join()).toMatch(warning ? /tls in body must be of type object/ : /^$/);
  });
});
