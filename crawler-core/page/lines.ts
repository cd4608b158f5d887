/** Returns a function from an offset in `text` to its line, counted from 1. Offsets must not decrease. */
export function lineCounter(text: string): (offset: number) => number {
  const lineEnd = text.includes('\n') ? '\n' : '\r';
  let line = 1;
  let next = text.indexOf(lineEnd);
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf(lineEnd, next + 1)) line++;
    return line;
  };
}
