// Gives each part of a page its behaviour.
import {all} from './elements.js';
import {Direction} from './file-page.js';
import {Arrows} from './folder-page.js';
import {keep} from './memory.js';
import {Picture} from './picture.js';
import {Search} from './search.js';
import {SortedTable} from './tables.js';

async function start() {
  all(document, 'header').forEach((header) => new Search(header));
  const parts = [
    ...all(document, 'section').filter((section) => all(section, '.all').length).map((section) => new Direction(section)),
    ...all(document, '.arrows').flatMap((details) => all(document, 'figure')
      .filter((figure) => figure.querySelector(`[href="#${details.id}"]`))
      .map((figure) => new Arrows(/** @type {HTMLDetailsElement} */ (details), new Picture(figure)))),
    ...all(document, '#tables section').map((section) => new SortedTable(section)),
  ];

  // The browser goes back to the old place too early: the lists above it are still to come.
  const folds = /** @type {HTMLDetailsElement[]} */ (all(document, 'details:not([id])'));
  const left = keep('page', () => ({top: scrollY, open: folds.map(({open}) => open)}));
  folds.forEach((details, i) => {
    details.open = left?.open[i] ?? details.open;
  });
  await Promise.all(parts.map((part) => part.restore()));
  if (left)
    scrollTo(0, left.top);
}

start();
