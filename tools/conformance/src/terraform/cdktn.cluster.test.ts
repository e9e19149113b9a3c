import { Manifest } from '@cdktf/provider-kubernetes/lib/manifest';
import { CORE_SCENARIOS } from './testing/core-scenarios';
import { useLab } from './testing/objects';
import { testScenarios } from './testing/scenarios';

// What the alias "cdktf": "npm:cdktn" does to every package of an app.
jest.mock('cdktf', () => jest.requireActual('cdktn'));

const lab = useLab();

test("the provider's classes are built on CDK Terrain", () => {
  expect(Object.getPrototypeOf(Manifest)).toBe(jest.requireActual('cdktn').TerraformResource);
});

describe('with CDK Terrain, Terraform, provider 3.1.0 and JSON', () => {
  testScenarios(lab, { namespace: 'cdktn', updates: 1, engine: 'terraform', provider: '3.1.0' }, CORE_SCENARIOS);
});
