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
}
