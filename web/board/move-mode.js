import { t } from "./surroundings.js";
import { MoveEntry } from "./entry.js";
import { pieceName } from "./keyboard.js";
import { playsOnDark } from "./layout.js";
import { shake, travel } from "./motion.js";
import { playSound } from "./sounds.js";
import { putAt } from "./picture.js";

/** @import { Step } from "./entry.js" */
/** @import { Place } from "./layout.js" */
/** @import { Handler } from "./pointer.js" */
/** @import { Prompts } from "./prompts.js" */
/** @import { MoveInput, Route, SquareName } from "./types.js" */
/** @import { Picture } from "./picture.js" */

/**
 * @typedef {object} Host
 * @property {Picture} picture
 * @property {Prompts} prompts
 * @property {() => void} describe Renames the squares for screen readers.
 * @property {(route: Route, landing: Promise<void>) => void} finish Takes over a completed move.
 */

/**
 * Shows a move as it is entered.
 * @implements {Handler}
 */
export class MoveMode {
  /** The piece that is drawn away from its home. @type {SquareName | undefined} */
  #displaced;

  /**
   * @param {Host} host
   * @param {MoveInput} input
   */
  constructor(host, input) {
    this.host = host;
    this.input = input;
    this.entry = new MoveEntry(input, (square) =>
      Boolean(host.picture.pieces[square]?.startsWith(input.color)),
    );
  }

  /** @param {SquareName} square */
  tap(square) {
    this.#show(() => this.entry.tap(square), true);
  }

  /** Half the board is out of play, and a finger that just misses must not undo a long capture. */
  tapBetweenSquares() {
    if (this.entry.held && !this.entry.isUnderway) this.#refuseOffSquare();
  }

  /** @param {SquareName} square */
  canGrab(square) {
    return (
      square === this.entry.held ||
      (this.entry.isOwn(square) && !this.entry.targets.includes(square))
    );
  }

  /** @param {SquareName} square */
  grab(square) {
    if (square !== this.entry.held) this.#show(() => this.entry.tap(square), false);
    return this.host.picture.figure(this.entry.path[0]);
  }

  /**
   * @param {SquareName} from
   * @param {Place} place
   */
  release(from, place) {
    const { layout } = this.host.picture;
    const to = layout.squareAt(place);
    if (to === undefined && layout.contains(place)) this.#refuseOffSquare();
    else if (to === undefined || to === from || this.canGrab(to)) this.redraw();
    else this.#show(() => this.entry.tap(to), false);
  }

  cancel() {
    if (!this.entry.held) return false;
    this.#show(() => this.entry.drop(), false);
    return true;
  }

  /** Returns the piece to its square without a word. */
  putBack() {
    this.entry.drop();
    this.redraw();
  }

  redraw() {
    const { picture, prompts } = this.host;
    const { path, held, discreet } = this.entry;
    if (this.#displaced !== undefined) this.#stand(this.#displaced, this.#displaced, false);
    this.#displaced = path[0];
    if (held !== undefined) this.#stand(path[0], held, true);
    picture.fade(this.entry.victims);
    picture.flag("selected", path.slice(-1));
    picture.flag("trail", path.slice(0, -1));
    picture.flag("target", discreet ? [] : this.entry.targets);
    picture.flag("obliged", discreet || held ? [] : this.entry.obliged);
    picture.flag("pickable", held ? [] : (this.input.culprits ?? []));
    picture.flag(
      "grabbable",
      [...picture.cells.keys()].filter((square) => this.canGrab(square)),
    );
    prompts.clear();
    if (this.entry.offersStop)
      prompts.offerStop(path, () => this.#show(() => this.entry.stop(), false));
    this.host.describe();
  }

  /**
   * @param {SquareName} home
   * @param {SquareName} square
   * @param {boolean} raised
   */
  #stand(home, square, raised) {
    const figure = this.host.picture.figure(home);
    if (!figure) return;
    figure.classList.toggle("raised", raised);
    putAt(figure, this.host.picture.layout.placeOf(square));
  }

  #refuseOffSquare() {
    const { picture, prompts } = this.host;
    this.redraw();
    const shade = playsOnDark(picture.layout.geometry) ? "dark" : "light";
    prompts.advise(t("board-off-square", { shade }), this.entry.path[0]);
  }

  /**
   * @param {() => Step} act
   * @param {boolean} slides False when the player's own hand has carried the piece.
   */
  #show(act, slides) {
    const { picture, prompts } = this.host;
    const step = act();
    if (step.kind === "nothing") return;
    if (step.kind === "huff") return this.input.onPick?.(step.square);
    // Read first: redrawing hides the button.
    const fromButton = prompts.stopHasFocus;
    const wasAt = this.entry.held;
    this.redraw();
    if (fromButton && wasAt !== undefined) picture.cells.get(wasAt)?.focus({ preventScroll: true });
    const square = this.entry.held ?? "";
    switch (step.kind) {
      case "selected":
        prompts.announce(this.#selection(square));
        break;
      case "dropped":
        prompts.announce(t("board-dropped"));
        break;
      case "hopped":
        void this.#land(step.hops, slides);
        prompts.announce(`${t("board-hopped", { square })} ${this.#choices()}`);
        break;
      case "skipped-a-hop":
        prompts.advise(t("board-hop-by-hop"), square);
        break;
      case "must-go-on":
        prompts.advise(t("board-must-go-on"), square);
        break;
      case "illegal":
        this.#refuse(step.squares);
        break;
      case "complete":
        this.host.finish(
          step.route,
          step.hops > 0 ? this.#land(step.hops, slides) : Promise.resolve(),
        );
        this.input.onMove(step.route);
    }
  }

  /** @param {SquareName[]} squares */
  #refuse(squares) {
    const figure = this.host.picture.figure(squares[0]);
    if (figure) void shake(figure);
    this.input.onIllegal?.(squares);
  }

  /**
   * @param {number} hops How many the last tap made.
   * @param {boolean} slides
   */
  async #land(hops, slides) {
    const { picture } = this.host;
    const { path, victims } = this.entry;
    const places = path.slice(-1 - hops).map((square) => picture.layout.placeOf(square));
    const figure = picture.figure(path[0]);
    if (figure && slides) await travel(figure, places, victims.length > 0);
    playSound(victims.length > 0 ? "capture" : "move");
  }

  /** @param {SquareName} square */
  #selection(square) {
    const piece = this.host.picture.pieces[square];
    return `${t("board-selected", { piece: piece ? pieceName(piece) : "", square })} ${this.#choices()}`;
  }

  #choices() {
    const { discreet, targets, offersStop } = this.entry;
    const sentences = offersStop ? [t("board-may-stop")] : [];
    if (!discreet)
      sentences.unshift(t("board-targets", { count: targets.length, squares: targets.join(", ") }));
    return sentences.join(" ");
  }
}
