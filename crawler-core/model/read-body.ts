import type { Answer } from './ports.ts';

/** Collects up to `limit` bytes and then hangs up. What came before an error is kept. */
export async function readBody(
  chunks: AsyncIterable<Uint8Array>,
  limit: number,
  deadline?: AbortSignal,
): Promise<Pick<Answer, 'body' | 'cut'>> {
  const parts: Uint8Array[] = [];
  let size = 0;
  let cut: Answer['cut'];
  try {
    for await (const chunk of chunks) {
      parts.push(chunk);
      size += chunk.length;
      if (size > limit) {
        cut = 'size';
        break;
      }
    }
  } catch {
    cut ??= deadline?.aborted ? 'timeout' : 'broken';
  }
  return { body: joinBytes(parts, limit), cut };
}

/** The first `limit` bytes, in a buffer of their own. */
export function joinBytes(parts: Uint8Array[], limit: number): Uint8Array {
  const size = parts.reduce((sum, { length }) => sum + length, 0);
  const body = new Uint8Array(Math.min(limit, size));
  let offset = 0;
  for (const part of parts) {
    if (offset < limit) body.set(offset + part.length > limit ? part.subarray(0, limit - offset) : part, offset);
    offset += part.length;
  }
  return body;
}
