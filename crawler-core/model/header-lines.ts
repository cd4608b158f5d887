import { UserError } from '../util/errors.ts';

const HEADER = /^([\w!#$%&'*+.^`|~-]+) *: *([\t -~]*)$/;
/** Each would break the connection, or make every audience look alike. */
const NOT_THE_USERS =
  /^(host|connection|keep-alive|content-length|transfer-encoding|upgrade|expect|accept-encoding|user-agent)$/;

/** Reads lines of `Name: value`. No error repeats one, as it may hold a secret. */
export function parseHeaderLines(lines: string[]): Record<string, string> {
  return Object.fromEntries(
    lines.map((line) => {
      const [, written, value = ''] = HEADER.exec(line.trim()) ?? [];
      const name = written?.toLowerCase();
      if (!name) throw new UserError('Give each header as “Name: value”, in plain ASCII.');
      if (NOT_THE_USERS.test(name)) throw new UserError(`Linksift sets the ${name} header itself.`);
      return [name, value];
    }),
  );
}
