import { getSystemErrorMap } from 'node:util';
import { UserError } from '../crawler-core/util/index.ts';

/** Turns a failed system call into a `UserError`. Any other error is returned unchanged. */
export function fileError(error: unknown, attempt: string): unknown {
  const { code, errno = 0 } = error as NodeJS.ErrnoException;
  const reason = code === 'EISDIR' ? 'it is a folder' : getSystemErrorMap().get(errno)?.[1];
  return reason ? new UserError(`${attempt}: ${reason}.`, { cause: error }) : error;
}
