// Games of sudoku, by hints, by keyboard and by touch.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { PHONE, askService, press, see, visit } from './browser.js';

const { puzzle, solution } = await askService('/sudoku/generate?technique=xy-wing&seed=browser');
const blank = puzzle.indexOf('.');

const cell = (page, index) => page.getByRole('gridcell').nth(index);
const solved = (page) => page.getByRole('heading', { name: 'Solved' }).waitFor();

async function digits(page) {
  await cell(page, 0).waitFor();
  const read = (cells) => cells.map((each) => (each.children.length === 0 && each.textContent) || '.').join('');
  return page.getByRole('gridcell').evaluateAll(read);
}

test('solve a game by hints, which come by degrees', () =>
  visit(`/#/sudoku?puzzle=${puzzle}`, {}, async (page) => {
    const nudges = page.locator('.advice ol > li');
    await press(page, 'Hint');
    await press(page, 'Tell me more');
    assert.equal(await nudges.count(), 2);
    await press(page, 'Tell me more');
    assert.equal(await page.locator('.board .placed').count(), 0);
    await press(page, 'Show the step');
    assert.equal(await page.locator('.board .placed').count(), 1);
    assert.equal(await digits(page), puzzle);
    await press(page, 'Make the move');

    let struck = 0;
    while ((await page.locator('.board.solved').count()) === 0) {
      await page.keyboard.press('h');
      await nudges.waitFor();
      await page.keyboard.type('hhh');
      struck += await page.locator('.board .strike').count();
      await page.keyboard.press('h');
    }
    await solved(page);
    assert.equal(await digits(page), solution);
    assert.ok(struck > 0, 'the XY-wing removes a candidate');
  }));

test('play with the keyboard alone, through a mistake, an undo and a reload', () =>
  visit(`/#/sudoku?puzzle=${puzzle}`, {}, async (page) => {
    const { keyboard } = page;
    async function tabToBoard() {
      await cell(page, 0).waitFor();
      for (let tabs = 0; (await page.locator('[role=gridcell]:focus').count()) === 0; tabs++) {
        assert.ok(tabs < 20, 'Tab does not reach the board');
        await keyboard.press('Tab');
      }
    }
    await tabToBoard();
    await keyboard.type('m');
    assert.match(await cell(page, blank).getAttribute('aria-label'), new RegExp(`marks .*${solution[blank]}`));
    await keyboard.press(`Shift+Digit${solution[blank]}`);
    assert.doesNotMatch((await cell(page, blank).getAttribute('aria-label')).split(':')[1], new RegExp(solution[blank]));

    await keyboard.type(`uu${(solution[blank] % 9) + 1}h`);
    await page.locator('.advice .faults').waitFor();
    assert.equal(await cell(page, blank).getAttribute('aria-invalid'), 'true');
    await page.reload();
    assert.notEqual(await digits(page), puzzle);
    await tabToBoard();
    await keyboard.type('u');
    assert.equal(await digits(page), puzzle);

    // The arrows wrap, and typing over a given does nothing.
    const start = Number(await page.getByRole('gridcell').evaluateAll((cells) => cells.indexOf(document.activeElement)));
    for (let step = 0; step < 81; step++) {
      const index = ((Math.floor(start / 9) + Math.floor(step / 9)) % 9) * 9 + ((start + step) % 9);
      await keyboard.press(puzzle[index] === '.' ? solution[index] : '1');
      await keyboard.press('ArrowRight');
      if (step % 9 === 8) await keyboard.press('ArrowDown');
    }
    await solved(page);
    assert.equal(await digits(page), solution);
  }));

test('open a file and play it by touch', () =>
  visit('/#/sudoku', PHONE, async (page) => {
    await cell(page, 80).waitFor();
    await page.getByText('Bring your own').tap();
    await page.getByRole('textbox').fill(`1${'.'.repeat(80)}`);
    await press(page, 'Open');
    await see(page, 'more than one solution');

    const buffer = Buffer.from('\ufeff1 2 3 4\r\n3 4 1 2\r\n2 1 4 3\r\n4 3 2 0\r\n');
    await page.getByLabel('open a file').setInputFiles({ name: 'small.txt', mimeType: 'text/plain', buffer });
    await page.waitForURL(/puzzle=123434122143432\.$/);
    await cell(page, 15).tap();
    for (const name of ['Pencil', '1']) await page.getByRole('button', { name, exact: true }).tap();
    assert.equal(await cell(page, 15).getAttribute('aria-label'), 'Row 4, column 4: marks 1');
    for (const name of ['Pencil', '1']) await page.getByRole('button', { name, exact: true }).tap();
    await solved(page);
  }));

test('step through the whole explanation, and come back to the game', () =>
  visit(`/#/sudoku?puzzle=${puzzle}`, {}, async (page) => {
    const { steps } = await askService(`/sudoku/explain?puzzle=${puzzle}`);
    const wing = steps.findIndex(({ technique }) => technique === 'xy-wing');
    await press(page, 'Explain it all');
    await see(page, steps[0].text);
    await page.getByRole('slider').fill(`${wing + 1}`);
    await see(page, steps[wing].text);
    assert.equal(await page.locator('.board .strike').count(), steps[wing].eliminations.length);
    await page.getByRole('slider').fill(`${steps.length + 1}`);
    assert.equal(await digits(page), solution);
    await press(page, 'Back to the game');
    assert.equal(await digits(page), puzzle);
  }));
