import { accessSync, constants, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { FORMATS, type FormatName, type ReportSource, type Viewer } from '../crawler-core/report/index.ts';
import { UserError } from '../crawler-core/util/index.ts';
import { fileError } from './file-error.ts';
import type { LocalFolder } from './folder/index.ts';
import { writeWhole } from './write-whole.ts';

/** Commander names `--pages-csv` in camel case. */
export type ExportFlags = Partial<Record<Exclude<FormatName, 'pages-csv'> | 'pagesCsv', string>>;

/** The flags, other than exports, that name a file. */
export type FileFlags = Partial<Record<'db' | keyof typeof INPUTS, string>>;

const INPUTS = { list: 'the list to check', config: 'the config file', cookies: 'the file of cookies' };

export interface Export {
  /** `-` is standard output. */
  path: string;
  format: FormatName;
}

/** The viewer's folder, relative to this file in the build. */
const VIEWER = '../viewer/';

async function viewer(): Promise<Viewer> {
  const read = (name: string): Promise<string> => readFile(new URL(VIEWER + name, import.meta.url), 'utf8');
  return { script: await read('report.js'), style: await read('report.css') };
}

export const isSameFile = (a: string, b: string): boolean => resolve(a) === resolve(b);

function assertWritable(path: string): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new UserError(`Cannot write ${path}: it is a folder.`);
    accessSync(existing ? path : `${dirname(path)}/.`, constants.W_OK);
  } catch (error) {
    throw fileError(error, `Cannot write ${path}`);
  }
}

/** Returns the exports that the flags ask for. It throws, before the crawl, if one cannot be written. */
export function planExports(flags: ExportFlags & FileFlags): Export[] {
  const exports = (Object.keys(FORMATS) as FormatName[]).flatMap((format) => {
    const path = flags[format === 'pages-csv' ? 'pagesCsv' : format];
    return path === undefined ? [] : [{ path: path === '/dev/stdout' ? '-' : path, format }];
  });
  const paths = [...exports.map(({ path }) => path), ...(flags.db === undefined ? [] : [flags.db])];
  const option = paths.find((path) => path.startsWith('--'));
  if (option) throw new UserError(`A file name is missing before ${option}.`);
  if (flags.db === '-') throw new UserError('--db needs a file, and cannot write to standard output.');
  const repeated = paths.find((path, index) => paths.findIndex((other) => isSameFile(other, path)) < index);
  if (repeated) throw new UserError(`Two options write to ${repeated}. Give each a file of its own.`);
  for (const [name, role] of Object.entries(INPUTS)) {
    const input = flags[name as keyof typeof INPUTS];
    if (input && input !== '-' && paths.some((path) => isSameFile(path, input)))
      throw new UserError(`${input} is ${role}, and would be overwritten. Choose another file.`);
  }
  if (paths.includes('')) throw new UserError('A file name is empty.');
  for (const path of paths) if (path !== '-') assertWritable(path);
  return exports;
}

export const writeExport = ({ path, format }: Export, report: ReportSource, folder?: LocalFolder): Promise<void> =>
  writeWhole(path, FORMATS[format].write(report, { viewer, fileOf: folder?.fileAt }));
