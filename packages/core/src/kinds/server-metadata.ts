const isText = (value: unknown): boolean => typeof value === 'string';

/** Metadata that the server sets, each with a test of its form. */
export const SERVER_METADATA: ReadonlyMap<string, (value: unknown) => boolean> = new Map([
  ['uid', isText],
  ['resourceVersion', isText],
  ['selfLink', isText],
  ['creationTimestamp', isText],
  ['deletionTimestamp', isText],
  ['generation', Number.isInteger],
  ['deletionGracePeriodSeconds', Number.isInteger],
  ['managedFields', Array.isArray],
]);

/** Whether the server sets this field of an object's own metadata, whatever is sent. */
export function isServerMetadata(key: string, value: unknown): boolean {
  return SERVER_METADATA.get(key)?.(value) ?? false;
}
