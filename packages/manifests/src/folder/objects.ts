import type { KubernetesObject } from '@kubeloom/core';
import {
  checkJobsUnderArgoCd,
  checkNoSecretValues,
  holdsSecretValues,
  protectionAnnotations,
  SYNC_WAVE,
  syncWaves,
  type Build,
  type BuildOptions,
  type SecretsMode,
  type Subject,
} from '@kubeloom/core/adapter';
import { checkEnvPatches, checkKustomizeText, checkProtection, checkUnawaited, CODES } from './checks';

export interface OutputOptions {
  readonly secrets: SecretsMode;
  readonly syncWaves?: boolean | undefined;
  readonly isFolder: boolean;
}

/** What to build with. */
export function outputChecks(options: OutputOptions): Required<Pick<BuildOptions, 'checks' | 'codes'>> {
  const checks = [
    options.secrets === 'refuse' && checkNoSecretValues,
    options.isFolder && checkKustomizeText,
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
      const added = { ...protectionAnnotations(subject), ...(wave !== undefined && { [SYNC_WAVE]: String(wave) }) };
      const object = withAnnotations(subject.object, added);
      return object === subject.object ? subject : { ...subject, object };
    });
}

export function withAnnotations(object: KubernetesObject, added: Readonly<Record<string, string>>): KubernetesObject {
  if (Object.keys(added).length === 0) return object;
  return { ...object, metadata: { ...object.metadata, annotations: { ...object.metadata.annotations, ...added } } };
}
