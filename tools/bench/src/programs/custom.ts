// node custom.js OBJECTS 1 OUTDIR FOLDER, where FOLDER is what `prepareCustom` wrote.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, compile, formatDiagnostic, raw, type KubernetesObject } from '@kubeloom/core';
import { readDefinitions } from '@kubeloom/crds';
import { job, NAMESPACE, serviceNames } from './job';

const read = <T>(file: string): T[] => JSON.parse(readFileSync(join(process.argv[5] ?? '', file), 'utf8'));
const definitions = readDefinitions(read('definitions.json'));
const examples = read<KubernetesObject>('examples.json');

const items = serviceNames().map((name, index) =>
  raw({ ...(examples[index % examples.length] as KubernetesObject), metadata: { name } }),
);
const { objects, diagnostics } = compile(bundle('custom', { namespace: NAMESPACE, definitions }, items));
const error = diagnostics.find(({ severity }) => severity === 'error');
if (error) throw new Error(formatDiagnostic(error));
writeFileSync(join(job.outdir, 'objects.json'), JSON.stringify(objects));
