// node checks.js NAME: run one check on ./site and ./fragments, which browser.bats builds.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {readFileSync, readdirSync, writeFileSync} from 'node:fs';
import {pathToFileURL} from 'node:url';

import axe from 'axe-core';
import {HtmlValidate} from 'html-validate';
import {chromium} from 'playwright-core';

const ODD = 'src/<img src=x onerror=alert(1)>&amp;".h';
const DEEP = '</script>/größe 50%#1.h';

const url = (path) => pathToFileURL(path).href;
const inFolder = (folder) => readdirSync(folder).map((name) => `${folder}/${name}`);
const fileOf = (name, end) => inFolder('site/files').find((path) => path.includes(`/${name}-`) && path.endsWith(end));
const pageOf = (name) => url(fileOf(name, '.html'));
const area = (alt) => `area[alt=${JSON.stringify(alt)}]`;

const browser = await chromium.launch({executablePath: process.env.CHROMIUM});
const faults = [];

async function open(address, options = {}) {
  const page = await browser.newPage({viewport: {width: 1700, height: 1000}, ...options});
  page.on('pageerror', (error) => faults.push(error));
  page.on('dialog', (dialog) => faults.push(dialog.message()));
  page.on('requestfailed', (request) => request.failure().errorText.includes('ABORTED') || faults.push(request.url()));
  await page.route(/^https?:/, (route) => {
    faults.push(route.request().url());
    return route.abort();
  });
  await page.goto(address);
  return page;
}

// The boxes as Graphviz drew them, from the map file and not from the page under test.
function boxes(name, way) {
  return [...readFileSync(fileOf(name, `.${way}.map`), 'utf8').matchAll(/href="([^"]*)".*coords="([^"]*)"/g)]
    .map(([, href, coords]) => ({href, coords: coords.split(',').map(Number)}));
}

// Scroll to the middle of a box, and return where that is on the screen and the picture's scale.
function aim(page, way, [left, top, right, bottom]) {
  return page.evaluate(([way, x, y]) => {
    const image = document.querySelector(`#${way} img`);
    const scale = image.getBoundingClientRect().width / image.naturalWidth;
    const frame = image.closest('.inclmap');
    frame.scrollLeft = x * scale - frame.clientWidth / 2;
    scrollBy(0, image.getBoundingClientRect().top + y * scale - innerHeight / 2);
    const shown = image.getBoundingClientRect();
    return {x: shown.left + x * scale, y: shown.top + y * shown.height / image.naturalHeight, scale};
  }, [way, (left + right) / 2, (top + bottom) / 2]);
}

function contrast(one, other) {
  const [a, b] = [one, other].map((hex) => hex.match(/\w\w/g).map((pair) => parseInt(pair, 16) / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4))
    .reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05));
  return Math.max(a / b, b / a);
}

function fragmentPage() {
  const parts = inFolder('fragments').filter((path) => path.endsWith('incl.html'));
  assert.equal(parts.length, 2);
  writeFileSync('fragments/page.html', `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">
    <title>Both</title></head><body><main><h1>Both</h1>
    ${parts.map((path) => readFileSync(path, 'utf8')).join('')}</main></body></html>`);
  return 'fragments/page.html';
}

const checks = {
  async clicks() {
    const narrow = {viewport: {width: 400, height: 700}};
    for (const [options, shrunk] of [[{}, false], [narrow, true], [{deviceScaleFactor: 2}, false],
      [{...narrow, deviceScaleFactor: 2}, true], [{...narrow, javaScriptEnabled: false}, false]]) {
      const page = await open(pageOf('main_c'), options);
      const all = boxes('main_c', 'includes');
      const group = await page.locator(area('lib/net/: 50 other files')).getAttribute('href');
      assert(all.length > 12);
      for (const [i, {href, coords}] of all.entries()) {
        const {x, y, scale} = await aim(page, 'includes', coords);
        assert.equal(scale < 1, shrunk);
        assert.equal(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).getAttribute('href'), [x, y]), href);
        if (i % 5 && href !== group) // the browser's own hit test above is quicker than loading a page
          continue;
        await page.mouse.click(x, y);
        await page.waitForURL(new URL(href, pageOf('main_c')).href, {timeout: 20000});
        if (href.startsWith('#'))
          assert(await page.locator(href).isVisible());
        await page.goto(pageOf('main_c'));
      }
      assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      await page.close();
    }
    const page = await open(pageOf('main_c'), narrow);
    await page.getByRole('button', {name: 'Actual size'}).click();
    const {href, coords} = boxes('main_c', 'includes').find((box) => box.href.startsWith('ring_h'));
    const {x, y, scale} = await aim(page, 'includes', coords);
    assert.equal(scale, 1);
    await page.mouse.click(x, y);
    await page.waitForURL(new URL(href, pageOf('main_c')).href);
  },

  async chains() {
    const page = await open(pageOf('main_c'));
    const tip = page.locator('.tip:visible');
    const {coords} = boxes('main_c', 'includes').find((box) => box.href.startsWith('gr_'));
    const {x, y} = await aim(page, 'includes', coords);
    await page.mouse.move(x, y);
    assert.equal(await tip.innerText(), `${DEEP}\nsrc/main.c\n→ src/app.h\n→ src/ring.h\n→ ${DEEP}`);
    await page.keyboard.press('Escape');
    assert.equal(await tip.count(), 0);
    await page.locator(area('lib/net/: 50 other files')).focus();
    assert.match(await tip.innerText(), /src\/main.c\n→ src\/app.h\n→ lib\/net\/all.h\n→ lib\/net\/part1.h$/);

    await page.goto(pageOf('win_h'));
    for (let i = 0; await page.evaluate(() => document.activeElement.alt !== 'src/main.c'); i++) {
      assert(i < 30, 'Tab never reaches the box');
      await page.keyboard.press('Tab');
    }
    assert.equal(await tip.innerText(), 'src/main.c\nsrc/main.c\n→ src/app.h\n→ src/win.h');
    await page.keyboard.press('Enter');
    await page.waitForURL(pageOf('main_c'));
  },

  async search() {
    const page = await open(url('site/index.html'));
    await page.keyboard.press('/');
    await page.keyboard.type('NET part1');
    await page.getByText('11 files', {exact: true}).waitFor();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await page.waitForURL(pageOf('part10_h'));
    await page.getByRole('searchbox').fill('onerror');
    await page.locator('.results').getByText(ODD).click();
    await page.waitForURL(/onerror/);
    assert.equal(await page.title(), ODD);
    await page.getByRole('searchbox').fill('no such thing');
    await page.getByText('0 files', {exact: true}).waitFor();
    await page.getByRole('searchbox').fill('größe 50%');
    await page.keyboard.press('Enter');
    await page.waitForURL(/gr_/);
    assert.equal(await page.title(), DEEP);
  },

  async dark() {
    const dot = execFileSync('inclmap', ['graph', 'list.tsv', '--root=main.c', '--view=overview']);
    const sizes = [];
    for (const [colorScheme, prefix, end] of [['light', '', 'includes.png'], ['dark', 'dark_', 'dark.png']]) {
      const page = await open(pageOf('main_c'), {colorScheme});
      const [source, paper, ...size] = await page.evaluate(() => {
        const image = document.querySelector('img');
        return [image.currentSrc, getComputedStyle(document.body).backgroundColor, image.naturalWidth, image.naturalHeight];
      });
      const picture = new URL(source).pathname;
      assert(picture.endsWith(end));
      sizes.push(size);
      const corner = execFileSync('convert', [picture, '-format', '%[hex:p{0,0}]', 'info:']).toString().slice(0, 6);
      assert.deepEqual(corner.match(/../g).map((pair) => parseInt(pair, 16)), paper.match(/\d+/g).map(Number));
      const rows = execFileSync('gvpr', [`N { print(${prefix}color, " ", ${prefix}fontcolor, " ", ${prefix}fillcolor) }
        E { print(${prefix}color, " ", ${prefix}fontcolor, " ${corner}") }`], {input: dot}).toString().trim().split('\n');
      assert(rows.length > 20);
      for (const [line, text, fill] of rows.map((row) => row.split(' ')))
        assert(contrast(line, corner) >= 3 && contrast(text, fill) >= 4.5, `${line} ${text} ${fill}`);
    }
    assert.deepEqual(sizes[0], sizes[1]);
  },

  async accessible() {
    const pages = [url('site/index.html'), url(inFolder('site/folders')[0]), pageOf('main_c'), pageOf('app_h')];
    for (const options of [{colorScheme: 'light'}, {colorScheme: 'dark', viewport: {width: 400, height: 700}}]) {
      const page = await open(pages[0], options);
      for (const address of [...pages, url(fragmentPage())]) {
        await page.goto(address);
        await page.evaluate(() => document.querySelectorAll('details').forEach((details) => { details.open = true; }));
        if (address === pages[0]) {
          await page.getByRole('searchbox').fill('app');
          await page.locator('.results a').first().waitFor();
        } else if (address === pages[2]) {
          await page.locator(area('src/ring.h')).focus();
        }
        await page.evaluate(axe.source);
        // Left to itself, axe fetches the style sheet again in a way that file:// refuses.
        const {violations} = await page.evaluate(() => window.axe.run({preload: false}));
        assert.deepEqual(violations.map(({id, nodes}) => `${address}: ${id}: ${nodes[0].html}`), []);
      }
    }
  },

  async valid() {
    const validator = new HtmlValidate({root: true, extends: ['html-validate:standard', 'html-validate:document'],
      rules: {'require-sri': 'off'}}); // that rule is for scripts from other hosts
    const pages = ['site/index.html', ...inFolder('site/folders'), ...inFolder('site/files'), fragmentPage()]
      .filter((path) => path.endsWith('.html') && !/part\d\d/.test(path));
    assert(pages.length > 25);
    for (const path of pages) {
      const {results} = await validator.validateFile(path);
      assert.deepEqual(results.flatMap(({messages}) => messages.map(({line, message}) => `${path}:${line}: ${message}`)), []);
    }
  },

  async crawl() {
    const page = await open(url('site/index.html'));
    const found = new Set([page.url()]);
    const titles = [];
    const anchors = new Set();
    const wanted = new Set();
    for (const address of found) {
      if (/part\d\d/.test(address)) // they are all alike
        continue;
      await page.goto(address);
      const {title, links, ids, intruders} = await page.evaluate(() => ({
        title: document.title,
        links: [...document.links].map((link) => link.href).filter((href) => href.startsWith('file:')),
        ids: [...document.querySelectorAll('[id]')].map((element) => element.id),
        intruders: document.querySelectorAll('img:not([usemap]), header b, em b, body script').length,
      }));
      assert.equal(intruders, 0);
      titles.push(title);
      ids.forEach((id) => anchors.add(`${address}#${id}`));
      links.forEach((link) => found.add(link.split('#')[0]) && link.includes('#') && wanted.add(link));
    }
    assert.deepEqual([...wanted].filter((link) => !anchors.has(link)), []);
    assert.deepEqual(inFolder('site/files').filter((path) => path.endsWith('.html') && !found.has(url(path))), []);
    for (const title of [ODD, DEEP, 'A <b>&</b> B'])
      assert(titles.includes(title), title);
    await page.goto(pageOf('app_h'));
    assert.equal(await page.getByRole('link', {name: 'Source'}).getAttribute('href'), 'https://example.org/src/app.h');
    await page.goto(url('site/index.html'));
    assert.equal(await page.locator('#cycles li').innerText(), 'src/app.h → src/ring.h → src/app.h');
    assert.match(await page.locator('#includes tbody tr').first().innerText(), /^src\/main.c\s+10\s+65$/);
  },
};

try {
  await checks[process.argv[2]]();
  assert.deepEqual(faults, []);
} finally {
  await browser.close();
}
