// The site's data, which data.c writes. It comes as scripts, since a page on file:// may not fetch.
import {make} from './elements.js';

/**
 * @typedef {object} Paths
 * @property {string[]} files in byte order
 * @property {string[]} filePages
 * @property {string[]} folders
 * @property {string[]} folderPages
 * @property {[string, string][]} joinedFolders a folder, and the one that pictures take it as
 */

/**
 * Nodes are the files, then the others. Lines are the includes, by node and then in source order.
 * @typedef {object} GraphData
 * @property {string[]} others the names of the nodes that have no page
 * @property {string[]} kinds of the others: "system", "not found", "ambiguous" or "excluded"
 * @property {number[]} totals two for each file: its page's counts, by which an old page is known
 * @property {number[]} lineCounts by node
 * @property {number[]} targets by line
 * @property {number[]} numbers by line; 0 if unknown
 * @property {number[]} notes by line: a position in noteTexts
 * @property {string[]} noteTexts such as "if defined(DEBUG)" or "import"; the first is empty
 * @property {number[]} conditional by note: 1 or 0
 * @property {number[]} rare the lines that a unit takes only as an exception
 * @property {number[]} undrawn the lines that no picture has, such as those in system headers
 * @property {number[]} unitRoots by unit: a node
 * @property {[number]} built how many of the units a build compiles; the rest are headers by themselves
 * @property {number[]} unitSets by unit: a position in exceptions
 * @property {number[][]} exceptions lines, each as the step from the one before
 * @property {number[]} sources by file: a position in sourceUrls
 * @property {string[]} sourceUrls with {path} and {line} to fill in; empty for no link
 */

/** @typedef {{paths: Paths, graph: GraphData, tables: Record<string, number[][]>}} Parts */

export const CHANGED = 'The site has changed since this page was opened. Reload the page.';

/** The address of the site's top folder. */
export const siteUrl = new URL('.', /** @type {HTMLScriptElement} */ (document.currentScript).src).href;

/** @type {Map<string, {version: string, content: unknown}>} */
const arrived = new Map();
Object.assign(window, {
  inclmapData: (/** @type {string} */ name, /** @type {string} */ version, /** @type {unknown} */ content) =>
    arrived.set(name, {version, content}),
});

/**
 * @param {string} name
 * @param {string} query
 * @returns {Promise<{version: string, content: unknown}>}
 */
function runScript(name, query) {
  return new Promise((resolve, reject) => {
    const script = make('script', {src: `${siteUrl}data/${name}.js?${query}`});
    script.onload = script.onerror = () => {
      const part = arrived.get(name);
      arrived.delete(name);
      script.remove();
      if (part)
        resolve(part);
      else
        reject(new Error(`Could not load data/${name}.js.`));
    };
    document.head.append(script);
  });
}

/**
 * A function that calls @start once, and again only if that failed.
 * @template T
 * @param {() => Promise<T>} start
 * @returns {() => Promise<T>}
 */
export function once(start) {
  /** @type {Promise<T> | undefined} */
  let result;
  return () => result ??= start().catch((error) => {
    result = undefined;
    throw error;
  });
}

// No cache has seen this URL. So the data is always today's, yet pages need not name its version,
// which would have every change rewrite them all.
const loadVersion = once(async () => (await runScript('version', String(Date.now()))).version);

/**
 * @template {keyof Parts} Name
 * @param {Name} name
 * @returns {() => Promise<Parts[Name]>}
 */
function loader(name) {
  return once(async () => {
    const wanted = await loadVersion();
    const {version, content} = await runScript(name, wanted);
    if (version !== wanted)
      throw new Error(CHANGED);
    return /** @type {Parts[Name]} */ (content);
  });
}

export const loadPaths = loader('paths');
export const loadGraphData = loader('graph');
export const loadTables = loader('tables');
