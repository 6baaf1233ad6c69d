// One daemon and one headless Chromium for a file of tests. Every page is watched: an error in its
// console, or a request to another host, fails its test.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { after } from 'node:test';

import { chromium } from 'playwright-core';

import { startDaemon } from '../support/daemon.js';

const PATIENCE = 60_000;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const places = process.env.PATH.split(path.delimiter).flatMap((folder) => names.map((name) => path.join(folder, name)));
  const found = process.env.LUOSHU_CHROMIUM ?? places.find(existsSync);
  assert.ok(found, 'Put chromium on PATH, or name a browser in LUOSHU_CHROMIUM.');
  return found;
}

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
});
export const daemon = await startDaemon();

after(async () => {
  await browser.close();
  await daemon.stop();
});

/**
 * Runs `use` on a page of a new profile. Chromium logs each refusal as an error, so a test that
 * provokes some lists their statuses in `refusals`.
 */
export async function visit(link, { origin = daemon.url, refusals = [], ...settings }, use) {
  const context = await browser.newContext({ locale: 'en-US', ...settings });
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (message) => {
    const isProvoked = refusals.some((status) => message.text().includes(`status of ${status}`));
    if (message.type() === 'error' && !isProvoked) faults.push(message.text());
  });
  page.on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol !== 'data:' && ![origin, daemon.url].includes(url.origin)) faults.push(`A request to ${url}`);
  });
  try {
    await page.goto(origin + link);
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const see = (page, text) => page.getByText(text).first().waitFor();

export async function askService(target) {
  const reply = await fetch(daemon.url + target);
  assert.equal(reply.status, 200, target);
  return reply.json();
}
