/** Two 32-bit lanes of multiply and shift, joined into 53 bits. Quick, and not for security. */
function hash(values: ArrayLike<number>, tail: Iterable<number> = []): number {
  let [low, high] = [0xdeadbeef, 0x41c6ce57];
  const mix = (value: number): void => {
    low = Math.imul(low ^ value, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ value, 0x5f356495);
    high ^= high >>> 13;
  };
  for (let index = 0; index < values.length; index++) mix(values[index] ?? 0);
  for (const value of [...tail, values.length, 0]) mix(value);
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

export function hashBytes(bytes: Uint8Array): number {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  const words = new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length >> 2);
  return hash(words, aligned.subarray(words.byteLength));
}

export const hashText = (text: string): number => hashBytes(new TextEncoder().encode(text));

/** 32-bit FNV-1a, which needs no buffer. */
export function fnv(text: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}
