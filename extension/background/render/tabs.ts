/**
 * A tab is ours exactly while a session rule from `FIRST_RENDER_RULE_ID` up names it. Those rules outlive a killed
 * worker and end with the browser, as tab ids do, so they are the only record that is needed.
 */
import browser, { type DeclarativeNetRequest } from 'webextension-polyfill';
import type { RenderRequest } from '../../../crawler-core/model/index.ts';
import { rulesFor, type TabRule } from './rules.ts';

export const FIRST_RENDER_RULE_ID = 1_000_000;

const sessionRules = browser.declarativeNetRequest;
const rulesInUse = new Set<number>();
const tabsInUse = new Set<number>();
let lastRuleId = FIRST_RENDER_RULE_ID - 1;

const ourRules = async (): Promise<DeclarativeNetRequest.Rule[]> =>
  (await sessionRules.getSessionRules()).filter(({ id }) => id >= FIRST_RENDER_RULE_ID);

/** Closes the tabs first, so that no page runs without its rules. */
async function discard(tabIds: number[], removeRuleIds: number[]): Promise<void> {
  await Promise.all(tabIds.map((id) => browser.tabs.remove(id).catch(() => {})));
  await sessionRules.updateSessionRules({ removeRuleIds });
}

export interface RenderTab {
  id: number;
  /** Adds rules that apply to this tab alone, and are removed with it. */
  addRules(rules: TabRule[]): Promise<void>;
}

/** Lends `work` a blank, muted, inactive tab under the request's rules. Each is new, so that it remembers no page. */
export async function withTab<Result>(
  request: RenderRequest,
  work: (tab: RenderTab) => Promise<Result>,
): Promise<Result> {
  const taken = await ourRules();
  lastRuleId = Math.max(lastRuleId, ...taken.map(({ id }) => id));
  const { id: tabId } = await browser.tabs.create({ url: 'about:blank', active: false });
  if (tabId === undefined) throw new Error('The new tab has no id.');
  const ruleIds: number[] = [];
  const install = (rules: TabRule[]): Promise<void> => {
    const addRules = rules.map((rule) => ({ ...rule, id: ++lastRuleId }));
    for (const { id } of addRules) {
      ruleIds.push(id);
      rulesInUse.add(id);
    }
    return sessionRules.updateSessionRules({ addRules });
  };
  const inTab = (rule: TabRule): TabRule => ({ ...rule, condition: { ...rule.condition, tabIds: [tabId] } });
  tabsInUse.add(tabId);
  try {
    await Promise.all([install(rulesFor(tabId, request)), browser.tabs.update(tabId, { muted: true })]);
    return await work({ id: tabId, addRules: (rules) => install(rules.map(inTab)) });
  } finally {
    await discard([tabId], ruleIds);
    for (const id of ruleIds) rulesInUse.delete(id);
    tabsInUse.delete(tabId);
  }
}

export const isRenderTab = (tabId: number): boolean => tabsInUse.has(tabId);

/** Closes the tabs that a killed worker left open. Renders under way are spared. */
export async function closeStrayTabs(): Promise<void> {
  const stray = (await ourRules()).filter(({ id }) => !rulesInUse.has(id));
  const tabIds = new Set(stray.flatMap(({ condition }) => condition.tabIds ?? []).filter((id) => id >= 0));
  const ruleIds = stray.map(({ id }) => id);
  await discard([...tabIds], ruleIds);
}
