// Walks that follow each unit as it is compiled. A project can have 30,000, so they go 32 at a
// time: a mask has a bit for each unit of the current block.

export const BLOCK = 32;

/** Which of a block's units have come to each node. */
class Marks {
  /** @param {number} nodeCount */
  constructor(nodeCount) {
    this.masks = new Int32Array(nodeCount);
    this.fresh = new Int32Array(nodeCount); // the part of the mask that is yet to be passed on
    /** @type {number[]} */
    this.nodes = [];
    /** @type {number[]} */
    this.waiting = [];
  }

  clear() {
    for (const node of this.nodes)
      this.masks[node] = this.fresh[node] = 0;
    this.nodes = [];
    this.waiting = [];
  }

  /**
   * @param {number} node
   * @param {number} mask
   */
  add(node, mask) {
    const gained = mask & ~this.masks[node];
    if (!gained)
      return;
    if (!this.masks[node])
      this.nodes.push(node);
    if (!this.fresh[node])
      this.waiting.push(node);
    this.masks[node] |= gained;
    this.fresh[node] |= gained;
  }

  /**
   * Call @pass for each node that has gained units since the last step. False if none has.
   * @param {(node: number, mask: number) => void} pass
   */
  step(pass) {
    const {waiting, fresh} = this;
    const masks = waiting.map((node) => fresh[node]);
    this.waiting = [];
    for (const node of waiting)
      fresh[node] = 0;
    waiting.forEach((node, i) => pass(node, masks[i]));
    return waiting.length > 0;
  }
}

export class Units {
  /** @param {import('./graph.js').Graph} graph */
  constructor(graph) {
    this.graph = graph;
    /** By line: the units that take it, if they read its file. */
    this.takers = new Int32Array(graph.targets.length).fill(-1);
    for (const line of graph.data.rare)
      this.takers[line] = 0;
    /** @type {number[]} */
    this.block = [];
    this.read = new Marks(graph.names.length);
    this.reached = new Marks(graph.names.length);
  }

  /**
   * The units that might read @node, in order.
   * @param {number} node
   */
  candidates(node) {
    const {graph} = this;
    const above = new Uint8Array(graph.names.length);
    for (const includer of graph.walk(node, graph.up, () => true).nodes)
      above[includer] = 1;
    return [...graph.data.unitRoots.keys()].filter((unit) => above[graph.data.unitRoots[unit]]);
  }

  /**
   * Make @block the current one. Bits beyond it stand for a unit with no exceptions.
   * @param {number[]} block
   */
  select(block) {
    const {exceptions, unitSets} = this.graph.data;
    for (const units of [this.block, block]) { // flipping the old block's bits again undoes them
      units.forEach((unit, bit) => {
        let line = 0;
        for (const step of exceptions[unitSets[unit]])
          this.takers[line += step] ^= 1 << bit;
      });
    }
    this.block = block;
  }

  /**
   * Take one step down from the nodes that wait in @marks.
   * @param {Marks} marks
   */
  descend(marks) {
    const {takers, graph: {targets, down: {first}}} = this;
    return marks.step((node, mask) => {
      for (let line = first[node]; line < first[node + 1]; line++)
        marks.add(targets[line], mask & takers[line]);
    });
  }

  /**
   * Which of the block's units read @node. This fills in `read`.
   * @param {number} node
   */
  readers(node) {
    this.read.clear();
    this.block.forEach((unit, bit) => this.read.add(this.graph.data.unitRoots[unit], 1 << bit));
    while (this.descend(this.read));
    return this.read.masks[node];
  }

  /**
   * The length of the shortest chain that a unit of @mask follows, and the units that follow one.
   * @param {number} from
   * @param {number[]} goals
   * @param {number} mask
   * @param {number} limit
   * @returns {{length: number, mask: number} | undefined} nothing unless it is below @limit
   */
  shortest(from, goals, mask, limit) {
    this.reached.clear();
    this.reached.add(from, mask);
    for (let length = 1; length < limit && this.descend(this.reached); length++) {
      const arrivals = goals.reduce((sum, goal) => sum | this.reached.masks[goal], 0);
      if (arrivals)
        return {length, mask: arrivals};
    }
    return undefined;
  }

  /**
   * Set in @followed the lines by which the units of @mask go on from @root.
   * @param {number} root
   * @param {number} mask
   * @param {Uint8Array} followed
   */
  followDown(root, mask, followed) {
    const {takers, reached, graph: {down: {first}}} = this;
    reached.clear();
    reached.add(root, mask);
    while (this.descend(reached));
    for (const node of reached.nodes)
      for (let line = first[node]; line < first[node + 1]; line++)
        if (reached.masks[node] & takers[line])
          followed[line] = 1;
  }

  /**
   * After readers(): set in @followed the lines by which the units come to @root. It goes over what
   * they read, deepest first, which is far less than all the lines that lead to a common header.
   * @param {number} root
   * @param {Uint8Array} followed
   */
  followUp(root, followed) {
    const {takers, reached, read, graph: {targets, down: {first}}} = this;
    const nodes = [...read.nodes].reverse();
    reached.clear();
    reached.add(root, read.masks[root]);
    while (reached.step(() => {})) {
      for (const node of nodes) {
        for (let line = first[node]; line < first[node + 1]; line++) {
          const mask = read.masks[node] & takers[line] & reached.masks[targets[line]];
          if (mask) {
            followed[line] = 1;
            reached.add(node, mask);
          }
        }
      }
    }
  }
}
