import { Command } from 'commander';
import { addPolitenessOptions } from './crawl-options.ts';
import { flagFor } from './option-values.ts';

const command = new Command('protect')
  .description('write the fingerprints of sites to a file, for --protect and the extension')
  .argument('<url...>', 'where to start reading; name the login page too. A fingerprint file is merged in')
  .requiredOption('--out <file>', 'the file to write')
  .addOption(flagFor('render'))
  .option('--no-progress', 'show no progress bar');

export const protectCommand = addPolitenessOptions(command).action(async (sources: string[], flags) => {
  const { runProtectCommand } = await import('./run-protect.ts');
  await runProtectCommand(sources, flags);
});
