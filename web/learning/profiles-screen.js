// "¿Quién juega?": choosing, adding, renaming and deleting this browser's profiles.

import { describeError } from "../core/api.js";
import { h } from "../core/dom.js";
import { navigate, refresh } from "../core/router.js";
import { t } from "../i18n.js";
import { button, field } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { avatar } from "./avatar.js";
import { loadLearningStyles } from "./courses.js";
import * as profiles from "./profile.js";

/** @import { ProfileView } from "./protocol.js" */

/** @param {import("../core/router.js").Screen} screen */
export async function show({ root, setTitle }) {
  const [all] = await Promise.all([profiles.fetchProfiles(), loadLearningStyles()]);
  setTitle(t("profile-title"));
  const add = h(
    "button",
    {
      type: "button",
      class: "profile-add",
      onclick: () => askName(t("profile-add"), "", profiles.addProfile),
    },
    icon("plus"),
    t("profile-add"),
  );
  root.append(
    h(
      "div",
      { class: "page stack learning" },
      h(
        "header",
        { class: "page-heading" },
        h("h1", {}, t("profile-title")),
        h("p", {}, t("profile-lead")),
      ),
      h(
        "div",
        { class: "profiles" },
        all.map((profile) => profileCard(profile, all)),
        add,
      ),
    ),
  );
}

/**
 * @param {ProfileView} profile
 * @param {ProfileView[]} all
 */
function profileCard(profile, all) {
  const name = profiles.profileName(profile);
  const isCurrent = profile === profiles.currentOf(all);
  const choose = async () => {
    await profiles.useProfile(profile.id);
    await navigate("/");
  };
  const rename = () =>
    askName(t("profile-rename", { name }), profile.name ?? "", (text) =>
      profiles.renameProfile(profile.id, text),
    );
  const remove = async () => {
    const text = t("profile-delete-text", { first: profiles.profileName(all[0]) });
    const question = {
      title: t("profile-delete", { name }),
      text,
      confirm: t("profile-delete-confirm"),
      danger: true,
    };
    if (!(await confirmDialog(question))) return;
    await profiles.deleteProfile(profile.id);
    await refresh();
  };
  const small = { kind: "quiet", iconOnly: true };
  return h(
    "div",
    { class: ["card", "profile", isCurrent && "current"] },
    h(
      "button",
      { type: "button", class: "profile-choose", "aria-current": isCurrent, onclick: choose },
      avatar(profile, all),
      h("strong", {}, name),
      h("span", { class: "small muted" }, t("profile-lessons", { count: profile.lessons.length })),
    ),
    h(
      "div",
      { class: "row" },
      button({ ...small, label: t("profile-rename", { name }), icon: "edit", onclick: rename }),
      profile.id !== "" &&
        button({ ...small, label: t("profile-delete", { name }), icon: "trash", onclick: remove }),
    ),
  );
}

/**
 * @param {string} title
 * @param {string} value
 * @param {(name: string) => Promise<void>} save
 */
function askName(title, value, save) {
  const input = h("input", { type: "text", value, autocomplete: "off", enterkeyhint: "done" });
  const refusal = h("p", { class: "notice danger", role: "alert", hidden: true });
  const submit = h("button", { class: "button primary" }, t("profile-save"));
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      await save(input.value);
      await refresh();
    } catch (error) {
      refusal.textContent = describeError(error);
      refusal.hidden = false;
      submit.disabled = false;
      input.focus();
    }
  };
  openDialog({
    title,
    body: h("form", { class: "stack", onsubmit }, field(t("profile-name"), input), refusal, submit),
  });
  input.select();
  input.focus();
}
