import type { VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { formatNumber } from '../../viewer/format.ts';
import { t } from '../../viewer/i18n/index.ts';

interface PageLimit {
  field: VNode;
  problem: VNode | false;
  /** Returns the limit. If it is invalid, returns undefined, shows `problem` and focuses the field. */
  read(): number | undefined;
}

// Thousands may be grouped in any common way. "1.5" and "1,5" are refused, not read as 15.
const WHOLE_NUMBER = /^(\d+|\d{1,3}([,.\s]\d{3})+)$/;

export function usePageLimit({ initial, min }: { initial: number; min: number }): PageLimit {
  const problemId = useId();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(formatNumber(initial));
  const [refused, setRefused] = useState(false);

  function read(): number | undefined {
    const limit = WHOLE_NUMBER.test(text.trim()) ? Number(text.replace(/\D/g, '')) : Number.NaN;
    if (Number.isSafeInteger(limit) && limit >= min) return limit;
    setRefused(true);
    input.current?.focus();
    return undefined;
  }

  return {
    read,
    field: (
      <label class="field">
        <span>{t('pageLimit')}</span>
        <input
          ref={input}
          name="maxPages"
          inputMode="numeric"
          autocomplete="off"
          value={text}
          aria-invalid={refused}
          aria-describedby={refused ? problemId : undefined}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setRefused(false);
          }}
        />
      </label>
    ),
    problem: refused && (
      <p id={problemId} class="problem" role="alert">
        {t('pageLimitMustBeWhole', min)}
      </p>
    ),
  };
}
