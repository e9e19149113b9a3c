/** What YAML would read as another type, if it stood alone. */
export const WORDS = [
  '',
  ...'0 007 0x1F 1_000 1.10 1e3 12:30 no y off true null ~ .inf 2001-01-01 << = - --- ... [] {}'.split(' '),
];
/** What a template, Helm itself, HCL or YAML would read as something other than text. */
export const PIECES = [
  ...'{{ }} {{{ { } {{- -}} {{/* {{.Values.v0}} ` ${ %{ $${ $ %d %s " \' \\ \\n \\x3c # & * ! | > , : a word é 日本 😀'.split(
    ' ',
  ),
  ...[
    '<no value>',
    '<no ',
    'value>',
    ': ',
    ' #',
    '- ',
    ' ',
    '  ',
    '\t',
    '\n',
    '\n',
    '\n',
    '\n\n',
    '\n  ',
    ' \n',
    '\r',
    '\r\n',
  ],
  ...['\n---\n', '\nkind: Pod\n', '\0', '\x1b', '\xa0', '\u2028', '\ufeff', '\u200d', '\u{e0001}'],
  ...WORDS,
];
export const NUMBERS = [
  0,
  1,
  -1,
  7,
  0.5,
  -0.1,
  1e6,
  1234567,
  2 ** 31,
  2 ** 53 - 1,
  1e21,
  -1.25e25,
  1e-7,
  -1.5e-10,
  0.000001,
];
