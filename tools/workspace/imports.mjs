// Finds and redirects the imports of a source or built file.
import { dirname, relative, sep } from 'node:path';
import ts from 'typescript';

function specifierOf(node) {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isExternalModuleReference(node)) return node.expression;
  if (ts.isImportTypeNode(node)) return node.argument.literal;
  if (!ts.isCallExpression(node)) return undefined;
  const { kind, text } = node.expression;
  return kind === ts.SyntaxKind.ImportKeyword || text === 'require' ? node.arguments[0] : undefined;
}

/** Every module that the text names, by `import`, `export from`, `import()` or `require()`, for values or for types. */
export function importsIn(file, text) {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  const found = [];
  (function visit(node) {
    const literal = specifierOf(node);
    if (literal && ts.isStringLiteralLike(literal)) {
      found.push({ specifier: literal.text, start: literal.getStart(source) + 1, end: literal.end - 1 });
    }
    ts.forEachChild(node, visit);
  })(source);
  return found;
}

/** Points each import at the file that `targetOf` gives for it, if any. Other mentions of a name stay. */
export function redirectImports(file, text, targetOf) {
  return importsIn(file, text).reduceRight((result, { specifier, start, end }) => {
    const target = targetOf(specifier);
    if (!target) return result;
    const path = relative(dirname(file), target).replaceAll(sep, '/');
    return result.slice(0, start) + (path.startsWith('.') ? path : `./${path}`) + result.slice(end);
  }, text);
}
