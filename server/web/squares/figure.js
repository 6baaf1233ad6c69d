// Draws a square, in units of a hundredth of a cell.
import { range, svg } from '../app/dom.js';
import { t } from '../app/language.js';

/** @import { Entry } from '../app/replies.js' */

/** @typedef {{sum: string, isWrong: boolean}} LineSum */

/**
 * @typedef {object} Dressing
 * @property {(row: number, col: number) => string} [classOf] The class of a cell, counting from 0.
 * @property {boolean} [trace] Whether to join the numbers in ascending order.
 * @property {(kind: string, index: number) => LineSum} [sumOf] For the margins, counting from 1.
 * @property {{rows: number, cols: number}} [box] The shape of a sudoku's boxes.
 * @property {number} [digits] Size the text for entries this long, though none is yet.
 */

const CELL = 100;
const LARGEST_READ_ALOUD = 9;

/** @param {number} index */
const middle = (index) => (index + 0.5) * CELL;

/** @param {number} characters */
const fontSizeFor = (characters) => Math.min(46, 135 / characters);

/**
 * The path of a grid's inner lines, after every so many rows and columns.
 * @param {number} order
 * @param {{rows: number, cols: number}} every
 */
export function gridLines(order, { rows, cols }) {
  const inner = range(order).slice(1);
  return [
    ...inner.filter((row) => row % rows === 0).map((row) => `M0 ${row * CELL}H${order * CELL}`),
    ...inner.filter((col) => col % cols === 0).map((col) => `M${col * CELL} 0V${order * CELL}`),
  ].join('');
}

/** @param {{row: number, col: number, entry: Entry}[]} cells */
function traceOf(cells) {
  const numbers = cells.filter(({ entry }) => typeof entry === 'number');
  numbers.sort((a, b) => Number(a.entry) - Number(b.entry));
  return svg('polyline', { class: 'trace', points: numbers.map(({ row, col }) => `${middle(col)},${middle(row)}`).join(' ') });
}

/**
 * Rows add up to the right and columns below, and each diagonal at the corner where it ends.
 * @param {number} order
 * @param {NonNullable<Dressing['sumOf']>} sumOf
 */
function marginsOf(order, sumOf) {
  const lines = [
    ...range(order).map((row) => ({ row, col: order, ...sumOf('row', row + 1) })),
    ...range(order).map((col) => ({ row: order, col, ...sumOf('col', col + 1) })),
    { row: order, col: order, ...sumOf('diagonal', 1) },
    { row: -1, col: order, ...sumOf('antidiagonal', 1) },
  ];
  const size = 0.66 * fontSizeFor(Math.max(...lines.map(({ sum }) => sum.length)));
  const inward = (/** @type {number} */ index) => middle(index) + (index < 0 ? 15 : index === order ? -10 : 0);
  return lines.map(({ row, col, sum, isWrong }) =>
    svg('g', { class: isWrong ? 'sum wrong' : 'sum', transform: `translate(${middle(col)} ${inward(row)})` },
      isWrong && svg('rect', { x: -40, y: -24, width: 80, height: 48, rx: 12 }),
      svg('text', { 'font-size': size }, sum)));
}

/** @param {Entry[][]} rows */
function describe(rows) {
  const name = t('figure.name', rows.length);
  if (rows.length > LARGEST_READ_ALOUD) return name;
  return `${name}: ${rows.map((row) => row.map((entry) => entry ?? '_').join(' ')).join('; ')}`;
}

/**
 * @param {Entry[][]} rows
 * @param {Dressing} dressing
 */
export function drawSquare(rows, { classOf = () => '', trace, sumOf, box, digits = 1 } = {}) {
  const order = rows.length;
  const side = order * CELL;
  const cells = rows.flatMap((entries, row) => entries.map((entry, col) => ({ row, col, entry, kind: classOf(row, col) })));
  const longest = cells.reduce((most, { entry }) => Math.max(most, `${entry ?? ''}`.length), digits);
  const [edge, top, right, bottom] = sumOf ? [order, 65, 95, 70] : [order, 0, 0, 0];
  const viewBox = [-edge, -edge - top, side + 2 * edge + right, side + 2 * edge + top + bottom].join(' ');

  return svg('svg', { class: 'figure', viewBox, role: 'img', 'aria-label': describe(rows) },
    svg('rect', { class: 'ground', width: side, height: side }),
    cells.filter(({ kind }) => kind).map(({ row, col, kind }) =>
      svg('rect', { class: `tile ${kind}`, x: col * CELL, y: row * CELL, width: CELL, height: CELL })),
    svg('path', { class: 'rule', d: gridLines(order, { rows: 1, cols: 1 }) }),
    svg('path', { class: 'frame', d: `M0 0H${side}V${side}H0z${box ? gridLines(order, box) : ''}` }),
    trace && traceOf(cells),
    svg('g', { class: 'entries', 'font-size': box ? 62 : fontSizeFor(longest) },
      cells.filter(({ entry }) => entry !== null).map(({ row, col, entry, kind }) =>
        svg('text', { class: kind || null, x: middle(col), y: middle(row) }, entry))),
    sumOf && marginsOf(order, sumOf));
}
