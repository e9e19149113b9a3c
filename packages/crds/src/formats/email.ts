import { regexOf } from './regex';

// The mailbox of RFC 5322, as far as Go's `mail.ParseAddress` takes it.
const SPACE = '[ \\t]*';
const LETTER = "[-\\w!#$%&'*+/=?^`{|}~\\x{80}-\\x{10ffff}]";
const DOTTED = `${LETTER}+(\\.${LETTER}+)*`;
const QUOTED = '"([^"\\\\\\x00-\\x08\\x0a-\\x1f\\x7f]|\\\\[^\\x00-\\x08\\x0a-\\x1f\\x7f])';
const ADDRESS = `${SPACE}(${DOTTED}|${QUOTED}+")@${SPACE}(${DOTTED}|\\[[\\d.:a-fA-F]+\\])`;
const COMMENTS = `${SPACE}(\\(.*\\)${SPACE})*`;
const NAME = `(${SPACE}(${LETTER}|\\.|${QUOTED}*"))+${COMMENTS}`;
const MAILBOX = `(${ADDRESS}|(${NAME})?${SPACE}<${ADDRESS}>)${COMMENTS}`;

export const isEmail = (text: string): boolean =>
  regexOf(`^(${MAILBOX}|${NAME}:${MAILBOX};${COMMENTS})$`)?.test(text) === true;
