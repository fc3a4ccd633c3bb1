// A list of any length, with a filter. It makes elements only for the rows that are shown.
import {button, digits, make} from './elements.js';
import {filterFor, folded} from './match.js';

const ROWS_AT_ONCE = 1000;

/**
 * @typedef {object} Rows
 * @property {number[]} items
 * @property {(item: number) => string} text what the filter looks through
 * @property {(item: number, only: boolean) => HTMLElement} row
 * @property {(items: number[]) => string} summary such as "12 files"
 */

/** @typedef {{filter: string, shown: number}} ListState */

export class LongList {
  /**
   * @param {HTMLElement} body gets the rows
   * @param {string} label of the filter
   * @param {number} firstRows how many to start with
   */
  constructor(body, label, firstRows = ROWS_AT_ONCE) {
    this.body = body;
    this.firstRows = firstRows;
    this.input = make('input', {
      type: 'search', placeholder: 'Filter', 'aria-label': label, autocapitalize: 'off', spellcheck: 'false',
    });
    this.status = make('span', {role: 'status'});
    this.bar = make('p', {class: 'filter'}, this.input, this.status);
    this.more = button('', () => this.showUpTo(body.children.length + ROWS_AT_ONCE));
    this.more.hidden = true;
    this.started = false;
    /** @type {Rows | undefined} */
    this.rows = undefined;
    /** @type {number[]} */
    this.matches = [];
    this.input.addEventListener('input', () => this.refresh(firstRows));
  }

  /** @returns {ListState} */
  state() {
    return {filter: this.input.value, shown: this.body.children.length};
  }

  /**
   * Show what @load gives, or else why it failed.
   * @param {() => Promise<Rows>} load
   * @param {ListState} [state] to go back to
   */
  async fill(load, state) {
    this.started = true;
    this.input.value = state?.filter ?? this.input.value;
    this.status.textContent = 'Loading…';
    try {
      this.rows = await load();
      this.refresh(Math.max(state?.shown ?? 0, this.firstRows));
    } catch (error) {
      this.status.replaceChildren(`${/** @type {Error} */ (error).message} `,
        button('Try again', () => this.fill(load, state)));
    }
  }

  /** @param {number} count */
  refresh(count) {
    if (!this.rows)
      return;
    const {items, text, summary} = this.rows;
    const passes = filterFor(this.input.value);
    this.matches = this.input.value ? items.filter((item) => passes(folded(text(item)))) : items;
    this.status.textContent = summary(this.matches);
    this.body.replaceChildren();
    this.showUpTo(count);
  }

  /** @param {number} count */
  showUpTo(count) {
    const {rows, matches, body} = this;
    for (const item of matches.slice(body.children.length, count))
      body.append(rows?.row(item, matches.length === 1) ?? '');
    const left = matches.length - body.children.length;
    this.more.hidden = !left;
    this.more.textContent = left > ROWS_AT_ONCE
      ? `Show ${digits(ROWS_AT_ONCE)} more (${digits(left)} left)` : `Show the other ${digits(left)}`;
  }
}
