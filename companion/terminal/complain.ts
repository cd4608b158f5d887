import { printable } from '../../crawler-core/util/index.ts';
import { counted } from './text.ts';

const MOST_SHOWN = 5;

/** A login in an address, even one that does not parse. Not a port, a mail address, or the form that help shows. */
const LOGIN = /(^|[\s"'=]|\/\/)(?!mailto:)([^\s"'/:]*):(?!\/\/|\d+\/|PASSWORD@)[^\s"]+@/g;

/** A message may repeat what the user typed, but never a password in it. */
export function complain(message: string): void {
  process.stderr.write(`linksift: ${printable(message.replace(LOGIN, '$1$2:…@'))}\n`);
}

/** For what may be wrong with every line of a file: shows the first few, and counts the rest. */
export function limitedComplaints(): { add(message: string): void; end(): void } {
  let count = 0;
  return {
    add(message) {
      if (++count <= MOST_SHOWN) complain(message);
    },
    end() {
      if (count > MOST_SHOWN) complain(`The same goes for ${counted(count - MOST_SHOWN, 'more line')}.`);
    },
  };
}
