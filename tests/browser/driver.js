// What the tests of the site share: a browser, pages to open in it, and ways to read them.
// They run in the folder where browser.bats has built the sites. FIREFOX, if set, is used instead of
// CHROMIUM, and only for the main tests.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {readFileSync, readdirSync} from 'node:fs';
import {after, afterEach, test as anyTest} from 'node:test';
import {pathToFileURL} from 'node:url';

import puppeteer from 'puppeteer-core';

export const ODD = 'src/<img src=x onerror=alert(1)>&amp;".h';
export const DEEP = '</script>/größe 50%#1.h';
export const PHONE = {width: 390, height: 700, deviceScaleFactor: 2, hasTouch: true, isMobile: true};

// Puppeteer loses track of a page that Firefox has kept in memory for Back.
const FIREFOX_SETTINGS = {'browser.sessionhistory.max_total_viewers': 0};

const firefox = process.env.FIREFOX;
export const mainTest = anyTest;
export const test = firefox ? () => {} : anyTest;

const browser = await puppeteer.launch(firefox ? {browser: 'firefox', executablePath: firefox, extraPrefsFirefox: FIREFOX_SETTINGS}
  : {executablePath: process.env.CHROMIUM, pipe: true, args: ['--no-sandbox', '--disable-gpu']});
const faults = [];
after(() => browser.close());
afterEach(() => assert.deepEqual(faults.splice(0), []));

// One tab does for all tests, since a new one costs more than most of them.
const tab = firefox ? await browser.newPage() : (await browser.pages())[0]; // Firefox's first has no focus
tab.on('pageerror', (error) => faults.push(error.message));
tab.on('dialog', (dialog) => faults.push(dialog.message()));
tab.on('request', (request) => /^(file:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()));

export const inclmap = (...words) => execFileSync('inclmap', words, {encoding: 'utf8', stdio: 'pipe'});
export const url = (path) => pathToFileURL(path).href;

// What a site's data/paths.js holds.
export function pathsOf(site) {
  return JSON.parse(/\{.*\}/s.exec(readFileSync(`${site}/data/paths.js`, 'utf8'))[0]);
}

// The page of a file or folder, below the site's top.
export function pageOf(site, path) {
  const {files, filePages, folders, folderPages} = pathsOf(site);
  assert(files.includes(path) || folders.includes(path), `${site} has no ${path}`);
  return files.includes(path) ? `files/${filePages[files.indexOf(path)]}.html`
    : `folders/${folderPages[folders.indexOf(path)]}.html`;
}

export const urlOf = (site, path) => url(`${site}/${pageOf(site, path)}`);
export const allPages = (site) => readdirSync(site, {recursive: true}).filter((name) => name.endsWith('.html')).sort();

export async function open(address, {viewport = {width: 1400, height: 900}, scheme = 'light', scripts = true} = {}) {
  if (!firefox) {
    await tab.setJavaScriptEnabled(scripts);
    await tab.emulateMediaFeatures([{name: 'prefers-color-scheme', value: scheme}]);
  }
  await tab.setViewport(viewport);
  if (tab.url().split('#')[0] === address.split('#')[0]) // or it would count as a reload
    await tab.goto('about:blank');
  await tab.goto(address);
  return tab;
}

// Wait until @read gives @expected.
export async function eventually(read, expected) {
  for (const end = Date.now() + 20000; ;) {
    try {
      return (expected instanceof RegExp ? assert.match : assert.deepEqual)(await read(), expected);
    } catch (error) {
      if (Date.now() > end)
        throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

// The text of each element that is shown, on one line.
export const texts = (selector) => tab.$$eval(selector, (all) => all.filter((one) => one.checkVisibility())
  .map((one) => (one.innerText ?? one.textContent).replace(/\s+/g, ' ').trim()));
export const shows = (selector, expected) => eventually(() => texts(selector), expected);
export const arrivesAt = (title) => eventually(() => tab.evaluate(() => document.readyState === 'complete' && document.title), title);

// The selector of the box or arrow whose title starts so, in a page with scripts.
export const part = (within, title) => `${within} svg a[aria-description^=${JSON.stringify(title)}]`;

// Puppeteer's own click asks for client rectangles, which Firefox gets wrong inside an SVG.
export async function pointAt(selector, action = 'click') {
  const [x, y] = await tab.$eval(selector, async (element) => {
    element.closest('figure').scrollLeft += element.getBoundingClientRect().left - innerWidth / 4;
    scrollBy(0, element.getBoundingClientRect().top - innerHeight / 2);
    // Input is aimed by what was last painted.
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const {left, top, width, height} = element.getBoundingClientRect();
    return [left + width / 2 - visualViewport.offsetLeft, top + height / 2 - visualViewport.offsetTop];
  });
  await (action === 'tap' ? tab.touchscreen.tap(x, y) : tab.mouse[action === 'hover' ? 'move' : 'click'](x, y));
}

// After a moment, so that the call returns before its page is gone.
export const goBack = () => tab.evaluate(() => { setTimeout(() => history.back(), 50); });

// Type into a field, replacing what it holds.
export async function fill(selector, text) {
  await tab.$eval(selector, (input, value) => {
    input.focus();
    input.value = value;
    input.dispatchEvent(new Event('input'));
  }, text);
}

// Open the list of all that a file's page reaches, filtered. Returns its selector.
export async function openList(way, filter = '') {
  const list = `#${way}-all`;
  await tab.$eval(list, (details) => { details.open = true; });
  await eventually(async () => (await texts(`${list} [role=status]`))[0], /^\d/);
  await fill(`${list} input`, filter);
  return list;
}
