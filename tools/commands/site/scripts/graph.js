// Files and their includes, with no regard to units.

/** Lines, grouped by one of their ends. */
class Adjacency {
  /**
   * @param {number} nodeCount
   * @param {Int32Array} near by line: the end to group by
   * @param {Int32Array} far the other end
   */
  constructor(nodeCount, near, far) {
    this.near = near;
    this.far = far;
    this.first = new Int32Array(nodeCount + 1);
    this.lines = new Int32Array(near.length);
    for (let line = 0; line < near.length; line++)
      this.first[near[line]]++;
    for (let node = 0; node < nodeCount; node++)
      this.first[node + 1] += this.first[node];
    for (let line = near.length; line--;)
      this.lines[--this.first[near[line]]] = line;
  }
}

export class Graph {
  /**
   * @param {import('./data.js').Paths} paths
   * @param {import('./data.js').GraphData} data
   */
  constructor(paths, data) {
    this.paths = paths;
    this.data = data;
    this.names = paths.files.concat(data.others);
    this.targets = new Int32Array(data.targets);
    this.includers = new Int32Array(data.targets.length);
    let line = 0;
    data.lineCounts.forEach((count, node) => this.includers.fill(node, line, line += count));
    this.down = new Adjacency(this.names.length, this.includers, this.targets);
    this.up = new Adjacency(this.names.length, this.targets, this.includers);
  }

  /**
   * Empty for a file of the project.
   * @param {number} node
   */
  kind(node) {
    return node < this.paths.files.length ? '' : this.data.kinds[node - this.paths.files.length];
  }

  /**
   * Whether it is a file of the project, if only an excluded one.
   * @param {number} node
   */
  isOwn(node) {
    return ['', 'excluded'].includes(this.kind(node));
  }

  /** @param {number} line */
  note(line) {
    return this.data.noteTexts[this.data.notes[line]];
  }

  /**
   * Breadth first from @start, over the lines that pass @follows, until one leads to a goal.
   * @param {number} start
   * @param {Adjacency} way
   * @param {(line: number) => boolean} follows
   * @param {number[]} goals
   * @returns {{nodes: number[], lines: number[]}} the nodes met, and the lines to the goal, if any
   */
  walk(start, way, follows, goals = []) {
    const arrival = new Int32Array(this.names.length).fill(-1);
    const nodes = [start];
    for (const node of nodes) {
      for (let i = way.first[node]; i < way.first[node + 1]; i++) {
        const line = way.lines[i];
        const next = way.far[line];
        if (next === start || arrival[next] >= 0 || !follows(line))
          continue;
        arrival[next] = line;
        nodes.push(next);
        if (!goals.includes(next))
          continue;
        const lines = [];
        for (let at = next; at !== start; at = way.near[arrival[at]])
          lines.push(arrival[at]);
        return {nodes, lines: lines.reverse()};
      }
    }
    return {nodes, lines: []};
  }

  /**
   * For each node that the lines @followed join to @root, the conditions on the way that has the
   * fewest. So a file has none unless every way to it has one.
   * @param {number} root
   * @param {Adjacency} way
   * @param {Uint8Array} followed by line
   * @returns {Map<number, string[]>} nearest first
   */
  conditions(root, way, followed) {
    /** @type {Map<number, string[]>} */
    const found = new Map();
    /** @type {[number, string[]][]} */
    let round = [[root, []]];
    while (round.length) {
      /** @type {typeof round} */
      const later = [];
      for (const [node, notes] of round) {
        if (found.has(node))
          continue;
        found.set(node, notes);
        for (const line of way.lines.subarray(way.first[node], way.first[node + 1])) {
          if (!followed[line] || found.has(way.far[line]))
            continue;
          if (this.data.conditional[this.data.notes[line]])
            later.push([way.far[line], [...new Set([...notes, this.note(line)])]]);
          else
            round.push([way.far[line], notes]);
        }
      }
      round = later;
    }
    found.delete(root);
    return found;
  }
}
