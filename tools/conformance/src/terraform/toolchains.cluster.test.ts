import { CORE_SCENARIOS } from './testing/core-scenarios';
import { useLab } from './testing/objects';
import { testScenarios } from './testing/scenarios';

const lab = useLab();

describe('with OpenTofu, provider 2.38.0 and JSON', () => {
  testScenarios(lab, { namespace: 'json', updates: 1 }, CORE_SCENARIOS);
});

describe('with OpenTofu, provider 3.1.0 and HCL', () => {
  testScenarios(lab, { namespace: 'hcl', updates: 1, provider: '3.1.0', hcl: true }, CORE_SCENARIOS);
});
