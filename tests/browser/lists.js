// What file pages and the index say: chains, complete lists, conditions, cycles and rankings.
import assert from 'node:assert/strict';

import {
  arrivesAt, eventually, fill, goBack, mainTest, open, openList, part, pointAt, shows, test, texts, url, urlOf,
} from './driver.js';

mainTest('a file that is only counted in a box has its chain, and so has a system header', async () => {
  await open(urlOf('site', 'src/main.c'));
  const list = await openList('includes', 'part50');
  await shows(`${list} .chain li`, ['src/main.c', 'src/app.h', 'lib/net/all.h', 'lib/net/part50.h']);
  await fill(`${list} input`, '<string.h>');
  await shows(`${list} .chain li`, ['src/main.c', 'src/app.h', 'lib/net/all.h', '<string.h>']);
});

mainTest('a folded box lists all its files', async () => {
  const page = await open(urlOf('crowd', 'core.h'));
  await pointAt(part('#included-by', 'many/: '));
  const [count] = (await page.$eval(part('#included-by', 'many/: '), (box) => box.getAttribute('aria-description'))).match(/\d+/);
  assert(count > 1000);
  await shows('#included-by-all [role=status]', [`${Number(count).toLocaleString('en')} files`]);
  await page.click('#included-by-all > button');
  const names = await page.$$eval('#included-by-all li a', (links) => links.map((link) => link.textContent));
  assert.equal(new Set(names.filter((name) => name.startsWith('many/'))).size, Number(count));
  await shows('#included-by-all > button', []);
});

mainTest('the keyboard scrolls to a box far down a picture', async () => {
  const page = await open(urlOf('crowd', 'core.h'), {viewport: {width: 1400, height: 400}});
  await page.focus('#includes summary');
  for (let i = 0; i < 60 && !await page.$('.folded:focus'); i++)
    await page.keyboard.press('Tab');
  const {top, bottom} = await page.$eval('.folded:focus', (box) => box.getBoundingClientRect().toJSON());
  assert(top >= 0 && bottom <= 401);
});

mainTest('Back returns to the open list, its filter, its chain and the place', async () => {
  const page = await open(urlOf('site', 'src/main.c'));
  const list = await openList('includes', 'part');
  const row = `${list} > ul > li:nth-child(45)`;
  await page.click(`${row} button`);
  const state = () => page.$eval(row, (item) => [item.innerText, Math.round(item.getBoundingClientRect().top)]);
  const before = await state();
  await page.click(`${row} > a`);
  await arrivesAt('lib/net/part5.h');
  await goBack();
  await arrivesAt('src/main.c');
  await eventually(state, before);
  assert.match(before[0], /all\.h/);
});

test('a file is conditional only if every way to it is', async () => {
  await open(urlOf('conditions', 'main.c'));
  assert((await texts('#includes td')).includes('log.h always, through node.h; here if defined(DEBUG)'));
  await shows(`${await openList('includes')} > ul > li`,
    ['why log.h', 'why node.h', 'why win.h if defined(_WIN32)', 'why winsock.h if defined(_WIN32)', 'why config.h ambiguous']);
  await open(urlOf('conditions', 'winsock.h'));
  await shows(`${await openList('included-by', 'main')} > ul > li`,
    ['why main.c if defined(_WIN32) main.c:6 if defined(_WIN32) win.h:1 winsock.h']);
});

test('both ends of an ambiguous include know of each other', async () => {
  await open(urlOf('conditions', 'main.c'));
  assert((await texts('#includes td')).includes('config.h ambiguous may be a/config.h or b/config.h'));
  await open(urlOf('conditions', 'a/config.h'));
  await shows('#included-by :is(p, summary, li)', ['No file for certain.',
    'Lines that may include it as “config.h”, a name that fits several files (1)', 'main.c:8']);
});

test('each file leads to its cycle, with all its files, however many and long they are', async () => {
  await open(urlOf('crowd', 'pair/b59.h'));
  await shows('.jump .cycle', ['Part of an include cycle']);
  await shows('#cycles .chain li', ['pair/a59.h', 'pair/b59.h', 'pair/a59.h']);
  const page = await open(urlOf('crowd', 'ring/r30.h'));
  await page.click('#cycles a');
  await arrivesAt('Cycles');
  assert.equal(new Set(await texts(':target li')).size, 50);
});

test('a header that includes itself says so throughout', async () => {
  await open(urlOf('crowd', 'self.h'));
  await shows('.jump .cycle, section > p, #includes td', ['Includes itself', 'Itself, and no other file of the project.',
    'self.h this file itself', 'Itself, and no other file of the project.']);
});

test('the index has every top folder, and ranks files by all that reach them', async () => {
  await open(url('crowd/index.html'));
  assert.equal((await texts('#contents li a')).length, 44);
  await shows('#included > p:first-of-type', ['By how many files include each in all.']);
  assert.deepEqual((await texts('#included tbody tr')).slice(0, 2), ['base.h 1 1,101', 'core.h 1,100 1,100']);
});

mainTest('a table has all its rows, sorts by any column, and filters', async () => {
  const page = await open(url('crowd/tables.html'));
  const first = async () => (await texts('#included tbody tr'))[0];
  await shows('#included [role=status]', ['213 rows']);
  await page.click('#included th:nth-child(2) button');
  await eventually(first, 'core.h 1,100 1,100');
  await page.click('#included th:nth-child(1) button');
  await eventually(first, 'base.h 1 1,101');
  await page.click('#included th:nth-child(1) button');
  await eventually(first, 'top9/x.h 1 1');
  await fill('#included input', 'r49');
  await shows('#included tbody tr', ['ring/r49.h 1 49']);
});
