// The geometry of a sudoku of any size. A cell is its index in reading order, and a set of digits
// has bit d for the digit d.
import { range } from '../app/dom.js';

/** @typedef {{row: number, col: number, rows: number, cols: number}} Area Counting from 0. */

const SYMBOLS = '.123456789ABCDEFGHIJKLMNOP';

/** @param {number} digit */
export const symbolOf = (digit) => SYMBOLS[digit];

/**
 * 0 for a blank, and -1 for what is no symbol.
 * @param {string} symbol
 */
export const digitOf = (symbol) => (symbol.length === 1 ? SYMBOLS.indexOf(symbol.toUpperCase()) : -1);

/** @param {string} text As the service writes a grid. */
export const digitsOf = (text) => [...text].map((symbol) => Math.max(0, digitOf(symbol)));

/** @param {number} digit */
export const bit = (digit) => 1 << digit;

export class Shape {
  /** @param {number} cellCount */
  constructor(cellCount) {
    this.size = Math.sqrt(cellCount);
    this.cells = range(cellCount);
    this.digits = range(this.size).map((index) => index + 1);
    const rows = this.digits.findLast((count) => count * count <= this.size && this.size % count === 0) ?? 1;
    this.box = { rows, cols: this.size / rows };
    this.peers = this.cells.map((cell) => this.cells.filter((other) => this.#sees(cell, other)));
  }

  /** @param {number} cell */
  placeOf(cell) {
    const [row, col] = [Math.floor(cell / this.size), cell % this.size];
    return { row, col, box: row - (row % this.box.rows) + Math.floor(col / this.box.cols) };
  }

  /** @param {import('../app/replies.js').Cell} cell */
  cellOf({ row, col }) {
    return (row - 1) * this.size + col - 1;
  }

  /**
   * @param {{kind: string, index: number}} house
   * @returns {Area}
   */
  areaOf({ kind, index }) {
    if (kind === 'row') return { row: index - 1, col: 0, rows: 1, cols: this.size };
    if (kind === 'col') return { row: 0, col: index - 1, rows: this.size, cols: 1 };
    const across = (index - 1) % this.box.rows;
    return { row: index - 1 - across, col: across * this.box.cols, ...this.box };
  }

  /** @param {number} set */
  digitsIn(set) {
    return this.digits.filter((digit) => set & bit(digit));
  }

  /**
   * @template T
   * @param {T[]} values One for each cell.
   */
  rowsOf(values) {
    return range(this.size).map((row) => values.slice(row * this.size, (row + 1) * this.size));
  }

  /**
   * @param {number} cell
   * @param {number} other
   */
  #sees(cell, other) {
    const [a, b] = [this.placeOf(cell), this.placeOf(other)];
    return cell !== other && (a.row === b.row || a.col === b.col || a.box === b.box);
  }
}
