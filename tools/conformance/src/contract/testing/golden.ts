import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from '@kubeloom/core';
import { podTemplateOf, withoutDefaults } from '@kubeloom/core/internal';

/** What users have stored. A golden file is written once, with KUBELOOM_NEW_GOLDEN=1, and no setting rewrites it. */
export function goldenFile(name: string, now: string): string {
  const file = join(__dirname, '../fixtures', name);
  if (process.env.KUBELOOM_NEW_GOLDEN && !existsSync(file)) writeFileSync(file, now);
  return file;
}

export const golden = (name, now) =>
  JSON.parse(readFileSync(goldenFile(`${name}.json`, `${JSON.stringify(now, undefined, 2)}\n`), 'utf8'));

/** Templates are compared less the server's defaults, which is to say as the server stores them. */
export function identities(bundle, options?) {
  const { objects, diagnostics } = compile(bundle, options);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const entries = objects
    .map((each) => withoutDefaults(each))
    .map((object: any) => {
      const { selector, podSelector, serviceName, volumeClaimTemplates } = object.spec ?? {};
      const { metadata, spec } = podTemplateOf(object) ?? {};
      const key = [object.apiVersion, object.kind, object.metadata.namespace, object.metadata.name]
        .filter(Boolean)
        .join(' ');
      return [
        key,
        {
          selector: selector ?? podSelector,
          serviceName,
          volumeClaimTemplates,
          roleRef: object.roleRef,
          template: spec && { metadata, spec },
        },
      ];
    });
  return Object.fromEntries(entries);
}

/** Whether a resource only serves another. Such a one holds no object, so its address is free to change. */
export const isHelper = (name: string): boolean => name.includes('__');
