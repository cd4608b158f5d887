/** A set of fingerprints as a file, which a team can share. */

import schema from '../../../schemas/fingerprints.schema.json' with { type: 'json' };
import { FINGERPRINT_VERSION, type Fingerprints } from '../../model/fingerprints.ts';
import { FILE_ERRORS } from '../../report/messages.ts';
import { isWebUrl } from '../../urls/web-url.ts';
import { UserError } from '../../util/errors.ts';
import { assertFits, parseObject } from '../../util/json-file.ts';
import { printableJson } from '../../util/printable.ts';
import { ERRORS } from './messages.ts';

const FORMAT = 'linksift-fingerprints';
/** Room for some 25 sites of 500 pages. */
export const MAX_FILE_BYTES = 20 * 1024 * 1024;
const TOO_LARGE = 'is larger than 20 MiB, the most that a fingerprint file may be';

export interface FingerprintFile {
  format: typeof FORMAT;
  version: typeof FINGERPRINT_VERSION;
  sites: Fingerprints[];
}

const isTooLarge = (text: string): boolean =>
  text.length > MAX_FILE_BYTES || new TextEncoder().encode(text).length > MAX_FILE_BYTES;

export function writeFingerprintFile(sites: Fingerprints[]): string {
  const text = `${printableJson({ format: FORMAT, version: FINGERPRINT_VERSION, sites })}\n`;
  if (isTooLarge(text)) throw new UserError(`This set ${TOO_LARGE}. Split its sites over several files.`);
  return text;
}

/** `name` is what an error calls the file. */
export function readFingerprintFile(text: string, name = 'The file'): Fingerprints[] {
  if (isTooLarge(text)) throw new UserError(`${name} ${TOO_LARGE}.`);
  const file = parseObject(text);
  if (file?.format !== FORMAT) {
    throw new UserError(ERRORS.notFingerprints(name));
  }
  if (Number(file.version) > FINGERPRINT_VERSION) {
    throw new UserError(FILE_ERRORS.newer(name));
  }
  assertFits(file, schema, name);
  const { sites } = file as unknown as FingerprintFile;
  const isSound = ({ urls, pages, takenAt }: Fingerprints): boolean =>
    urls.length > 0 &&
    Date.parse(takenAt) > 0 &&
    [...urls, ...pages.map(({ url }) => url)].every((url) => isWebUrl(url) && URL.canParse(url));
  if (!sites.every(isSound)) throw new UserError(`${name} is damaged: a site lacks its address or its date.`);
  return sites;
}
