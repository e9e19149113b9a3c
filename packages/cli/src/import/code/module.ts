import { dependenciesFirst } from '@kubeloom/core/internal';
import { nameAll } from './names';
import { eachNode, nodeOf, type Code, type Variable } from './nodes';
import { Printer } from './print';
import { quoted } from './text';

/** A module in the three parts of its text. */
export interface Module {
  /** The names that it takes from core. */
  readonly imports: readonly string[];
  readonly declarations: string;
  /** The expression that is its default export. */
  readonly exported: string;
}

const EXPORT = 'export default ';
const WIDTH = 120;

/** The module that exports `exported`, with each variable declared ahead of its first use. */
export function printModule(exported: Code): Module {
  const imports = new Set<string>();
  const uses = new Map<Variable, number>();
  const receivers = new Set<Variable>();

  function variablesIn(code: Code): Variable[] {
    const found: Variable[] = [];
    eachNode(code, (node) => {
      if (node.is === 'use') found.push(node.variable);
      if (node.is !== 'call') return;
      const receiver = nodeOf(node.target);
      if (receiver?.is === 'use') receivers.add(receiver.variable);
      else imports.add(node.callee.replace(/\..*/, ''));
    });
    for (const variable of found) uses.set(variable, (uses.get(variable) ?? 0) + 1);
    return found;
  }

  const declared = dependenciesFirst(
    variablesIn(exported),
    ({ value }) => variablesIn(value),
    (cycle) => {
      throw new Error(`Declarations use each other: ${cycle.map(({ names }) => names[0]).join(', ')}.`);
    },
  ).filter((variable) => !variable.inlines || uses.get(variable) !== 1 || receivers.has(variable));

  // What the module owns has the first choice of names.
  const names = nameAll(declared.toSorted((a, b) => Number(a.inlines ?? false) - Number(b.inlines ?? false)));
  const printer = new Printer(names);
  const statements = declared.map((variable) => printer.declaration(`const ${names.get(variable)}`, variable.value));
  const isOneLine = (index: number): boolean => statements[index]?.includes('\n') === false;
  return {
    imports: [...imports].sort(),
    declarations: statements.map((text, at) => text + (isOneLine(at) && isOneLine(at + 1) ? '\n' : '\n\n')).join(''),
    exported: printer.expression(exported, EXPORT),
  };
}

export function sourceOf({ imports, declarations, exported }: Module, coreSpecifier: string): string {
  const from = `from ${quoted(coreSpecifier)};`;
  const inLine = `import { ${imports.join(', ')} } ${from}`;
  const fits = inLine.length <= WIDTH || imports.length === 1;
  const header = fits ? inLine : `import {\n${imports.map((name) => `  ${name},\n`).join('')}} ${from}`;
  return `${header}\n\n${declarations}${EXPORT}${exported};\n`;
}
