// One half of a file's page: the chains in its picture, and the list of all that it reaches.
import {loadAnswers} from './answers.js';
import {boxFinder, isFolded, isListed} from './boxes.js';
import {CHANGED, once} from './data.js';
import {all, button, counted, make, onClick, remark, reveal} from './elements.js';
import {LongList} from './long-list.js';
import {keep} from './memory.js';
import {chainList, nodeName} from './names.js';
import {Picture} from './picture.js';

/** @typedef {import('./picture.js').Part} Box */
/** @typedef {Awaited<ReturnType<typeof loadRoot>>} Rooted */

const loadRoot = once(async () => {
  const answers = await loadAnswers();
  const root = answers.graph.paths.filePages.indexOf(document.body.dataset.file ?? '');
  if (root < 0)
    throw new Error(CHANGED);
  return {answers, graph: answers.graph, root};
});

/**
 * Such as "12 files and 3 headers from outside".
 * @param {import('./graph.js').Graph} graph
 * @param {number[]} nodes
 */
function summarize(graph, nodes) {
  const own = nodes.filter((node) => graph.isOwn(node)).length;
  const outside = `${counted(nodes.length - own, 'header')} from outside`;
  return own === nodes.length ? counted(own, 'file') : own ? `${counted(own, 'file')} and ${outside}` : outside;
}

export class Direction {
  /** @param {HTMLElement} section */
  constructor(section) {
    this.section = section;
    this.down = section.id === 'includes';
    this.picture = all(section, 'figure').map((figure) => new Picture(figure)).at(0);
    this.details = /** @type {HTMLDetailsElement} */ (section.querySelector('details.all'));
    this.list = new LongList(make('ul', {}), `Filter the ${this.down ? 'included' : 'including'} files`);
    /** Its value is empty for all files, "units", or the number of a box. */
    this.scope = make('select', {'aria-label': 'Which files'}, make('option', {value: ''}, 'All'));
    /** The names whose chains are open. @type {Set<string>} */
    this.explained = new Set();
    this.loadReach = once(() => this.findReach());
    for (const link of this.down ? [] : all(document, '#cost a'))
      this.addScope(link, 'units', 'Units that read it');
    if (this.picture)
      this.watchPicture(this.picture);
    this.scope.hidden = this.scope.length < 2;
    this.scope.addEventListener('change', () => this.open(this.scope.value));
    this.list.bar.prepend(this.scope);
    this.details.append(this.list.bar, this.list.body, this.list.more);
    this.details.addEventListener('toggle', () => this.details.open && !this.list.started && this.open(''));
  }

  /** Open what was open when the reader left. */
  async restore() {
    const state = keep(this.section.id, () =>
      ({open: this.details.open, scope: this.scope.value, list: this.list.state(), explained: [...this.explained]}));
    this.explained = new Set(state?.explained);
    if (state?.open)
      await this.open(state.scope, state.list);
  }

  /**
   * Let @link, and the menu, narrow the list.
   * @param {HTMLElement | SVGElement} link
   * @param {string} value
   * @param {string} label
   */
  addScope(link, value, label) {
    this.scope.append(make('option', {value}, label));
    onClick(link, async () => {
      this.picture?.leave();
      await this.open(value, {filter: '', shown: 0});
      reveal(this.details);
    });
  }

  /**
   * The chain between the page's file and @node.
   * @param {Rooted} rooted
   * @param {number} node
   */
  chain({answers, root}, node) {
    return this.down ? answers.chain(root, node) : answers.chain(node, root);
  }

  async findReach() {
    const rooted = await loadRoot();
    const {answers, graph, root} = rooted;
    const {totals, unitRoots, built: [built]} = graph.data;
    if (totals[2 * root + (this.down ? 0 : 1)] !== Number(this.section.dataset.total))
      throw new Error(CHANGED);
    const {conditions, followed, readers} = answers.reach(root, this.down);
    const nodes = [...new Int32Array(conditions.keys()).sort()];
    const others = new Map(nodes.filter((node) => !graph.isOwn(node)).map((node) => [graph.names[node], node]));
    const drawn = new Set();
    for (const line of graph.data.undrawn)
      followed[line] = 0;
    followed.forEach((taken, line) => {
      if (taken && graph.kind(graph.targets[line]))
        drawn.add(graph.names[graph.targets[line]]);
    });
    return {
      rooted,
      conditions,
      items: nodes.filter((node) => graph.isOwn(node)).concat([...others.keys()].sort().map((name) => others.get(name) ?? 0)),
      units: [...new Set(readers.filter((unit) => unit < built).map((unit) => unitRoots[unit]))],
      isDrawn: (/** @type {number} */ node) => !graph.kind(node) || drawn.has(graph.names[node]),
    };
  }

  /**
   * Open the list.
   * @param {string} scope
   * @param {import('./long-list.js').ListState} [state]
   */
  async open(scope, state) {
    const box = this.picture?.box(Number(scope));
    this.scope.value = scope;
    this.details.open = true;
    await this.list.fill(async () => {
      const {rooted, conditions, items, units, isDrawn} = await this.loadReach();
      const {graph} = rooted;
      const boxOf = boxFinder(this.picture?.boxes ?? [], graph);
      return {
        items: box ? items.filter((node) => isDrawn(node) && boxOf(node) === box) : scope === 'units' ? units : items,
        text: (node) => graph.names[node],
        row: (node, only) => this.row(rooted, node, conditions.get(node) ?? [], only),
        summary: (nodes) => summarize(graph, nodes),
      };
    }, state);
  }

  /**
   * @param {Rooted} rooted
   * @param {number} node
   * @param {string[]} conditions
   * @param {boolean} only it is all that the filter left, so its chain is the answer
   */
  row(rooted, node, conditions, only) {
    const {graph} = rooted;
    const name = graph.names[node];
    /** @param {boolean} open */
    const explain = (open) => {
      const lines = open ? this.chain(rooted, node) : [];
      why.setAttribute('aria-expanded', String(open));
      row.querySelector('.chain')?.remove();
      if (lines.length)
        row.append(chainList(graph, lines));
    };
    const why = button('why', () => {
      const open = !row.querySelector('.chain');
      this.explained[open ? 'add' : 'delete'](name);
      explain(open);
    });
    why.setAttribute('aria-label', `why ${name}`);
    const doubt = ['not found', 'ambiguous'].includes(graph.kind(node)) ? graph.kind(node) : '';
    const row = make('li', {}, why, nodeName(graph, node), ...remark(doubt), ...remark(conditions.join(', ')));
    explain(only || this.explained.has(name));
    return row;
  }

  /** @param {Picture} picture */
  watchPicture(picture) {
    const root = picture.box(1);
    picture.centre(root);
    for (const box of picture.boxes.filter((other) => other !== root)) {
      picture.watch(box, () => this.hover(picture, box));
      if (isListed(box))
        this.addScope(box.element, String(box.ends[0]), box.title);
    }
  }

  /**
   * Light the way to @box at once, and its true chain when the data is there.
   * @param {Picture} picture
   * @param {Box} box
   */
  async hover(picture, box) {
    picture.light(this.down ? picture.route(picture.box(1), box) : picture.route(box, picture.box(1)));
    picture.say(make('b', {}, box.title), isFolded(box) ? 'Click to list them.' : '');
    const rooted = isFolded(box) ? undefined : await loadRoot().catch(() => undefined);
    if (!rooted || picture.current !== box)
      return;
    const {graph} = rooted;
    const node = graph.names.indexOf(box.title, isListed(box) ? graph.paths.files.length : 0);
    const lines = node < 0 ? [] : this.chain(rooted, node);
    if (!lines.length)
      return;
    const stops = [graph.includers[lines[0]], ...lines.map((line) => graph.targets[line])]
      .map(boxFinder(picture.boxes, graph)).flatMap((stop) => stop ?? []);
    picture.light(stops.slice(1).flatMap((stop, i) => picture.route(stops[i], stop)));
    picture.say(chainList(graph, lines));
  }
}
