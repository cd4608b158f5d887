/** For tables of words, written with white space between. */
export const wordSet = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));
