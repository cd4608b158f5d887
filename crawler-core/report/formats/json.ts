import { printableJson } from '../../util/printable.ts';
import type { ReportSource } from '../read.ts';
import type { ExportFormat } from './format.ts';

/** Writes one item per line, so that two reports can be compared with `diff`. */
async function* jsonArray(batches: AsyncIterable<object[]> | Iterable<object[]>): AsyncGenerator<string> {
  let separator = '\n';
  yield '[';
  for await (const items of batches) {
    if (items.length === 0) continue;
    yield separator + items.map((item) => printableJson(item)).join(',\n');
    separator = ',\n';
  }
  yield '\n]';
}

export async function* writeJson({ findings, ignored, pages, ...overview }: ReportSource): AsyncGenerator<string> {
  yield '{"formatVersion":1';
  for (const [name, part] of Object.entries(overview)) if (part) yield `,\n"${name}":${printableJson(part)}`;
  for (const [name, batches] of Object.entries({
    findings: findings(),
    ignored: ignored(),
    pages: pages(/* withLinks */ true),
  })) {
    yield `,\n"${name}":`;
    yield* jsonArray(batches);
  }
  yield '}\n';
}

export const json: ExportFormat = {
  help: 'the whole report as JSON',
  download: { label: 'JSON', fileSuffix: '.json', mediaType: 'application/json', lists: 'findings' },
  write: writeJson,
};
