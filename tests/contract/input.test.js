// Bodies as people send them: sample files, named formats, notes, other members and gzip.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { sourceFolder, startDaemon } from '../support/daemon.js';

const daemon = await startDaemon('--max-upload=1M', '--max-json-body=1M');
after(() => daemon.stop());

const PUZZLE = '2...8.3...6..7..84.3.5..2.9...1.54.8.........4.27.6...3.1..7.4.72..4..6...4.1...3';
const ROWS = PUZZLE.match(/.{9}/g);
const CELLS = [...PUZZLE.replaceAll('.', '0')];
const WORKSHEET = '4 . 8\n. . .\n. . .\n';
const EVEN_SQUARE = [[4, 18, 8], [14, 10, 6], [12, 2, 16]];
const LUO_SHU = [[8, 1, 6], [3, 5, 7], [4, 9, 2]];

async function post(route, body, headers) {
  const isRaw = typeof body === 'string' || Buffer.isBuffer(body);
  const reply = await fetch(daemon.url + route, { method: 'POST', body: isRaw ? body : JSON.stringify(body), headers });
  return { http: reply.status, headers: reply.headers, ...(await reply.json()) };
}

async function assertRefused(route, body, words, headers) {
  const reply = await post(route, body, headers);
  assert.equal(reply.http, 400, `${JSON.stringify(body)} gave ${JSON.stringify(reply)}`);
  assert.ok(reply.detail.includes(words), reply.detail);
}

const folder = path.join(sourceFolder, 'tests', 'fixtures', 'inputs');
for (const sample of JSON.parse(readFileSync(path.join(folder, 'expected.json')))) {
  test(`${sample.file} gets its answer, also with the line ends and encoding of Windows`, async () => {
    const text = readFileSync(path.join(folder, sample.file), 'utf8');
    for (const body of [text, Buffer.from('\ufeff' + text.replaceAll('\n', '\r\n'), 'utf16le')]) {
      if (sample.refuse) {
        await assertRefused(sample.route, body, sample.refuse);
        continue;
      }
      const reply = await post(sample.route, body);
      if (sample.may_refuse && reply.http === 400) continue;
      for (const [name, value] of Object.entries(sample.fields ?? {})) assert.deepEqual(reply[name], value, reply.detail);
      assert.deepEqual(reply.results?.map((result) => result.solution), sample.solutions);
    }
  });
}

test('the example of each format is read as that format, and input picks it', async () => {
  const { formats } = await (await fetch(`${daemon.url}/formats`)).json();
  for (const { name, reads, example } of formats) {
    const route = reads === 'square' ? '/verify' : '/sudoku/solve';
    for (const query of ['', `?input=${name}`]) assert.equal((await post(route + query, example)).read_as, name);
  }
  assert.equal((await post('/verify?input=matrix', LUO_SHU)).read_as, 'matrix');
  await assertRefused('/verify?input=latex', '8 1 6\n3 5 7\n4 9 2', 'format latex');
  await assertRefused('/verify?input=json', '[8 1 6; 3 5 7; 4 9 2]', 'not valid JSON');
  await assertRefused('/verify?input=grid', '1', 'table');
  await assertRefused('/sudoku/solve?input=json', PUZZLE, 'not JSON');
  await assertRefused('/sudoku/batch/solve?input=opensudoku', 'Puzzles', 'format opensudoku');
});

test('lines with digits that were not used are listed', async () => {
  const square = await post('/verify', 'Puzzle 7\nMonday\n8 1 6\n3 5 7\n4 9 2\nWeek 15');
  assert.deepEqual(square.ignored, [{ line: 1, text: 'Puzzle 7' }, { line: 6, text: 'Week 15' }]);
  const sudoku = await post('/sudoku/hint', Buffer.from(`# caf\xe9 2\n123456789\n${ROWS.join('\n')}\n27`, 'latin1'));
  assert.deepEqual(sudoku.ignored.map(({ text }) => text), ['# caf? 2', '123456789', '27']);
  const batch = await post('/sudoku/batch/solve', `Puzzle 1\n${PUZZLE}\n`.repeat(1001));
  assert.deepEqual([batch.count, batch.ignored_count, batch.ignored.length], [1001, 1001, 1000]);
  await assertRefused('/sudoku/solve', '# 1\n'.repeat(1001) + PUZZLE, 'More than 1000 lines');
});

test("a worksheet's note gives its sum or its numbers", async () => {
  const notes = [
    'Each row, column and diagonal totals 30.',
    'Every line must make 30',
    'The numbers in each row add up to 30 and do not repeat.',
    '3. Complete the 3x3 square so that each line has a sum of 30 (2 marks)',
    'They should all add up to 30!',
    '每行、每列和对角线上的三个数之和都是30。',
    '使每行每列相加都等于 30',
    'Numbers: 2 4 6 8 10 12 14 16 18',
    'Use 2, 6, 10, 12, 14, 16 and 18',
    'Fill in the even numbers 2, 4, 6, 8, 10, 12, 14, 16, 18',
    '把2、4、6、8、10、12、14、16、18这9个数填入方格',
  ];
  for (const note of notes) {
    for (const body of [`${note}\n${WORKSHEET}`, WORKSHEET + note, `"${note}",,\n4,,8\n,,\n,,`]) {
      const reply = await post('/complete', body);
      assert.deepEqual([reply.square, reply.ignored], [EVEN_SQUARE, []], `${body} ${reply.detail}`);
    }
  }
  assert.equal((await post('/complete', 'Use the numbers 2 to 10\n9 . .\n. . .\n. 10 .')).constant, 18);
  assert.equal((await post('/complete', `Use the digits 1-9.\n${WORKSHEET}`)).numbers, 'normal');
  assert.equal((await post('/complete?constant=33', `Sum = 30\n${WORKSHEET}`)).ignored.length, 1);
});

test('a note after an array is seen, however long its line', async () => {
  const line = `[[4,?,8],[?,?,?],[?,?,?]] ${'ab; '.repeat(40000)}Total: 30`;
  await assertRefused('/complete', line, 'Line 1 may say');
});

test('a JSON cell of any excess length is refused by its place', async () => {
  for (const length of [1001, 70000]) {
    const reply = await post('/verify', [[1, 2], ['7'.repeat(length), 4]]);
    assert.equal(reply.http, 422);
    assert.match(reply.detail, /^Row 2, column 1: .{1,80} is too large/);
  }
});

test('a note that could change the answer is refused, and a title is not', async () => {
  const doubtful = [
    'Total: 30', 'Somme : 30', 'The corners add up to 40', 'Use even numbers', 'Rows add up to thirty',
    'Use the numbers 2, 4, 6, ... 18', 'Use the even numbers from 2 to 10', 'Use numbers from 1 to 20', '中间填10',
    'Do not use 1, 2, 3, 5, 6, 7, 9',
  ];
  for (const note of doubtful) await assertRefused('/complete', `${note}\n${WORKSHEET}`, 'Line 1 may say');
  const titles = [
    'Magic squares, worksheet 3', 'Name: ____ Date: 12/03/2026', 'Year 4 homework: fill in the 3 × 3 square',
    '第 5 题 填好这个3阶幻方', '# Total: 30', '1. Fill in the missing numbers', 'Saved 2026-01-05 10:30',
  ];
  for (const title of titles) {
    const reply = await post('/complete', `${title}\n${WORKSHEET}`);
    assert.deepEqual([reply.constant, reply.ignored], [15, [{ line: 1, text: title }]], reply.detail);
  }
  await assertRefused('/sudoku/solve', `Both diagonals hold 1 to 9\n${PUZZLE}`, 'names a rule');
  await assertRefused('/sudoku/solve', `https://example.com/sudokux.htm?bd=${PUZZLE}`, 'names a rule');
});

test('squares in other forms of the same kinds', async () => {
  const forms = [
    '3 3\n8 1 6\n3 5 7\n4 9 2', '3\n8 1 6 3 5 7 4 9 2', 'matrix(c(8,3,4,1,5,9,6,7,2), 3)',
    'rbind(c(8,1,6), c(3,5,7), c(4,9,2))', 'cbind(c(8,3,4), c(1,5,9), c(6,7,2))', "[8 3 4; 1 5 9; 6 7 2]'",
    'let m: [[u8; 3]; 3] = [[8,1,6],[3,5,7],[4,9,2],];', 'm := [][]int{{8,1,6},{3,5,7},{4,9,2}}',
    'val m = arrayOf(intArrayOf(8,1,6), intArrayOf(3,5,7), intArrayOf(4,9,2))',
    'm = { /* 3 rows,\n 3 columns */ {8,1,6},{3,5,7},{4,9,2}}',
    { id: 7, name: 'Luo Shu', matrix: LUO_SHU },
  ];
  for (const form of forms) assert.deepEqual((await post('/complete', form)).square, LUO_SHU, JSON.stringify(form));
  for (const form of ['1 4½ 2\n3½ 2½ 1½\n3 ½ 4', '1 4 1/2 2\n3 1/2 2 1/2 1 1/2\n3 1/2 4', '-1;-4 ½;-2;\n-3½;-2½;-1½;\n-3;-½;-4;', '1,4½,2,\n3½,2½,1½,\n3,1/2,4,']) {
    assert.equal(Math.abs((await post('/verify', form)).constant), 7.5, form);
  }
  for (const form of ['8 a b\nc d e\nf 9 g', 'a 1 b\nc 5 d\n4 e f', '8,,\n,,\n,9,\n,,\n,,']) {
    assert.deepEqual((await post('/complete', form)).square, LUO_SHU, form);
  }
  await assertRefused('/complete', '4 . 8 30\n. . . 30\n. . . 30\n30 30 30 30', 'totals');
});

test('puzzles in other forms of the same kinds', async () => {
  const byColumn = CELLS.map((_, i) => CELLS[(i % 9) * 9 + Math.floor(i / 9)]);
  const forms = [
    PUZZLE.match(/.{1,40}/g).join('\n'), PUZZLE.match(/.{1,64}/g).join('\n'), PUZZLE.match(/.{1,27}/g).join('\n'),
    `Try https://example.com/p/${CELLS.join('')}#play today`, `matrix(c(${byColumn}), 9, 9)`,
    `matrix(c(${CELLS}), 9, 9, TRUE)`, `a17,${CELLS}`, `puzzles = [\n  '${PUZZLE}',\n]`,
    `id,note,puzzle\n1,"two\nlines",${PUZZLE}`, { sudoku: PUZZLE, difficulty: 'easy' }, { id: 1, grid: ROWS },
  ];
  for (const form of forms) {
    const reply = await post('/sudoku/solve', form);
    assert.equal(reply.puzzle, PUZZLE, `${JSON.stringify(form)} ${reply.detail}`);
  }
  assert.equal((await post('/sudoku/batch/solve', `1,${CELLS}\n2,${CELLS}`)).results[1].status, 'unique');
  const names = CELLS.map((_, i) => `c${i}`);
  assert.equal((await post('/sudoku/solve', `${names}\n${CELLS}`)).puzzle, PUZZLE);
  await assertRefused('/sudoku/batch/solve', `${names.sort()}\n${CELLS}`, 'not in order');
  const game = await post('/sudoku/hint', `${ROWS.join('\n')}\n\nI014\nE02001\n`);
  assert.deepEqual([game.entries[1], game.eliminated[0]], ['4', { row: 1, col: 3, digit: 1 }]);
});

test('a batch keeps the marks of its lines', async () => {
  const sukaku = readFileSync(path.join(folder, 'sukaku.txt'), 'utf8');
  const { results } = await post('/sudoku/batch/solve', `${sukaku}${PUZZLE}\n`);
  assert.deepEqual(results.map((each) => [each.status, each.marks_used]), [['unique', true], ['unique', false]]);
});

test('tall boxes become regions, in a batch too', async () => {
  const tall = readFileSync(path.join(folder, 'tall-boxes.txt'), 'utf8');
  const reply = await post('/sudoku/solve', tall.replaceAll(' ', ''));
  assert.deepEqual([reply.status, reply.rules.length], ['unique', 6]);
  assert.equal((await post('/sudoku/batch/solve', `${tall}\n${PUZZLE}`)).results[0].solution, reply.solution);
  await assertRefused('/sudoku/solve', { puzzle: tall, rules: [{ kind: 'anti-knight' }] }, 'rules of its own');
});

test('a member that may carry rules is refused by name', async () => {
  await assertRefused('/sudoku/solve', { id: 1, puzzle: PUZZLE, cages: [] }, "'cages'");
  await assertRefused('/sudoku/solve', { puzzle: PUZZLE, kind: ['http://ipuz.org/sudoku/diagonalsudoku#1'] }, "'kind'");
  const { results } = await post('/sudoku/batch/solve', [{ id: 1, sudoku: PUZZLE }, { puzzle: PUZZLE, cages: [{ sum: 3 }] }]);
  assert.deepEqual(results.map(({ status }) => status), ['unique', 'unreadable']);
  assert.match(results[1].detail, /'cages' may carry rules/);
});

test('gzip is unpacked, and the limits count what comes out', async () => {
  const gzip = { 'content-encoding': 'gzip' };
  assert.equal((await post('/verify', gzipSync(JSON.stringify(LUO_SHU)), gzip)).magic, true);
  const part = gzipSync(`${PUZZLE}\n`.repeat(3000));
  assert.equal((await post('/sudoku/batch/solve', Buffer.concat([part, part]), gzip)).count, 6000);
  assert.equal((await post('/sudoku/batch/solve', gzipSync(`${PUZZLE}\n`.repeat(20000)), gzip)).http, 413);
  for (const body of [part.subarray(0, -4), PUZZLE, '']) await assertRefused('/sudoku/batch/solve', body, 'gzip', gzip);
  const other = await post('/sudoku/solve', PUZZLE, { 'content-encoding': 'br' });
  assert.deepEqual([other.http, other.headers.get('accept-encoding')], [415, 'gzip']);
});
