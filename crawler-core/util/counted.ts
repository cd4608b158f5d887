/** Writes a count with its English noun, as in "1 page" or "1,200 pages". */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
