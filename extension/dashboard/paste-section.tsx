import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type CountedLink, countLinks, type LinkSettings, listsOf } from '../../crawler-core/workflows/index.ts';
import { t } from '../../viewer/i18n/index.ts';
import { ActionError, useAction } from '../../viewer/ui/action.tsx';
import { Button } from '../../viewer/ui/button.tsx';
import { PageHeading } from '../../viewer/ui/page-heading.tsx';
import { WithSettings } from '../links/with-settings.tsx';
import { send } from '../messages.ts';
import { runInSlices } from '../slices.ts';
import { readFile } from '../ui/read-file.ts';
import { LinkTable } from './link-table.tsx';

const MAX_FILE_MEGABYTES = 100;

async function readText(file: File): Promise<string> {
  if (file.size > MAX_FILE_MEGABYTES * 1e6) {
    throw new Error(t('textFileTooLarge', file.name, MAX_FILE_MEGABYTES));
  }
  return readFile(file);
}

/** Returns undefined until the text has first been scanned. */
function useLinks(text: string, settings: LinkSettings): CountedLink[] | undefined {
  const [links, setLinks] = useState<CountedLink[]>();
  useEffect(() => {
    const stop = new AbortController();
    void runInSlices(countLinks(text, listsOf(settings)), stop.signal).then((found) => found && setLinks(found));
    return () => stop.abort();
  }, [text]);
  return links;
}

export const PasteSection = (): VNode => <WithSettings>{(settings) => <PasteBox settings={settings} />}</WithSettings>;

function PasteBox({ settings }: { settings: LinkSettings }): VNode {
  // A file's text stays out of the box, which would be slow to lay it out.
  const [source, setSource] = useState<{ text: string; files?: string }>({ text: '' });
  const picker = useRef<HTMLInputElement>(null);
  const action = useAction();

  async function load(chosen: FileList | null | undefined): Promise<void> {
    const files = [...(chosen ?? [])];
    if (files.length === 0) return;
    const texts = await Promise.all(files.map(readText));
    setSource({ text: texts.join('\n'), files: files.map(({ name }) => name).join(', ') });
  }

  useEffect(() => {
    void send('takeSelection').then((text) => text && setSource({ text }));
    const end = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') void action.run(() => load(event.dataTransfer?.files));
    };
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, onDrag, { signal: end.signal });
    return () => end.abort();
  }, []);

  const choose = <Button onClick={() => picker.current?.click()}>{t('chooseAFile')}</Button>;
  return (
    <div class="stack">
      <PageHeading title={t('pasteBox')} detail={t('listsTheLinksInAnyText')} actions={choose} />
      <input
        ref={picker}
        type="file"
        multiple
        onChange={({ currentTarget }) => action.run(() => load(currentTarget.files))}
      />
      <textarea
        class="pasted"
        aria-label={t('textWithLinks')}
        placeholder={t('pasteChatTicketOrLog')}
        spellcheck={false}
        value={source.files ? '' : source.text}
        onInput={(event) => setSource({ text: event.currentTarget.value })}
      />
      <ActionError action={action} />
      {(source.text || source.files) && <Found key={source.files} {...source} settings={settings} />}
    </div>
  );
}

function Found({ text, files, settings }: { text: string; files?: string; settings: LinkSettings }): VNode {
  const links = useLinks(text, settings);
  return (
    <>
      <h2 aria-live="polite">{links ? t('nLinksIn', links.length, files ?? t('thisText')) : t('reading')}</h2>
      {links && links.length > 0 && <LinkTable links={links} settings={settings} />}
    </>
  );
}
