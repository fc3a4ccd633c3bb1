// A picture from -Tsvg_incl: its boxes and arrows, and what lights up under the pointer or focus.
import {make} from './elements.js';

const TIP_GAP = 8;

/**
 * @typedef {object} Part
 * @property {SVGGraphicsElement} element
 * @property {string} title
 * @property {string} name the start of its text, without a count after it
 * @property {number[]} ends a box's number, which is its position in the library's graph plus 1; or those of an arrow's two boxes
 */

export class Picture {
  /** @param {HTMLElement} figure */
  constructor(figure) {
    this.figure = figure;
    /** @type {Part[]} */
    this.parts = [...figure.querySelectorAll('[data-node], [data-edge]')].map((found) => {
      const element = /** @type {SVGGraphicsElement} */ (found);
      const ends = (element.dataset.node ?? element.dataset.edge ?? '').split(' ')
        .map((node) => Number(node.slice('Node'.length)));
      const [title, text] = ['title', 'text'].map((tag) => element.querySelector(tag)?.textContent ?? '');
      return {element, title, name: text.split('  ')[0], ends};
    });
    this.boxes = this.parts.filter(({ends}) => ends.length === 1);
    this.arrows = this.parts.filter(({ends}) => ends.length === 2);
    this.tip = make('div', {class: 'tip', role: 'tooltip', hidden: ''});
    /** @type {Part | undefined} */
    this.current = undefined;
    figure.after(this.tip);
    document.addEventListener('keydown', (event) => event.key === 'Escape' && this.leave());
  }

  /**
   * Call @enter when the mouse or the keyboard comes to @part. A finger just follows the link.
   * @param {Part} part
   * @param {() => void} enter
   */
  watch(part, enter) {
    const {element, title} = part;
    const begin = () => {
      this.current = part;
      enter();
    };
    element.querySelector('title')?.remove(); // or the browser's own tooltip would cover ours
    if (element.tagName === 'a')
      element.setAttribute('aria-description', title);
    element.addEventListener('pointerenter', (event) => event.pointerType === 'touch' || begin());
    element.addEventListener('pointerleave', () => this.leave());
    if (element.tagName !== 'a')
      return; // in SVG, listening for focus would make it a stop for Tab
    element.addEventListener('focus', () => {
      if (!element.matches(':focus-visible'))
        return;
      this.scrollTo(part);
      begin();
    });
    element.addEventListener('blur', () => this.leave());
  }

  leave() {
    this.current = undefined;
    this.tip.hidden = true;
    this.light([]);
  }

  /**
   * Fade all but @parts; nothing if there are none.
   * @param {Part[]} parts
   */
  light(parts) {
    const lit = new Set(parts);
    this.figure.classList.toggle('faded', lit.size > 0);
    for (const part of this.parts)
      part.element.classList.toggle('lit', lit.has(part));
  }

  /**
   * Show @content below the current part, or above it if only there is room.
   * @param {(Node | string)[]} content
   */
  say(...content) {
    const {tip} = this;
    if (!this.current)
      return;
    const {element, ends} = this.current;
    const box = (ends.length > 1 && element.querySelector('text') || element).getBoundingClientRect();
    tip.replaceChildren(...content);
    tip.hidden = false;
    const {clientWidth, clientHeight} = document.documentElement;
    const above = box.top - tip.offsetHeight - TIP_GAP;
    const below = box.bottom + tip.offsetHeight + TIP_GAP < clientHeight || above < 0;
    const left = Math.min(box.left, clientWidth - tip.offsetWidth - TIP_GAP);
    tip.style.left = `${scrollX + Math.max(TIP_GAP, left)}px`;
    tip.style.top = `${scrollY + (below ? box.bottom + TIP_GAP : above)}px`;
  }

  /**
   * The two boxes, and the fewest arrows between them with the boxes that those pass.
   * @param {Part} from
   * @param {Part} to
   */
  route(from, to) {
    /** @type {Map<number, Part[]>} */
    const routes = new Map([[from.ends[0], [from]]]);
    for (const [number, parts] of routes)
      for (const arrow of this.arrows)
        if (arrow.ends[0] === number && !routes.has(arrow.ends[1]))
          routes.set(arrow.ends[1], [...parts, arrow, this.box(arrow.ends[1])]);
    return routes.get(to.ends[0]) ?? [from, to];
  }

  /** @param {number} number */
  box(number) {
    return /** @type {Part} */ (this.boxes.find(({ends}) => ends[0] === number));
  }

  /**
   * Scroll a picture that is wider than the window to @part.
   * @param {Part} part
   */
  centre(part) {
    const box = part.element.getBoundingClientRect();
    const frame = this.figure.getBoundingClientRect();
    if (box.left < frame.left || box.right > frame.right)
      this.figure.scrollLeft += (box.left + box.right - frame.left - frame.right) / 2;
  }

  /**
   * Firefox does not scroll to the right place for a link inside an SVG.
   * @param {Part} part
   */
  scrollTo(part) {
    const {top, bottom} = part.element.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight)
      scrollBy(0, (top + bottom - innerHeight) / 2);
    this.centre(part);
  }
}
