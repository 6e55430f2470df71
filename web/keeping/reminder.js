// Where the browser does not promise to keep the phone app's data, suggests saving a copy.

import { isStorageAtRisk } from "../core/host.js";
import { preference, setPreference } from "../core/preferences.js";
import { navigate } from "../core/router.js";
import { t } from "../i18n.js";
import { postNotice, withdrawNotice } from "../shell/notices.js";
import { ATTENDED_AT, fetchBelongings } from "./archive.js";

const NOTICE = "archive";
/** Safari clears a site's storage after seven days without a visit. */
const REST_MS = 5 * 24 * 60 * 60 * 1000;

export async function remindToSave() {
  if (!(await isDue())) return withdrawNotice(NOTICE);
  postNotice({
    id: NOTICE,
    icon: "download",
    text: () => t("keeping-reminder"),
    action: { label: () => t("keeping-title"), run: () => navigate("/data") },
    onDismiss: () => setPreference(ATTENDED_AT, Date.now()),
    // Ahead of the good news and the offer to install, which would hide it for as long as they stay.
    priority: 3,
  });
}

async function isDue() {
  const attended = preference(ATTENDED_AT, 0);
  if (Math.abs(Date.now() - attended) < REST_MS || !(await isStorageAtRisk())) return false;
  const { text, changed_at } = await fetchBelongings();
  // Lessons and puzzles have no date.
  return text !== "" && (changed_at ?? Infinity) > attended;
}
