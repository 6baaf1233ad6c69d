// Draws a step over the board, in units of a hundredth of a cell. Each role has a shape as well as
// a colour.
import { html, svg } from '../app/dom.js';
import { t } from '../app/language.js';

/** @import { Candidate, Step } from '../app/replies.js' */
/** @import { Shape } from './shape.js' */

/** @typedef {Partial<Omit<Step, 'technique' | 'text' | 'nudges'>>} Sketch As much of a step as is shown. */
/** @typedef {{x: number, y: number}} Point */

const CELL = 100;
const RADIUS = 14.5;
const TONES = 4;
/** More arrows than this hide the board, and explain nothing. */
const MOST_ARROWS = 30;

/**
 * @param {Shape} shape
 * @param {Candidate} candidate
 * @returns {Point}
 */
function pointOf({ box }, { row, col, digit }) {
  return {
    x: (col - 1 + (((digit - 1) % box.cols) + 0.5) / box.cols) * CELL,
    y: (row - 1 + (Math.floor((digit - 1) / box.cols) + 0.5) / box.rows) * CELL,
  };
}

/**
 * @param {Point} at
 * @param {string} kind
 * @param {boolean} isRound
 */
function badge({ x, y }, kind, isRound) {
  const side = 2 * RADIUS;
  return svg('rect', { class: `badge ${kind}`, x: x - RADIUS, y: y - RADIUS, width: side, height: side, rx: isRound ? RADIUS : 4 });
}

/** @param {Point} at */
function strike({ x, y }) {
  const reach = 0.8 * RADIUS;
  return [badge({ x, y }, 'removed', true), svg('path', { class: 'strike', d: `M${x - reach} ${y + reach}L${x + reach} ${y - reach}` })];
}

/**
 * Bows to one side, so that it runs through no candidate on its way along a row or a column.
 * @param {Point} from
 * @param {Point} to
 * @param {string} kind
 */
function arc(from, to, kind) {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const bow = Math.min(length / 4, 36);
  const start = `${from.x + dx * RADIUS} ${from.y + dy * RADIUS}`;
  const bend = `${(from.x + to.x) / 2 - dy * bow} ${(from.y + to.y) / 2 + dx * bow}`;
  return svg('path', { class: `link ${kind}`, d: `M${start}Q${bend} ${to.x - dx * RADIUS} ${to.y - dy * RADIUS}` });
}

/** @param {Sketch} sketch */
function arcsOf({ links = [], implications = [] }) {
  const arrows = implications.flatMap(({ candidate, holds, because }) =>
    because.map((index) => ({ from: [implications[index].candidate], to: [candidate], strong: holds })));
  return [...links, ...(arrows.length <= MOST_ARROWS ? arrows : [])];
}

/**
 * The candidates that a sketch points out, each with its role.
 * @param {Sketch} sketch
 */
function rolesOf({ pattern = [], links = [], implications = [] }) {
  const all = [
    ...pattern,
    ...links.flatMap(({ from, to }) => [...from, ...to]).map((end) => ({ ...end, role: 'link' })),
    ...implications.filter(({ holds }) => holds).map(({ candidate }) => ({ ...candidate, role: 'true' })),
  ];
  return all.filter((each, index) => all.findIndex((other) => isSame(each, other)) === index);
}

/**
 * @param {Candidate} a
 * @param {Candidate} b
 */
export function isSame(a, b) {
  return a.row === b.row && a.col === b.col && a.digit === b.digit;
}

/**
 * @param {Shape} shape
 * @param {Sketch} sketch
 */
export function drawSketch(shape, sketch) {
  const { houses = [], placements = [], eliminations = [] } = sketch;
  const marked = rolesOf(sketch).filter((each) => ![...placements, ...eliminations].some((other) => isSame(each, other)));
  const roles = [...new Set([...marked, ...houses].map(({ role }) => role))];
  const toneOf = (/** @type {string} */ role) => roles.indexOf(role) % TONES;
  const at = (/** @type {Candidate} */ candidate) => pointOf(shape, candidate);
  return [
    ...houses.map((house) => {
      const { row, col, rows, cols } = shape.areaOf(house);
      return svg('rect', { class: `house tone-${toneOf(house.role)}`, x: col * CELL, y: row * CELL, width: cols * CELL, height: rows * CELL });
    }),
    ...arcsOf(sketch).map(({ from, to, strong }) => arc(at(from[0]), at(to[0]), strong ? 'strong' : 'weak')),
    ...marked.map((each) => badge(at(each), `tone-${toneOf(each.role)}`, toneOf(each.role) % 2 === 0)),
    ...placements.map((each) => badge(at(each), 'placed', true)),
    ...eliminations.flatMap((each) => strike(at(each))),
  ];
}

/** @param {Sketch} sketch */
export function legendOf(sketch) {
  const centre = { x: 18, y: 18 };
  const line = (/** @type {string} */ kind) => svg('path', { class: `link ${kind}`, d: 'M2 18h32' });
  const arcs = arcsOf(sketch);
  /** @type {[unknown, string, SVGElement | SVGElement[]][]} */
  const keys = [
    [sketch.placements?.length, t('legend.place'), badge(centre, 'placed', true)],
    [sketch.eliminations?.length, t('legend.remove'), strike(centre)],
    [arcs.some(({ strong }) => strong), t('legend.strong'), line('strong')],
    [arcs.some(({ strong }) => !strong), t('legend.weak'), line('weak')],
  ];
  return html('ul', { class: 'legend' }, keys.filter(([isUsed]) => isUsed).map(([, label, sample]) =>
    html('li', {}, svg('svg', { viewBox: '0 0 36 36', 'aria-hidden': 'true' }, sample), label)));
}
