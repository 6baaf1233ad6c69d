// The board: a grid that keyboard, mouse and touch move about in.
import { classes, fill, html, set, svg } from '../app/dom.js';
import { t } from '../app/language.js';
import { gridLines } from '../squares/figure.js';
import { drawSketch } from './overlay.js';
import { symbolOf } from './shape.js';

/** @import { Position } from './position.js' */

/**
 * What the board shows.
 * @typedef {{position: Position, sketch?: import('./overlay.js').Sketch, mistakes?: import('../app/replies.js').Cell[]}} Scene
 */

/** @type {Record<string, [rows: number, cols: number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Numbers the rows or the columns, because hints speak of cells such as r8c6.
 * @param {'rows' | 'cols'} side
 * @param {number[]} numbers
 */
function ruler(side, numbers) {
  return html('div', { class: `ruler ${side}`, 'aria-hidden': 'true' }, numbers.map((number) => html('span', {}, number)));
}

export class Board {
  #shape;
  #cells;
  #sketch = svg('g');
  /** @type {Scene} */
  #scene;

  /** @param {Position} position */
  constructor(position) {
    const { size, box, cells } = (this.#shape = position.shape);
    this.#scene = { position };
    this.selected = Math.max(0, position.play.digits.indexOf(0));
    this.#cells = cells.map((cell) => html('div', { role: 'gridcell', onfocus: () => this.#select(cell) }));
    const grid = html('div', { role: 'grid', 'aria-label': t('sudoku.board') },
      this.#shape.rowsOf(this.#cells).map((row) => html('div', { role: 'row' }, row)));
    grid.addEventListener('keydown', (event) => this.#move(event));
    this.element = html('div', { class: 'board' },
      grid,
      svg('svg', { viewBox: `0 0 ${size * 100} ${size * 100}`, 'aria-hidden': 'true' },
        svg('path', { class: 'rule', d: gridLines(size, { rows: 1, cols: 1 }) }),
        svg('path', { class: 'frame', d: gridLines(size, box) }),
        this.#sketch),
      ruler('cols', this.#shape.digits),
      ruler('rows', this.#shape.digits));
    for (const [name, value] of Object.entries({ size, ...box })) this.element.style.setProperty(`--${name}`, `${value}`);
  }

  focus() {
    this.#cells[this.selected].focus({ preventScroll: true });
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    const mistaken = new Set(scene.mistakes?.map((cell) => this.#shape.cellOf(cell)));
    for (const cell of this.#shape.cells) this.#drawCell(cell, mistaken.has(cell));
    fill(this.#sketch, drawSketch(this.#shape, scene.sketch ?? {}));
    this.element.classList.toggle('sketched', scene.sketch !== undefined);
    this.element.classList.toggle('solved', scene.position.isSolved);
  }

  /**
   * @param {number} cell
   * @param {boolean} isMistaken
   */
  #drawCell(cell, isMistaken) {
    const { position } = this.#scene;
    const { row, col } = this.#shape.placeOf(cell);
    const [digit, marks] = [position.play.digits[cell], position.marksAt(cell)];
    const [isGiven, isSelected] = [position.givens[cell] > 0, cell === this.selected];
    const isWrong = isMistaken || position.clashesAt(cell);
    const content = digit ? symbolOf(digit) : marks.length > 0 ? t('cell.marks', marks.map(symbolOf).join(' ')) : t('cell.empty');
    const label = t('cell.label', row + 1, col + 1, content);
    if (this.#cells[cell].ariaLabel !== label) {
      const slot = (/** @type {number} */ mark) => html('span', {}, marks.includes(mark) && symbolOf(mark));
      fill(this.#cells[cell], digit ? content : marks.length > 0 && html('div', { class: 'marks' }, this.#shape.digits.map(slot)));
    }
    set(this.#cells[cell], {
      class: classes({
        given: isGiven,
        peer: this.#shape.peers[this.selected].includes(cell),
        twin: digit && digit === position.play.digits[this.selected],
      }),
      tabindex: isSelected ? 0 : -1,
      'aria-selected': `${isSelected}`,
      'aria-readonly': `${isGiven}`,
      'aria-invalid': isWrong && 'true',
      'aria-label': label,
    });
  }

  /** @param {number} cell */
  #select(cell) {
    if (cell === this.selected) return;
    this.selected = cell;
    this.show(this.#scene);
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { size } = this.#shape;
    const { row, col } = this.#shape.placeOf(this.selected);
    this.#cells[((row + arrow[0] + size) % size) * size + ((col + arrow[1] + size) % size)].focus();
  }
}
