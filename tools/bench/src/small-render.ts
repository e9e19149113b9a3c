import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from './measure';

const MODULE = `import { bundle, deployment, probe, type Bundle } from '@kubeloom/core';

const main = { image: 'nginx:1.27', ports: { http: 8080 }, readinessProbe: probe.http('/') };
const web = deployment('web', { replicas: 2, containers: { main }, expose: { ports: { http: 80 } } });

export default bundle('web', { namespace: 'web' }, [web]) satisfies Bundle;
`;

/** A clone's command on a project with one TypeScript module, which is nearly all start-up. */
export function smallRender(clone: string, scratch: string): Command {
  const project = mkdtempSync(join(scratch, 'project-'));
  mkdirSync(join(project, 'node_modules/@kubeloom'), { recursive: true });
  symlinkSync(join(clone, 'packages/core'), join(project, 'node_modules/@kubeloom/core'), 'junction');
  writeFileSync(join(project, 'main.ts'), MODULE);
  return (outdir) => [join(clone, 'packages/cli/dist/bin.js'), 'render', join(project, 'main.ts'), '--out', outdir];
}
