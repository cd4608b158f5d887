/** By code unit, so that every platform and locale gives one order. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));
