// For every file of a seeded project, the pages say what why, deps and cost do. SEED picks another.
import assert from 'node:assert/strict';
import {mkdirSync, writeFileSync} from 'node:fs';
import {dirname} from 'node:path';

import {eventually, inclmap, open, openList, pathsOf, test, texts, url, urlOf} from './driver.js';

let state = Number(process.env.SEED ?? 1);
const random = (limit) => (state = state * 48271 % 2147483647) % limit;
const range = (count) => [...Array(count).keys()];

// Guarded headers in five folders, with cycles, and includes that depend on the units' macros. There
// are more units than the browser takes at once, and one header that none of them reads.
function writeProject() {
  const headers = range(15).map((i) => `${['d', 'b/c', 'a', 'b', 'e'][i % 5]}/h${i}.h`);
  const system = range(3).map((i) => `s${i}.h`);
  const sources = range(7).map((i) => `src/u${i}.c`);
  const includes = (count, from) => range(count).map(() => {
    const target = random(6) ? headers[random(12) ? Math.min(14, from + random(6)) : random(15)] : system[random(3)];
    return random(3) ? `#include <${target}>\n` : `#${random(2) ? 'ifdef' : 'ifndef'} M${random(4)}\n#include <${target}>\n#endif\n`;
  }).join('');
  const write = (path, text) => {
    mkdirSync(dirname(path), {recursive: true});
    writeFileSync(path, `${text}/*${' '.repeat(random(5000))}*/\n`);
  };
  headers.forEach((path, i) => write(`project/${path}`, `#pragma once\n${includes(i < 14 ? 1 + random(3) : 0, i + 1)}`));
  system.forEach((name, i) => write(`system/${name}`, i < 2 ? `#include <s${i + 1}.h>\n` : ''));
  sources.forEach((path) => write(`project/${path}`, includes(2 + random(2), random(8))));
  write('project/a/unread.h', includes(2, 5));
  writeFileSync('project/compile_commands.json', JSON.stringify(range(70).map((i) => ({
    directory: `${process.cwd()}/project`,
    file: sources[i % 7],
    arguments: ['cc', '-I.', '-isystem', '../system', `-DUNIT${i}`, ...range(4).filter(() => !random(i % 7 + 2)).map((m) => `-DM${m}`),
      '-c', sources[i % 7]],
  }))));
}

writeProject();
writeFileSync('seeded.tsv', inclmap('list', '--detail', '--compiler', 'none', '--base', 'project', 'project'));
inclmap('site', 'seeded.tsv', '-o', 'seeded', '--fit=6', '--url-template', 'https://example.org/{path}#n{line}');
const {files, folders} = pathsOf('seeded');
const cost = JSON.parse(inclmap('cost', 'seeded.tsv', '--format=json', '--top=0'));

const nameOf = (path) => (files.includes(path) ? path : `<${path.split('/').pop()}>`);
const deps = (root, ...options) => inclmap('deps', 'seeded.tsv', '--root', root, ...options).split('\n').filter(Boolean).map(nameOf);
const size = (bytes) => (bytes < 1000 ? `${bytes} B` : `${((bytes + 0.001) / (bytes < 999500 ? 1e3 : 1e6)).toPrecision(3)} ${bytes < 999500 ? 'k' : 'M'}B`);

const chains = new Map();
function why(from, to) {
  if (!chains.has(`${from} ${to}`)) {
    const {includes} = JSON.parse(inclmap('why', from, to, 'seeded.tsv', '--format=json'));
    chains.set(`${from} ${to}`, [...includes.map(({file, line, condition}) =>
      `${nameOf(file)}:${line}${condition ? ` if ${condition}` : ''}`), to]);
  }
  return chains.get(`${from} ${to}`);
}

// In the page: each row's name and chain.
const rowsWithChains = (rows) => rows.map((row) => {
  if (!row.querySelector('.chain'))
    row.firstChild.click();
  return [row.children[1].textContent, [...row.querySelectorAll('li')].map((step) => step.textContent)];
});

// In the page: click on each folded box, and see what it counts and what it lists.
async function countsAndRows(boxes) {
  const pairs = [];
  for (const box of boxes) {
    box.dispatchEvent(new Event('click'));
    await new Promise((resolve) => setTimeout(resolve));
    pairs.push([Number(/\d+/.exec(box.ariaDescription.split('/: ').pop())), box.closest('section').querySelectorAll('.all > ul > li').length]);
  }
  return pairs;
}

async function checkCosts(page, file) {
  const header = cost.headers.find((row) => row.file === file);
  const [facts] = await texts('#cost');
  if (header)
    assert.match(facts, new RegExp(`^${size(header.size)}, read by ${header.units} units?\\. .* ${size(header.saves)} less`));
  const rows = await page.$$eval('#includes tbody tr', (all) => all.map(({cells}) =>
    [cells[0].textContent, cells[0].firstChild.href, cells[2]?.textContent ?? 'nothing']));
  for (const [line, href] of rows)
    assert.equal(href, `https://example.org/${file}#n${line}`);
  assert.deepEqual(rows.filter((row) => row[2] !== 'nothing').map(([line, , saves]) => [Number(line), saves]),
    cost.includes.filter((row) => row.file === file).sort((a, b) => a.line - b.line).map(({line, saves}) => [line, size(saves)]));
}

test('each page has the lists, chains and costs of the commands, and pictures that agree', async () => {
  let folded = 0;
  for (const file of files) {
    const page = await open(urlOf('seeded', file));
    await checkCosts(page, file);
    for (const way of ['includes', 'included-by']) {
      const expected = deps(file, '--direction', way, '--system');
      const own = expected.filter((name) => !name.startsWith('<'));
      assert.equal(Number(/(\d+)\D*$/.exec(await texts(`#${way} > p`))?.[1] ?? 0), own.length, file);
      const rows = await page.$(`#${way}-all`) ? await page.$$eval(`${await openList(way)} > ul > li`, rowsWithChains) : [];
      assert.deepEqual(rows, [...own, ...expected.filter((name) => !own.includes(name))]
        .map((other) => [other, way === 'includes' ? why(file, other) : why(other, file)]));
      const drawn = await page.$$eval(`#${way} a.file`, (boxes) => boxes.map((box) => box.getAttribute('aria-description')));
      assert.deepEqual(drawn.filter((name) => !own.includes(name)), [], `${file} draws what it does not list`);
      for (const [count, listed] of await page.$$eval(`#${way} svg :is(.folded, [href$="-all"])`, countsAndRows)) {
        assert.equal(listed, count, file);
        folded++;
      }
    }
    if (await page.$('#cost a')) {
      await page.click('#cost a');
      await eventually(() => texts('#included-by-all li > a:not(.chain a)'), deps(file, '--direction=included-by', '--units'));
    }
  }
  assert(folded > 10 && chains.size > 100 && [...chains.values()].some((chain) => chain.length > 4));
});

test('the index and the tables have the figures of cost', async () => {
  const page = await open(url('seeded/tables.html'));
  await eventually(async () => (await texts('[role=status]')).filter((text) => !text.endsWith('rows') && text !== '1 row'), []);
  await page.$$eval('section > button', (buttons) => buttons.forEach((button) => button.click()));
  const includes = cost.includes.map(({file, line, target, units, saves}) => `${file}:${line} ${nameOf(target)} ${units} ${size(saves)}`);
  assert.deepEqual(await texts('#includes tbody tr'), includes);
  assert.deepEqual(await texts('#headers tbody tr'),
    cost.headers.map((row) => `${nameOf(row.file)} ${size(row.size)} ${row.units} ${size(row.saves)}`));
  assert.deepEqual(await texts('#units tbody tr'), cost.heaviest_units.map((row) => `${row.file} ${row.files} ${size(row.total)}`));
  await open(url('seeded/index.html'));
  assert.match((await texts('#total'))[0], new RegExp(`${size(cost.total)} in ${cost.units} units`));
  assert.deepEqual(await texts('#includes tbody tr'), includes.slice(0, 10));
});

// In the page: click on each arrow, and see what it says and what it lists.
async function arrowsWithRows(arrows) {
  const found = [];
  for (const arrow of arrows) {
    const list = document.querySelector(arrow.getAttribute('href'));
    arrow.dispatchEvent(new Event('click'));
    while (list.querySelector('[role=status]').textContent === 'Loading…')
      await new Promise((resolve) => setTimeout(resolve));
    const rows = [...list.querySelectorAll('li')].map((row) => row.textContent);
    found.push({title: arrow.ariaDescription, count: Number(arrow.textContent), rows});
  }
  return found;
}

test('each arrow between folders lists as many includes as it counts, also where folders are joined', async () => {
  inclmap('site', 'seeded.tsv', '-o', 'joined', '--join', 'a,b');
  let arrows = 0;
  for (const address of ['seeded', 'joined'].flatMap((site) => [url(`${site}/index.html`), ...folders.map((one) => urlOf(site, one))])) {
    const page = await open(address);
    for (const {title, count, rows} of await page.$$eval('a[data-edge]', arrowsWithRows)) {
      const [, from, to] = /(.*?)\*? to (.*?)\*?:/.exec(title);
      assert.equal(rows.length, count, title);
      for (const row of address.includes('/joined/') ? [] : rows)
        assert.match(row, new RegExp(`^${from}.* → ${to}`));
      arrows++;
    }
  }
  assert(arrows > 20);
});
