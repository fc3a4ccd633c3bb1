// The boxes of a file's picture, and which files each stands for. graphs.c gives them their links.

/** @typedef {import('./picture.js').Part} Part */

/**
 * Whether a box stands for several files.
 * @param {Part} box
 */
export function isFolded({element}) {
  return element.matches('.folded, [href$="-all"]');
}

/**
 * Whether it has no page to lead to, and so leads to the list.
 * @param {Part} box
 */
export function isListed(box) {
  return isFolded(box) || box.element.matches('[href^="#"]');
}

/**
 * Find the box of a node: its own, or the system headers', or its nearest folder's, or the rest's.
 * @param {Part[]} boxes
 * @param {import('./graph.js').Graph} graph
 * @returns {(node: number) => Part | undefined}
 */
export function boxFinder(boxes, graph) {
  /** @param {string} selector */
  const groups = (selector) => boxes.filter((box) => isFolded(box) && box.element.matches(selector));
  /** @param {boolean} listed */
  const singles = (listed) => new Map(
    boxes.filter((box) => !isFolded(box) && isListed(box) === listed).map((box) => [box.title, box]));
  const [files, others] = [singles(false), singles(true)];
  const folders = groups('.folder').map((box) => ({box, path: box.title.slice(0, box.title.lastIndexOf('/: ') + 1)}))
    .sort((a, b) => b.path.length - a.path.length);
  const [[system], [rest]] = [groups('.system'), groups('.more')];
  return (node) => {
    const [name, kind] = [graph.names[node], graph.kind(node)];
    if (!kind)
      return files.get(name) ?? folders.find(({path}) => name.startsWith(path))?.box ?? rest;
    return kind === 'excluded' ? undefined : others.get(name) ?? (kind === 'system' && system || rest);
  };
}
