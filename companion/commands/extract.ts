import { Command, Option } from 'commander';
import type { ExtractFlags } from '../terminal/extracted.ts';

export const extractCommand = new Command('extract')
  .description('print the URLs in text, one a line')
  .argument('[file...]', 'text, CSV, JSON or mail files, gzipped or not; - or none reads standard input')
  .addOption(
    new Option('--mode <mode>', 'what a reader takes for a link, or disguised links too')
      .choices(['standard', 'aggressive'])
      .default('standard'),
  )
  .option('--encoding <name>', 'the files’ encoding, such as gbk or windows-1251 (default: utf-8)')
  .option('--unique', 'print each URL only the first time')
  .option('-n, --line-number', 'put file:line and a tab before each URL')
  .option('--defang', 'write URLs so that nothing makes them clickable')
  .option('--json', 'print one JSON object a line')
  .action(async (files: string[], flags: ExtractFlags) => {
    const { printExtracted } = await import('../terminal/extracted.ts');
    await printExtracted(files.length ? files : ['-'], flags);
  });
