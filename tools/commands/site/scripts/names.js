// Files, lines and chains as they appear in a page.
import {siteUrl} from './data.js';
import {make, pathLink, remark} from './elements.js';

/** @typedef {import('./graph.js').Graph} Graph */

/**
 * @param {Graph} graph
 * @param {number} node
 */
export function nodeName(graph, node) {
  const [name, kind] = [graph.names[node], graph.kind(node)];
  return kind ? make('span', {}, kind === 'system' ? `<${name}>` : name)
    : pathLink(name, `${siteUrl}files/${graph.paths.filePages[node]}.html`);
}

/**
 * The file and number of @line. The number links to the source, if the site knows where that is.
 * @param {Graph} graph
 * @param {number} line
 * @returns {(Node | string)[]}
 */
export function place(graph, line) {
  const {numbers, sources, sourceUrls} = graph.data;
  const file = graph.includers[line];
  const name = nodeName(graph, file);
  if (!numbers[line])
    return [name];
  const href = (sourceUrls[sources[file]] ?? '').replaceAll('{line}', String(numbers[line]))
    .replace('{path}', () => graph.names[file]);
  return [name, make(href ? 'a' : 'span', {class: 'line', ...href && {href}}, `:${numbers[line]}`)];
}

/**
 * Each file with the line, and its condition, that leads to the next.
 * @param {Graph} graph
 * @param {number[]} lines at least one
 */
export function chainList(graph, lines) {
  const list = make('ol', {class: 'chain'});
  for (const line of lines)
    list.append(make('li', {}, ...place(graph, line), ...remark(graph.note(line))));
  list.append(make('li', {}, nodeName(graph, graph.targets[lines[lines.length - 1]])));
  return list;
}
