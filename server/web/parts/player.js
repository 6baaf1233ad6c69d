// Plays, pauses and scrubs through numbered frames.
import { fill, html, set } from '../app/dom.js';
import { t } from '../app/language.js';
import { iconButton } from './controls.js';
import { icon } from './icons.js';

/** @typedef {{count: number, pace: number, show(index: number): void}} Film `pace` is in ms. */

export class Player {
  /** @type {Film} */
  #film = { count: 1, pace: 0, show() {} };
  #timer = 0;
  #toggle = iconButton('play', t('player.play'), () => (this.#timer ? this.pause() : this.play()));
  #slider = html('input', {
    type: 'range', min: 1, max: 1, 'aria-label': t('player.position'), oninput: () => this.seek(this.index),
  });
  #counter = html('span', { class: 'counter' });

  element = html('div', { class: 'player' },
    this.#toggle,
    iconButton('back', t('player.back'), () => this.seek(this.index - 1)),
    iconButton('forward', t('player.forward'), () => this.seek(this.index + 1)),
    this.#slider,
    this.#counter);

  /** @param {AbortSignal} visit */
  constructor(visit) {
    visit.addEventListener('abort', () => this.pause());
  }

  get index() {
    return this.#slider.valueAsNumber - 1;
  }

  /**
   * @param {Film} film
   * @param {number} index
   */
  load(film, index) {
    this.#film = film;
    this.#slider.max = `${film.count}`;
    this.seek(index);
  }

  /** @param {number} index */
  seek(index) {
    this.pause();
    this.#show(index);
  }

  play() {
    const isAtEnd = () => this.index === this.#film.count - 1;
    if (isAtEnd()) this.#show(0);
    this.#setTimer(setInterval(() => {
      this.#show(this.index + 1);
      if (isAtEnd()) this.pause();
    }, this.#film.pace));
  }

  pause() {
    this.#setTimer(0);
  }

  /** @param {number} timer */
  #setTimer(timer) {
    clearInterval(this.#timer);
    this.#timer = timer;
    const action = timer ? 'pause' : 'play';
    const label = t(`player.${action}`);
    fill(set(this.#toggle, { 'aria-label': label, title: label }), icon(action));
  }

  /** @param {number} index The slider keeps it in range. */
  #show(index) {
    this.#slider.valueAsNumber = index + 1;
    fill(this.#counter, `${this.index + 1} / ${this.#film.count}`);
    this.#film.show(this.index);
  }
}
