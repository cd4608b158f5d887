interface CloneWarning {
  words: Record<'title' | 'text' | 'leave' | 'stay', string>;
  original: string;
  /** A blocking warning covers the page until the user answers it. */
  isBlocking: boolean;
}

/**
 * Serialised and run inside the page. A closed shadow root and the top layer protect the dialog from the page's CSS.
 */
export function showCloneWarning({ words, original, isBlocking }: CloneWarning): void {
  const make = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, css: string, ...children: (Node | string)[]) => {
    const element = document.createElement(tag);
    // A page's content security policy may forbid style sheets, but does not restrict `cssText`.
    element.style.cssText = css;
    element.append(...children);
    return element;
  };
  const BUTTON = 'padding: 8px 14px; border: 1px solid; border-radius: 8px; font: inherit; cursor: pointer;';
  const BOX = 'box-sizing: border-box; border: 0; font: 16px/1.5 system-ui; text-align: left; direction: ltr;';
  const place = isBlocking
    ? 'width: 100vw; height: 100vh; max-width: none; max-height: none; padding: 18vh max(24px, 50vw - 320px); background: #8c1710; color: #fff'
    : 'inset: 12px 12px auto auto; width: min(460px, 94vw); margin: 0; padding: 16px; border-radius: 10px; background: #fff3d6; color: #3d2800; box-shadow: 0 4px 24px #0005';

  const leave = make('a', `${BUTTON} background: #fff; color: #172221; text-decoration: none`, words.leave);
  Object.assign(leave, { href: original, rel: 'noreferrer' });
  const stay = make('button', `${BUTTON} background: none; color: inherit`, words.stay);
  const dialog = make(
    'dialog',
    BOX + place,
    make('h1', `margin: 0; font-size: ${isBlocking ? 32 : 18}px`, words.title),
    make('p', 'margin: 8px 0 16px', words.text),
    make('div', 'display: flex; flex-wrap: wrap; gap: 10px', leave, stay),
  );
  Object.assign(dialog, { role: 'alertdialog', ariaLabel: words.title });

  const scope = globalThis as { linksiftCloneWarning?: Element };
  scope.linksiftCloneWarning?.remove();
  const host = make('div', 'all: initial !important');
  scope.linksiftCloneWarning = host;
  host.attachShadow({ mode: 'closed' }).append(dialog);
  document.documentElement.append(host);
  stay.addEventListener('click', () => host.remove());
  if (isBlocking) dialog.showModal();
  else Object.assign(dialog, { popover: 'manual' }).showPopover();
}
