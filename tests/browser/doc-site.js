// node doc-site.js FOLDER PAGE: serve a site that doc-sites.bats built, and click on PAGE's graph.
import assert from 'node:assert/strict';
import {once} from 'node:events';
import {readFile} from 'node:fs/promises';
import {createServer} from 'node:http';
import {extname, join} from 'node:path';

import {chromium} from 'playwright-core';

const [folder, path] = process.argv.slice(2);
const TYPES = {'.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript', '.png': 'image/png'};
const SHRINK = 'img { max-width: 100% !important; height: auto !important }';

// A link to a source gets no content, so that the browser stays on the page.
const server = createServer(async (request, response) => {
  const {pathname} = new URL(request.url, 'http://localhost');
  const body = await readFile(join(folder, pathname)).catch(() => null);
  response.writeHead(body ? 200 : pathname.startsWith('/source/') ? 204 : 404,
    {'content-type': TYPES[extname(pathname)] ?? 'application/octet-stream'});
  response.end(body);
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const origin = `http://127.0.0.1:${server.address().port}`;
const browser = await chromium.launch({executablePath: process.env.CHROMIUM});

// Scroll to where the picture shows a box, however it was scaled, and return that point.
function aim(area) {
  const image = document.querySelector('img[usemap]');
  const [left, top, right, bottom] = area.coords.split(',').map(Number);
  const point = () => {
    const shown = image.getBoundingClientRect();
    return {x: shown.left + (left + right) / 2 * shown.width / image.naturalWidth,
      y: shown.top + (top + bottom) / 2 * shown.height / image.naturalHeight};
  };
  const frame = image.closest('.inclmap');
  frame.scrollLeft += point().x - frame.getBoundingClientRect().left - frame.clientWidth / 2;
  scrollBy({top: point().y - innerHeight / 2, behavior: 'instant'});
  const {x, y} = point();
  return {x, y, href: area.href, hit: document.elementFromPoint(x, y) === area};
}

// Click on every box that is a link, and return those that the click misses.
async function misses(page) {
  const areas = await page.locator('area[href]').all();
  assert(areas.length >= 7);
  const missed = [];
  for (const area of areas) {
    const {x, y, href, hit} = await area.evaluate(aim);
    if (hit)
      await Promise.all([page.waitForResponse(href), page.mouse.click(x, y)]);
    else
      missed.push(href);
  }
  return missed;
}

try {
  const page = await browser.newPage();
  await page.route((url) => url.origin !== origin, (route) => route.abort());
  for (const width of [1400, 360]) {
    await page.setViewportSize({width, height: 800});
    await page.goto(`${origin}/${path}`);
    assert(await page.evaluate(() => document.querySelector('img[usemap]').naturalWidth >
      document.querySelector('.inclmap').clientWidth), 'the picture must be wider than the column');
    assert.deepEqual(await misses(page), [], `at ${width} px`);
    await page.addStyleTag({content: SHRINK});
    assert.deepEqual(await misses(page), [], `at ${width} px under ${SHRINK}`);
    assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
  // Without the fragment's own style the picture shrinks, and this check must notice.
  await page.locator('img[usemap]').evaluate((image) => image.removeAttribute('style'));
  assert.notDeepEqual(await misses(page), []);
} finally {
  await browser.close();
  server.close();
}
