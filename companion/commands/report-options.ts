import { type Command, Option } from 'commander';
import { FORMATS } from '../../crawler-core/report/index.ts';
import type { ExportFlags } from '../exports.ts';
import { addGroup, choice } from './option-values.ts';

export interface ReportFlags extends ExportFlags {
  baseline?: string;
  failOn?: 'error' | 'warning' | 'never';
}

export const failOnOption = choice(
  '--fail-on <severity>',
  'the least severity that makes the exit status 1 (default: error)',
  ['error', 'warning', 'never'],
);

const formatOptions = (): Option[] =>
  Object.entries(FORMATS).map(([name, { help }]) => new Option(`--${name} <file>`, help));

export const addReportOptions = (command: Command): Command =>
  addGroup(command, 'Reports (a file, or - for standard output):', formatOptions())
    .optionsGroup('Exit status:')
    .option('--baseline <report>', 'an earlier JSON report: show what changed, and fail only on what is new')
    .addOption(failOnOption)
    .optionsGroup('Options:')
    .option('--config <file>', 'read options from this JSON file (default: linksift.config.json, if it exists)');
