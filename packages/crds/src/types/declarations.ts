import type { Member, Shape, Struct } from './shapes';
import { docComment, propertyName, stringLiteral, WIDTH } from './text';

/** Writes interfaces, each struct once and after the first that uses it. */
export class Declarations {
  private readonly written = new Set<Struct>();

  constructor(private readonly names: ReadonlyMap<Struct, string>) {}

  /** The interface, then those of its members that are not written yet. */
  of(name: string, { members, open, base }: Pick<Struct, 'members' | 'open' | 'base'>, doc?: string): string[] {
    const body = [
      ...members.flatMap((member) => this.member(member)),
      ...(open ? ['  readonly [field: string]: unknown;'] : []),
    ];
    const head = `export interface ${name}${base ? ` extends ${baseType(base)}` : ''} {`;
    const own = [...docComment(doc), ...(body.length > 0 ? [head, ...body, '}'] : [`${head}}`])].join('\n');
    const inner = members.flatMap(({ shape }) => structsIn(shape));
    return [own, ...inner.flatMap((struct) => this.once(struct))];
  }

  private once(struct: Struct): string[] {
    if (this.written.has(struct)) return [];
    this.written.add(struct);
    return this.of(this.type(struct), struct);
  }

  private member({ name, shape, required, doc }: Member): string[] {
    const head = `  readonly ${propertyName(name)}${required ? '' : '?'}:`;
    const line = `${head} ${this.type(shape)};`;
    const union = shape.is === 'list' ? shape.of : shape;
    if (line.length <= WIDTH || union.is !== 'union') return [...docComment(doc, '  '), line];
    const choices = union.of.map((each) => `    | ${this.type(each)}`).join('\n');
    return [
      ...docComment(doc, '  '),
      union === shape ? `${head}\n${choices};` : `${head} readonly (\n${choices}\n  )[];`,
    ];
  }

  type(shape: Shape | string): string {
    if (typeof shape === 'string') return shape;
    switch (shape.is) {
      case 'struct':
        return this.names.get(shape) ?? 'unknown';
      case 'union':
        return shape.of.map((each) => this.type(each)).join(' | ');
      case 'map':
        return `{ readonly [key: string]: ${this.type(shape.of)} }`;
      case 'list': {
        const isCompound = shape.of.is === 'list' || (shape.of.is === 'union' && shape.of.of.length > 1);
        return `readonly ${isCompound ? `(${this.type(shape.of)})` : this.type(shape.of)}[]`;
      }
    }
  }
}

function baseType({ name, without }: NonNullable<Struct['base']>): string {
  return without.length === 0 ? `k8s.${name}` : `Omit<k8s.${name}, ${without.map(stringLiteral).join(' | ')}>`;
}

function structsIn(shape: Shape | string): Struct[] {
  if (typeof shape === 'string') return [];
  return shape.is === 'struct' ? [shape] : [shape.of].flat().flatMap(structsIn);
}
