#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError } from 'commander';
import { UserError } from '../crawler-core/util/index.ts';
import { version } from '../package.json' with { type: 'json' };
import { auditCommand } from './commands/audit.ts';
import { checkCommand } from './commands/check.ts';
import { crawlCommand } from './commands/crawl.ts';
import { dedupeCommand } from './commands/dedupe.ts';
import { diffCommand } from './commands/diff.ts';
import { extractCommand } from './commands/extract.ts';
import { examplesOf, kindsFor } from './commands/help.ts';
import { linksCommand } from './commands/links.ts';
import { mergeCommand } from './commands/merge.ts';
import { protectCommand } from './commands/protect.ts';
import { reportCommand } from './commands/report.ts';
import { statusCommand } from './commands/status.ts';
import { workerCommand } from './commands/worker.ts';
import { fileError } from './file-error.ts';
import { complain } from './terminal/complain.ts';

const COULD_NOT_RUN = 2;
const CONFIG = 'linksift.config.json';

// Limits heap growth. By default, V8 lets its heap grow to four times what is in use.
setFlagsFromString('--heap-growing-percent=40');
// Most crawls are over in seconds, too soon to earn back the time that V8 spends on inlining.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');

const program = new Command('linksift')
  .description('Crawls a site and finds its bad links.')
  .version(version)
  .addHelpText('beforeAll', ({ command }) => examplesOf(command))
  .addHelpText('afterAll', ({ command }) => kindsFor(command))
  .addHelpText('afterAll', '\nExit status: 0 no errors found, 1 errors found, 2 could not run or finish.')
  .configureOutput({
    outputError: (text) =>
      complain(
        text
          .replace(/^error: /, '')
          // Drop an unknown option's value, which for a mistyped --auth is a password.
          .replace(/^(unknown option '[^=']*)=.*'/, "$1'")
          .trim()
          .replaceAll('\n', ' '),
      ),
  })
  .exitOverride();
program.hook('preAction', async (_, command) => {
  const path: string | undefined = command.opts().config ?? (existsSync(CONFIG) ? CONFIG : undefined);
  if (path === undefined || !command.options.some(({ long }) => long === '--config')) return;
  const [{ applyConfig, parseConfig }, { MIB, readWhole }] = await Promise.all([
    import('./commands/config.ts'),
    import('./input/text.ts'),
  ]);
  applyConfig(command, parseConfig(readWhole(path, MIB), path, crawlCommand.options));
});
program.hook('preAction', async (_, command) => {
  const usesNetwork = command.options.some(({ long }) => long === '--timeout' || long === '--cluster');
  if (usesNetwork) (await import('./ports/certificates.ts')).trustSystemCertificates();
});
// Each command loads its own code when it runs, so that the others start quickly.
for (const command of [
  crawlCommand,
  checkCommand,
  reportCommand,
  auditCommand,
  diffCommand,
  linksCommand,
  protectCommand,
  extractCommand,
  dedupeCommand,
  workerCommand,
  statusCommand,
  mergeCommand,
]) {
  program.addCommand(command.copyInheritedSettings(program));
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may close the pipe early, which is no error.
    if (error.code === 'EPIPE') return;
    complain((fileError(error, 'Cannot write the output') as Error).message);
    process.exit(COULD_NOT_RUN);
  });
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UserError) complain(error.message);
  else if (!(error instanceof CommanderError)) console.error(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
}
// Flush the output and exit, so that an abandoned connection or DNS query cannot keep the process alive.
await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
process.exit();
