const REFRESH = /^\s*(?=[\d.])(\d*)(?:\.[\d.]*)?(?:$|(?=[\s;,])\s*(?:[;,]\s*)?(?:url\s*=\s*)?(.*))/is;

/** Parses a `Refresh` header or `<meta http-equiv=refresh>`. Returns undefined for a plain reload. */
export function parseRefresh(content: string): { href: string; delaySeconds: number } | undefined {
  const [, seconds, target] = REFRESH.exec(content) ?? [];
  if (!target) return undefined;
  const quote = /^["']/.exec(target)?.[0];
  const href = quote ? target.split(quote, 2)[1] : target;
  return href ? { href, delaySeconds: Number(seconds) } : undefined;
}
