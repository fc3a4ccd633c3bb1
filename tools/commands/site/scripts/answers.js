// What `inclmap why` and `inclmap deps` answer, by the same rules. A browser test compares them.
import {loadGraphData, loadPaths, once} from './data.js';
import {Graph} from './graph.js';
import {BLOCK, Units} from './units.js';

export class Answers {
  /** @param {Graph} graph */
  constructor(graph) {
    this.graph = graph;
    this.units = new Units(graph);
  }

  /**
   * Select each block of the units that might read @node.
   * @param {number} node
   */
  * blocks(node) {
    const candidates = this.units.candidates(node);
    for (let i = 0; i < candidates.length; i += BLOCK) {
      this.units.select(candidates.slice(i, i + BLOCK));
      yield this.units.block;
    }
  }

  /**
   * Whether some unit reads @node.
   * @param {number} node
   */
  isRead(node) {
    const blocks = this.blocks(node);
    while (!blocks.next().done)
      if (this.units.readers(node))
        return true;
    return false;
  }

  /**
   * The lines of a shortest chain: that of the first unit to have one, and there the earliest.
   * @param {number} from
   * @param {number} to
   * @returns {number[]} empty if there is none
   */
  chain(from, to) {
    const {graph, units} = this;
    const goals = graph.kind(to) === 'system' ? this.namesakes(to) : [to];
    const {lines} = graph.walk(from, graph.down, () => true, goals);
    if (!lines.length || !graph.data.unitRoots.length)
      return lines;
    let best = {length: Infinity, units: /** @type {number[]} */ ([])};
    for (const block of this.blocks(from)) {
      // Finding the readers is most of the work, so first see whether they could do better.
      const found = units.shortest(from, goals, -1, best.length) &&
        units.shortest(from, goals, units.readers(from), best.length);
      if (found)
        best = {length: found.length, units: [block[31 - Math.clz32(found.mask & -found.mask)]]};
      if (best.length === lines.length)
        break;
    }
    if (!best.units.length && this.isRead(from))
      return [];
    units.select(best.units);
    return graph.walk(from, graph.down, (line) => (units.takers[line] & 1) !== 0, goals).lines;
  }

  /**
   * With #include_next, several system headers go by one name.
   * @param {number} node
   */
  namesakes(node) {
    const {names, paths} = this.graph;
    const found = [];
    for (let at = paths.files.length - 1; (at = names.indexOf(names[node], at + 1)) >= 0;)
      found.push(at);
    return found;
  }

  /**
   * All that @root reaches, or that reaches it.
   * @param {number} root
   * @param {boolean} down
   * @returns {{conditions: Map<number, string[]>, followed: Uint8Array, readers: number[]}} see
   *   Graph.conditions(); the readers are the units that read @root
   */
  reach(root, down) {
    const {graph, units} = this;
    const followed = new Uint8Array(graph.targets.length);
    const readers = [];
    for (const block of this.blocks(root)) {
      const mask = units.readers(root);
      readers.push(...block.filter((_, bit) => mask >> bit & 1));
      if (down)
        units.followDown(root, mask, followed);
      else
        units.followUp(root, followed);
    }
    if (!readers.length) {
      followed.fill(1);
      for (const line of graph.data.unitRoots.length ? graph.data.rare : [])
        followed[line] = 0;
    }
    return {conditions: graph.conditions(root, down ? graph.down : graph.up, followed), followed, readers};
  }
}

export const loadAnswers = once(async () => {
  const [paths, data] = await Promise.all([loadPaths(), loadGraphData()]);
  return new Answers(new Graph(paths, data));
});
