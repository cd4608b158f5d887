import type { Ending, Obstacle } from './report.ts';

/** Whether the crawl did all that was asked of it. */
export const isDone = ({ kind }: Ending): boolean => kind === 'finished' || kind === 'page-limit';

const STOPPED_BECAUSE: Record<Obstacle, (host: string) => string> = {
  login: (host) => `${host} began to ask for a login on pages that it had served.`,
  wall: (host) => `${host} began to refuse every request, as a firewall or a rate limit does.`,
  outage: (host) => `${host} stopped serving its pages: it is down or in maintenance, or has banned this address.`,
  offline: () => 'The network went down.',
  scripts: (host) => `${host} began to serve empty pages.`,
};

function signOutNote(after: string[] = []): string {
  if (after.length === 0) return '';
  return after.length === 1
    ? ` The login ended after a request for ${after[0]}, which may be a link that signs out.`
    : ` The login ended after requests for ${after.join(', ')}. One of them may be a link that signs out.`;
}

/** What to tell the user about a crawl that did not finish. Each host adds its own way to resume. */
export function describeEnding(ending: Ending): string | undefined {
  switch (ending.kind) {
    case 'finished':
      return undefined;
    case 'interrupted':
      return 'The crawl was stopped before it finished.';
    case 'page-limit':
      return 'The crawl reached its page limit.';
    case 'refused':
      return `${STOPPED_BECAUSE[ending.cause ?? 'wall'](ending.host)} The crawl stopped, and reports nothing about those answers.${signOutNote(ending.after)}`;
    case 'unreadable':
      return `No page could be read: ${ending.reason}`;
  }
}
