// "Aprende de tus errores": a game's faults, replayed as exercises.

import { withQuery } from "../../core/address.js";
import { navigate } from "../../core/router.js";
import { t } from "../../i18n.js";
import { Drill } from "./drill.js";
import { loadReview } from "./load.js";
import { ownSlipsOf } from "./report.js";

/** @param {import("../../core/router.js").Screen} screen */
export async function show(screen) {
  const { root, signal, setTitle } = screen;
  const title = t("review-learn");
  setTitle(title);
  const reviewed = await loadReview(screen);
  const { game, source } = reviewed;
  const toReview = () => navigate(withQuery("/review", source));
  const mistakes = worthPractising(reviewed).map(({ index, fault }) => ({
    game: { ...game, history: game.history.slice(0, index) },
    played: game.history[index],
    fault,
  }));
  if (mistakes.length === 0) return navigate(withQuery("/review", source), { replace: true });
  const drill = new Drill({
    title,
    mistakes,
    back: { label: t("review-back"), icon: "chart", onclick: toReview },
    signal,
  });
  root.append(drill.element);
  await drill.pose(0);
}

/**
 * The inaccuracies only if there is nothing worse.
 * @param {import("./load.js").Reviewed} reviewed
 */
function worthPractising(reviewed) {
  const own = ownSlipsOf(reviewed);
  const grave = own.filter(({ fault }) => fault.verdict !== "inaccuracy");
  return grave.length > 0 ? grave : own;
}
