// Makes elements. A string always becomes a text node, so nobody's text is ever read as markup.

/** @typedef {Node | string | number | null | undefined | false} Child */
/**
 * A function under `onclick` or the like is a listener; false, null and undefined are left out.
 * @typedef {Record<string, string | number | boolean | null | undefined | EventListener>} Attributes
 */

/**
 * Replaces the children of an element.
 * @template {Element} E
 * @param {E} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice('on'.length), value);
    else if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? '' : `${value}`);
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  return fill(set(element, attributes), ...children);
}

/**
 * The value of a `class` attribute, from the names whose conditions hold.
 * @param {Record<string, unknown>} conditions
 */
export function classes(conditions) {
  return Object.keys(conditions).filter((name) => conditions[name]).join(' ');
}

/**
 * The numbers from 0 to `length - 1`.
 * @param {number} length
 */
export function range(length) {
  return Array.from({ length }, (_, index) => index);
}
