/** Control characters could send commands to a terminal, and bidirectional marks could reorder a line. */
const UNSAFE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Makes text from a page or a user safe to print. */
export const printable = (text: string): string =>
  text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Like `JSON.stringify`, but also escapes C1 controls and direction marks, since JSON is often printed. */
export const printableJson = (value: object, indent = 0): string =>
  indent ? JSON.stringify(value, null, indent).replace(/[^\n]+/g, printable) : printable(JSON.stringify(value));
