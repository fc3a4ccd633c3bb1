// The site as it is published: behind a cache, and before the validator and axe-core.
import assert from 'node:assert/strict';
import {once} from 'node:events';
import {existsSync, readFileSync, readdirSync, writeFileSync} from 'node:fs';
import {createServer} from 'node:http';
import {extname} from 'node:path';

import {
  DEEP, ODD, PHONE, allPages, arrivesAt, eventually, fill, inclmap, mainTest, open, openList, pageOf, part, pointAt, shows, test,
  texts, url, urlOf,
} from './driver.js';

// With no Cache-Control and an old date, browsers keep what they get for weeks without asking.
async function serve(context, folder) {
  const types = {'.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript'};
  const requests = [];
  const server = createServer((request, response) => {
    const path = folder + new URL(request.url, 'http://localhost').pathname;
    requests.push(path);
    response.writeHead(existsSync(path) ? 200 : 404,
      {'content-type': types[extname(path)] ?? 'text/plain', 'last-modified': 'Mon, 01 Jan 2001 00:00:00 GMT'});
    response.end(existsSync(path) ? readFileSync(path) : '');
  }).listen(0, '127.0.0.1');
  context.after(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return {top: `http://127.0.0.1:${server.address().port}/`, requests};
}

function publish(folder, ...rows) {
  writeFileSync('served.tsv', `${rows.join('\n')}\n`);
  inclmap('site', 'served.tsv', '-o', folder);
}

mainTest('with a warm cache, a reload after a rerun has the new names, lists and picture', async (context) => {
  const folder = `served${process.pid}`;
  publish(folder, 'main.c\ta.h', 'a.h\told.h');
  const {top, requests} = await serve(context, folder);
  const page = await open(top + pageOf(folder, 'main.c'));
  await openList('includes');
  await fill('.search input', 'old');
  await eventually(async () => (await texts('.results a'))[0], 'old.h');
  await page.keyboard.press('Enter');
  await arrivesAt('old.h');
  await open(top + pageOf(folder, 'main.c'));
  await openList('includes');
  assert.equal(requests.filter((path) => path.endsWith('graph.js')).length, 1, 'the cache is not in use');

  publish(folder, 'main.c\ta.h', 'a.h\tnew.h', 'new.h\ta.h');
  await page.reload();
  await shows(`${await openList('includes')} li a`, ['a.h', 'new.h']);
  assert.equal((await page.$$('[data-node].cycle')).length, 2);
  await fill('.search input', '.h');
  await shows('.results a', ['a.h', 'new.h']);
  await page.click('.results a:last-child');
  await arrivesAt('new.h');
});

test('a page that was open during a rerun asks for a reload, and shows no mixed answer', async (context) => {
  publish('mixed', 'main.c\ta.h', 'a.h\tb.h');
  const {top} = await serve(context, 'mixed');
  for (const searchFirst of [true, false]) {
    const page = await open(top + pageOf('mixed', 'main.c'));
    await page.reload();
    if (searchFirst) {
      await fill('.search input', 'main');
      await shows('.results a', ['main.c']);
    }
    publish('mixed', 'main.c\ta.h', 'a.h\tb.h', ...searchFirst ? ['0.c\tb.h'] : ['b.h\tc.h']);
    await page.$eval('#includes-all', (details) => { details.open = true; });
    await eventually(async () => (await texts('#includes-all [role=status]'))[0], /has changed.*Reload/);
    await shows('#includes-all li', []);
  }
});

test('markup in names stays text, and links lead to every page and only to what is there', async () => {
  const page = await open(url('site/index.html'));
  const parse = (html, base) => {
    const parsed = new DOMParser().parseFromString(html, 'text/html');
    return {
      title: parsed.title,
      links: [...parsed.querySelectorAll('a')].map((link) => new URL(link.getAttribute('href'), base).href),
      ids: [...parsed.querySelectorAll('[id]')].map(({id}) => `${base}#${id}`),
      intruders: parsed.querySelectorAll('img, header b, em b, svg b, body script').length,
    };
  };
  const [found, titles, anchors, wanted] = [new Set([page.url()]), [], [], []];
  for (const address of found) {
    const {title, links, ids, intruders} = await page.evaluate(parse, readFileSync(new URL(address), 'utf8'), address);
    assert.equal(intruders, 0);
    titles.push(title);
    anchors.push(address, ...ids);
    wanted.push(...links.filter((link) => link.startsWith('file:')));
    wanted.forEach((link) => found.add(link.split('#')[0]));
  }
  assert.deepEqual(wanted.filter((link) => !anchors.includes(link)), []);
  assert.deepEqual([...found].sort(), allPages('site').map((name) => url(`site/${name}`)).sort());
  assert.deepEqual([ODD, DEEP, 'A <b>&</b> B'].filter((title) => !titles.includes(title)), []);
});

// Two fragments from `inclmap build`, in a page of their own.
function fragmentPage() {
  const parts = readdirSync('fragments').filter((name) => name.endsWith('incl.html'));
  assert.equal(parts.length, 2);
  writeFileSync('fragments/page.html', `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">
    <title>Both</title></head><body><main><h1>Both</h1>
    ${parts.map((name) => readFileSync(`fragments/${name}`, 'utf8')).join('')}</main></body></html>`);
  return 'fragments/page.html';
}

test('pages and fragments are valid HTML', async () => {
  const {HtmlValidate} = await import('html-validate');
  const validator = new HtmlValidate({root: true, extends: ['html-validate:standard', 'html-validate:document'],
    rules: {'require-sri': 'off'}}); // that rule is for scripts from other hosts
  const pages = ['site', 'conditions'].flatMap((site) => allPages(site).map((name) => `${site}/${name}`))
    .filter((path) => !/part\d\d?_h|name_\d/.test(path));
  assert(pages.length > 30);
  for (const path of [...pages, fragmentPage()]) {
    const {results} = await validator.validateFile(path);
    assert.deepEqual(results.flatMap(({messages}) => messages.map(({line, message}) => `${path}:${line}: ${message}`)), []);
  }
});

test('axe-core finds nothing, light and wide or dark and narrow, with lists and search open', async () => {
  const {default: axe} = await import('axe-core');
  const cases = [
    [url('site/index.html'), {}, async () => {
      await fill('.search input', 'app');
      await shows('.results a', ['src/app.h']);
    }],
    [urlOf('site', 'src/app.h'), {scheme: 'dark', viewport: PHONE}, () => openList('includes', 'ring')],
    [urlOf('conditions', 'main.c'), {}, () => openList('includes')],
    [urlOf('site', 'src/'), {scheme: 'dark'}, async (page) => {
      await pointAt(`${part('main', 'src/ to lib/')} text`);
      await shows('#arrows [role=status]', ['1 include']);
      await page.mouse.move(0, 0);
    }],
    [url('conditions/tables.html'), {viewport: PHONE}, () => shows('#units [role=status]', ['2 rows'])],
    [url('site/cycles.html'), {scheme: 'dark'}],
    [url(fragmentPage()), {}],
  ];
  for (const [address, options, prepare] of cases) {
    const page = await open(address, options);
    await prepare?.(page);
    await page.evaluate(axe.source);
    // Left to itself, axe fetches the style sheet again in a way that file:// refuses.
    const {violations} = await page.evaluate(() => window.axe.run({preload: false, resultTypes: ['violations']}));
    assert.deepEqual(violations.map(({id, nodes}) => `${address}: ${id}: ${nodes[0].html}`), []);
  }
});
