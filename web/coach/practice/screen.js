// "Repasa tus errores": the mistakes that are due today, or those of one kind.

import { h } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { t } from "../../i18n.js";
import { logo } from "../../shell/logo.js";
import { linkButton } from "../../ui/controls.js";
import { Drill } from "../review/drill.js";
import { loadCoachStyles } from "../table.js";
import { fetchPractice, fetchSession } from "./deck.js";

/** @param {import("../../core/router.js").Screen} screen */
export async function show({ root, query, signal, setTitle }) {
  const kind = query.get("kind") ?? undefined;
  const title = kind ? t("practice-kind", { kind }) : t("practice-title");
  setTitle(title);
  const [mistakes, overview] = await Promise.all([
    fetchSession(kind, signal),
    fetchPractice(signal),
    loadCoachStyles("review"),
  ]);
  if (mistakes.length === 0) return root.append(nothingDue(overview));
  const more = { label: t("practice-more"), kind: "primary", onclick: () => navigate("/practice") };
  const drill = new Drill({
    title,
    mistakes,
    back: { label: t("learn-menu"), icon: "lesson", onclick: () => navigate("/learn") },
    onward: !kind && overview.due > mistakes.length ? more : undefined,
    signal,
  });
  root.append(drill.element);
  await drill.pose(0);
}

/** @param {import("../protocol").PracticeOverview} overview */
function nothingDue({ next_in_days: days, kinds }) {
  const later = days === null ? t("practice-how") : t("practice-next", { days });
  const ofKind = kinds.map(({ kind, count }) =>
    linkButton({
      href: `/practice?kind=${kind}`,
      label: `${t("practice-kind", { kind })} · ${count}`,
    }),
  );
  return h(
    "section",
    { class: "page stack empty practice-rest" },
    logo(),
    h("h1", {}, t("practice-nothing-due")),
    h("p", { class: "muted" }, later),
    h("div", { class: "row" }, ofKind),
    linkButton({ href: "/games", label: t("practice-to-games"), icon: "list", kind: "primary" }),
  );
}
