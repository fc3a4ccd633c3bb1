// node overview.js CHECK PAGE...: run one check on the pages that overview-pages.bats builds.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {pathToFileURL} from 'node:url';

import {chromium} from 'playwright-core';

const PICTURE = 'img[usemap], iframe[src$="incl.svg"]';
const FOLDER = /net\/: \d+ (other )?files/;

// With scroll bars, which take their share of the column.
const browser = await chromium.launch({executablePath: process.env.CHROMIUM, ignoreDefaultArgs: ['--hide-scrollbars']});
const page = await browser.newPage({viewport: {width: 1280, height: 800}, hasTouch: true});
const faults = [];
page.on('pageerror', (error) => faults.push(error));

async function open(path) {
  await page.goto('about:blank');
  await page.goto(pathToFileURL(path).href);
  if (await page.locator('.dynheader.closed').count()) await page.locator('.dynheader.closed').first().click();
  await page.locator(PICTURE).scrollIntoViewIfNeeded();
}

const svg = () => page.frameLocator(PICTURE);
const isSvg = async () => await page.locator('iframe[src$="incl.svg"]').count() > 0;

// The folded box's link, and its middle on the screen.
async function foldedBox() {
  if (await isSvg()) {
    const link = svg().locator('.folder a', {hasText: 'net/'});
    await link.scrollIntoViewIfNeeded();
    const box = await link.boundingBox();
    return {link, x: box.x + box.width / 2, y: box.y + box.height / 2};
  }
  const link = page.getByTitle(FOLDER);
  const [left, top, right, bottom] = (await link.getAttribute('coords')).split(',').map(Number);
  const picture = await page.locator(PICTURE).boundingBox();
  return {link, x: picture.x + (left + right) / 2, y: picture.y + (top + bottom) / 2};
}

async function listOpens(path, use) {
  await open(path);
  const link = page.getByRole('link', {name: /net\/part49\.h$/}).and(page.locator('details a'));
  assert.equal(await link.count(), 0);
  await page.evaluate(() => { window.notReloaded = true; });
  await use(await foldedBox());
  await link.waitFor();
  assert.ok(await page.evaluate(() => window.notReloaded));
  return link;
}

// How light the picture's paper and the page's are, from 0 to 1.
async function lightness() {
  const picture = await page.locator(PICTURE).boundingBox();
  const clip = {x: Math.ceil(picture.x) - 3, y: Math.ceil(picture.y) + 2, width: 6, height: 1};
  const grey = execFileSync('convert', ['png:-', '-depth', '8', 'gray:-'], {input: await page.screenshot({clip, animations: 'disabled'})});
  return {page: grey[0] / 255, picture: grey[5] / 255};
}

const checks = {
  async folded(path) {
    await listOpens(path, ({x, y}) => page.mouse.click(x, y));
    await listOpens(path, ({x, y}) => page.touchscreen.tap(x, y));
    const last = await listOpens(path, ({link}) => link.focus().then(() => page.keyboard.press('Enter')));
    await page.keyboard.press('Tab');
    assert.match(await page.evaluate(() => document.activeElement.outerHTML), /^<a .*net\/\w+\.h<\/a>$/);
    await last.click();
    await page.waitForURL(/part49_8h\.html$/);
    assert.match(await page.title(), /part49\.h/);

    await open(path);
    const meaning = page.getByText('A file that it includes directly');
    assert.ok(!await meaning.isVisible());
    await page.getByText('Key', {exact: true}).click();
    assert.ok(await meaning.isVisible());
    if (!await isSvg()) return;
    const widths = () => svg().locator('.edge path').evaluateAll((all) => all.map((one) => getComputedStyle(one).strokeWidth));
    const before = await widths();
    await (await foldedBox()).link.hover();
    assert.equal((await widths()).filter((width, i) => width !== before[i]).length, 1);
    assert.ok(await svg().locator('.node').evaluateAll((all) => all.every((one) => getComputedStyle(one).opacity === '1')));
  },

  async column(path) {
    await open(path);
    const {needed, room, window} = await page.locator(PICTURE).evaluate((picture) => ({
      needed: picture.offsetWidth, room: picture.parentElement.clientWidth,
      window: document.documentElement.scrollWidth,
    }));
    assert.ok(needed <= room && needed > room / 2 && window <= 1280, `${needed} px in ${room} of ${window}`);
  },

  async dark(argument) {
    const [path, expected] = argument.split('=');
    await page.emulateMedia({colorScheme: 'dark'});
    await open(path);
    if (await isSvg()) await svg().locator('.root').waitFor();
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({colorScheme});
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      const seen = await lightness();
      assert.equal(seen.page < 0.5, (expected === 'both' ? colorScheme : expected) === 'dark');
      assert.ok(Math.abs(seen.page - seen.picture) < 0.12, `${colorScheme}: ${JSON.stringify(seen)}`);
    }
  },
};

try {
  for (const argument of process.argv.slice(3)) {
    console.log(argument);
    await checks[process.argv[2]](argument);
  }
  assert.deepEqual(faults, []);
} finally {
  await browser.close();
}
