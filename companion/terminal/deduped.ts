import { type DedupeOptions, defang, groupUrls, startDedupe, type UrlGroup } from '../../crawler-core/urls/index.ts';
import { readUrlsToDedupe } from '../input/urls-to-dedupe.ts';
import { type Printed, printLines } from './print-lines.ts';

export interface DedupeFlags extends DedupeOptions {
  column?: string;
  groups?: boolean;
  defang?: boolean;
  json?: boolean;
}

const shown = (text: string, flags: DedupeFlags): string => (flags.defang ? defang(text) : text);

async function* readAll(paths: string[], flags: DedupeFlags): AsyncGenerator<string[]> {
  for (const path of paths) yield* readUrlsToDedupe(path, flags);
}

async function* keptUrls(paths: string[], flags: DedupeFlags): AsyncGenerator<Printed[]> {
  const describe = (url: string): string =>
    flags.json ? JSON.stringify({ url: shown(url, flags) }) : shown(url, flags);
  const dedupe = startDedupe(flags);
  for await (const urls of readAll(paths, flags)) yield dedupe.add(urls).map(describe);
  yield dedupe.finish().map(describe);
}

function describeGroup({ template, count, members }: UrlGroup, flags: DedupeFlags): Printed {
  if (!flags.json) return [String(count), shown(template, flags), shown(members[0] as string, flags)];
  return JSON.stringify({ template: shown(template, flags), count, members: members.map((url) => shown(url, flags)) });
}

async function* groups(paths: string[], flags: DedupeFlags): AsyncGenerator<Printed[]> {
  const batches: string[][] = [];
  for await (const urls of readAll(paths, flags)) batches.push(urls);
  yield groupUrls(batches.flat(), flags).map((group) => describeGroup(group, flags));
}

export const printDeduped = (paths: string[], flags: DedupeFlags): Promise<void> =>
  printLines(flags.groups ? groups(paths, flags) : keptUrls(paths, flags));
