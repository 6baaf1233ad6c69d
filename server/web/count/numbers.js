// Writes very large numbers for people.

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const LARGEST_WRITTEN_OUT = 1e10;

/** @param {string | number} whole */
export function grouped(whole) {
  return BigInt(whole).toLocaleString('en');
}

/**
 * @param {number} value
 * @param {number} digits
 */
export function rounded(value, digits) {
  if (Math.abs(value) < LARGEST_WRITTEN_OUT) return value.toLocaleString('en', { maximumSignificantDigits: digits });
  const [mantissa, exponent] = value.toExponential(digits - 1).split('e+');
  return `${mantissa} × 10${[...exponent].map((digit) => SUPERSCRIPTS[Number(digit)]).join('')}`;
}

/** @param {import('../app/replies.js').Count} figure */
export function figureOf({ count, estimate }) {
  return count === null ? `≈ ${rounded(estimate ?? 0, 5)}` : grouped(count);
}
