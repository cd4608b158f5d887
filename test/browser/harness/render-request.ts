/** A RenderRequest from plain data, which can be sent to an extension. Only the hostnames in `named` may be private. */
export function toRequest({ named, forbidden = [], connections = 6, pauseMs = 0, ...request }) {
  return {
    userAgent: 'Mozilla/5.0 (compatible; Tester/1.0)',
    phone: false,
    timeoutMs: 60_000,
    hosts: [new URL(request.url).host],
    confined: false,
    screenshot: false,
    reachOf: (hostname) => (!named || named.includes(hostname) ? 'private' : 'public'),
    forbids: (url) => forbidden.includes(url),
    limitsOf: () => ({ connections, pauseMs }),
    ...request,
  };
}
