/** Returns a test of whether a text matches any of these patterns, in upper or lower case. */
export function anyOf(...patterns: string[]): (text: string) => boolean {
  const pattern = new RegExp(patterns.join('|'), 'i');
  return (text) => pattern.test(text);
}
