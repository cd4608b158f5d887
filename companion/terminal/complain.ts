import { counted, printable } from '../../crawler-core/util/index.ts';

const MAX_SHOWN = 5;

/** Matches a login in a URL, even an invalid URL. It skips ports, mail addresses and the help's USER:PASSWORD@. */
const LOGIN = /(^|[\s"'=]|\/\/)(?!mailto:)([^\s"'/:]*):(?!\/\/|\d+\/|PASSWORD@)[^\s"]+@/g;

/** Prints a warning or error. The message may repeat what the user typed, so passwords are masked. */
export function complain(message: string): void {
  process.stderr.write(`linksift: ${printable(message.replace(LOGIN, '$1$2:…@'))}\n`);
}

/** Prints the first few warnings and counts the rest, for a problem that may occur on every line of a file. */
export function limitedComplaints(): { add(message: string): void; end(): void } {
  let count = 0;
  return {
    add(message) {
      if (++count <= MAX_SHOWN) complain(message);
    },
    end() {
      if (count > MAX_SHOWN) complain(`The same goes for ${counted(count - MAX_SHOWN, 'more line')}.`);
    },
  };
}
