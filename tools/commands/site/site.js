// @ts-check
// What pages gain from JavaScript: search, pictures that fit, and chains on hover or focus.
'use strict';
(() => {
  const MOST_RESULTS = 15;
  const SMALLEST_SCALE = 0.6; // below it text cannot be read, and the picture scrolls instead
  const top = new URL('.', /** @type {HTMLScriptElement} */ (document.currentScript).src);

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   * @param {(Node | string)[]} children
   * @returns {HTMLElementTagNameMap[Tag]}
   */
  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  /** @typedef {{path: string, lower: string, id: string}} Entry */

  /** @returns {Promise<Entry[]>} */
  function loadPaths() {
    return new Promise((resolve) => {
      /** @param {[string, string][]} rows */
      const inclmapPaths = (rows) => resolve(rows.map(([encoded, id]) => {
        const path = decodeURIComponent(encoded);
        return {path, lower: path.toLowerCase(), id};
      }));
      Object.assign(window, {inclmapPaths});
      document.head.append(make('script', {src: new URL('paths.js', top).href}));
    });
  }

  /**
   * The paths that hold every word, those whose file name fits the last word best first.
   * @param {Entry[]} entries
   * @param {string[]} words
   * @returns {Entry[]}
   */
  function find(entries, words) {
    const last = words[words.length - 1];
    return entries
      .filter((entry) => words.every((word) => entry.lower.includes(word)))
      .map((entry) => {
        const name = entry.lower.slice(entry.lower.lastIndexOf('/') + 1);
        const rank = [name === last, name.startsWith(last), name.includes(last), true].indexOf(true);
        return {entry, rank, length: name.length};
      })
      .sort((a, b) => a.rank - b.rank || a.length - b.length)
      .map(({entry}) => entry);
  }

  /**
   * Arrows walk the results, Enter opens the first, Escape clears, and / leads here.
   * @param {HTMLElement} box
   * @param {HTMLInputElement} input
   * @param {() => Promise<void>} update
   */
  function addSearchKeys(box, input, update) {
    box.addEventListener('keydown', async (event) => {
      const stops = /** @type {HTMLElement[]} */ ([input, ...box.querySelectorAll('a')]);
      const step = {ArrowDown: 1, ArrowUp: -1}[event.key];
      if (step) {
        event.preventDefault();
        stops[stops.findIndex((stop) => stop === event.target) + step]?.focus();
      } else if (event.key === 'Escape') {
        input.value = '';
        input.focus();
        await update();
      } else if (event.key === 'Enter' && event.target === input) {
        await update();
        box.querySelector('a')?.click();
      }
    });
    document.addEventListener('keydown', (event) => {
      if (event.key === '/' && event.target !== input && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        input.focus();
      }
    });
  }

  /** @param {Element} header */
  function addSearch(header) {
    const input = make('input', {type: 'search', placeholder: 'Find a file', spellcheck: false});
    const list = make('ul', {});
    const status = make('p', {});
    const results = make('div', {className: 'results', hidden: true}, list, status);
    const box = make('div', {className: 'search'}, input, results);
    input.setAttribute('aria-label', 'Find a file');
    status.setAttribute('role', 'status');
    box.setAttribute('role', 'search');
    /** @type {Promise<Entry[]> | undefined} */
    let loading;
    const update = async () => {
      const entries = await (loading ??= loadPaths());
      const words = input.value.toLowerCase().replaceAll('\\', '/').split(/\s+/).filter(Boolean);
      const found = words.length ? find(entries, words) : [];
      list.replaceChildren(...found.slice(0, MOST_RESULTS).map(({path, id}) => {
        const cut = path.lastIndexOf('/') + 1;
        const href = new URL(`files/${id}.html`, top).href;
        return make('li', {}, make('a', {href}, make('span', {}, path.slice(0, cut)), path.slice(cut)));
      }));
      status.textContent = found.length > MOST_RESULTS ? `${MOST_RESULTS} of ${found.length} files`
        : `${found.length} ${found.length === 1 ? 'file' : 'files'}`;
      results.hidden = !words.length;
    };
    input.addEventListener('input', update);
    // Safari does not focus a clicked link, and the list would close before the click lands.
    results.addEventListener('mousedown', (event) => event.preventDefault());
    addSearchKeys(box, input, update);
    header.append(box);
  }

  /**
   * Browsers do not scale a map with its picture, so shrink both.
   * @param {HTMLElement} frame
   * @param {HTMLImageElement} image
   * @param {HTMLAreaElement[]} areas
   */
  function addFitting(frame, image, areas) {
    const width = Number(image.getAttribute('width'));
    const height = Number(image.getAttribute('height'));
    const boxes = areas.map((area) => area.coords.split(',').map(Number));
    const button = make('button', {type: 'button'});
    let actual = false;
    const fit = () => {
      const fitted = Math.min(1, Math.max(SMALLEST_SCALE, frame.clientWidth / width));
      const scale = actual ? 1 : fitted;
      image.style.width = `${width * scale}px`;
      image.style.height = `${height * scale}px`;
      areas.forEach((area, i) => {
        area.coords = boxes[i].map((value) => Math.round(value * scale)).join();
      });
      button.hidden = fitted === 1;
      button.textContent = actual ? 'Shrink' : 'Actual size';
    };
    button.addEventListener('click', () => {
      actual = !actual;
      fit();
    });
    frame.parentElement?.querySelector('figcaption')?.append(button);
    window.addEventListener('resize', fit);
    fit();
    const [left, , right] = areas[0].coords.split(',').map(Number); // the root
    frame.scrollLeft = (left + right - frame.clientWidth) / 2;
  }

  /**
   * The chain between the page's file and what @area stands for, read from the lists below.
   * @param {Element} section
   * @param {HTMLAreaElement} area
   * @returns {string}
   */
  function chainOf(section, area) {
    const href = area.getAttribute('href');
    const entry = href?.startsWith('#') ? document.getElementById(href.slice(1))
      : [...section.querySelectorAll('li[id] > a')]
        .find((link) => link.getAttribute('href') === href)?.parentElement;
    if (!entry)
      return '';
    const nearest = entry.querySelector(':scope > p > b')?.firstChild?.textContent?.trim();
    const via = entry.querySelector('.via')?.textContent?.split(' → ') ?? [];
    const ends = [document.title, nearest ?? area.dataset.title];
    if (section.id === 'included-by')
      ends.reverse();
    return (nearest ? 'The nearest:\n' : '') + [ends[0], ...via, ends[1]].join('\n→ ');
  }

  /**
   * @param {HTMLElement} frame
   * @param {HTMLAreaElement[]} areas
   * @param {Element} section
   */
  function addTips(frame, areas, section) {
    const ring = make('div', {className: 'ring', hidden: true});
    const tip = make('div', {className: 'tip', hidden: true, id: `${section.id}-tip`});
    const hide = () => { ring.hidden = tip.hidden = true; };
    /** @param {HTMLAreaElement} area @param {boolean} reveal */
    const show = (area, reveal) => {
      const [left, upper, right, lower] = area.coords.split(',').map(Number);
      Object.assign(ring.style, {
        left: `${left}px`, top: `${upper}px`, width: `${right - left}px`, height: `${lower - upper}px`,
      });
      tip.replaceChildren(make('b', {}, area.dataset.title ?? ''), chainOf(section, area));
      ring.hidden = tip.hidden = false;
      if (reveal)
        ring.scrollIntoView({block: 'nearest', inline: 'nearest'});
      const box = ring.getBoundingClientRect();
      const {clientWidth, clientHeight} = document.documentElement;
      const above = box.top - tip.offsetHeight - 8;
      const fitsBelow = box.bottom + tip.offsetHeight + 8 < clientHeight || above < 0;
      tip.style.left = `${scrollX + Math.max(8, Math.min(box.left, clientWidth - tip.offsetWidth - 8))}px`;
      tip.style.top = `${scrollY + (fitsBelow ? box.bottom + 8 : above)}px`;
    };
    for (const area of areas) {
      area.dataset.title = area.title; // or the browser's own tooltip would cover ours
      area.removeAttribute('title');
      area.setAttribute('aria-describedby', tip.id);
      area.addEventListener('mouseenter', () => show(area, false));
      area.addEventListener('focus', () => show(area, area.matches(':focus-visible')));
      area.addEventListener('mouseleave', hide);
      area.addEventListener('blur', hide);
    }
    document.addEventListener('keydown', (event) => event.key === 'Escape' && hide());
    frame.append(ring);
    section.append(tip);
  }

  document.querySelectorAll('header').forEach(addSearch);
  for (const section of document.querySelectorAll('section')) {
    const frame = /** @type {HTMLElement | null} */ (section.querySelector('.inclmap'));
    const image = frame?.querySelector('img');
    if (!frame || !image)
      continue;
    const areas = [...frame.querySelectorAll('area')];
    addFitting(frame, image, areas);
    addTips(frame, areas, section);
  }
})();
