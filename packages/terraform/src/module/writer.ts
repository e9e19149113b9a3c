import { isLate, nodesIn, type Data, type InputDefinition, type Value } from '@kubeloom/core/internal';
import { Hcl } from '../syntax/dialect';
import { isStructure } from '../syntax/layout';
import { around, READS } from '../syntax/print';
import { interpolate } from '../syntax/template';
import type { Place, Writer } from '../syntax/writer';
import { referencesTo } from './variables';

/** Writes late values as a module's expressions. */
export class ModuleWriter implements Writer {
  /** Hashes, long texts and cleaned values, by name. Each is written once, however many objects carry it. */
  readonly locals: Data = {};

  private readonly names = new Map<string, string>();
  private inputs: ReturnType<typeof referencesTo> = new Map();

  private readonly hcl = new Hcl({
    input: (name) => this.inputs.get(name) ?? { code: `var.${name}` },
    local: (name, value) => this.local(name, value),
  });

  /** Comes before the first value is written. */
  declare(inputs: readonly InputDefinition[]): void {
    this.inputs = referencesTo(inputs);
  }

  /** The reference to a local value, which has this name unless another has. */
  local(wanted: string, value: unknown): string {
    const content = JSON.stringify(value);
    let name = this.names.get(content);
    if (name === undefined) {
      name = wanted;
      for (let number = 2; name in this.locals; number++) name = `${wanted}_${number}`;
      this.names.set(content, name);
      this.locals[name] = value;
    }
    return `local.${name}`;
  }

  write(value: Value, _place: Place, print: (hcl: Hcl, value: Value) => unknown): unknown {
    const written = print(this.hcl, value);
    if (typeof written !== 'object' && !isStructure(value, undefined)) return written;
    const leaves = nodesIn(value)
      .filter(isLate)
      .filter(({ is }) => is === 'input' || is === 'release');
    return { ...around('', written, ''), [READS]: leaves.map((leaf) => interpolate(this.hcl.expression(leaf))) };
  }
}
