// node update.js FOLDER: look at the site that update-changes.bats edited and updated.
import assert from 'node:assert/strict';
import {pathToFileURL} from 'node:url';

import {chromium} from 'playwright-core';

const folder = pathToFileURL(`${process.argv[2]}/`);
const browser = await chromium.launch({executablePath: process.env.CHROMIUM});
const page = await browser.newPage();
const open = (name) => page.goto(new URL(name, folder).href);
const listed = () => page.locator('.textblock > code').allInnerTexts();
const links = (selector) =>
  page.locator(selector).evaluateAll((all) => all.map((link) => link.getAttribute('href')));

// Unfold the page's only graph, and click the middle of the box that leads to `name`.
async function follow(name) {
  const picture = page.locator('img[usemap]');
  assert.equal(await picture.isVisible(), false);
  await page.locator('.dynheader').click();
  await picture.waitFor();
  const coords = await page.locator(`area[href="${name}"]`).getAttribute('coords');
  const [left, top, right, bottom] = coords.split(',').map(Number);
  const {x, y} = await picture.boundingBox();
  await page.mouse.click(x + (left + right) / 2, y + (top + bottom) / 2);
  await page.waitForURL(new URL(name, folder).href);
}

try {
  await open('a_8c.html');
  assert.deepEqual(await listed(), ['#include "d.h"', '#include "gone.h"', '#include "e.h"']);
  assert.deepEqual(await links('.textblock > code a'), ['d_8h_source.html', 'e_8h_source.html']);
  assert.deepEqual(await links('area[href]'), ['d_8h.html', 'e_8h.html']);
  await follow('d_8h.html');
  await follow('a_8c.html');
  for (const name of ['gone_8h.html', 'c_8h.html']) {
    await open(name);
    assert.deepEqual(await listed(), []);
    assert.equal(await page.locator('img[usemap], .dynheader').count(), 0);
  }
} finally {
  await browser.close();
}
