// The form that says which square to build.
import { fill, html } from '../app/dom.js';
import { t, term } from '../app/language.js';
import { chips, disclosure, field, form, select, textInput } from '../parts/controls.js';

/** @import { Method } from '../app/replies.js' */

/**
 * An order that shows each method well, where 5 does not.
 * @type {Record<string, number | undefined>}
 */
const SHOWCASE_ORDERS = {
  'yang-hui': 3,
  'doubly-even': 8,
  lux: 6,
  strachey: 10,
  bordered: 7,
  'most-perfect': 8,
  bimagic: 8,
  trimagic: 32,
  multiplicative: 4,
  'addition-multiplication': 8,
  alphamagic: 3,
};

export class RecipeForm {
  #methods;
  #method;
  #order;
  #options;
  #walk;
  #about = html('div', { class: 'stack' });

  /**
   * @param {Method[]} methods
   * @param {URLSearchParams} params
   * @param {HTMLElement} message
   * @param {() => void} onChange
   */
  constructor(methods, params, message, onChange) {
    const option = (/** @type {string} */ name, /** @type {string} */ placeholder) =>
      textInput(name, params.get(name), { placeholder, onchange: onChange });
    const [start, step, move, jump] = [option('start', '1'), option('step', '1'), option('move', '1,-1'), option('break', '0,1')];
    const names = methods.map(({ name }) => name);

    this.#methods = methods;
    this.#method = select('method', names, params.get('method') ?? 'siamese', (name) => term('method', name));
    this.#order = textInput('n', params.get('order') ?? this.#showcaseOrder(), { type: 'number', min: 1, onchange: onChange });
    this.#options = [start, step, move, jump];
    this.#walk = html('div', { class: 'fields' }, field(t('build.move'), move), field(t('build.break'), jump));
    this.element = form(onChange,
      html('div', { class: 'fields wide-first' }, field(t('build.method'), this.#method), field(t('order'), this.#order)),
      this.#walk,
      message,
      this.#about,
      disclosure(t('build.series'), html('div', { class: 'fields' }, field(t('build.start'), start), field(t('build.step'), step))));

    this.#method.addEventListener('change', () => {
      this.#order.value = this.#showcaseOrder();
      for (const input of this.#options) input.value = '';
      this.#describeMethod();
      onChange();
    });
    this.#describeMethod();
  }

  read() {
    const options = Object.fromEntries(this.#options.map(({ name, value }) => [name, value.trim()]));
    return { method: this.#method.value, order: this.#order.value || '0', options };
  }

  #showcaseOrder() {
    return `${SHOWCASE_ORDERS[this.#method.value] ?? 5}`;
  }

  #describeMethod() {
    const { name, description, orders, guarantees } = this.#methods[this.#method.selectedIndex];
    this.#walk.hidden = name !== 'uniform-step';
    fill(this.#about,
      html('p', {}, description),
      html('p', { class: 'muted' }, t('build.orders', orders)),
      chips(guarantees.map((property) => term('property', property))));
  }
}
