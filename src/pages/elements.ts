import { t } from '../platform/language';

type Child = Node | string;

/** Strings become text nodes, so nothing that a player typed is ever read as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const pageButton = (
  label: string,
  press: () => void,
  more: Partial<HTMLButtonElement> = {},
): HTMLButtonElement => element('button', { type: 'button', onclick: press, ...more }, label);

/** A sheet of HTML over the canvas, for forms and long text. */
export function page(title: string, close: () => void, ...body: Child[]): HTMLElement {
  return element(
    'section',
    { className: 'page', role: 'dialog', ariaModal: 'true', ariaLabel: title },
    element('header', {}, element('h2', {}, title), pageButton(t('close'), close)),
    element('div', { className: 'page-body', tabIndex: 0 }, ...body),
  );
}

export interface Passage {
  heading?: string;
  lines: readonly string[];
}

export function readingPage(title: string, close: () => void, passages: readonly Passage[]): HTMLElement {
  const blocks = passages.flatMap(({ heading, lines }) => [
    ...(heading ? [element('h3', {}, heading)] : []),
    ...lines.map((line) => element('p', {}, line)),
  ]);
  return page(title, close, ...blocks);
}
