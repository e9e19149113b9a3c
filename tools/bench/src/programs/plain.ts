import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { objectsByHand } from './by-hand';
import { job, serviceNames } from './job';

writeFileSync(join(job.outdir, 'objects.json'), JSON.stringify(serviceNames().flatMap(objectsByHand)));
