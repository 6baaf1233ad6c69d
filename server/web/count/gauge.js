// Shows a long computation as it runs: the figure so far, a progress bar, and the plot.
import { fill, html } from '../app/dom.js';
import { t } from '../app/language.js';
import { facts } from '../parts/controls.js';
import { figureOf, grouped, rounded } from './numbers.js';
import { drawConvergence } from './plot.js';

/** @import { Count, Estimate, Progress } from '../app/replies.js' */

export class Gauge {
  #title = html('h2');
  #figure = html('p', { class: 'readout' });
  #bar = html('progress', { max: 1, value: 0, 'aria-label': t('count.progress') });
  #status = html('p', { class: 'muted', role: 'status' });
  #facts = html('div');
  #plot = html('figure');
  /** @type {Count} */
  #published = { count: null, estimate: null, citation: null };
  /** @type {import('./plot.js').Sample[]} */
  #samples = [];
  #start = 0;

  element = html('div', { class: 'card stack gauge' }, this.#title, this.#figure, this.#bar, this.#status, this.#facts, this.#plot);

  /**
   * @param {string} title
   * @param {Count} published
   */
  prepare(title, published) {
    this.#published = published;
    this.#samples = [];
    this.#bar.value = 0;
    fill(this.#title, title);
    fill(this.#figure, '?');
    fill(this.#status, t('count.ready'));
    fill(this.#plot);
    this.#showFacts();
  }

  start() {
    this.#start = performance.now();
    fill(this.#figure, '0%');
    fill(this.#status, t('count.running'));
  }

  /** @param {Progress} progress */
  update({ fraction, estimate, standard_error: error }) {
    this.#bar.value = fraction;
    if (estimate === undefined || error === undefined) {
      if (this.#samples.length === 0) fill(this.#figure, `${Math.floor(100 * fraction)}%`);
      return;
    }
    this.#samples.push({ fraction, estimate, error });
    fill(this.#figure, rounded('≈', estimate, 4));
    this.#showFacts(error);
    const truth = Number(this.#published.count ?? this.#published.estimate);
    fill(this.#plot, drawConvergence(this.#samples, truth), html('figcaption', { class: 'muted' }, t('count.plot')));
  }

  /** @param {Count | Estimate} result */
  finish(result) {
    const seconds = ((performance.now() - this.#start) / 1000).toFixed(1);
    if ('samples' in result) {
      this.update({ fraction: 1, ...result });
      fill(this.#status, t('count.estimated', grouped(result.samples), seconds));
    } else {
      this.#bar.value = 1;
      fill(this.#figure, figureOf(result));
      fill(this.#status, t('count.counted', seconds));
    }
  }

  stop() {
    fill(this.#status, t('count.stopped'));
  }

  /** @param {number} [error] */
  #showFacts(error) {
    const { citation } = this.#published;
    fill(this.#facts,
      facts(
        [t(citation ? 'count.published' : 'count.known'), figureOf(this.#published)],
        [t('count.error'), error !== undefined && rounded('±', error, 2)]),
      citation && html('p', { class: 'muted citation' }, citation));
  }
}
