// Shows what /verify found: the sums around the square, and the verdict in words.
import { classes, html } from '../app/dom.js';
import { t, term } from '../app/language.js';
import { chips, facts } from '../parts/controls.js';
import { drawSquare } from './figure.js';
import { among } from './frames.js';

/** @import { Cell, Entry, Verification, Violation } from '../app/replies.js' */

/** Every magic square has these, so they are news only of a square that is not. */
const IMPLIED_BY_MAGIC = ['equal_sums', 'distinct', 'semimagic'];

/**
 * @param {Record<string, boolean>} properties
 * @param {boolean} isMagic
 */
export function propertyChips(properties, isMagic) {
  const held = Object.keys(properties).filter((name) => properties[name] && !(isMagic && IMPLIED_BY_MAGIC.includes(name)));
  return chips(held.map((name) => term('property', name)));
}

/**
 * @param {Violation} line
 * @param {number} order
 * @param {number} row
 * @param {number} col
 */
function passesThrough({ kind, index }, order, row, col) {
  if (kind === 'row') return row + 1 === index;
  if (kind === 'col') return col + 1 === index;
  return kind === 'diagonal' ? row === col : row + col === order - 1;
}

/**
 * @param {Entry[][]} rows
 * @param {Verification} report
 * @param {Cell[]} filled The cells that were blank.
 */
export function drawReport(rows, { order, exact, violations, duplicates }, filled) {
  const usual = violations[0]?.expected ?? exact.sum;
  const isFilled = among(filled);
  const isRepeated = among(duplicates.flatMap(({ cells }) => cells));
  /** @type {import('./figure.js').Dressing['sumOf']} */
  const sumOf = (kind, index) => {
    const broken = violations.find((line) => line.kind === kind && line.index === index);
    return { sum: broken?.sum ?? usual, isWrong: broken !== undefined };
  };
  return drawSquare(rows, {
    sumOf: usual === null ? undefined : sumOf,
    classOf: (row, col) => classes({
      filled: isFilled(row, col),
      broken: violations.some((line) => passesThrough(line, order, row, col)),
      repeated: usual !== null && isRepeated(row, col),
    }),
  });
}

/** @param {Verification} report */
export function describeReport({ order, magic, properties, exact, violations, duplicates }) {
  const faults = properties.word_square ? [] : [
    ...violations.map(({ kind, index, sum, expected }) => t('check.violation', term('line', kind, index), sum, expected)),
    ...duplicates.map(({ value, count }) => t('check.duplicate', value, count)),
  ];
  return [
    html('h2', { class: magic ? 'verdict good' : 'verdict bad' }, t(magic ? 'check.magic' : 'check.notMagic')),
    facts([t('order'), `${order} × ${order}`], [t('constant'), exact.sum], [t('product'), exact.product]),
    faults.length > 0 && html('ul', { class: 'faults' }, faults.map((fault) => html('li', {}, fault))),
    propertyChips(properties, magic),
  ];
}
