/** What `--help` has beyond the options: examples at its start, the kinds at its end, and everyday options first. */
import { type Command, Help, type Option } from 'commander';
import { KINDS, SEVERITIES } from '../../crawler-core/audits/index.ts';

/** By the command's name. */
const EXAMPLES: Record<string, [does: string, args: string][]> = {
  linksift: [
    ['Crawl a site, and write a report to open in a browser', 'crawl example.com --html report.html'],
    ['Check a built folder, or the Markdown of a repository', 'crawl ./dist'],
    ['See what one address answers, and where it ends', 'check example.com/old-page'],
    ['List the links in a chat, a mail or a log', 'extract chat.txt'],
    ['See the options of a command', 'crawl --help'],
  ],
  crawl: [
    ['Crawl a site, and write a report to open in a browser', 'crawl example.com --html report.html'],
    ['Look only for dead links, in one folder of a site', 'crawl example.com/docs/ --scope folder --checks links'],
    ['Check a built folder, and name the source files to edit', 'crawl ./dist --sources docs'],
    ['Fail only on what is new since an earlier report', 'crawl example.com --baseline before.json --json after.json'],
  ],
  check: [
    ['See what one address answers, and where it ends', 'check example.com/old-page'],
    ['Check the links in Markdown files', 'check README.md docs/*.md'],
    ['Test that the URLs of an old site have moved', 'check --list old.csv --expect moved'],
  ],
  report: [['Export a stored crawl', 'report --db site.db --html report.html']],
  audit: [['Judge a stored crawl by another threshold', 'audit --db site.db --threshold near-duplicate=0.9']],
  diff: [['See what is new and what is fixed', 'diff before.json after.json']],
  links: [['List the links into a folder', "links --db site.db --to '/guides/*'"]],
  protect: [['Save what a site looks like, to find its copies', 'protect example.com --out ours.json']],
  extract: [['List the links in a text, disguised ones too', 'extract chat.txt --mode aggressive']],
  dedupe: [['Keep one URL of each shape', 'dedupe urls.txt']],
  worker: [['Work on the crawls of a cluster', 'worker --cluster redis://localhost']],
  status: [['See what a cluster is doing', 'status --cluster redis://localhost']],
  merge: [['Join the files of two partitions', 'merge one.db two.db --db all.db']],
};

const EVERYDAY = {
  heading: 'Everyday options:',
  flags: '--list --html --json --checks --max-pages --exclude --disable --fail-on'.split(' '),
};
const KINDS_INDENT = 11;

export function examplesOf(command: Command): string {
  const lines = (EXAMPLES[command.name()] ?? []).map(([does, args]) => `  # ${does}\n  linksift ${args}\n`);
  return `Examples:\n${lines.join('')}`;
}

/** For the commands that can switch kinds on and off. */
export function kindsFor(command: Command): string {
  if (!command.options.some(({ long }) => long === '--disable')) return '';
  const help = new Help();
  const lines = SEVERITIES.map((level) => {
    const kinds = Object.values(KINDS).flatMap(({ kind, severity }) => (severity === level ? kind : []));
    return help.formatItem(`${level}s`, KINDS_INDENT, kinds.join(', '), help);
  });
  return `\nKinds of finding, for --enable and --disable:\n${lines.join('\n')}`;
}

/** Call this once the command has all its options. */
export function putEverydayFirst(command: Command): Command {
  const rankOf = ({ long = '' }: Option): number => EVERYDAY.flags.indexOf(long);
  const everyday = command.options.filter((option) => rankOf(option) >= 0).sort((a, b) => rankOf(a) - rankOf(b));
  for (const option of everyday) option.helpGroup(EVERYDAY.heading);
  // Commander lists the groups, and the options in each, in this order.
  return Object.assign(command, { options: [...new Set([...everyday, ...command.options])] });
}
