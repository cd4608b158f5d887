const METHOD = '(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|PROPFIND)';

/** Each pattern captures the path, and the query where the format keeps it apart. */
const LOG_FORMATS = [
  // Apache, nginx, load balancers, and whatever else quotes the request line
  /(?:^|")[A-Z]+ ((?:\\?\/|https?:)\S*) HTTP\\?\/\d/,
  // IIS: method, path, query, port
  new RegExp(`^\\d{4}-\\S+ .*? ${METHOD} (/\\S*) (?:-|(\\S+=\\S*)) \\d+ `),
  // Caddy, Traefik and others that write JSON
  /^\{.*?"(?:uri|request_uri|RequestPath|path|url)": ?"((?:\\?\/|https?:)[^"]*)"/,
  // Development servers, and a log cut down to method and path
  new RegExp(`(?:^|[\\s"])${METHOD}\\s+"?((?:/|https?:)[^\\s"]*)`),
];

/** Returns the path or URL requested in a line of an access log, or undefined for any other line. */
export function requestedIn(line: string): string | undefined {
  if (!/[\s"]/.test(line)) return undefined;
  for (const format of LOG_FORMATS) {
    const [, path, query] = format.exec(line) ?? [];
    if (path) return (query ? `${path}?${query}` : path).replaceAll('\\/', '/').replaceAll('\\u0026', '&');
  }
  return undefined;
}
