/** A pattern that matches `text` literally, in JavaScript and in Go. */
export const regexFor = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
