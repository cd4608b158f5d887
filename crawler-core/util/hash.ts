/** A fast 53-bit hash, from two 32-bit lanes of multiply and shift. It is not for security. */
export function hashBytes(bytes: Uint8Array): number {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  const words = new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length >> 2);
  let low = 0xdeadbeef;
  let high = 0x41c6ce57;
  const mix = (value: number): void => {
    low = Math.imul(low ^ value, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ value, 0x5f356495);
    high ^= high >>> 13;
  };
  for (let index = 0; index < words.length; index++) mix(words[index] ?? 0);
  for (const value of [...aligned.subarray(words.byteLength), words.length, 0]) mix(value);
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

export const hashText = (text: string): number => hashBytes(new TextEncoder().encode(text));

/** 32-bit FNV-1a, which needs no buffer. */
export function fnv(text: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}
