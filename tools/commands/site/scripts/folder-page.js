// A folder's picture: what lights up, and the includes behind its arrows.
import {loadAnswers} from './answers.js';
import {once} from './data.js';
import {counted, make, onClick, remark, reveal} from './elements.js';
import {LongList} from './long-list.js';
import {keep} from './memory.js';
import {nodeName, place} from './names.js';

/**
 * The box of each file: that of its nearest folder that has one, or -1.
 * @param {import('./data.js').Paths} paths
 * @param {string[][]} boxes the folders of each
 */
function boxesOfFiles(paths, boxes) {
  const joined = new Map(paths.joinedFolders);
  const boxOfFolder = new Map(boxes.flatMap((folders, box) => folders.map((folder) => [folder, box])));
  /** @param {string} path */
  const parent = (path) => path.slice(0, path.slice(0, -1).lastIndexOf('/') + 1);
  return paths.files.map((path) => {
    let folder = joined.get(parent(path)) ?? parent(path);
    while (folder && !boxOfFolder.has(folder))
      folder = parent(folder);
    return boxOfFolder.get(folder) ?? -1;
  });
}

export class Arrows {
  /**
   * @param {HTMLDetailsElement} details
   * @param {import('./picture.js').Picture} picture
   */
  constructor(details, picture) {
    this.details = details;
    this.picture = picture;
    /** The chosen pair of boxes, as "FROM TO" by their numbers in the picture. */
    this.pair = '';
    this.choice = make('select', {'aria-label': 'Arrow'});
    this.list = new LongList(make('ul', {}), 'Filter the includes', 200);
    this.loadPairs = once(() => this.findPairs());
    this.list.bar.prepend(this.choice);
    details.append(this.list.bar, this.list.body, this.list.more);
    details.addEventListener('toggle', () => details.open && !this.list.started && this.open(''));
    this.choice.addEventListener('change', () => this.open(this.choice.value));
    this.watchPicture();
  }

  /** Open what was open when the reader left. */
  async restore() {
    const state = keep(this.details.id, () => ({open: this.details.open, pair: this.pair, list: this.list.state()}));
    if (state?.open)
      await this.open(state.pair, state.list);
  }

  /** The lines between each pair of boxes, heaviest first, also where no arrow is drawn. */
  async findPairs() {
    const {graph} = await loadAnswers();
    /** @type {string[][]} */
    const boxes = JSON.parse(this.details.dataset.boxes ?? '');
    const boxOf = boxesOfFiles(graph.paths, boxes);
    const inside = boxes.map((_, box) => !this.picture.box(box + 1).element.matches('.outside'));
    /** @type {Map<string, number[]>} */
    const pairs = new Map();
    graph.targets.forEach((target, line) => {
      const [from, to] = [boxOf[graph.includers[line]] ?? -1, boxOf[target] ?? -1];
      if (from === to || from < 0 || to < 0 || !(inside[from] || inside[to]))
        return;
      const pair = `${from + 1} ${to + 1}`;
      if (!pairs.get(pair)?.push(line))
        pairs.set(pair, [line]);
    });
    const sorted = new Map([...pairs].sort((a, b) => b[1].length - a[1].length));
    for (const [pair, lines] of sorted) {
      const [from, to] = pair.split(' ').map((number) => this.picture.box(Number(number)).name);
      this.choice.append(make('option', {value: pair}, `${from} → ${to} (${lines.length})`));
    }
    return {graph, pairs: sorted};
  }

  /**
   * @param {string} pair empty for the heaviest
   * @param {import('./long-list.js').ListState} [state]
   */
  async open(pair, state) {
    this.details.open = true;
    await this.list.fill(async () => {
      const {graph, pairs} = await this.loadPairs();
      this.choice.value = this.pair = pair || ([...pairs.keys()][0] ?? '');
      return {
        items: pairs.get(this.pair) ?? [],
        text: (line) => `${graph.names[graph.includers[line]]} ${graph.names[graph.targets[line]]}`,
        row: (line) => make('li', {}, ...place(graph, line), ' → ', nodeName(graph, graph.targets[line]),
          ...remark(graph.note(line))),
        summary: (lines) => counted(lines.length, 'include'),
      };
    }, state);
  }

  watchPicture() {
    const {picture} = this;
    picture.centre(picture.box(1));
    /** @param {import('./picture.js').Part} arrow */
    const withBoxes = (arrow) => [arrow, ...arrow.ends.map((end) => picture.box(end))];
    for (const part of picture.parts) {
      const arrows = part.ends.length > 1 ? [part] : picture.arrows.filter(({ends}) => ends.includes(part.ends[0]));
      picture.watch(part, () => {
        picture.light([part, ...arrows.flatMap(withBoxes)]);
        picture.say(part.title);
      });
    }
    for (const {element, ends} of picture.arrows) {
      onClick(element, async () => {
        picture.leave();
        await this.open(ends.join(' '), {filter: '', shown: 0});
        reveal(this.details);
      });
    }
  }
}
