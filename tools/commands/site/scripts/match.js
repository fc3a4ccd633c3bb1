// Which paths a reader means by what they type or paste.

/** @param {string} text */
export function folded(text) {
  return text.normalize('NFD').toLowerCase();
}

/**
 * The path in `#include <io/util.h>`, `.\src\util.h` or `src/util.h:12:3:`.
 * @param {string} text
 */
function bare(text) {
  const path = text.trim().replace(/^#\s*(include|import)\s*/, '');
  return (/^[<"'`]([^>"'`]+)[>"'`]?(\s+\/[/*].*)?$/.exec(path)?.[1] ?? path)
    .replace(/((:\d+){1,2}(:.*|,)?|#L\d+|\(\d+(,\d+)?\):?)$/, '')
    .replace(/[\\/]+(\.[\\/]+)*/g, '/')
    .replace(/^(\.{1,2}\/)+/, '');
}

/**
 * A test of whether a folded path holds every word of @text.
 * @param {string} text
 * @returns {(path: string) => boolean}
 */
export function filterFor(text) {
  const words = folded(bare(text)).split(/\s+/);
  return (path) => words.every((word) => path.includes(word));
}

/**
 * The positions of the paths that fit @text, best first: the very path; those that it ends with;
 * those that end with it; then those with its words, by how well the file's name fits.
 * @param {string[]} paths
 * @param {string[]} foldedPaths
 * @param {string} text
 */
export function rankPaths(paths, foldedPaths, text) {
  const wanted = folded(bare(text));
  const literal = text.trim();
  const ending = `/${wanted}`;
  const last = wanted.split(/[\s/]/).filter(Boolean).pop() ?? '';
  const holdsWords = filterFor(text);
  /** @param {string} path @param {number} i */
  const rank = (path, i) => {
    if (paths[i] === literal || path === wanted)
      return paths[i] === literal ? 0 : 1;
    if (wanted.endsWith(path) && wanted[wanted.length - path.length - 1] === '/')
      return 2;
    if (!holdsWords(path))
      return -1;
    const name = path.lastIndexOf('/', path.length - 2) + 1;
    return path.endsWith(ending) ? 3 : path.startsWith(last, name) ? 4 : path.includes(last, name) ? 5 : 6;
  };
  // One number for each, since those sort much faster than with a comparison function.
  const [LENGTHS, POSITIONS] = [2 ** 16, 2 ** 24];
  /** @type {number[]} */
  const keys = [];
  foldedPaths.forEach((path, i) => {
    const grade = rank(path, i);
    if (grade >= 0)
      keys.push((grade * LENGTHS + (grade === 2 ? LENGTHS - path.length : path.length)) * POSITIONS + i);
  });
  return wanted ? Array.from(new Float64Array(keys).sort(), (key) => key % POSITIONS) : [];
}
