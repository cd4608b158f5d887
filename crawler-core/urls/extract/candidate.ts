/** Why a link is suspect. docs/urls-in-text.md has an example of each. */
export type Disguise =
  | 'defanged'
  | 'spelled-out'
  | 'invisible-characters'
  | 'look-alike-characters'
  | 'mixed-scripts'
  | 'userinfo'
  | 'numeric-host'
  | 'percent-encoded-host'
  | 'irregular-slashes';

/** A stretch of text that reads as a link. The URL parser has yet to accept it. */
export interface Candidate {
  start: number;
  end: number;
  kind: 'url' | 'email';
  /** The scheme in lower case with its colon and slashes, whether or not it was written: `http://`, `mailto:`. */
  prefix: string;
  /** User, host and port, or the mailbox. */
  authority: string;
  /** Path, query and fragment, with their escapes undone. */
  tail: string;
  /** The host as written, or an empty string if the link has none. */
  host: string;
  disguises: Disguise[];
}

/** The state of one pass over one text. */
export interface Scan {
  readonly text: string;
  readonly aggressive: boolean;
  /** Whether a range of the text was defanged, as in "example[.]zip". That shows that the writer meant a link. */
  readonly wasDefanged: (start: number, end: number) => boolean;
  readonly candidates: Candidate[];
  /** The end of the latest candidate. No link grows leftwards past this offset. */
  floor: number;
}

/** Adds a candidate and returns its end, where the scan resumes. */
export function record(scan: Scan, candidate: Candidate): number {
  scan.candidates.push(candidate);
  scan.floor = Math.max(scan.floor, candidate.end);
  return candidate.end;
}
