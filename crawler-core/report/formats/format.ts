import type { Excerpt } from '../../model/report.ts';
import type { ReportSource } from '../read.ts';

/** The built viewer. */
export interface Viewer {
  script: string;
  style: string;
}

export interface ExportPlatform {
  viewer(): Promise<Viewer>;
  /** Returns the file that holds a page, in a crawl of a built folder. */
  fileOf?(url: string): string | undefined;
}

export interface ExportFormat {
  /** The help of the command's flag. */
  help: string;
  /**
   * Puts the format in the viewer's menu, which describes it with the message `export_<name>`. It can hold an excerpt
   * of what it `lists`.
   */
  download?: { label: string; fileSuffix: string; mediaType: string; lists: Excerpt['of'] };
  /** The command does not write this format for an incomplete crawl, because it would look complete. */
  needsCompleteCrawl?: boolean;
  write(report: ReportSource, platform: ExportPlatform): AsyncIterable<string>;
}
