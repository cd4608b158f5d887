import type { Form } from '../model/facts.ts';
import type { Attributes } from './tags.ts';

export const FORM_ATTRIBUTES = ['action', 'method', 'name', 'type'];

const MAX = { forms: 20, fields: 40, characters: 200 };

/** Gathers a page's forms and their fields. */
export class FormReader {
  readonly forms: Form[] = [];
  #open: Form | undefined;

  open(tag: string, attributes: Attributes): void {
    const read = (name: string): string => (attributes.get(name) ?? '').slice(0, MAX.characters);
    if (tag === 'form' && !this.#open && this.forms.length < MAX.forms) {
      this.#open = { action: read('action'), method: /^post$/i.test(read('method')) ? 'post' : 'get', fields: [] };
      this.forms.push(this.#open);
    } else if (tag === 'input' || tag === 'select' || tag === 'textarea') {
      const type = tag === 'input' ? read('type').toLowerCase() || 'text' : tag;
      if (this.#open && this.#open.fields.length < MAX.fields) this.#open.fields.push([read('name'), type]);
    }
  }

  close(tag: string): void {
    if (tag === 'form') this.#open = undefined;
  }
}
