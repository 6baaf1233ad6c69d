// Plots an estimate as it converges: its distance from the published figure, and its error.
import { svg } from '../app/dom.js';
import { t } from '../app/language.js';

/** @typedef {{fraction: number, estimate: number, error: number}} Sample */

const [WIDTH, HEIGHT] = [480, 250];
const [LEFT, RIGHT, TOP, BOTTOM] = [62, WIDTH - 22, 12, HEIGHT - 28];
/** The band is two standard errors wide on each side, and so holds the truth 19 times in 20. */
const ERRORS = 2;

/**
 * The least of 1, 2 or 5 times a power of ten that is at least the value.
 * @param {number} value
 */
function roundUp(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 2, 5].find((factor) => factor * power >= value) ?? 10);
}

/**
 * @param {Sample[]} samples
 * @param {number} published
 */
export function drawConvergence(samples, published) {
  const offsetOf = (/** @type {Sample} */ { estimate, error }, /** @type {number} */ side) =>
    (estimate + side * ERRORS * error) / published - 1;
  // The first samples are wild, and would flatten the rest: they may run off the plot.
  const settled = samples.slice(Math.floor(samples.length / 5));
  const reach = roundUp(Math.max(1e-4, ...settled.flatMap((each) => [offsetOf(each, 1), -offsetOf(each, -1)])));
  const x = (/** @type {number} */ fraction) => LEFT + fraction * (RIGHT - LEFT);
  const y = (/** @type {number} */ offset) => (TOP + BOTTOM) / 2 - (offset / reach) * ((BOTTOM - TOP) / 2);
  const curve = (/** @type {number} */ side) => samples.map((each) => `${x(each.fraction)},${y(offsetOf(each, side))}`);
  const percent = new Intl.NumberFormat('en', { style: 'percent', maximumSignificantDigits: 2, signDisplay: 'exceptZero' });
  const area = { x: LEFT, y: TOP, width: RIGHT - LEFT, height: BOTTOM - TOP };
  const last = samples.at(-1);

  return svg('svg', { class: 'plot', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': t('count.plot') },
    [-1, -0.5, 0, 0.5, 1].flatMap((share) => [
      svg('path', { class: share === 0 ? 'truth' : 'rule', d: `M${LEFT} ${y(share * reach)}H${RIGHT}` }),
      svg('text', { x: LEFT - 8, y: y(share * reach), 'text-anchor': 'end' }, percent.format(share * reach)),
    ]),
    [0, 0.5, 1].map((fraction) => svg('text', { x: x(fraction), y: HEIGHT - 10, 'text-anchor': 'middle' }, `${100 * fraction}%`)),
    svg('svg', { ...area, viewBox: Object.values(area).join(' ') },
      svg('polygon', { class: 'band', points: [...curve(1), ...curve(-1).reverse()].join(' ') }),
      svg('polyline', { class: 'curve', points: curve(0).join(' ') })),
    last && svg('circle', { class: 'tip', cx: x(last.fraction), cy: y(offsetOf(last, 0)), r: 4 }));
}
