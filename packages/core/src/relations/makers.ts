import { containersOf } from '../pods/templates';
import { asData, asList } from '../values/data';
import { groupBy } from '../values/group-by';
import { idKey, type ObjectId } from '../values/objects';
import { grantFinder, rulesFor } from './access';
import { declaredTemplate, isBuiltIn, type Listing, type Subject } from './subject';
import { syncStepOf } from './sync-step';
import type { Relations } from './types';

/** `reader` needs a Secret or ConfigMap that the bundle lacks, and that `job` may create. */
export interface Making {
  readonly reader: Subject;
  readonly job: Subject;
  /** Whether the Job's command has the name. Otherwise it is only able to. */
  readonly isNamed: boolean;
}

export function isPostInstallHook(subject: Subject): boolean {
  const { hook, phase } = syncStepOf(subject);
  return hook === 'Helm' && phase === 'PostSync';
}

/** As in `kubectl create secret tls NAME`, `--secret-name=NAME` or the variable `SECRET_NAME`. */
const NAMING = /(?:secret|configmap)[\w-]*[ =]+(?:(?:generic|tls|docker-registry) +)?["']?([a-z\d][a-z\d.-]*)/gi;

/** The Secrets and ConfigMaps that a Job's command speaks of. */
export function namesInCommand(job: Subject): string[] {
  const template = isBuiltIn(job, 'Job') ? declaredTemplate(job) : undefined;
  const words = (template ? containersOf(template) : []).flatMap(({ container: { command, args, env } }) => [
    ...asList(command),
    ...asList(args),
    ...asList(env)
      .map(asData)
      .flatMap(({ name, value }) => [name, value ?? '-']),
  ]);
  const text = words.filter((word) => typeof word === 'string').join(' ');
  return [...text.matchAll(NAMING)].map(([, name]) => name as string);
}

/** No field says what a Job creates, so this goes by its access, its command and whether anything else explains the need. */
export function makings(listing: Listing & { findExisting(id: ObjectId): unknown }, { needs }: Relations): Making[] {
  const grantsOf = grantFinder(listing);
  const jobs = listing.subjects
    .filter((subject) => isBuiltIn(subject, 'Job'))
    .map((job) => ({ job, grants: grantsOf(job), names: namesInCommand(job), isHook: isPostInstallHook(job) }))
    .filter(({ grants, names, isHook }) => grants.length > 0 || names.length > 0 || isHook);
  const jobsIn = groupBy(jobs, ({ job }) => job.id.namespace);

  return needs.all.flatMap(({ from: reader, to, target, provider, use, optional }) => {
    if ((use && optional) || target || provider || !['Secret', 'ConfigMap'].includes(to.kind)) return [];
    if (listing.catalog.kind(to.kind).preexisting?.includes(to.name)) return [];
    const covers = (resource: unknown): boolean => resource === '*' || resource === `${to.kind.toLowerCase()}s`;
    const others = (jobsIn.get(to.namespace) ?? []).filter(
      ({ job }) => !needs.from(job).some((own) => !own.optional && idKey(own.to) === idKey(to)),
    );
    const named = others.filter(({ names }) => names.includes(to.name));
    const able = others.filter(
      ({ grants, isHook }) =>
        (isHook && use === 'content' && !listing.findExisting(to)) ||
        grants.some(({ role }) => !role || rulesFor(role, 'create').some(({ resources }) => resources.some(covers))),
    );
    const isNamed = named.length > 0;
    return (isNamed ? named : able).map(({ job }) => ({ reader, job, isNamed }));
  });
}
