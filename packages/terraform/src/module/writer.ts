import { sha256, type Data, type Expr, type Value } from '@kubeloom/core/internal';
import { Hcl } from '../syntax/dialect';
import { callOf } from '../syntax/print';
import { partsTemplate } from '../syntax/template';
import type { Place, Writer } from '../syntax/writer';

/** Writes late values as a module's expressions. */
export class ModuleWriter implements Writer {
  /** Hashes and long texts, by name. Each is written once, however many objects carry it. */
  readonly locals: Data = {};

  private readonly hcl = new Hcl({
    local: (parts, isHashed) => {
      const name = `${isHashed ? 'sha256' : 'text'}_${sha256(JSON.stringify(parts), 12)}`;
      this.locals[name] = isHashed ? callOf('sha256', partsTemplate(parts)) : partsTemplate(parts);
      return `local.${name}`;
    },
  });

  write(value: Expr, _place: Place, print: (hcl: Hcl, value: Value) => string): string {
    return print(this.hcl, value);
  }
}
