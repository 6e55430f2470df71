import { t } from "./surroundings.js";
import { KeyboardInput, pieceName } from "./keyboard.js";
import { Layout } from "./layout.js";
import { editMode, pickMode } from "./modes.js";
import { blowAway, crown, lift, travel } from "./motion.js";
import { MoveMode } from "./move-mode.js";
import { PointerInput } from "./pointer.js";
import { premoveMode } from "./premove-mode.js";
import { Prompts } from "./prompts.js";
import { playSound } from "./sounds.js";
import { Picture } from "./picture.js";

/** @import { Handler } from "./pointer.js" */
/** @import { Board, BoardOptions, Color, Geometry, Input, Marks, PieceKind, Pieces, Route, SquareName } from "./types.js" */

const INPUT_FLAGS = ["selected", "trail", "target", "obliged", "pickable", "grabbable", "premove"];

/**
 * The live board. `types.js` describes its methods.
 * @param {BoardOptions} options
 * @returns {Board}
 */
export function createBoard(options) {
  return new LiveBoard(options);
}

/** @implements {Board} */
class LiveBoard {
  #picture;
  #prompts;
  #keyboard;
  #pointer;
  /** @type {Input | null} */
  #input = null;
  /** @type {Handler | undefined} */
  #handler;
  /** The move that the player entered, until the caller confirms it. @type {Route | undefined} */
  #entered;
  /** Calls that wait for an animation. @type {(() => void | Promise<void>)[]} */
  #waiting = [];
  #busy = false;
  #animationsAsked = 0;
  #destroyed = false;

  /** @param {BoardOptions} options */
  constructor({ geometry, pieces = {}, orientation = "white", numbers = false }) {
    this.#picture = new Picture(new Layout(geometry, orientation));
    this.element = this.#picture.element;
    this.element.classList.add("board");
    this.#prompts = new Prompts(this.#picture);
    const handler = () => (this.#busy ? undefined : this.#handler);
    this.#keyboard = new KeyboardInput(this.#picture, handler);
    this.#pointer = new PointerInput(this.#picture, handler);
    this.#keyboard.adoptCells();
    this.#picture.setPieces(pieces);
    this.#restartInput();
    this.setNumbers(numbers);
  }

  /** @param {Geometry} geometry */
  setGeometry(geometry) {
    this.#inTurn(() => {
      this.#input = null;
      this.#picture.setMarks({ lastMove: [], lit: [], arrows: [] });
      this.#show({});
      this.#lay(new Layout(geometry, this.#picture.layout.bottom));
    });
  }

  /** @param {Color} bottom */
  setOrientation(bottom) {
    this.#inTurn(() => {
      if (bottom !== this.#picture.layout.bottom)
        this.#lay(new Layout(this.#picture.layout.geometry, bottom));
    });
  }

  /** @param {boolean} shown */
  setNumbers(shown) {
    this.element.classList.toggle("numbered", shown);
  }

  /** @param {Pieces} pieces */
  setPieces(pieces) {
    this.#inTurn(() => {
      if (!this.#isShowing(pieces)) this.#show(pieces);
    });
  }

  /** @param {Marks} marks */
  setMarks(marks) {
    this.#inTurn(() => {
      this.#picture.setMarks(marks);
      this.#keyboard.describeCells();
    });
  }

  /** @param {Input | null} input */
  setInput(input) {
    this.#inTurn(() => {
      const previous = this.#input;
      this.#input = input;
      // News that leaves the choices as they were, such as a draw offer, must not drop a piece from the hand.
      const sameChoices = JSON.stringify(input) === JSON.stringify(previous);
      if (sameChoices && this.#handler instanceof MoveMode && input?.mode === "move") {
        this.#handler.input = input;
        this.#handler.entry.routes = input.routes;
      } else if (!sameChoices || input?.mode !== "premove") {
        this.#restartInput();
      }
    });
  }

  /**
   * @param {Route} route
   * @param {Pieces} after
   */
  playMove(route, after) {
    return this.#animateInTurn(async (hurried) => {
      const alreadyDrawn = String(this.#entered?.path) === String(route.path);
      const mover = this.#picture.pieces[alreadyDrawn ? endOf(route) : route.path[0]];
      if (!alreadyDrawn && !hurried()) await this.#travel(route, hurried);
      this.#show(after);
      this.#picture.setMarks({ lastMove: route.path });
      const crowned = Boolean(mover?.endsWith("man") && after[endOf(route)]?.endsWith("king"));
      if (mover) this.#prompts.announce(describeMove(mover, route, crowned));
      const figure = this.#picture.figure(endOf(route));
      if (!crowned || !figure || hurried()) return;
      playSound("crown");
      await crown(figure);
    });
  }

  /**
   * @param {SquareName} square
   * @param {Pieces} after
   */
  playHuff(square, after) {
    return this.#animateInTurn(async () => {
      const [culprit, figure] = [this.#picture.pieces[square], this.#picture.figure(square)];
      if (culprit && figure) {
        this.#prompts.announce(t("board-huffed", { piece: pieceName(culprit), square }));
        playSound("huff");
        await blowAway(figure);
      }
      this.#show(after);
    });
  }

  /** @param {string} text */
  announce(text) {
    this.#inTurn(() => this.#prompts.announce(text));
  }

  focus() {
    this.#keyboard.focus();
  }

  destroy() {
    this.#destroyed = true;
    this.element.remove();
  }

  /**
   * @param {Route} route
   * @param {() => boolean} hurried
   */
  async #travel(route, hurried) {
    const picture = this.#picture;
    const figure = picture.figure(route.path[0]);
    if (!figure) return;
    picture.setMarks({ lastMove: [] });
    const places = route.path.map((square) => picture.layout.placeOf(square));
    const jumps = route.captured.length > 0;
    for (let hop = 1; hop < places.length && !hurried(); hop++) {
      await travel(figure, places.slice(hop - 1, hop + 1), jumps);
      playSound(jumps ? "capture" : "move");
      picture.fade(route.captured.slice(0, hop));
    }
    await this.#liftVictims(route);
  }

  /** @param {Route} route */
  async #liftVictims(route) {
    await Promise.all(
      route.captured.flatMap((square) => this.#picture.figure(square) ?? []).map(lift),
    );
  }

  /**
   * Draws the player's move at once, without waiting for the caller to confirm it.
   * @param {Route} route
   * @param {Promise<void>} landing
   */
  #finishEntry(route, landing) {
    const [origin] = route.path;
    const after = { ...this.#picture.pieces };
    for (const square of [origin, ...route.captured]) delete after[square];
    after[endOf(route)] = this.#picture.pieces[origin];
    this.#input = null;
    this.#handler = undefined;
    this.#clearInputMarks();
    this.#picture.figure(origin)?.classList.remove("raised");
    this.#inTurn(async () => {
      await landing;
      await this.#liftVictims(route);
      this.#show(after);
      this.#entered = route;
    });
  }

  /** @param {Pieces} pieces */
  #show(pieces) {
    this.#entered = undefined;
    this.#picture.setPieces(pieces);
    this.#restartInput();
  }

  /** @param {Pieces} pieces */
  #isShowing(pieces) {
    const shown = this.#picture.pieces;
    return Object.keys({ ...shown, ...pieces }).every((square) => shown[square] === pieces[square]);
  }

  /** @param {Layout} layout */
  #lay(layout) {
    const hadFocus = this.#picture.grid.contains(document.activeElement);
    this.#picture.setLayout(layout);
    this.#keyboard.adoptCells();
    this.#restartInput();
    if (hadFocus) this.focus();
  }

  #restartInput() {
    this.#pointer.abandon();
    if (this.#handler instanceof MoveMode) this.#handler.putBack();
    this.#clearInputMarks();
    this.#handler = this.#handlerFor(this.#input);
    this.#handler?.redraw();
    this.#keyboard.describeCells();
  }

  #clearInputMarks() {
    for (const flag of INPUT_FLAGS) this.#picture.flag(flag, []);
    this.#prompts.clear();
    this.#showInputMode();
  }

  #showInputMode() {
    const mode = (this.#busy ? undefined : this.#input?.mode) ?? "none";
    // `data-input` says whether the board can be played on now.
    this.element.dataset.input = mode === "premove" ? "none" : mode;
    this.element.toggleAttribute("data-premove", mode === "premove");
  }

  /** @param {Input | null} input */
  #handlerFor(input) {
    if (!input) return undefined;
    if (input.mode === "pick") return pickMode(this.#picture, input);
    if (input.mode === "edit") return editMode(this.#picture, input);
    if (input.mode === "premove") return premoveMode(this.#picture, this.#prompts, input);
    const mode = new MoveMode(
      {
        picture: this.#picture,
        prompts: this.#prompts,
        describe: () => this.#keyboard.describeCells(),
        finish: (route, landing) => this.#finishEntry(route, landing),
      },
      input,
    );
    if (input.held && mode.entry.isOwn(input.held)) mode.entry.tap(input.held);
    return mode;
  }

  /**
   * Queues an animation, which is told to hurry when it falls behind, as under a held key.
   * @param {(hurried: () => boolean) => Promise<void>} animation
   * @returns {Promise<void>}
   */
  #animateInTurn(animation) {
    const ticket = ++this.#animationsAsked;
    // One behind is normal: a huff, and the move that follows it.
    const hurried = () => this.#destroyed || this.#animationsAsked - ticket > 1;
    return new Promise((resolve, reject) => {
      this.#inTurn(() => {
        this.#restartInput();
        return animation(hurried).then(resolve, reject);
      });
    });
  }

  /** @param {() => void | Promise<void>} call */
  #inTurn(call) {
    this.#waiting.push(call);
    this.#runWaiting();
  }

  #runWaiting() {
    while (!this.#busy && this.#waiting.length > 0) {
      const animation = this.#waiting.shift()?.();
      if (!animation) continue;
      this.#busy = true;
      void animation.finally(() => {
        this.#busy = false;
        this.#runWaiting();
      });
    }
    this.#showInputMode();
  }
}

/** @type {(route: Route) => SquareName} */
const endOf = ({ path }) => path[path.length - 1];

/** @type {(mover: PieceKind, route: Route, crowned: boolean) => string} */
const describeMove = (mover, { path, captured }, crowned) => {
  const move = t("board-moved", {
    piece: pieceName(mover),
    from: path[0],
    to: path.slice(1).join(", "),
    count: captured.length,
    victims: captured.join(", "),
  });
  return crowned ? `${move} ${t("board-crowned")}` : move;
};
