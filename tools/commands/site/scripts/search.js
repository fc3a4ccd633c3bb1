// The search box. Focus stays in it while the arrow keys walk the results, so typing can go on.
import {loadPaths, once, siteUrl} from './data.js';
import {counted, make, pathLink} from './elements.js';
import {folded, rankPaths} from './match.js';
import {keep} from './memory.js';

const RESULTS_AT_ONCE = 50;

const loadEntries = once(async () => {
  const {files, filePages, folders, folderPages} = await loadPaths();
  const paths = files.concat(folders);
  /** @param {number} i */
  const page = (i) => (i < files.length ? `files/${filePages[i]}` : `folders/${folderPages[i - files.length]}`);
  return {
    paths,
    foldedPaths: paths.map(folded),
    link: (/** @type {number} */ i) => pathLink(paths[i], `${siteUrl}${page(i)}.html`),
  };
});

export class Search {
  /** @param {Element} header */
  constructor(header) {
    this.input = make('input', {
      type: 'search', placeholder: 'Find a file', 'aria-label': 'Find a file', role: 'combobox',
      'aria-controls': 'found', 'aria-expanded': 'false', autocomplete: 'off', autocapitalize: 'off',
      spellcheck: 'false',
    });
    this.list = make('div', {id: 'found', role: 'listbox', 'aria-label': 'Files', tabindex: '-1', hidden: ''});
    this.status = make('p', {role: 'status'});
    this.results = make('div', {class: 'results', hidden: ''}, this.list, this.status);
    /** @type {(() => HTMLAnchorElement)[]} */
    this.found = [];
    this.current = -1;
    this.input.value = keep('search', () => this.input.value) ?? '';
    this.listen();
    header.append(make('div', {class: 'search', role: 'search'}, this.input, this.results));
  }

  listen() {
    const {input, list} = this;
    input.addEventListener('input', () => this.update());
    input.addEventListener('focus', () => this.update());
    input.addEventListener('blur', () => this.reveal(false));
    input.addEventListener('keydown', (event) => this.press(event));
    // The box must keep the focus, or the list would close before the click lands.
    this.results.addEventListener('mousedown', (event) => event.preventDefault());
    list.addEventListener('scroll', () => {
      if (list.scrollTop + 2 * list.clientHeight > list.scrollHeight)
        this.extend();
    });
    document.addEventListener('keydown', (event) => {
      if (event.key === '/' && !(event.target instanceof HTMLInputElement) && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        input.focus();
        input.select();
      }
    });
  }

  /** @param {boolean} wanted */
  reveal(wanted) {
    const shown = wanted && document.activeElement === this.input && this.input.value.trim() !== '';
    this.results.hidden = !shown;
    this.list.hidden = !this.found.length;
    this.input.setAttribute('aria-expanded', String(shown && !this.list.hidden));
  }

  async update() {
    if (!this.found.length) {
      this.status.textContent = 'Loading…';
      this.reveal(true);
    }
    try {
      const {paths, foldedPaths, link} = await loadEntries();
      this.found = rankPaths(paths, foldedPaths, this.input.value).map((i) => () => link(i));
      this.status.textContent = counted(this.found.length, 'result');
    } catch (error) {
      this.found = [];
      this.status.textContent = /** @type {Error} */ (error).message;
    }
    this.list.replaceChildren();
    this.extend();
    this.choose(-1);
    this.reveal(true);
  }

  extend() {
    const shown = this.list.children.length;
    this.found.slice(shown, shown + RESULTS_AT_ONCE).forEach((makeLink, i) => {
      const link = Object.assign(makeLink(), {id: `found-${shown + i}`, tabIndex: -1});
      link.setAttribute('role', 'option');
      this.list.append(link);
    });
  }

  /** @param {number} position -1 for none */
  choose(position) {
    this.list.children[this.current]?.removeAttribute('aria-selected');
    this.current = Math.max(-1, Math.min(position, this.found.length - 1));
    if (this.current === this.list.children.length)
      this.extend();
    const link = this.list.children[this.current];
    link?.setAttribute('aria-selected', 'true');
    link?.scrollIntoView({block: 'nearest'});
    this.input.setAttribute('aria-activedescendant', link?.id ?? '');
  }

  /** @param {KeyboardEvent} event */
  async press(event) {
    // Safari ends a composition before its last key, which only this code then tells apart.
    if (event.isComposing || event.keyCode === 229)
      return;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      if (this.results.hidden || !this.found.length)
        await this.update();
      this.choose(this.current + (event.key === 'ArrowDown' ? 1 : -1));
    } else if (event.key === 'Escape') {
      this.input.value = '';
      await this.update();
    } else if (event.key === 'Enter') {
      if (this.current < 0)
        await this.update();
      this.list.querySelectorAll('a')[Math.max(0, this.current)]?.click();
    }
  }
}
