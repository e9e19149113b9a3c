import type { JsonSchema } from '@kubeloom/core/internal';

/** The schema of an object's field, or of a map's value. */
export function childSchema(schema: JsonSchema | undefined, key: string): JsonSchema | undefined {
  if (!schema) return undefined;
  const { properties, additionalProperties: others } = schema;
  if (properties && Object.hasOwn(properties, key)) return properties[key];
  return typeof others === 'object' ? others : undefined;
}
