import { printable } from '../terminal/printable';

/** A part of the picture, drawn from its own top left corner. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly svg: string;
}

type Attributes = Readonly<Record<string, string | number | undefined>>;

export const rounded = (value: number): number => Math.round(value * 10) / 10;

/** XML has no way to write most controls, so they are spelled out as on a terminal. */
export function escaped(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** @param content - Markup. Text goes through `escaped` first. */
export function element(name: string, attributes: Attributes, content?: string): string {
  const given = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`,
  );
  return `<${name}${given.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}\n`;
}

export function text(content: string, attributes: Attributes): string {
  return element('text', attributes, escaped(content));
}

export function moved({ svg }: Drawing, x: number, y: number): string {
  return element('g', { transform: `translate(${rounded(x)} ${rounded(y)})` }, `\n${svg}`);
}

/** An estimate for Helvetica and its kin that errs on the wide side, since the viewer picks the font. */
export function widthOf(content: string, size: number): number {
  let ems = 0;
  for (const character of printable(content)) {
    if (/[ijlftr.,:/ -]/.test(character)) ems += 0.36;
    else if (/[mwMW@]/.test(character) || character > '\u2000') ems += 0.95;
    else ems += /[A-Z]/.test(character) ? 0.72 : 0.6;
  }
  return Math.ceil(ems * size);
}
