import { image } from './image';

const digest = `sha256:${'a'.repeat(64)}`;

test.each([
  'nginx',
  'nginx:1.27-alpine',
  'library/nginx',
  'localhost:5000/a/b__c:V_1',
  'Registry.Example/web',
  '[2001:db8::1]:5000/web',
  `web@${digest}`,
  `web:1@${digest}`,
])('%s is an image', (reference) => expect(image.test(reference)).toBe(true));

test.each([
  'Nginx',
  'nginx:',
  'nginx::1',
  'nginx:-1',
  ' nginx',
  'nginx:1 ',
  'nginx:1\n',
  'a//b',
  '/nginx',
  'web/',
  'https://a/b',
  'web:1+2',
  'web@sha256:abc',
  'web:${TAG}',
  `web:${'1'.repeat(129)}`,
])('%j is not an image', (reference) => expect(image.test(reference)).toBe(false));
