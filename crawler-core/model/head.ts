import type { Head } from './ports.ts';

/** Builds a response's head from header lines whose values hold one character for each byte. */
export function toHead(status: number, lines: Iterable<[name: string, value: string]>): Head {
  const head: Head = { status, headers: {}, setCookies: [] };
  for (const [written, value] of lines) {
    const name = written.toLowerCase();
    if (name === 'set-cookie') head.setCookies.push(value);
    else if (name === 'x-robots-tag') head.robotsTags = [...(head.robotsTags ?? []), value];
    // Browsers send the bytes of a Location on as they came, whatever their encoding.
    else if (name === 'location' || name === 'refresh') head.headers[name] ??= escapeBytes(value);
    else {
      const text = name === 'link' ? escapeBytes(value) : value;
      head.headers[name] = Object.hasOwn(head.headers, name) ? `${head.headers[name]}, ${text}` : text;
    }
  }
  return head;
}

function escapeBytes(value: string): string {
  return value.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}

export const isSuccess = (status: number): boolean => status >= 200 && status < 300;
