// The television's end of a short code: the giant screen, for whichever game its owner has open.

import { ApiError, api } from "../core/api.js";
import { h } from "../core/dom.js";
import { ANSWER_MS, insist } from "../core/retry.js";
import { navigate, refresh } from "../core/router.js";
import { every } from "../core/time.js";
import { t } from "../i18n.js";
import { logo } from "../shell/logo.js";
import { button, field } from "../ui/controls.js";
import { keepAwake } from "./awake.js";
import * as giant from "./giant.js";

/** @import {Screen} from "../core/router.js" */
/** @import {Programme} from "../protocol" */

const POLL_MS = 2000;

/** Each try of a code counts against a limit, and its channel does not. @type {Map<string, string>} */
const channels = new Map();

/** @param {string} code */
const pathOf = (code) => `/api/television/${channels.get(code) ?? code}`;

/** @param {Screen} screen */
export async function show(screen) {
  const { params, signal } = screen;
  const { code } = params;
  screen.setTitle(t("television-title"));
  if (!code) return askForCode(screen);
  /** @type {Programme} */
  let programme;
  try {
    programme = await insist("GET", pathOf(code), { signal });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    channels.delete(code);
    return askForCode(screen, error.message);
  }
  channels.set(code, programme.channel);

  let hasFailed = false;
  const poll = async () => {
    const isStale = await api("GET", pathOf(code), { signal, timeoutMs: ANSWER_MS }).then(
      (now) => hasFailed || now.game !== programme.game,
      (error) => error.status === 404,
    );
    if (isStale && !signal.aborted) await refresh();
  };
  every(POLL_MS, poll, signal);
  if (!programme.game) {
    keepAwake(signal);
    return showPage(screen, h("p", { role: "status" }, t("television-waiting")));
  }
  await giant.show({ ...screen, params: { id: programme.game } }).catch((error) => {
    hasFailed = true;
    throw error;
  });
}

/**
 * @param {Screen} screen
 * @param {string} [refusal]
 */
function askForCode(screen, refusal) {
  const input = h("input", {
    required: true,
    maxlength: 20,
    autocapitalize: "none",
    autocomplete: "off",
    spellcheck: "false",
  });
  const watch = button({ label: t("television-watch"), icon: "television", kind: "primary" });
  watch.type = "submit";
  const form = h("form", { class: "stack" }, field(t("television-code"), input), watch);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void navigate(`/tv/${input.value.replace(/[^a-z0-9]/gi, "")}`);
  });
  showPage(
    screen,
    refusal && h("p", { class: "notice", role: "alert" }, refusal),
    h("p", { class: "muted" }, t("television-enter")),
    form,
  );
  input.focus();
}

/**
 * @param {Screen} screen
 * @param {...import("../core/dom.js").Child} content
 */
function showPage({ root }, ...content) {
  const heading = h("h1", {}, t("television-title"));
  root.append(h("section", { class: "page stack empty" }, logo(), heading, ...content));
}
