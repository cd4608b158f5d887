/** Readers for the values of options. */
import { InvalidArgumentError, Option } from 'commander';
import { parseRewrite } from '../../crawler-core/urls/index.ts';

const DAY_SECONDS = 86_400;

export const wholeNumber =
  (least: number, most = 1e9) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most.toLocaleString('en')}.`);
  };

export function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= DAY_SECONDS) return Number(text);
  throw new InvalidArgumentError('Give a number of seconds, above 0 and at most a day.');
}

export function domains(text: string, earlier: string[] = []): string[] {
  if (/^[^\s/,*]+$/.test(text) && URL.canParse(`http://${text}`)) return [...earlier, text];
  throw new InvalidArgumentError('Give one domain, such as example.com.');
}

export function repeated(text: string, earlier: string[] = []): string[] {
  if (text.trim()) return [...earlier, text];
  throw new InvalidArgumentError('It is empty.');
}

export const rewrites = (text: string, earlier: [string, string][] = []): [string, string][] => [
  ...earlier,
  parseRewrite(text),
];

export const choice = (flag: string, description: string, choices: string[]): Option =>
  new Option(flag, description).choices(choices);
