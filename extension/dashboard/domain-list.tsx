import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isPublicSuffix, parseDomains } from '../../crawler-core/urls/index.ts';
import { DEFAULT_SETTINGS, type LinkSettings, OPPOSITE_LIST } from '../../crawler-core/workflows/index.ts';
import { t } from '../../viewer/i18n/index.ts';
import { ActionError, useAction } from '../../viewer/ui/action.tsx';
import { Button } from '../../viewer/ui/button.tsx';
import { send } from '../messages.ts';

interface Props {
  name: 'alwaysScan' | 'neverScan' | 'alwaysCheck' | 'neverCheck' | 'trusted' | 'blocked' | 'imitated';
  label: string;
  settings: LinkSettings;
}

/** Reads a list as the user typed it, or throws what is wrong with it. */
export function typedDomains(text: string): string[] {
  const {
    domains,
    refused: [wrong],
  } = parseDomains(text);
  if (wrong !== undefined)
    throw new Error(isPublicSuffix(wrong) ? t('isAPublicSuffix', wrong) : t('notADomain', wrong));
  return domains;
}

/** One of the settings' lists, edited as text. */
export function DomainList({ name, label, settings }: Props): VNode {
  const saved = settings[name].join('\n');
  const standard = DEFAULT_SETTINGS[name].join('\n');
  const [text, setText] = useState(saved);
  useLayoutEffect(() => setText(saved), [saved]);
  const action = useAction();

  async function save(): Promise<void> {
    const domains = typedDomains(text);
    const opposite = name === 'trusted' || name === 'blocked' ? OPPOSITE_LIST[name] : undefined;
    const onBoth = opposite && domains.find((domain) => settings[opposite].includes(domain));
    if (onBoth) throw new Error(t(`isAlready_${opposite}`, onBoth));
    await send('changeSettings', { [name]: domains });
    setText(domains.join('\n'));
  }

  function submit(event: Event): void {
    event.preventDefault();
    void action.run(save);
  }

  return (
    <form onSubmit={submit}>
      <label class="field">
        <span>{label}</span>
        <textarea
          name={name}
          rows={4}
          placeholder={t('oneDomainALine')}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="actions">
        <button type="submit" class={text === saved ? 'button' : 'button primary'} disabled={text === saved}>
          {t('save')}
        </button>
        {standard && text !== standard && <Button onClick={() => setText(standard)}>{t('useTheStandardList')}</Button>}
        <ActionError action={action} />
      </div>
    </form>
  );
}
