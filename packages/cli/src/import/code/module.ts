import { dependenciesFirst } from '@kubeloom/core/internal';
import { nameAll } from './names';
import { eachNode, nodeOf, type Code, type Variable } from './nodes';
import { Printer } from './print';
import { comment, quoted } from './text';

/** A module in the parts of its text. */
export interface Module {
  /** The names that it takes from core, and those of the modules that it imports whole. */
  readonly imports: readonly string[];
  /** The statements that it exports, less the keyword, each with its comment. */
  readonly declarations: readonly { readonly comment: string; readonly statement: string }[];
  /** The expression that is its default export. */
  readonly exported: string;
}

const EXPORT = 'export ';
const EXPORT_DEFAULT = 'export default ';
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
  const names = nameAll(
    declared.toSorted((a, b) => Number(a.inlines ?? false) - Number(b.inlines ?? false)),
    imports,
  );
  const printer = new Printer(names);
  return {
    imports: [...imports].sort(),
    declarations: declared.map((variable) => ({
      comment: commentOf(variable.comments),
      statement: printer.declaration(`${EXPORT}const ${names.get(variable)}`, variable.value).slice(EXPORT.length),
    })),
    exported: printer.expression(exported, EXPORT_DEFAULT),
  };
}

const commentOf = (sentences: readonly string[] = []): string => sentences.map((each) => comment(each, WIDTH)).join('');

/**
 * @param comments - Sentences about the whole bundle.
 * @param wholeModules - The specifier of each import that is not core's.
 */
export function sourceOf(
  { imports: all, declarations, exported }: Module,
  coreSpecifier: string,
  comments: readonly string[],
  wholeModules: ReadonlyMap<string, string> = new Map(),
): string {
  const imports = all.filter((name) => !wholeModules.has(name));
  const others = [...wholeModules]
    .map(([name, specifier]) => `\nimport * as ${name} from ${quoted(specifier)};`)
    .join('');
  const from = `from ${quoted(coreSpecifier)};`;
  const inLine = `import { ${imports.join(', ')} } ${from}`;
  const fits = inLine.length <= WIDTH || imports.length === 1;
  const header = fits ? inLine : `import {\n${imports.map((name) => `  ${name},\n`).join('')}} ${from}`;
  const texts = declarations.map(({ comment, statement }) => comment + EXPORT + statement);
  const isOneLine = (index: number): boolean => texts[index]?.includes('\n') === false;
  const body = texts.map((text, at) => text + (isOneLine(at) && isOneLine(at + 1) ? '\n' : '\n\n')).join('');
  return `${header}${others}\n\n${body}${commentOf(comments)}${EXPORT_DEFAULT}${exported};\n`;
}
