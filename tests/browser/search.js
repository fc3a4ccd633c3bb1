// The search box.
import assert from 'node:assert/strict';
import {renameSync} from 'node:fs';

import {ODD, arrivesAt, eventually, fill, goBack, mainTest, open, shows, test, texts, url} from './driver.js';

const BOX = '.search input';
const first = async () => (await texts('.results a'))[0];

mainTest('an exact path comes first, and the keys reach every result', async () => {
  const page = await open(url('names/index.html'));
  await page.keyboard.press('/');
  await page.keyboard.type('config.h');
  await shows('.results p', ['61 results']);
  assert.equal(await first(), 'config.h');
  for (let i = 0; i < 62; i++)
    await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await arrivesAt('arch/a60/config.h');
});

test('scrolling reaches every result', async () => {
  const page = await open(url('names/index.html'));
  await fill(BOX, 'config');
  await shows('.results p', ['61 results']);
  await page.$eval('#found', (list) => list.scrollTo(0, list.scrollHeight));
  await eventually(async () => (await texts('.results a')).length, 61);
});

mainTest('paths are taken as people paste them', async () => {
  await open(url('names/index.html'));
  for (const [pasted, path] of [
    ['./src/util.h', 'src/util.h'], ['<io/util.h>', 'src/io/util.h'], ['/home/me/project/src/util.h', 'src/util.h'],
    ['#include "io/util.h" // why', 'src/io/util.h'], ['..\\src\\util.h:12:3: error: no', 'src/util.h'],
    ['caf\u00e9', 'cafe\u0301.h'], ['https://example.org/blob/main/src/io/util.h#L7', 'src/io/util.h'],
    ['SRC UTIL', 'src/util.h'], ['src/io/', 'src/io/'], ['no such thing', undefined]]) {
    await fill(BOX, pasted);
    await eventually(first, path);
  }
});

mainTest('a click opens a result, and after Back the search goes on', async () => {
  const page = await open(url('site/index.html'));
  for (const key of ['/', 'ArrowDown']) {
    await fill(BOX, 'onerror');
    await eventually(first, ODD);
    await page.click('.results a');
    await arrivesAt(ODD);
    await goBack();
    await arrivesAt('A <b>&</b> B');
    await page.$eval(BOX, (input, focus) => input[focus ? 'focus' : 'blur'](), key !== '/');
    await page.keyboard.press(key);
    await eventually(first, ODD);
  }
});

test('typing goes on after ArrowDown, and the Enter that ends a composition opens nothing', async () => {
  const page = await open(url('site/index.html'));
  await fill(BOX, 'part');
  await page.keyboard.press('ArrowDown');
  await shows('.results [aria-selected]', ['lib/net/part1.h']);
  await page.keyboard.type('4');
  await shows('.results p', ['11 results']);
  const client = await page.createCDPSession();
  await client.send('Input.imeSetComposition', {text: '2', selectionStart: 1, selectionEnd: 1});
  await shows('.results a', ['lib/net/part42.h']);
  await client.send('Input.dispatchKeyEvent', {type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229});
  await client.send('Input.insertText', {text: '3'});
  await page.keyboard.press('Enter');
  await arrivesAt('lib/net/part43.h');
});

test('a failed load says so, and the next key tries again', async () => {
  const page = await open(url('names/index.html'));
  renameSync('names/data/paths.js', 'away.js');
  try {
    await fill(BOX, 'caf');
    await shows('.results p', ['Could not load data/paths.js.']);
  } finally {
    renameSync('away.js', 'names/data/paths.js');
  }
  await page.keyboard.type('e');
  await shows('.results a', ['cafe\u0301.h']);
});
