// The parts of the service's replies that the playground reads. openapi.yaml has them in full.

/** @typedef {{row: number, col: number}} Cell Both count from 1. */
/** @typedef {Cell & {digit: number}} Candidate */
/** @typedef {{fraction: number, estimate?: number, standard_error?: number}} Progress */

/** @typedef {number | string | null} Entry Null is a blank. */
/** @typedef {{square: Entry[][] | null, cells?: Entry[][] | null}} Rows One of the two is set. */

/** @typedef {{name: string, description: string, orders: string, guarantees: string[]}} Method */
/** @typedef {{text: string, cells: (Cell & {value: Entry})[], grid?: Entry[][] | null}} Stage */

/**
 * @typedef {object} Square
 * @property {string} method
 * @property {number} order
 * @property {number | null} constant
 * @property {string | null} product
 * @property {string} seed
 * @property {number[][]} square
 * @property {Stage[]} steps
 */

/** @typedef {{kind: string, index: number, sum: string, expected: string}} Violation */

/**
 * @typedef {object} Verification
 * @property {number} order
 * @property {boolean} magic
 * @property {Record<string, boolean>} properties
 * @property {{sum: string | null, product: string | null}} exact
 * @property {Violation[]} violations
 * @property {{value: string, count: number, cells: Cell[]}[]} duplicates
 */

/** @typedef {Rows & {status: string, steps: Stage[]}} Completion */
/** @typedef {{square: Entry[][], solution: Entry[][], constant: number}} SquarePuzzle */

/**
 * @typedef {object} Fame
 * @property {string} name
 * @property {string} title
 * @property {string} story
 * @property {boolean} magic
 * @property {number | null} order Null for the He Tu, which is no square.
 * @property {number | null} constant
 * @property {Record<string, boolean> | null} properties
 */
/** @typedef {Rows & Fame} Famous */

/** @typedef {{count: string | null, estimate: number | null, citation: string | null}} Count */
/** @typedef {{estimate: number, standard_error: number, samples: number}} Estimate */

/** @typedef {{rating: number | null, difficulty: string | null}} Rating */
/** @typedef {Rating & {puzzle: string, solution: string}} Generated */
/** @typedef {{status: string, puzzle: string, solution: string | null}} Solved */
/** @typedef {{id: string, name: string}} Technique */

/**
 * @typedef {object} Step
 * @property {string} technique
 * @property {string} text
 * @property {string[]} nudges
 * @property {Candidate[]} placements
 * @property {Candidate[]} eliminations
 * @property {{kind: string, index: number, role: string}[]} houses
 * @property {(Candidate & {role: string})[]} pattern
 * @property {{from: Candidate[], to: Candidate[], strong: boolean}[]} links
 * @property {{candidate: Candidate, holds: boolean, because: number[]}[]} implications
 */

/** @typedef {Candidate & {kind: string, text: string}} Mistake */
/** @typedef {{status: string, mistakes: Mistake[], step?: Step | null}} Hint Also a check. */
/** @typedef {{steps: Step[]}} Explanation */

export {};
