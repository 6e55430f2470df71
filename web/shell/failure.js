// What stands in for a screen that does not exist or could not be loaded.

import { ApiError, describeError } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../i18n.js";
import { button, linkButton } from "../ui/controls.js";
import { logo } from "./logo.js";

/**
 * @param {import("../core/router.js").Screen} screen
 * @param {unknown} [error] absent for an unknown address
 */
export function showFailure({ root, setTitle }, error) {
  const isMissing = !error || (error instanceof ApiError && error.status === 404);
  if (error && !(error instanceof ApiError)) console.error(error);
  const title = isMissing ? t("app-missing-title") : t("app-failure-title");
  setTitle(title);
  root.append(
    h(
      "section",
      { class: "page stack empty" },
      logo(),
      h("h1", {}, title),
      h("p", { class: "muted" }, error ? describeError(error) : t("app-missing-text")),
      h(
        "div",
        { class: "row" },
        // A reload, because a browser never asks again for a module that failed to load.
        !isMissing && button({ label: t("app-retry"), onclick: () => location.reload() }),
        linkButton({ label: t("app-home"), href: "/", icon: "home", kind: "primary" }),
      ),
    ),
  );
}
