// What an output that writes files may write of the things that `secrets/` calls secret.
import type { Finding } from '../check/walk/finding';
import { titleOf } from '../diagnostics/title';
import { didYouMean, listOf, show } from '../diagnostics/wording';
import { fieldsIn, isLate, isScalar, nodesIn, type Value } from '../expressions';
import type { InputDefinition } from '../inputs/types';
import { CONFIG_HASH_ANNOTATION } from '../pods/templates';
import type { Scope } from '../relations/scope';
import { declaredTemplate, type Subject } from '../relations/subject';
import { isSecret, isValueField, valuesOf } from '../secrets/fields';
import { hashKeysOf, isChecksumOfSecret, secretsReadBy } from '../secrets/hashes';
import { framesOf, isOnlyFrame } from '../secrets/templates';
import { asList, type Data } from '../values/data';
import { addTo } from '../values/group-by';

/** What an output that writes files does with a Secret that holds values: fail, leave it out, or write it. */
export type SecretsMode = 'refuse' | 'omit' | 'include';

/** The user's word on Secrets. */
export interface SecretsOptions {
  /** Default: `'refuse'`. */
  readonly secrets?: SecretsMode | undefined;
  /** The Secrets that are written whatever `secrets` says, as `NAME` or `NAMESPACE/NAME`. Default: none. */
  readonly allowSecrets?: readonly string[] | undefined;
}

/** What an output is to write, and what it refuses. */
export interface WrittenSecrets {
  /** For a check to report. */
  readonly findings: readonly Finding[];
  /** The Secrets to leave out. */
  readonly omitted: ReadonlySet<Subject>;
  /** The objects that are written with a secret value, or with a hash of one. */
  readonly revealing: ReadonlySet<Subject>;
  /** The bundle's inputs, without the defaults that may not be written. */
  readonly inputs: readonly InputDefinition[];
  /** Whether one of `inputs` has a secret default. */
  readonly revealsDefault: boolean;
}

/** The values of a Secret that depend on inputs, each with a stand-in for every input. */
function templatesOf({ object, uses = [], inputs = [] }: Subject): string[] {
  const isSensitive = (name: string): boolean => inputs.some((input) => input.name === name && input.sensitive);
  return uses
    .filter(({ pointer }) => isValueField(object, pointer))
    .flatMap(({ pointer, value }) => (pointer.length > 1 ? [value] : (Object.values(fieldsIn(value)) as Value[])))
    .flatMap((value) => framesOf(value, isSensitive));
}

/**
 * Whether writing this object to a file would give away a Secret's value, whatever its API group. Empty values, inputs
 * that are left open and values that SOPS has encrypted give nothing away.
 * @param open - Its subject, in a build that leaves inputs open. Default: every value is known.
 */
export function holdsSecretValues(object: Data, open?: Subject): boolean {
  const isPlain = (value: unknown): boolean =>
    value !== '' && !(open && isLate(value)) && !(object.sops && typeof value === 'string' && value.startsWith('ENC['));
  if (valuesOf(object).some(isPlain)) return true;
  return open !== undefined && !templatesOf(open).every(isOnlyFrame);
}

/** Every secret text that a build knows, in the forms in which a program may spell it. */
export function secretTextsOf(scope: Scope): string[] {
  const defaults = scope.inputs.flatMap((input) =>
    input.sensitive
      ? nodesIn(input.default ?? '')
          .filter(isScalar)
          .map(String)
      : [],
  );
  const values = scope.subjects.flatMap(({ object }) =>
    valuesOf(object).flatMap((value) => (isLate(value) ? [] : String(value))),
  );
  const decoded = values.map((value) => Buffer.from(value, 'base64').toString());
  return [...defaults, ...values, ...decoded, ...scope.subjects.flatMap(templatesOf)];
}

/** The listed Secrets that an entry of `allowSecrets` names. */
export function secretsNamed({ subjects }: Scope, given: string): Subject[] {
  return subjects.filter(({ id, object }) => {
    const names = [id.name, ...(id.namespace === undefined ? [] : [`${id.namespace}/${id.name}`])];
    return names.some((name) => given === name || given === `${id.kind}/${name}`) && isSecret(object);
  });
}

const refusal = (code: string, finding: Omit<Finding, 'code'>): Finding => ({
  code,
  severity: 'error',
  locked: true,
  ...finding,
});

function allowedBy(names: unknown, scope: Scope, findings: Finding[]): Set<Subject> {
  const refuse = (message: string, fix: string): [] => {
    findings.push(refusal('render/unknown-secret', { message, fix }));
    return [];
  };
  const allowed = (name: string): Subject[] => {
    const found = secretsNamed(scope, name);
    if (found.length === 1) return found;
    if (found.length > 1)
      return refuse(
        `Several Secrets are named ${show(name)}.`,
        `Allow ${listOf(found.map(({ id }) => show(`${id.namespace}/${id.name}`)))}.`,
      );
    const known = [...new Set(scope.subjects.flatMap(({ id, object }) => (isSecret(object) ? id.name : [])))];
    const choice = known.length === 0 ? 'Remove the name.' : `Name one of ${listOf(known.map(show))}.`;
    return refuse(`The bundle has no Secret ${show(name)} to allow.`, didYouMean(name, known) + choice);
  };
  // The check of the options reports anything but a list of names.
  return new Set(asList(names).flatMap((name) => (typeof name === 'string' ? allowed(name) : [])));
}

/** The listed Secrets of which an object's pod template has a hash. */
function secretsHashedIn(subject: Subject, scope: Scope): Subject[] {
  const [{ id }, podTemplate] = [subject, declaredTemplate(subject)];
  const keys = podTemplate ? hashKeysOf(podTemplate) : [];
  if (!podTemplate || keys.length === 0) return [];
  const hasChecksum = keys.some(isChecksumOfSecret);
  return secretsReadBy(podTemplate)
    .flatMap((name) => scope.find({ kind: 'Secret', name: String(name), namespace: id.namespace }) ?? [])
    .filter((secret) => hasChecksum || (keys.includes(CONFIG_HASH_ANNOTATION) && secret.restartOnChange !== false));
}

const TO_GIT = 'would be written out, and rendered files tend to end up in git.';
const allowFlag = ({ id }: Subject): string => `\`--allow-secret ${id.name}\``;

function valuesFinding(subject: Subject, isOpen: boolean): Finding {
  const otherwise = `Otherwise ${allowFlag(subject)} writes it, \`--secrets omit\` leaves it out, and \`--secrets include\` writes every Secret (in code, \`allowSecrets\` and \`secrets\`).`;
  const isMixed = isOpen && !templatesOf(subject).every(isOnlyFrame);
  return refusal('render/secret-values', {
    subject,
    message: `${isMixed ? 'The text around the inputs' : 'The values'} of this Secret ${TO_GIT}`,
    fix: isMixed
      ? `Take each secret part from an input. If the rest is no secret, add ${allowFlag(subject)} (in code, \`allowSecrets\`).`
      : 'Create it elsewhere and list it as `existing.secret(...)`, or use an ExternalSecret, a SealedSecret or SOPS. ' +
        `In a module or a chart, each value can instead come from an input. ${otherwise}`,
  });
}

function hashFinding(subject: Subject, carriers: readonly Subject[], isOpen: boolean): Finding {
  // A hash of a value that has inputs is worked out at deploy time, so it spells out the value's literal text.
  if (isOpen && !templatesOf(subject).every(isOnlyFrame))
    return refusal('render/secret-values', {
      subject,
      message:
        'This Secret is left out, but the text around its inputs would be written into a `restartOnChange` hash.',
      fix: `Take each secret part from an input, remove \`restartOnChange\`, or add ${allowFlag(subject)}.`,
    });
  const titles = listOf([...new Set(carriers.map(({ id }) => titleOf(id)))], 'and');
  return refusal('render/secret-hash', {
    subject,
    locked: false,
    message: `This Secret is left out, but a hash of it would be written into ${titles}, and a weak password can be guessed from that.`,
    fix: `Remove \`restartOnChange\`, or the chart's checksum annotation. If the Secret's values are long and random, \`ignore\` this code for ${show(titleOf(subject.id))}.`,
  });
}

function defaultFinding({ name }: InputDefinition, secrets: readonly Subject[]): Finding {
  const [subject] = secrets;
  const allow = subject ? `${listOf(secrets.map(allowFlag), 'and')} writes it` : '`--secrets include` writes it';
  return refusal('render/secret-values', {
    subject,
    message: `The input ${show(name)} ${subject ? 'stands in this Secret' : 'is sensitive'}, so its default or given value is secret. That ${TO_GIT}`,
    fix: `Give it its value at deploy time, or \`sensitive: false\` if it is no secret. Otherwise ${allow}, and \`--secrets omit\` leaves it out.`,
  });
}

/**
 * Decides what an output writes of a build's secrets.
 * @param isOpen - Whether the output leaves the inputs open, and writes their defaults.
 */
export function writtenSecrets(scope: Scope, options: SecretsOptions, isOpen: boolean): WrittenSecrets {
  const { secrets = 'refuse', allowSecrets = [] } = options;
  const findings: Finding[] = [];
  const allowed = allowedBy(allowSecrets, scope, findings);
  const [omitted, revealing] = [new Set<Subject>(), new Set<Subject>()];

  for (const subject of scope.subjects) {
    if (!holdsSecretValues(subject.object, isOpen ? subject : undefined)) continue;
    if (secrets === 'include' || allowed.has(subject)) revealing.add(subject);
    else if (secrets === 'omit') omitted.add(subject);
    else findings.push(valuesFinding(subject, isOpen));
  }

  const carriers = new Map<Subject, Subject[]>();
  for (const subject of omitted.size + revealing.size > 0 ? scope.subjects : []) {
    for (const secret of secretsHashedIn(subject, scope)) {
      if (revealing.has(secret)) revealing.add(subject);
      if (omitted.has(secret)) addTo(carriers, secret, subject);
    }
  }
  for (const [secret, list] of carriers) findings.push(hashFinding(secret, list, isOpen));

  const holders = new Map<string, Subject[]>();
  for (const subject of isOpen ? scope.subjects.filter(({ object }) => isSecret(object)) : [])
    for (const { name } of subject.inputs ?? []) addTo(holders, name, subject);
  const isSecretDefault = (input: InputDefinition): boolean =>
    input.sensitive && nodesIn(input.default).some((part) => isScalar(part) && part !== '');
  const inputs = (isOpen ? scope.inputs : []).map((input) => {
    if (secrets === 'include' || !isSecretDefault(input)) return input;
    const barred = holders.get(input.name)?.filter((secret) => !allowed.has(secret));
    if (barred?.length === 0) return input;
    if (secrets !== 'omit') findings.push(defaultFinding(input, barred ?? []));
    const { default: dropped, ...required } = input;
    return required;
  });

  return { findings, omitted, revealing, inputs, revealsDefault: inputs.some(isSecretDefault) };
}
