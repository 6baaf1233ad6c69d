// Writes very large numbers for people.
import { html } from '../app/dom.js';

const LARGEST_WRITTEN_OUT = 1e10;

/** @param {string | number} whole */
export function grouped(whole) {
  return BigInt(whole).toLocaleString('en');
}

/**
 * @param {'≈' | '±'} sign
 * @param {number} value
 * @param {number} digits
 */
export function rounded(sign, value, digits) {
  if (value < LARGEST_WRITTEN_OUT) return `${sign} ${value.toLocaleString('en', { maximumSignificantDigits: digits })}`;
  const [mantissa, exponent] = value.toExponential(digits - 1).split('e+');
  return html('span', {}, `${sign} ${mantissa} × 10`, html('sup', {}, exponent));
}

/** @param {import('../app/replies.js').Count} figure */
export function figureOf({ count, estimate }) {
  return count === null ? rounded('≈', estimate ?? 0, 5) : grouped(count);
}
