import type { Extras, Facts } from '../../model/facts.ts';
import { IDENTITIES, isRobot } from '../../model/identity.ts';
import type { Parser, Rendering } from '../../model/ports.ts';
import type { RenderedPage } from '../../model/rendered.ts';
import type { ViewTask } from '../../model/task.ts';
import { withoutPasswordsIn } from '../../urls/passwords.ts';
import { siteKeyOf } from '../../urls/site.ts';
import { hostOf } from '../../urls/web-url.ts';
import type { Context } from '../context.ts';
import { forbiddenFor } from '../frontier/rules.ts';

export interface RenderResult {
  rendering: Rendering;
  facts?: Facts;
}

export function readRendered(
  parser: Parser,
  url: string,
  { html, encoding }: RenderedPage,
  extras?: Extras,
): Promise<Facts> {
  const source = { url, bytes: new TextEncoder().encode(html), contentType: 'text/html; charset=utf-8' };
  return parser.parse({ ...extras, ...source, format: 'html', queryEncoding: encoding, withContent: true });
}

/** Opens a page in the platform's browser, under the crawl's rules, and reads it like any other. */
export async function render(
  { url, want: viewRequest }: ViewTask,
  context: Context,
  signal: AbortSignal,
): Promise<RenderResult> {
  const { ports, options, scope, robots, reachOf, limitsOf } = context;
  const confined = options.external === 'block';
  const { userAgent, referrer, phone = false } = IDENTITIES[viewRequest.audience];
  const rendering = (await ports.renderer?.render(
    {
      url,
      userAgent,
      referrer,
      phone,
      noLanguage: isRobot(viewRequest.audience),
      timeoutMs: options.timeoutMs,
      hosts: confined ? scope.hosts : [hostOf(url), siteKeyOf(url)],
      confined,
      reachOf,
      limitsOf,
      forbids: forbiddenFor(options, robots),
      robotsFiles: robots.files,
      screenshot: viewRequest.screenshot === true,
      signIn: context.signIn(),
    },
    signal,
  )) ?? { kind: 'unavailable' };
  const result = { rendering: withoutPasswordsIn(rendering) };
  if (rendering.kind !== 'rendered' || !rendering.page) return result;
  const finalUrl = rendering.hops.at(-1)?.url ?? url;
  return { ...result, facts: await readRendered(ports.parser, finalUrl, rendering.page, context.extras) };
}
