import type { Finding } from '../check/walk/finding';
import { titleOf } from '../diagnostics/title';
import { listOf } from '../diagnostics/wording';
import { sourceOf } from '../intents/included';
import type { Subject } from '../relations/subject';
import type { Settings } from '../resolve/settings';
import type { Node } from '../resolve/types';
import { addTo } from '../values/group-by';

const CODE = 'include/not-enforced';

/** What the sources of included objects have noted, and which of their workloads `enforce` did not reach. */
export function includeFindings(
  subjects: readonly Subject[],
  nodeOf: (subject: Subject) => Node | undefined,
  { above }: Settings,
): Finding[] {
  const findings: Finding[] = [];
  const unasked = new Map<string, Subject[]>();
  const policies = listOf([...new Set(above.map(({ owner }) => `"${owner}"`))], 'and');

  for (const subject of subjects) {
    const intent = nodeOf(subject)?.item.intent;
    const source = intent && sourceOf(intent);
    if (!source || subject.owner) continue;
    for (const { location, ...note } of source.notes)
      findings.push({ severity: 'warning', ...note, ...(location ? { site: location } : { subject }) });
    if (above.length === 0 || !subject.podTemplate || !intent.raw) continue;
    if (!source.enforce) addTo(unasked, source.name, subject);
    else {
      const why = subject.info.builtIn
        ? 'its API version is not the current one, or a container, variable, mount or volume has a missing, repeated or numeric name'
        : 'it is of a custom kind';
      const message = `The \`enforce\` of ${policies} cannot reach this object, because ${why}.`;
      findings.push({ code: CODE, severity: 'warning', subject, message, fix: 'Set the same fields on the object.' });
    }
  }

  for (const [name, workloads] of unasked) {
    const names = workloads.map(({ id }) => titleOf(id));
    findings.push({
      code: CODE,
      severity: 'warning',
      message: `The \`enforce\` of ${policies} did not reach ${listOf(names, 'and')} of ${name}. Rules still judge them.`,
      fix: 'Include it with `enforce: true`. That changes its pod templates, so its pods restart once.',
    });
  }
  return findings;
}
