// No driver can allow an extension in private windows, so the background's side is tested here.
import { beforeEach, expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../crawler-core/workflows/links/settings.ts';
import { addToLog } from '../../extension/background/link-log.ts';
import { pageRequests } from '../../extension/background/page-requests.ts';
import { readSettings } from '../../extension/links/database.ts';

vi.mock('webextension-polyfill', () => ({ default: {} }));
vi.mock('../../extension/background/network.ts', () => ({}));
vi.mock('../../extension/content/index.ts?script&iife', () => ({ default: '' }));
vi.mock('../../extension/background/link-log.ts', () => ({ addToLog: vi.fn() }));
vi.mock('../../extension/links/database.ts', () => ({ readSettings: vi.fn() }));

const PAGE = 'https://chat.example/room';

async function loggedFrom(tab, settings = {}, page = PAGE) {
  readSettings.mockResolvedValue({ ...DEFAULT_SETTINGS, scansEverywhere: true, ...settings });
  await pageRequests({ tab: { url: PAGE, incognito: false, ...tab } }).log(
    [{ url: 'https://a.example/', count: 1 }],
    page,
  );
  return addToLog.mock.calls.flatMap(([rows]) => rows.map((row) => row.page));
}

beforeEach(() => vi.clearAllMocks());

test.each([
  ['a private window', { incognito: true }, {}],
  ['an excepted site', {}, { neverScan: ['chat.example'] }],
  ['anywhere while the log is off', {}, { keepsLog: false }],
])('nothing is logged from %s, whatever its content script sends', async (_, tab, settings) => {
  expect(await loggedFrom(tab, settings)).toEqual([]);
});

test('a page cannot log its links as another site’s', async () => {
  expect(await loggedFrom({}, {}, 'https://chat.example.org/')).toEqual([PAGE]);
});
