import { UserError } from '../util/errors.ts';

const HEADER = /^([\w!#$%&'*+.^`|~-]+) *: *([\t -~]*)$/;
/** Setting one of these would break the connection, or make every audience look alike. */
const RESERVED_HEADER =
  /^(host|connection|keep-alive|content-length|transfer-encoding|upgrade|expect|accept-encoding|user-agent)$/;

/** Parses lines of `Name: value`. No error quotes a line, as it may hold a secret. */
export function parseHeaderLines(lines: string[]): Record<string, string> {
  return Object.fromEntries(
    lines.map((line) => {
      const [, written, value = ''] = HEADER.exec(line.trim()) ?? [];
      const name = written?.toLowerCase();
      if (!name) throw new UserError('Give each header as “Name: value”, in plain ASCII.');
      if (RESERVED_HEADER.test(name)) throw new UserError(`Linksift sets the ${name} header itself.`);
      return [name, value];
    }),
  );
}
