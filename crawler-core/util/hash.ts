/** A fast 53-bit hash, from two 32-bit lanes of multiply and shift. It is not for security. */
export function hashBytes(bytes: Uint8Array): number {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  const words = new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length >> 2);
  let low = 0xdeadbeef | 0;
  let high = 0x41c6ce57;
  for (const values of [words, Int32Array.of(...aligned.subarray(words.byteLength), words.length, 0)]) {
    for (let index = 0; index < values.length; index++) {
      low = Math.imul(low ^ (values[index] as number), 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high ^ (values[index] as number), 0x5f356495);
      high ^= high >>> 13;
    }
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

const encoder = new TextEncoder();
/** Most texts fit in here, which spares each a buffer of its own. */
const scratch = new Uint8Array(64 * 1024);

export function hashText(text: string): number {
  const { read, written } = encoder.encodeInto(text, scratch);
  return hashBytes(read === text.length ? scratch.subarray(0, written) : encoder.encode(text));
}

/** 32-bit FNV-1a, which needs no buffer. */
export function fnv(text: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}
