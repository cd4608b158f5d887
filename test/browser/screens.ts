import { expect } from 'vitest';

/** Reads and clicks a screen by its visible text. With `popup`, the screen is the toolbar's popup, seen from `page`. */
export function screen(page, { popup = false } = {}) {
  const act = (action, ...args) =>
    page.evaluate(
      ([popup, action, target, value]) => {
        const view = popup ? chrome.extension.getViews({ type: 'popup' })[0] : window;
        const body = view?.document.body;
        if (action === 'text') return body?.innerText ?? '';
        if (action === 'close') return view?.close();
        if (action === 'fill') {
          const field = body?.querySelector(target);
          if (field) field.value = value;
          for (const type of ['input', 'change']) field?.dispatchEvent(new view.Event(type, { bubbles: true }));
          return Boolean(field);
        }
        const scope = body?.querySelector('dialog[open]') ?? body;
        const controls = [...(scope?.querySelectorAll('button, a, summary, label') ?? [])].filter(
          (control) => !control.disabled && control.checkVisibility(),
        );
        const control =
          controls.find(({ innerText }) => innerText.trim() === target) ??
          controls.find(({ innerText }) => innerText.startsWith(target)) ??
          controls.find(({ innerText }) => innerText.includes(target));
        control?.click();
        return Boolean(control);
      },
      [popup, action, ...args],
    );
  return {
    text: () => act('text'),
    close: () => act('close'),
    shows: (text, timeout = 30_000) => expect.poll(() => act('text'), { timeout }).toContain(text),
    click: (label) => expect.poll(() => act('click', label), { message: `a control that says "${label}"` }).toBe(true),
    fill: (selector, value) => expect.poll(() => act('fill', selector, value), { message: selector }).toBe(true),
  };
}

/** Opens the real popup over the tab that shows `url`. `page` is any page of the extension. */
export async function openPopup(page, url) {
  const open = () =>
    page.evaluate(async (url) => {
      const api = globalThis.browser ?? chrome;
      if (api.extension.getViews({ type: 'popup' }).length > 0) return true;
      const tab = (await api.tabs.query({})).find((tab) => tab.url === url);
      await api.tabs.update(tab.id, { active: true });
      await api.windows.update(tab.windowId, { focused: true });
      await api.action.openPopup({ windowId: tab.windowId });
      return false;
    }, url);
  await expect.poll(open, { interval: 500, message: 'the popup' }).toBe(true);
  return screen(page, { popup: true });
}

/** A new user's first crawl, with the answer to its one question. */
export async function firstCrawl(popup, answer = 'Crawl without scripts') {
  await popup.click('Crawl this site');
  await popup.click(answer);
}

/** Hands a file to the page's file chooser. */
export const upload = (page, name, text, encoding = 'utf8') =>
  page.evaluate(
    ([name, bytes]) => {
      const [field, transfer] = [document.querySelector('[type=file]'), new DataTransfer()];
      transfer.items.add(new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], name));
      field.files = transfer.files;
      field.dispatchEvent(new Event('change', { bubbles: true }));
    },
    [name, Buffer.from(text, encoding).toString('base64')],
  );

/** Clicks a control that saves a file, and gives the file's text. */
export async function download(page, label) {
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    window.saved = undefined;
    URL.createObjectURL = (blob) => {
      window.saved = blob;
      return createObjectURL(blob);
    };
    // Keeps the file out of the user's Downloads folder.
    const { click } = HTMLAnchorElement.prototype;
    HTMLAnchorElement.prototype.click = function () {
      if (!this.download) click.call(this);
    };
  });
  await screen(page).click(label);
  await expect.poll(() => page.evaluate(() => Boolean(window.saved))).toBe(true);
  return page.evaluate(() => window.saved.text());
}

/** Saves the report on show through its Export menu. */
export async function exported(page, format) {
  await screen(page).click('Export');
  return download(page, format);
}
