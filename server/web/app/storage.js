// What the browser remembers. Storage may be full or forbidden, and then a value lasts until the
// page is closed.

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @param {'localStorage' | 'sessionStorage'} area
 * @returns {{read(): T, write(value: T): void}}
 */
export function stored(name, fallback, area = 'localStorage') {
  const key = `luoshu.${name}`;
  let unsaved = fallback;
  return {
    read() {
      try {
        return JSON.parse(window[area].getItem(key) ?? 'null') ?? unsaved;
      } catch {
        return unsaved;
      }
    },
    write(value) {
      try {
        window[area].setItem(key, JSON.stringify(value));
      } catch {
        unsaved = value;
      }
    },
  };
}

/** A token is kept only as long as its tab. */
export const savedToken = stored('token', '', 'sessionStorage');
