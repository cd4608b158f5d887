import { getSystemErrorMap } from 'node:util';
import { UserError } from '../crawler-core/util/index.ts';

/** Words a system call's failure for the user. Any other error is given back as it is. */
export function fileError(error: unknown, attempt: string): unknown {
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return reason ? new UserError(`${attempt}: ${reason}.`, { cause: error }) : error;
}
