import {
  asData,
  checkJobsUnderArgoCd,
  checkNoSecretValues,
  holdsSecretValues,
  protectionOf,
  SYNC_WAVE,
  syncWaves,
  type Build,
  type BuildOptions,
  type SecretsMode,
  type Subject,
} from '@kubeloom/core/adapter';
import { checkEnvPatches, checkKustomizeCanCarry, checkProtection, checkUnawaited, CODES } from './checks';

export interface OutputOptions {
  readonly secrets: SecretsMode;
  readonly syncWaves?: boolean | undefined;
  readonly isFolder: boolean;
}

/** What to build with. */
export function outputChecks(options: OutputOptions): Required<Pick<BuildOptions, 'checks' | 'codes'>> {
  const checks = [
    options.secrets === 'refuse' && checkNoSecretValues,
    options.isFolder && checkKustomizeCanCarry,
    options.syncWaves ? checkJobsUnderArgoCd : checkUnawaited,
    checkProtection,
    checkEnvPatches,
  ];
  return { checks: checks.filter((check) => check !== false), codes: CODES };
}

/** The objects to write, with the annotations that tell a GitOps tool what the bundle asks for. */
export function outputSubjects(built: Build, options: OutputOptions): Subject[] {
  const waves = options.syncWaves ? syncWaves(built) : undefined;
  return built.subjects
    .filter(({ object }) => options.secrets !== 'omit' || !holdsSecretValues(object))
    .map((subject) => {
      const wave = waves?.get(subject);
      return annotated(subject, { ...protectionOf(subject), ...(wave !== undefined && { [SYNC_WAVE]: String(wave) }) });
    });
}

function annotated(subject: Subject, more: Readonly<Record<string, string>>): Subject {
  if (Object.keys(more).length === 0) return subject;
  const { metadata } = subject.object;
  const annotations = { ...(asData(metadata.annotations) as typeof more), ...more };
  return { ...subject, object: { ...subject.object, metadata: { ...metadata, annotations } } };
}
