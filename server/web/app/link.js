// A view's state lives in the address, as #/view?name=value, so that it can be shared and reloaded.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */

/**
 * A query string with its `?`, or nothing. Values that are empty or false are left out.
 * @param {Query} query
 */
export function queryString(query) {
  const pairs = Object.entries(query).filter(([, value]) => value || value === 0);
  const text = `${new URLSearchParams(pairs.map(([name, value]) => [name, `${value}`]))}`;
  return text && `?${text.replaceAll('%2C', ',')}`;
}

/**
 * @param {string} view
 * @param {Query} query
 */
export function linkTo(view, query = {}) {
  return `#/${view}${queryString(query)}`;
}

export function readLink() {
  const [, view, query] = /^#?\/?([^?]*)(.*)$/s.exec(location.hash) ?? [];
  return { view, params: new URLSearchParams(query) };
}

/**
 * Updates the address, but neither the history nor the view.
 * @param {string} view
 * @param {Query} query
 */
export function writeLink(view, query) {
  history.replaceState(null, '', linkTo(view, query));
}
