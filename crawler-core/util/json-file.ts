import { type Schema, type ValidationResult, Validator } from '@cfworker/json-schema';
import { UserError } from './errors.ts';

/** Returns undefined if the text is not a JSON object. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text);
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Errors with these keywords only say that something inside the value is wrong. */
const WRAPPERS = ['$ref', 'anyOf', 'properties', 'additionalProperties', 'items'];

function validate(value: unknown, schema: object, name: string): ValidationResult {
  try {
    return new Validator(schema as Schema, '7').validate(value);
  } catch (error) {
    // A phrase may hold phrases, so a schema does not bound the depth.
    throw error instanceof RangeError ? new UserError(`${name} is damaged: it is nested too deeply.`) : error;
  }
}

/** Throws a `UserError` if the value does not fit the schema. `name` is what the message calls the file. */
export function assertFits(value: unknown, schema: object, name: string): void {
  const { valid, errors } = validate(value, schema, name);
  if (valid) return;
  const causes = errors
    .filter(({ keyword }) => !WRAPPERS.includes(keyword))
    .sort((a, b) => b.instanceLocation.split('/').length - a.instanceLocation.split('/').length);
  // In a union, every member but the intended one fails on a `const`, so other errors are more informative.
  const cause = causes.find(({ keyword }) => keyword !== 'const');
  const place = (cause ?? causes[0])?.instanceLocation.slice(1) || 'its top';
  throw new UserError(`${name} is damaged at ${place}: ${cause?.error ?? 'This Linksift does not know the value.'}`);
}
