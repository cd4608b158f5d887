import { hasScriptsAnswer, noteScriptsAnswer, readGeneralOptions, writeGeneralOptions } from '../crawl-settings.ts';
import { readSettings } from '../links/database.ts';
import { send } from '../messages.ts';

export const isScriptsQuestionDue = async (): Promise<boolean> =>
  !(await hasScriptsAnswer()) && !(await readSettings()).rendersInTabs;

/** Remembers whether sites' scripts may run, so that the user is not asked again. */
export async function chooseScripts(on: boolean): Promise<void> {
  await send('changeSettings', { rendersInTabs: on });
  await noteScriptsAnswer();
  // The crawl options can also turn rendering off, which would override this consent.
  const options = await readGeneralOptions();
  if (on && options.render === 'off') await writeGeneralOptions({ ...options, render: 'auto' });
}
