// Pictures: their links under mouse, finger and keyboard, their look, and what lights up.
import assert from 'node:assert/strict';

import {DEEP, PHONE, arrivesAt, eventually, mainTest, open, part, pointAt, shows, test, texts, url, urlOf} from './driver.js';

const MAIN = urlOf('site', 'src/main.c');

// In the page: scroll to each box in turn, and see what lies under its middle.
function missedBoxes() {
  const boxes = [...document.querySelectorAll('a[data-node]')];
  const missed = boxes.filter((box) => {
    scrollBy(0, box.getBoundingClientRect().top - innerHeight / 2);
    box.closest('figure').scrollLeft += box.getBoundingClientRect().left - innerWidth / 4;
    const {left, top, width, height} = box.getBoundingClientRect();
    return document.elementFromPoint(left + width / 2, top + height / 2).closest('a') !== box;
  });
  return {many: boxes.length > 12, missed: missed.length, spills: document.documentElement.scrollWidth > innerWidth};
}

// The lit boxes by their first line, and how many arrows are lit.
const lit = (page) => page.evaluate(() => [
  ...[...document.querySelectorAll('.lit[data-node]')].map((box) => box.querySelector('text').textContent.split(' ')[0]).sort(),
  document.querySelectorAll('.lit[data-edge]').length]);

function contrast(...colours) {
  const [a, b] = colours.map((colour) => colour.match(/\d+/g).slice(0, 3).map((value) => value / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4))
    .reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05));
  return Math.max(a / b, b / a);
}

mainTest('a click on a box opens its page, in a wide and in a narrow window', async () => {
  for (const viewport of [undefined, {width: 500, height: 700}]) {
    const page = await open(MAIN, {viewport});
    assert.deepEqual(await page.evaluate(missedBoxes), {many: true, missed: 0, spills: false});
    await pointAt(part('#includes', 'src/ring.h'));
    await arrivesAt('src/ring.h');
  }
});

test('on a phone, a tap on the lowest box opens its page, and text stays readable', async () => {
  const page = await open(urlOf('site', 'src/win.h'), {viewport: PHONE});
  await pointAt('#included-by svg a[aria-description="src/main.c"]', 'tap');
  await arrivesAt('src/main.c');
  assert.deepEqual(await page.evaluate(missedBoxes), {many: true, missed: 0, spills: false});
  assert(await page.$eval('svg', (svg) => svg.getScreenCTM().a * svg.getAttribute('font-size')) > 10);
  const lowest = await page.$$eval('a.file', (boxes) => boxes
    .sort((a, b) => b.getBoundingClientRect().bottom - a.getBoundingClientRect().bottom)[0].getAttribute('aria-description'));
  await pointAt(part('#includes', lowest), 'tap');
  await arrivesAt(lowest);
});

mainTest('text is text, and stays in its box in any font', async () => {
  const page = await open(MAIN);
  for (const font of ['sans-serif', 'bold 15px monospace', 'italic 9px serif']) {
    const outside = await page.$$eval('[data-node] text', (all, style) => all.filter((text) => {
      text.style.font = style;
      const [inner, outer] = [text, text.parentNode.querySelector('.fill')].map((one) => one.getBoundingClientRect());
      return inner.left < outer.left || inner.right > outer.right;
    }).map((text) => text.textContent), font);
    assert.deepEqual(outside, []);
  }
  assert((await texts('svg text')).includes('main.c'));
  assert.equal(await page.$('img, image, canvas'), null);
});

test('one picture serves light and dark, with 3:1 contrast for lines and 4.5:1 for text', async () => {
  const papers = new Set();
  for (const [address, scheme] of [MAIN, url('site/index.html')].flatMap((one) => [[one, 'light'], [one, 'dark']])) {
    const page = await open(address, {scheme});
    const paper = await page.$eval('body', (body) => getComputedStyle(body).backgroundColor);
    const parts = await page.$$eval('[data-node], [data-edge]', (all) => all.map((one) => {
      const [shape, text] = ['.fill, path', 'text'].map((tag) => getComputedStyle(one.querySelector(tag) ?? one));
      return {line: shape.stroke, face: one.dataset.node && shape.fill, text: text.fill.replace('currentcolor', text.color)};
    }));
    assert(parts.length > 4);
    for (const {line, face, text} of parts)
      assert(contrast(line, paper) >= 3 && contrast(text, face ?? paper) >= 4.5, `${scheme}: ${line} ${face} ${text}`);
    papers.add(paper);
  }
  assert.equal(papers.size, 2);
});

mainTest('the mouse and the keyboard light a box\'s chain, and spell it out', async () => {
  let page = await open(MAIN);
  await pointAt(part('#includes', DEEP), 'hover');
  await shows('.tip li', ['src/main.c', 'src/app.h', 'src/ring.h', DEEP]);
  assert.deepEqual(await lit(page), ['app.h', 'deep.h', 'main.c', 'ring.h', 3]);
  await page.keyboard.press('Escape');
  await shows('.tip', []);
  assert.deepEqual(await lit(page), [0]);

  await page.mouse.move(0, 0);
  page = await open(urlOf('site', 'src/win.h'));
  for (let i = 0; await page.evaluate(() => document.activeElement.getAttribute('aria-description') !== 'src/main.c'); i++) {
    assert(i < 30, 'Tab never reaches the box');
    await page.keyboard.press('Tab');
  }
  await shows('.tip li', ['src/main.c', 'src/app.h if <b>WIN</b>', 'src/win.h']);
  assert.deepEqual(await lit(page), ['app.h', 'main.c', 'win.h', 2]);
  await page.keyboard.press('Enter');
  await arrivesAt('src/main.c');
});

test('without JavaScript, boxes, counts, neighbours and folders work, and focus is marked', async () => {
  const page = await open(MAIN, {scripts: false});
  assert.deepEqual(await page.evaluate(missedBoxes), {many: true, missed: 0, spills: false});
  assert.deepEqual(await texts('#includes > p'), ['8 files of the project directly, 62 in all.']);
  assert.deepEqual((await texts('#includes td')).slice(0, 3), ['src/app.h', '<stdio.h>', 'gone.h not found']);
  const outline = () => page.$eval('a[data-node]', (box) => getComputedStyle(box).outlineStyle);
  assert.equal(await outline(), 'none');
  for (let i = 0; i < 30 && !await page.$('a[data-node]:focus'); i++)
    await page.keyboard.press('Tab');
  assert.equal(await outline(), 'solid');
  await page.click('a.folder');
  await arrivesAt('lib/net/');
  assert.equal((await texts('#contents td a')).length, 51);
});

test('the branches of an #if ladder have different labels, and their conditions on hover', async () => {
  const page = await open(urlOf('conditions', 'ladder.c'));
  const labels = await page.$$eval('a.file', (boxes) => boxes.map((box) => box.lastElementChild.textContent));
  assert.equal(new Set(labels.filter((label) => !label.endsWith('.h'))).size, 4);
  assert.equal(await page.$('[data-edge] text'), null);
  await pointAt(part('#includes', 'linux.h'), 'hover');
  await shows('.tip li', ['ladder.c:6 if !defined(_WIN32) && !defined(__APPLE__) && defined(__linux__)', 'linux.h']);
});

mainTest('the index opens with the folder graph: a box goes down, and an arrow lists its includes', async () => {
  await open(url('site/index.html'));
  await pointAt(`${part('main', 'src/ to lib/')} text`);
  await shows('#arrows li', ['src/app.h → lib/net/all.h']);
  await open(url('site/index.html'));
  await pointAt(part('main', 'lib/net/:'));
  await arrivesAt('lib/net/');
  await eventually(async () => (await texts('svg text')).join(' '), /51 files.*src\/|src\/.*51 files/);
});

test('where one folder has nearly all files, the index shows its inside too', async () => {
  await open(url('names/index.html'));
  await shows('main > h2', ['Inside arch/']);
  await pointAt(`${part('main', 'arch/a1/ to src/')} text`);
  await shows('.arrows li', ['arch/a1/config.h → src/util.h']);
  await open(url('names/index.html'));
  await pointAt(part('main', 'arch/a1/:'));
  await arrivesAt('arch/a1/');
});
