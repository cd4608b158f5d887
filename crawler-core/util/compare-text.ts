/** Compares by code unit, so that the order is the same on every platform and in every locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));
