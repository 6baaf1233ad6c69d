// A position never changes: each move makes a new one, which is all that undo needs.
import { Shape, bit, digitsOf, symbolOf } from './shape.js';

/**
 * A mark that a placed digit rules out is kept and only hidden, so erasing the digit brings it back.
 * @typedef {object} Play
 * @property {number[]} digits The givens and the entries, with 0 for a blank.
 * @property {number[]} marks The set of pencil marks of each cell.
 * @property {boolean} hasAllMarks Whether a digit that is not marked has been ruled out.
 */

const EVERY_DIGIT = -1;

export class Position {
  /**
   * @param {string} puzzle
   * @param {Play} [play]
   * @param {Shape} shape
   */
  constructor(puzzle, play, shape = new Shape(puzzle.length)) {
    this.puzzle = puzzle;
    this.shape = shape;
    this.givens = digitsOf(puzzle);
    this.play = play ?? { digits: this.givens, marks: this.givens.map(() => 0), hasAllMarks: false };
  }

  get isSolved() {
    return this.shape.cells.every((cell) => this.play.digits[cell] && !this.clashesAt(cell));
  }

  /** @param {number} cell */
  clashesAt(cell) {
    const { digits } = this.play;
    return digits[cell] > 0 && this.shape.peers[cell].some((peer) => digits[peer] === digits[cell]);
  }

  /** @param {number} cell */
  marksAt(cell) {
    const { digits, marks } = this.play;
    const taken = this.shape.peers[cell].reduce((set, peer) => set | bit(digits[peer]), 0);
    return digits[cell] ? [] : this.shape.digitsIn(marks[cell] & ~taken);
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  withDigit(cell, digit) {
    return this.#with({ digits: this.play.digits.with(cell, digit) });
  }

  /**
   * @param {number} cell
   * @param {number} digit
   * @param {boolean} isMarked
   */
  withMark(cell, digit, isMarked) {
    const { marks } = this.play;
    return this.#with({ marks: marks.with(cell, isMarked ? marks[cell] | bit(digit) : marks[cell] & ~bit(digit)) });
  }

  /** @param {number} cell */
  withoutMarksAt(cell) {
    return this.#with({ marks: this.play.marks.with(cell, 0) });
  }

  withAllMarks() {
    return this.play.hasAllMarks ? this : this.#with({ marks: this.givens.map(() => EVERY_DIGIT), hasAllMarks: true });
  }

  withoutMarks() {
    return this.#with({ marks: this.givens.map(() => 0), hasAllMarks: false });
  }

  /** @param {import('../app/replies.js').Step} step */
  after({ placements, eliminations }) {
    /** @type {Position} */
    let next = eliminations.length > 0 ? this.withAllMarks() : this;
    for (const each of eliminations) next = next.withMark(this.shape.cellOf(each), each.digit, false);
    for (const each of placements) next = next.withDigit(this.shape.cellOf(each), each.digit);
    return next;
  }

  /** @param {import('../app/replies.js').Mistake[]} mistakes */
  without(mistakes) {
    /** @type {Position} */
    let next = this;
    for (const { kind, digit, ...place } of mistakes) {
      const cell = this.shape.cellOf(place);
      next = kind === 'missing_candidate' ? next.withMark(cell, digit, true) : next.withDigit(cell, this.givens[cell]);
    }
    return next;
  }

  /** The body of a request. A few marks here and there say nothing of the rest, and stay out of it. */
  toBody() {
    const { puzzle, play, shape } = this;
    const candidates = play.hasAllMarks ? shape.rowsOf(shape.cells.map((cell) => this.marksAt(cell))) : undefined;
    return { puzzle, entries: play.digits.map(symbolOf).join(''), candidates };
  }

  /** @param {Partial<Play>} changes */
  #with(changes) {
    return new Position(this.puzzle, { ...this.play, ...changes }, this.shape);
  }
}
