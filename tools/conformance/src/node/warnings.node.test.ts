import { useNode } from './testing/node';
import { testPairs } from './testing/run-pairs';

testPairs(useNode(), 'warning');
