/** A copy of a text. A substring keeps all the text that it was cut from in memory, and its copy does not. */
export const copyText = (text: string): string => ` ${text}`.slice(1);
