import type { ReportSource } from '../read.ts';
import type { ExportFormat, ExportPlatform } from './format.ts';
import { writeJson } from './json.ts';

/** The viewer and the report in one file, with a policy that lets it run no other script and load nothing. */
async function* write(report: ReportSource, { viewer }: ExportPlatform): AsyncGenerator<string> {
  const { script, style } = await viewer();
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(script));
  const hash = btoa(String.fromCharCode(...new Uint8Array(digest)));
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'">
<title>Linksift report</title>
<style>${style}</style>
<div id="app"></div>
<noscript>This report needs JavaScript.</noscript>
<script type="application/json" id="report">`;
  for await (const piece of writeJson(report)) yield piece.replaceAll('<', '\\u003c');
  yield `</script>\n<script>${script}</script>\n</html>\n`;
}

export const html: ExportFormat = {
  help: 'the whole report as one page that works offline',
  download: { label: 'HTML', fileSuffix: '.html', mediaType: 'text/html', lists: 'findings' },
  write,
};
