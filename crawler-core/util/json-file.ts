import { type Schema, Validator } from '@cfworker/json-schema';
import { UserError } from './errors.ts';

/** Nothing for text that is no JSON object. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text);
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

/** These only say that something inside the value is wrong. */
const WRAPPERS = ['$ref', 'anyOf', 'properties', 'additionalProperties', 'items'];

/** `name` is what the error calls the file. */
export function assertFits(value: unknown, schema: object, name: string): void {
  const { valid, errors } = new Validator(schema as Schema, '7').validate(value);
  if (valid) return;
  const causes = errors
    .filter(({ keyword }) => !WRAPPERS.includes(keyword))
    .sort((a, b) => b.instanceLocation.split('/').length - a.instanceLocation.split('/').length);
  // Of a union, every member but the one that was meant fails on its constant.
  const cause = causes.find(({ keyword }) => keyword !== 'const');
  const place = (cause ?? causes[0])?.instanceLocation.slice(1) || 'its top';
  throw new UserError(`${name} is damaged at ${place}: ${cause?.error ?? 'This Linksift does not know the value.'}`);
}
