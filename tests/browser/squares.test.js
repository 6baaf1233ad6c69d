// The views of magic squares, as a visitor uses them.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { press, see, visit } from './browser.js';

const entries = (page) => page.locator('.picture .entries text').allTextContents();

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFileSync(await file.path(), 'utf8');
}

// Runs the command on screen in a shell, as someone who copied it would.
async function runCommand(page) {
  return JSON.parse(execSync(await page.locator('.share pre').textContent(), { stdio: 'pipe' }));
}

test('build a square, watch it being made, and take it away', () =>
  visit('/', { refusals: [422] }, async (page) => {
    await page.getByLabel('Order', { exact: true }).fill('3');
    await page.keyboard.press('Enter');
    await page.getByRole('img', { name: '8 1 6; 3 5 7; 4 9 2' }).waitFor();
    assert.deepEqual((await runCommand(page)).square, [[8, 1, 6], [3, 5, 7], [4, 9, 2]]);

    await page.getByRole('slider').fill('4');
    assert.deepEqual(await entries(page), ['1', '3', '4', '2']);
    await see(page, 'The next cell is taken');
    await press(page, 'Play');
    await page.getByRole('img', { name: '; 3 5 ' }).waitFor();

    await page.getByLabel('Join the numbers').check();
    await page.reload();
    assert.equal((await page.locator('.trace').getAttribute('points')).split(' ').length, 9);
    assert.deepEqual((await download(page, 'Download CSV')).trim().split(/\s+/), ['8,1,6', '3,5,7', '4,9,2']);
    assert.match(await download(page, 'Download SVG'), /<svg /);

    await page.getByLabel('Order', { exact: true }).fill('4');
    await page.keyboard.press('Enter');
    await page.locator('form [role=alert]', { hasText: 'doubly-even' }).waitFor();
  }));

test('every method builds at the order that it suggests', () =>
  visit('/#/build', {}, async (page) => {
    const list = page.getByLabel('Method');
    await page.locator('.figure').waitFor();
    for (const method of await list.evaluate(({ options }) => [...options].map(({ value }) => value))) {
      await list.selectOption(method);
      await page.waitForURL(new RegExp(`method=${method}&`));
      const order = await page.getByLabel('Order', { exact: true }).inputValue();
      assert.equal(new Set(await entries(page)).size, order * order, method);
    }
  }));

test('browse the famous squares', () =>
  visit('/#/famous', {}, async (page) => {
    await page.getByRole('img', { name: '4 9 2; 3 5 7; 8 1 6' }).waitFor();
    await press(page, 'Next square');
    await page.waitForFunction(() => document.querySelector('img[alt="He Tu"]')?.naturalWidth > 0);
    await page.getByRole('combobox').selectOption('durer');
    await page.getByRole('link', { name: 'Check it' }).click();
    await see(page, 'It is magic');
    assert.match(await page.getByRole('textbox', { name: 'Square' }).inputValue(), /4 15 14 +1$/);
  }));

test('find a broken line, and fill in blanks', () =>
  visit('/#/check', {}, async (page) => {
    await page.getByRole('textbox', { name: 'Square' }).fill('8,1,6\n3,5,7\n4,10,2');
    await press(page, 'Check');
    await page.locator('.sum.wrong').first().waitFor();
    assert.deepEqual(await page.locator('.faults li').allTextContents(), [
      'Row 3 adds up to 16, not 15.',
      'Column 2 adds up to 16, not 15.',
    ]);
    assert.equal(await page.locator('.tile.broken').count(), 5);

    await page.getByRole('textbox', { name: 'Square' }).fill('17 89 ?\n? ? 5\n? ? ?');
    await page.getByLabel('Magic sum, for').fill('177');
    await press(page, 'Fill the blanks');
    await see(page, 'exactly one completion');
    await page.reload();
    await page.getByRole('img', { name: '17 89 71; 113 59 5; 47 29 101' }).waitFor();
    assert.equal(await page.locator('.tile.filled').count(), 6);
    assert.ok((await page.locator('.reasons li').count()) > 0);
  }));

test('markup and quotes stay text, on the page and in the command', () => {
  const square = "1 2 3\n4 <script> 6\n<img/src=x> 8 '$HOME'";
  return visit(`/#/check?${new URLSearchParams({ square })}`, { refusals: [400] }, async (page) => {
    const problem = page.locator('form [role=alert]', { hasText: '<script>' });
    assert.equal(await problem.textContent(), (await runCommand(page)).detail);
    assert.equal(await page.locator('textarea[aria-invalid]').inputValue(), square);
    assert.equal(await page.locator('main script, main img').count(), 0);
  });
});

test('watch a count, cancel it, and finish another', () =>
  visit('/#/count', {}, async (page) => {
    await see(page, '275,305,224');
    await press(page, 'Start');
    await page.waitForFunction(() => document.querySelector('progress').value > 0);
    const [dropped] = await Promise.all([page.waitForEvent('requestfailed'), press(page, 'Cancel')]);
    assert.match(dropped.url(), /\/count\/5\?.*compute=true/);
    await see(page, 'Stopped.');

    await page.getByLabel('Order').selectOption('4');
    await press(page, 'Start');
    await see(page, 'Counted in');
    assert.equal(await page.locator('.readout').textContent(), '880');

    await page.getByLabel('Method').selectOption('estimate');
    await page.getByLabel('Order').selectOption('4');
    await press(page, 'Start');
    await see(page, 'Estimated from');
    const estimate = Number((await page.locator('.readout').textContent()).replace(/[≈,]/g, ''));
    assert.ok(Math.abs(estimate / 880 - 1) < 0.25, `${estimate}`);
    assert.ok(await page.locator('.plot .tip').isVisible());
  }));

for (const kind of ['sudoku', 'squares']) {
  test(`print ${kind}, with the answers apart and the puzzles in the link`, () =>
    visit(`/#/print?kind=${kind}`, {}, async (page) => {
      const figures = async () => {
        await page.locator('.answers').waitFor();
        return page.locator('.page .figure').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
      };
      const sheet = await figures();
      assert.deepEqual(sheet.map((figure) => figure.includes('_')), [...Array(6).fill(true), ...Array(6).fill(false)]);
      await page.reload();
      assert.deepEqual(await figures(), sheet);
      for (const format of ['A4', 'Letter']) {
        assert.equal((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length, 2, format);
      }
    }));
}
