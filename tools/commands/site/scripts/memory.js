// What a reader has opened and typed, kept for when they come Back.

const navigation = /** @type {PerformanceNavigationTiming | undefined} */ (
  performance.getEntriesByType('navigation')[0]);

/** @type {Record<string, () => unknown>} */
const savers = {};

/**
 * Browsers refuse storage where the reader has blocked it. The page then just starts afresh.
 * @template T
 * @param {(storage: Storage, key: string) => T} use
 */
function withStorage(use) {
  try {
    return use(sessionStorage, `inclmap ${location.pathname}`);
  } catch {
    return undefined;
  }
}

/** @type {Record<string, unknown>} */
const recalled = JSON.parse(
  (navigation?.type !== 'navigate' && withStorage((storage, key) => storage.getItem(key))) || '{}');

addEventListener('pagehide', () => withStorage((storage, key) => storage.setItem(key,
  JSON.stringify(Object.fromEntries(Object.entries(savers).map(([name, save]) => [name, save()]))))));

/**
 * Have @save called when the reader leaves. Returns what it gave then, if this is their return.
 * @template T
 * @param {string} name
 * @param {() => T} save
 */
export function keep(name, save) {
  savers[name] = save;
  return /** @type {T | undefined} */ (recalled[name]);
}
