import { asList, podTemplatePointer, valueAt, type Pointer } from '@kubeloom/core/internal';
import { ManifestError, TEMPLATE, type ManifestWithSource } from '@kubeloom/manifests/internal';

/** A Helm template whose actions are all quoted is valid YAML. It shows in fields where `{{` can be nothing else. */
export function refuseTemplate({ object, locate, sourceLine }: ManifestWithSource): void {
  const template = podTemplatePointer(object);
  const containers = [...(template ?? []), 'spec', 'containers'];
  const images = template
    ? asList(valueAt(object, containers)).map((_, index): Pointer => [...containers, index, 'image'])
    : [];
  const found = [['metadata', 'name'], ['metadata', 'namespace'], ...images].find((pointer) => {
    const value = valueAt(object, pointer);
    return typeof value === 'string' && value.includes('{{');
  });
  if (found) throw new ManifestError(TEMPLATE.cause, TEMPLATE.fix, locate(found), sourceLine(found));
}
