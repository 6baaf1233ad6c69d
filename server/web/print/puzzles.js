// The two kinds of puzzle that a sheet can hold. Each is made anew, or solved again from a link.
import { Problem, ask } from '../app/api.js';
import { range } from '../app/dom.js';
import { t, term } from '../app/language.js';
import { rowsOf } from '../squares/rows.js';
import { DIFFICULTIES, solveSudoku } from '../sudoku/opener.js';
import { Shape, digitOf } from '../sudoku/shape.js';

/** @import { Call } from '../app/api.js' */
/** @import { Completion, Entry, Generated, SquarePuzzle } from '../app/replies.js' */

/**
 * @typedef {object} Printable
 * @property {string} text What a link carries.
 * @property {Entry[][]} puzzle
 * @property {Entry[][]} answer
 * @property {string} note
 * @property {{rows: number, cols: number}} [box]
 */

/**
 * @typedef {object} Kind
 * @property {string[]} levels
 * @property {(level: string) => string} nameOf
 * @property {(level: string, count: number) => Call} callOf
 * @property {(call: Call, count: number, signal: AbortSignal) => Promise<Printable[]>} make
 * @property {(text: string, signal: AbortSignal) => Promise<Printable>} solve
 */

/**
 * @param {{puzzle: string, solution: string}} solved
 * @returns {Printable}
 */
function printableSudoku({ puzzle, solution }) {
  const shape = new Shape(puzzle.length);
  const rows = (/** @type {string} */ text) => shape.rowsOf([...text].map((symbol) => (digitOf(symbol) > 0 ? symbol : null)));
  return { text: puzzle, puzzle: rows(puzzle), answer: rows(solution), note: '', box: shape.box };
}

/**
 * @param {Entry[][]} puzzle
 * @param {Entry[][]} answer
 * @returns {Printable}
 */
function printableSquare(puzzle, answer) {
  const sum = answer[0].reduce((/** @type {number} */ total, entry) => total + Number(entry), 0);
  return { text: puzzle.map((row) => row.join('-')).join('_'), puzzle, answer, note: t('print.note', puzzle.length ** 2, sum) };
}

/** @type {Record<'sudoku' | 'squares', Kind>} */
export const KINDS = {
  sudoku: {
    levels: DIFFICULTIES,
    nameOf: (level) => term('difficulty', level),
    callOf: (difficulty, count) => ({ path: `/sudoku/generate/${count}`, query: { difficulty, symmetry: 'rotate180' } }),
    async make(call, _, signal) {
      /** @type {{puzzles: Generated[]}} */
      const { puzzles } = await ask(call, signal);
      return puzzles.map(printableSudoku);
    },
    solve: async (text, signal) => printableSudoku(await solveSudoku(text, signal)),
  },
  squares: {
    levels: ['3', '4', '5', '6'],
    nameOf: (order) => `${order} × ${order}`,
    callOf: (order) => ({ path: `/puzzle/${order}` }),
    async make(call, count, signal) {
      /** @type {SquarePuzzle[]} */
      const made = await Promise.all(range(count).map(() => ask(call, signal)));
      return made.map(({ square, solution }) => printableSquare(square, solution));
    },
    async solve(text, signal) {
      const square = text.split('_').map((row) => row.split('-').map((entry) => entry || null));
      /** @type {Completion} */
      const completion = await ask({ path: '/complete', query: { numbers: 'normal' }, body: { square } }, signal);
      if (completion.status === 'unsolvable') throw new Problem({ detail: term('status', completion.status) });
      return printableSquare(square, rowsOf(completion));
    },
  },
};
