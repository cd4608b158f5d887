import type { DatabaseSync } from 'node:sqlite';

/** Loads `node:sqlite`, and silences Node 22's warning that it is experimental. */
function builtIn(): typeof import('node:sqlite') | undefined {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return process.getBuiltinModule('node:sqlite');
  } finally {
    process.emitWarning = emitWarning;
  }
}

/** Node 20 has no `node:sqlite`; the package has the same API. */
export async function openDatabase(path: string): Promise<DatabaseSync> {
  const sqlite = builtIn() ?? (await import('@photostructure/sqlite'));
  return new sqlite.DatabaseSync(path) as DatabaseSync;
}
