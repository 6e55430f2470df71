/** @import { MoveInput, RouteView, SquareName } from "./types.js" */

/**
 * What a tap came to.
 * @typedef {{kind: "nothing" | "selected" | "dropped" | "skipped-a-hop" | "must-go-on"}
 *   | {kind: "hopped", hops: number}
 *   | {kind: "complete", route: RouteView, hops: number}
 *   | {kind: "huff", square: SquareName}
 *   | {kind: "illegal", squares: SquareName[]}} Step
 */

/** @type {(squares: readonly SquareName[], start: readonly SquareName[]) => boolean} */
const beginsWith = (squares, start) => start.every((square, index) => squares[index] === square);

/** A move being entered. The terminal does the same, and both pass `move-entry.jsonl`. */
export class MoveEntry {
  /** The chosen piece's square, then each landing so far. @type {SquareName[]} */
  path = [];

  /**
   * @param {Pick<MoveInput, "routes" | "discreet" | "culprits">} input
   * @param {(square: SquareName) => boolean} isOwn Whether one of the mover's pieces stands there.
   */
  constructor({ routes, discreet = false, culprits = [] }, isOwn) {
    this.routes = routes;
    this.discreet = discreet;
    this.culprits = culprits;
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
    if (this.targets.includes(square)) return this.#advance([...this.path, square]);
    if (this.isOwn(square)) {
      this.path = [square];
      return { kind: "selected" };
    }
    if (this.path.length === 0)
      return this.culprits.includes(square) ? { kind: "huff", square } : { kind: "nothing" };
    const onlyWay = this.#onlyCaptureTo(square);
    if (onlyWay) return this.#advance([...onlyWay.path]);
    const liesAhead = this.#routesVia(this.path).some((route) =>
      route.path.includes(square, this.path.length),
    );
    return liesAhead ? { kind: "skipped-a-hop" } : this.#refuse([...this.path, square]);
  }

  /** Ends a capture where it stands. @returns {Step} */
  stop() {
    const route = this.#routeSoFar();
    if (route) return { kind: "complete", route, hops: 0 };
    return this.discreet ? this.#refuse(this.path) : { kind: "must-go-on" };
  }

  /** Puts the piece back. @returns {Step} */
  drop() {
    this.path = [];
    return { kind: "dropped" };
  }

  /**
   * @param {SquareName[]} path
   * @returns {Step}
   */
  #advance(path) {
    const hops = path.length - this.path.length;
    this.path = path;
    const route = this.#routeSoFar();
    const waits = this.discreet ? route?.captured.length !== 0 : this.targets.length > 0;
    return route && !waits ? { kind: "complete", route, hops } : { kind: "hopped", hops };
  }

  /**
   * Routes that take the same pieces to the same square are one capture. Discreet entry finds
   * none, since the player must see each jump for themselves.
   * @param {SquareName} end
   */
  #onlyCaptureTo(end) {
    const routes = this.#routesVia(this.path).filter(({ path }) => path.at(-1) === end);
    const hauls = new Set(routes.map(({ captured }) => String([...captured].sort())));
    return hauls.size === 1 && !this.discreet ? routes[0] : undefined;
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
