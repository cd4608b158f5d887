import { type ExtractMode, extractUrls } from '../../crawler-core/urls/index.ts';
import {
  type FileProblem,
  type FoundBatch,
  type FoundLink,
  NotText,
  readLinks,
} from '../../crawler-core/workflows/index.ts';
import { complain, limitedComplaints } from '../terminal/complain.ts';
import { quoted, UNQUOTED_SEPARATOR, withLocation } from './rows.ts';
import { inputFile } from './text.ts';

function describe(problem: FileProblem, encoding = 'UTF-8'): string {
  switch (problem.kind) {
    case 'encoding':
      return `This file has bytes that are not ${encoding}, and links that touch them are left out. Name its encoding, as in --encoding gbk or --encoding windows-1251.`;
    case 'extra-cells':
      return UNQUOTED_SEPARATOR;
    case 'attachment':
      return `The attachment ${quoted(problem.detail)} was not read.`;
    case 'damaged-mail':
      return `This mail could not be read: ${problem.detail}.`;
  }
}

async function* batchesOf(path: string, mode: ExtractMode, encoding?: string): AsyncGenerator<FoundBatch> {
  try {
    yield* readLinks(inputFile(path, encoding), (text) => extractUrls(text, { mode }));
  } catch (error) {
    throw error instanceof NotText ? new NotText(`${error.message} If it is UTF-16, give --encoding utf-16.`) : error;
  }
}

/** Yields a file's links in batches as it is read, and says on standard error where some may be missing or cut. */
export async function* readFileLinks(path: string, mode: ExtractMode, encoding?: string): AsyncGenerator<FoundLink[]> {
  const warnings = limitedComplaints();
  let isEncodingKnownWrong = false;
  for await (const { links, problems } of batchesOf(path, mode, encoding)) {
    for (const problem of problems) {
      const message = withLocation(path, { number: problem.line }, describe(problem, encoding));
      if (problem.kind !== 'encoding') warnings.add(message);
      else if (!isEncodingKnownWrong) complain(message);
      isEncodingKnownWrong ||= problem.kind === 'encoding';
    }
    yield links;
  }
  warnings.end();
}
