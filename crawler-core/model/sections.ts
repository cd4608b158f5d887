/** Whether a link's `section` is a tag such as `<footer>`, and not the text of a heading. */
export const isTag = (section: string): boolean => /^<[a-z]+>$/.test(section);
