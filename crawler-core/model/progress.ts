export interface Progress {
  phase: 'crawling' | 'auditing';
  /** HTML pages read inside the scope. */
  pages: number;
  /** URLs requested so far, pages included. */
  checked: number;
  /** URLs still to request. */
  queued: number;
  /** URLs that answered with an error or not at all. The audits decide what each means. */
  failed: number;
  /** The URL that answered last. */
  current: string;
  /** The least time that is left, at the recent pace. Pages that are not yet found add to it. Absent at first. */
  secondsLeft?: number;
  /** The broken links that are certain already: their number, and the latest few. Other findings come with the report. */
  broken?: { count: number; latest: { url: string; status: number }[] };
}
