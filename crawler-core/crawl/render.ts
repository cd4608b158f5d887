import type { Extras, Facts } from '../page/facts.ts';
import type { PageReading } from '../page/rendered.ts';
import type { Parser, Rendering } from '../ports.ts';
import { withoutPasswordsIn } from '../urls/passwords.ts';
import { siteKeyOf } from '../urls/site.ts';
import { hostOf } from '../urls/web-url.ts';
import type { Context } from './context.ts';
import { IDENTITIES } from './identity.ts';
import { forbiddenFor } from './rules.ts';
import type { LookTask } from './task.ts';

export interface Render {
  rendering: Rendering;
  facts?: Facts;
}

export function readRendered(parser: Parser, url: string, { html }: PageReading, extras?: Extras): Promise<Facts> {
  const bytes = new TextEncoder().encode(html);
  return parser.parse({
    ...extras,
    url,
    bytes,
    format: 'html',
    contentType: 'text/html; charset=utf-8',
    withContent: true,
  });
}

/** Opens a page in the platform's browser, under the crawl's rules, and reads it like any other. */
export async function render({ url, want }: LookTask, context: Context, signal: AbortSignal): Promise<Render> {
  const { ports, options, scope, robots, reachOf, allowanceOf } = context;
  const confined = options.external === 'block';
  const rendering = (await ports.renderer?.render(
    {
      url,
      ...IDENTITIES[want.audience],
      phone: want.audience === 'phone',
      timeoutMs: options.timeoutMs,
      hosts: confined ? scope.hosts : [hostOf(url), siteKeyOf(url)],
      confined,
      reachOf,
      allowanceOf,
      forbids: forbiddenFor(options, robots),
      robotsFiles: robots.files,
      screenshot: want.screenshot === true,
      signIn: context.signIn(),
    },
    signal,
  )) ?? { kind: 'unavailable' };
  if (rendering.kind !== 'rendered' || !rendering.page) return { rendering: withoutPasswordsIn(rendering) };
  return {
    rendering: withoutPasswordsIn(rendering),
    facts: await readRendered(ports.parser, rendering.hops.at(-1)?.url ?? url, rendering.page, context.extras),
  };
}
