// Gives a table of tables.html all its rows, to sort and filter.
import {loadAnswers} from './answers.js';
import {loadTables} from './data.js';
import {all, button, counted, digits, make} from './elements.js';
import {LongList} from './long-list.js';
import {keep} from './memory.js';
import {nodeName, place} from './names.js';

/**
 * As readable_amount() in answers.c has it.
 * @param {number} bytes
 */
function size(bytes) {
  let [amount, power] = [bytes, 0];
  for (; amount >= 999.5; power++)
    amount /= 1000;
  return `${(amount + 1e-9).toFixed(power && Number(amount < 9.995) + Number(amount < 99.95))} ${' kMGTPE'[power].trim()}B`;
}

/**
 * How to show a column's numbers; and, if they stand for names, those.
 * @param {HTMLElement} heading
 * @param {import('./graph.js').Graph} graph
 * @returns {{show: (value: number) => (Node | string)[], name?: (value: number) => string}}
 */
function columnKind(heading, graph) {
  if (heading.matches('.node'))
    return {show: (node) => [nodeName(graph, node)], name: (node) => graph.names[node]};
  if (heading.matches('.place'))
    return {show: (line) => place(graph, line), name: (line) => graph.names[graph.includers[line]]};
  return {show: (value) => [heading.matches('.size') ? size(value) : digits(value)]};
}

export class SortedTable {
  /** @param {HTMLElement} section */
  constructor(section) {
    const [table, body] = all(section, 'table, tbody');
    this.id = section.id;
    this.headings = all(section, 'th');
    this.order = {column: this.headings.length - 1, descending: true};
    this.list = new LongList(body, `Filter: ${section.querySelector('h2')?.textContent}`, body.children.length);
    table.before(this.list.bar);
    table.after(this.list.more);
    this.headings.forEach((heading, column) => heading.replaceChildren(button(heading.textContent ?? '', () => {
      const descending = column === this.order.column ? !this.order.descending : !heading.matches('.name');
      this.order = {column, descending};
      return this.fill(this.list.state());
    })));
  }

  /** Fill it, as it was if the reader has come Back. */
  async restore() {
    const state = keep(this.id, () => ({order: this.order, list: this.list.state()}));
    this.order = state?.order ?? this.order;
    await this.fill(state?.list);
  }

  /** @param {import('./long-list.js').ListState} [state] */
  async fill(state) {
    const {column, descending} = this.order;
    for (const heading of this.headings)
      heading.removeAttribute('aria-sort');
    this.headings[column].setAttribute('aria-sort', descending ? 'descending' : 'ascending');
    await this.list.fill(async () => {
      const [{graph}, tables] = await Promise.all([loadAnswers(), loadTables()]);
      const rows = tables[this.id] ?? [];
      const kinds = this.headings.map((heading) => columnKind(heading, graph));
      const keys = rows.map((row) => kinds[column].name?.(row[column]) ?? row[column]);
      const sign = descending ? -1 : 1;
      return {
        items: [...rows.keys()].sort((a, b) => sign * (Number(keys[a] > keys[b]) - Number(keys[a] < keys[b]))),
        text: (row) => kinds.map((kind, i) => kind.name?.(rows[row][i]) ?? '').join(' '),
        row: (row) => make('tr', {}, ...kinds.map((kind, i) =>
          make('td', kind.name ? {class: 'name'} : {}, ...kind.show(rows[row][i])))),
        summary: (matches) => counted(matches.length, 'row'),
      };
    }, state);
  }
}
