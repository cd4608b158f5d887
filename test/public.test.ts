// What users' scripts rely on. To accept a change: npx vitest run --project unit test/public --update
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { linksift } from './support/cli.ts';

const pin = (name, lines) => expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`public/${name}.txt`);

test('the exports', async () => {
  const entries = {
    linksift: await import('../dist/node/index.js'),
    'linksift/crawl': await import('../dist/node/crawl.js'),
  };
  await pin(
    'exports',
    Object.entries(entries).flatMap(([entry, names]) =>
      Object.keys(names)
        .sort()
        .map((name) => `${entry} ${name}`),
    ),
  );
});

test('the commands and their options', async () => {
  const help = async (...command) => (await linksift([...command, '--help'])).stdout;
  const commands = (await help()).match(/(?<=^ {2})[a-z]+(?= \[options\])/gm);
  const optionsOf = async (command) =>
    (await help(command)).match(/(?<=^ {2})(-\w, )?--[\w-]+( <.*?>)?/gm).map((option) => `${command} ${option}`);
  await pin('options', (await Promise.all(commands.map(optionsOf))).flat().sort());
});

test('the fields of the report', async () => {
  const { definitions } = JSON.parse(readFileSync('schemas/report.schema.json', 'utf8'));
  function fieldsOf({ $ref, anyOf = [], items, properties = {}, required = [] }, path) {
    if ($ref) return fieldsOf(definitions[decodeURIComponent($ref.split('/').pop())], path);
    const kind = path === '.findings[]' ? (properties.kind?.const ?? '') : '';
    return [
      ...[...anyOf].flatMap((each) => fieldsOf(each, path)),
      ...[items ?? []].flat().flatMap((each) => fieldsOf(each, `${path}[]`)),
      ...Object.entries(properties).flatMap(([name, field]) => [
        `${path}.${name}${required.includes(name) ? '' : '?'}`,
        // Ignored findings are findings, and a phrase's values are phrases.
        ...(name === 'ignored' || name === 'values'
          ? []
          : fieldsOf(field, `${path}${name === 'evidence' && kind ? `(${kind})` : ''}.${name}`)),
      ]),
    ];
  }
  const fields = fieldsOf(definitions.Report, '').filter((field) => !/\)\.evidence\.\w+[.[]/.test(field));
  await pin('report', [...new Set(fields)].sort());
});
