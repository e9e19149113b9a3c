import { text } from './define';

const climbs = (path: string): boolean => path.includes('..') && path.split('/').includes('..');
const descends = (path: string): boolean => !path.startsWith('/') && !climbs(path);

export const pathWithoutBacksteps = text(
  'value/malformed',
  'a path without ".."',
  'Write the path without "..".',
  (path) => !climbs(path),
);

export const absolutePath = text('value/malformed', 'an absolute path', 'Start it with "/".', /^\//);

export const relativePath = text(
  'value/malformed',
  'a relative path inside the volume',
  'Use a relative path without "..".',
  descends,
);

/** The kubelet keeps its own files in a volume under names that start with `..`. */
export const projectedPath = text(
  'value/malformed',
  'a path inside the volume',
  'Use a relative path that does not start with ".." and has no ".." segment.',
  (path) => descends(path) && !path.startsWith('..'),
);
