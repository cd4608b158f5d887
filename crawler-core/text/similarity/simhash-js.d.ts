declare module 'simhash-js' {
  /** Bob Jenkins's lookup3. */
  export class Jenkins {
    /** The seed. */
    pc: number;
    /** Takes one byte per character, and returns hexadecimal without padding. */
    hash32(message: string): string;
  }
}
