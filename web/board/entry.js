/** @import { MoveInput, RouteView, SquareName } from "./types.js" */

/**
 * What a tap came to.
 * @typedef {{kind: "nothing" | "selected" | "dropped" | "hopped" | "skipped-a-hop" | "must-go-on"}
 *   | {kind: "complete", route: RouteView, hopped: boolean}
 *   | {kind: "illegal", squares: SquareName[]}} Step
 */

/** @type {(squares: readonly SquareName[], start: readonly SquareName[]) => boolean} */
export const beginsWith = (squares, start) =>
  start.every((square, index) => squares[index] === square);

/** A move being entered, one landing square at a time. It never fills in a hop for the player. */
export class MoveEntry {
  /** The chosen piece's square, then each landing so far. @type {SquareName[]} */
  path = [];

  /**
   * @param {Pick<MoveInput, "routes" | "discreet">} input
   * @param {(square: SquareName) => boolean} isOwn Whether one of the mover's pieces stands there.
   */
  constructor({ routes, discreet = false }, isOwn) {
    this.routes = routes;
    this.discreet = discreet;
    this.isOwn = isOwn;
  }

  /** Where the chosen piece stands now. */
  get held() {
    return this.path.at(-1);
  }

  get isUnderway() {
    return this.path.length > 1;
  }

  /** The pieces jumped so far. */
  get victims() {
    return this.#routesVia(this.path)[0]?.captured.slice(0, this.path.length - 1) ?? [];
  }

  /** Where the chosen piece may land next. */
  get targets() {
    const next = this.#routesVia(this.path).flatMap((route) => route.path[this.path.length] ?? []);
    return [...new Set(next)];
  }

  /** Whether to offer "Listo". Discreet entry always does, since its absence would betray another jump. */
  get offersStop() {
    return this.isUnderway && (this.discreet || this.#routeSoFar() !== undefined);
  }

  /** The pieces that may move, when each of them has to capture. */
  get obliged() {
    const mustCapture = this.routes.every((route) => route.captured.length > 0);
    return mustCapture ? this.routes.map((route) => route.path[0]) : [];
  }

  /**
   * @param {SquareName} square
   * @returns {Step}
   */
  tap(square) {
    if (square === this.held) return this.isUnderway ? this.stop() : this.drop();
    // Before the test for an own piece: a round trip lands where it began.
    if (this.targets.includes(square)) return this.#advance(square);
    if (this.isOwn(square)) {
      this.path = [square];
      return { kind: "selected" };
    }
    if (this.path.length === 0) return { kind: "nothing" };
    const liesAhead = this.#routesVia(this.path).some((route) =>
      route.path.includes(square, this.path.length),
    );
    return liesAhead ? { kind: "skipped-a-hop" } : this.#refuse([...this.path, square]);
  }

  /** Ends a capture where it stands. @returns {Step} */
  stop() {
    const route = this.#routeSoFar();
    if (route) return { kind: "complete", route, hopped: false };
    return this.discreet ? this.#refuse(this.path) : { kind: "must-go-on" };
  }

  /** Puts the piece back. @returns {Step} */
  drop() {
    this.path = [];
    return { kind: "dropped" };
  }

  /**
   * @param {SquareName} square
   * @returns {Step}
   */
  #advance(square) {
    this.path = [...this.path, square];
    const route = this.#routeSoFar();
    const waits = this.discreet ? route?.captured.length !== 0 : this.targets.length > 0;
    return route && !waits ? { kind: "complete", route, hopped: true } : { kind: "hopped" };
  }

  /**
   * @param {SquareName[]} squares
   * @returns {Step}
   */
  #refuse(squares) {
    this.path = [];
    return { kind: "illegal", squares };
  }

  /** @param {readonly SquareName[]} path */
  #routesVia(path) {
    return path.length === 0 ? [] : this.routes.filter((route) => beginsWith(route.path, path));
  }

  #routeSoFar() {
    return this.#routesVia(this.path).find((route) => route.path.length === this.path.length);
  }
}
