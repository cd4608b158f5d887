import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseReport } from '../../../crawler-core/report/file.ts';

function reportWith(depth) {
  const report = JSON.parse(readFileSync('test/formats/0.1.0/report.json', 'utf8'));
  report.findings[0].phrase = 'PHRASE';
  const phrase = `${'{"key":"later","values":['.repeat(depth)}404${']}'.repeat(depth)}`;
  return JSON.stringify(report).replace('"PHRASE"', phrase);
}

test('a report opens though this version does not know its keys', () => {
  const [{ phrase }] = parseReport(reportWith(2), 'a.json').findings;
  expect(phrase).toEqual({ key: 'later', values: [{ key: 'later', values: [404] }] });
});

test('a phrase that is nested without end is called damage', () => {
  expect(() => parseReport(reportWith(20_000), 'a.json')).toThrow('a.json is damaged: it is nested too deeply.');
});
