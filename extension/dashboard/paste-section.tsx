import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { countLinks, type FileLinks, type LinkSettings, listsOf } from '../../crawler-core/workflows/index.ts';
import { t } from '../../viewer/i18n/index.ts';
import { keyed } from '../../viewer/i18n/translator.ts';
import { ActionError, useAction } from '../../viewer/ui/action.tsx';
import { Button } from '../../viewer/ui/button.tsx';
import { Choice } from '../../viewer/ui/choice.tsx';
import { PageHeading } from '../../viewer/ui/page-heading.tsx';
import { WithSettings } from '../links/with-settings.tsx';
import { send } from '../messages.ts';
import { nextTask } from '../slices.ts';
import { LinkTable } from './link-table.tsx';

const MAX_FILE_MEGABYTES = 100;
/** This much is read before the page has its turn again. */
const SLICE_BYTES = 64 * 1024;
const ENCODINGS = `UTF-8 GBK Big5 Shift_JIS EUC-JP ISO-2022-JP EUC-KR KOI8-R windows-874 windows-1250 windows-1251
  windows-1252 windows-1253 windows-1254 windows-1255 windows-1256 windows-1257 windows-1258`.split(/\s+/);

/** What the box holds outlives a visit to another section. Its text also outlives a reload. */
const kept = { text: sessionStorage.getItem('pasted') ?? '', files: [] as File[], encoding: 'UTF-8' };

function keepForReload(): void {
  try {
    sessionStorage.setItem('pasted', kept.text);
  } catch {
    // The text is over the browser's quota. An older one must not come back in its place.
    sessionStorage.removeItem('pasted');
  }
}

async function* slicesOf(file: File, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < file.size && !signal.aborted; start += SLICE_BYTES) {
    yield new Uint8Array(await file.slice(start, start + SLICE_BYTES).arrayBuffer());
    await nextTask();
  }
}

export const PasteSection = (): VNode => <WithSettings>{(settings) => <PasteBox settings={settings} />}</WithSettings>;

function PasteBox({ settings }: { settings: LinkSettings }): VNode {
  // A file's text stays out of the box, which would be slow to lay it out.
  const [{ text, files, encoding }, setContent] = useState({ ...kept });
  const pasted = useMemo(() => [new File([text], t('thisText'))], [text]);
  const picker = useRef<HTMLInputElement>(null);
  const action = useAction();

  function change(changes: Partial<typeof kept>): void {
    setContent({ ...Object.assign(kept, changes) });
    keepForReload();
  }

  async function load(list: FileList | null | undefined): Promise<void> {
    const chosen = [...(list ?? [])];
    // Otherwise the same file could not be chosen again.
    if (picker.current) picker.current.value = '';
    const large = chosen.find(({ size }) => size > MAX_FILE_MEGABYTES * 1e6);
    if (large) throw new Error(t('textFileTooLarge', large.name, MAX_FILE_MEGABYTES));
    if (chosen.length > 0) change({ files: chosen, encoding: 'UTF-8' });
  }

  useEffect(() => {
    void send('takeSelection').then((selection) => selection && change({ text: selection }));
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
        value={text}
        onInput={(event) => change({ text: event.currentTarget.value })}
      />
      <ActionError action={action} />
      {files.length > 0 && (
        <Found key={namesOf(files)} files={files} encoding={encoding} settings={settings}>
          <Choice
            name="encoding"
            label={t('encoding')}
            value={encoding}
            options={ENCODINGS.map((name) => [name, name])}
            onChange={(chosen) => change({ encoding: chosen })}
          />
          <Button onClick={() => change({ files: [] })}>{t('remove')}</Button>
        </Found>
      )}
      {text && <Found files={pasted} settings={settings} />}
    </div>
  );
}

const namesOf = (files: File[]): string => files.map(({ name }) => name).join(', ');

interface FoundProps {
  files: File[];
  /** Pasted text has none. */
  encoding?: string;
  settings: LinkSettings;
  /** Controls beside the heading. */
  children?: ComponentChildren;
}

function Found({ files, encoding, settings, children }: FoundProps): VNode {
  const [found, setFound] = useState<FileLinks>();
  useEffect(() => {
    const stop = new AbortController();
    const inputs = files.map((file) => ({ name: file.name, encoding, bytes: slicesOf(file, stop.signal) }));
    void countLinks(inputs, listsOf(settings)).then((result) => stop.signal.aborted || setFound(result));
    return () => stop.abort();
  }, [files, encoding]);

  const { links = [], problems = [], errors = [] } = found ?? {};
  const notes = problems.map((problem) => {
    const key = problem.kind === 'encoding' && !encoding ? 'damaged-text' : problem.kind;
    return t(`fileProblem_${keyed(key)}`, problem.file, problem.line, 'detail' in problem ? problem.detail : '');
  });
  return (
    <section class="stack found">
      <div class="actions">
        <h2 aria-live="polite">{found ? t('nLinksIn', links.length, namesOf(files)) : t('reading')}</h2>
        {children}
      </div>
      {[...errors, ...notes].map((note) => (
        <p key={note} class="problem" role="alert">
          {note}
        </p>
      ))}
      {links.length > 0 && <LinkTable links={links} settings={settings} />}
    </section>
  );
}
