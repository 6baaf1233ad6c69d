// A game: its position, the way back to earlier ones, and its copy in the browser's storage.
import { stored } from '../app/storage.js';
import { Position } from './position.js';

/** @import { Rating } from '../app/replies.js' */
/** @import { Play } from './position.js' */

/** @typedef {Rating & {puzzle: string, plays: Play[]}} Saved `plays` ends with the present. */

/** Several are kept, so that opening a friend's link does not lose one's own game. */
const GAMES_KEPT = 10;
const MOVES_KEPT = 100;

const savedGames = stored('games', /** @type {Saved[]} */ ([]));

export class Game {
  #history;

  /** @param {Rating & {puzzle: string, plays?: Play[]}} start */
  constructor({ puzzle, rating, difficulty, plays }) {
    const opening = new Position(puzzle);
    this.puzzle = puzzle;
    this.rating = rating;
    this.difficulty = difficulty;
    this.#history = plays?.map((play) => new Position(puzzle, play, opening.shape)) ?? [opening];
    this.#save();
  }

  /** @param {string | null} puzzle Null for the last that was played. */
  static resume(puzzle) {
    const saved = savedGames.read().find((game) => puzzle === null || game.puzzle === puzzle);
    return saved && new Game(saved);
  }

  get position() {
    return this.#history[this.#history.length - 1];
  }

  /** @param {Position} position */
  moveTo(position) {
    if (JSON.stringify(position.play) === JSON.stringify(this.position.play)) return;
    this.#history.push(position);
    this.#save();
  }

  undo() {
    if (this.#history.length > 1) this.#history.pop();
    this.#save();
  }

  #save() {
    const { puzzle, rating, difficulty } = this;
    const plays = this.#history.slice(-MOVES_KEPT).map(({ play }) => play);
    const others = savedGames.read().filter((game) => game.puzzle !== puzzle);
    savedGames.write([{ puzzle, rating, difficulty, plays }, ...others].slice(0, GAMES_KEPT));
  }
}
