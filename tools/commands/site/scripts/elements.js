// Small pieces of pages. They match what html.c writes.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * @param {string} label
 * @param {() => void} action
 */
export function button(label, action) {
  const element = make('button', {type: 'button'}, label);
  element.addEventListener('click', action);
  return element;
}

/**
 * Have @link do @action instead, unless the click asks for a new tab or window.
 * @param {GlobalEventHandlers} link
 * @param {() => void} action
 */
export function onClick(link, action) {
  link.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey)
      return;
    event.preventDefault();
    action();
  });
}

/**
 * Bring the reader, and the keyboard, to a list that has just opened.
 * @param {HTMLDetailsElement} details
 */
export function reveal(details) {
  details.scrollIntoView();
  details.querySelector('summary')?.focus({preventScroll: true});
}

/** @param {number} number */
export function digits(number) {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${digits(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/**
 * A link to a file or folder, with the folders above it subdued.
 * @param {string} path
 * @param {string} href
 */
export function pathLink(path, href) {
  const cut = path.lastIndexOf('/', path.length - 2) + 1;
  return make('a', {href}, make('span', {}, path.slice(0, cut)), path.slice(cut));
}

/**
 * A remark after a name.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function remark(text) {
  return text ? [' ', make('em', {}, text)] : [];
}
