import type { Phrase, Worded } from './phrases.ts';

/** Something that the user can put right. Its message is shown as it is, without a stack. */
export class UserError extends Error {
  override name = 'UserError';
  readonly phrase?: Phrase;

  /** An error that the extension shows is given with its phrase. */
  constructor(said: string | Worded, options?: ErrorOptions) {
    super(typeof said === 'string' ? said : said.message, options);
    if (typeof said !== 'string') this.phrase = said.phrase;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const wordingOf = (error: unknown): Worded =>
  error instanceof UserError ? error : { message: messageOf(error) };
