import type { Viewer } from '../../crawler-core/report/index.ts';

/** No command made a report that the extension exports, so its file gives no advice for one. */
const NO_COMMAND_STEP = 'p.command-step{display:none}';

/** The one-file report's viewer, which is built before the extension. */
export async function viewerFiles(): Promise<Viewer> {
  const [script, style] = await Promise.all([
    import('../../dist/viewer/report.js?raw'),
    import('../../dist/viewer/report.css?raw'),
  ]);
  return { script: script.default, style: style.default + NO_COMMAND_STEP };
}
