const URL_AHEAD = /[\t\n\f\r ,]*([^\t\n\f\r ]*)/y;

/** The offset of the next comma that is not inside parentheses. */
function endOfDescriptors(srcset: string, from: number): number {
  let position = from;
  let inBrackets = false;
  for (; position < srcset.length && (inBrackets || srcset[position] !== ','); position++) {
    inBrackets = srcset[position] === '(' || (inBrackets && srcset[position] !== ')');
  }
  return position;
}

/** The URLs of a `srcset`, by the HTML standard: a URL runs to white space, so it may hold commas. */
export function srcsetUrls(srcset: string): string[] {
  const urls: string[] = [];
  for (let position = 0; ; ) {
    URL_AHEAD.lastIndex = position;
    const url = URL_AHEAD.exec(srcset)?.[1];
    if (!url) return urls;
    position = URL_AHEAD.lastIndex;
    let end = url.length;
    while (url[end - 1] === ',') end--;
    urls.push(url.slice(0, end));
    if (end === url.length) position = endOfDescriptors(srcset, position);
  }
}
