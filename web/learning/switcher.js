import { fill, h } from "../core/dom.js";
import { t } from "../i18n.js";
import { icon } from "../ui/icons.js";
import { avatar } from "./avatar.js";
import { currentOf, knownProfiles, profileName } from "./profile.js";

/** Shows who is playing, and leads to the profiles. */
export function profileButton() {
  const link = h(
    "a",
    { href: "/profiles", class: "button quiet icon-only profile-button" },
    icon("person"),
  );
  link.ariaLabel = link.title = t("profile-title");
  knownProfiles().then(
    (profiles) => {
      const current = currentOf(profiles);
      if (profiles.length === 1 && current.name === null) return;
      link.ariaLabel = link.title = t("profile-switch", { name: profileName(current) });
      fill(link, avatar(current, profiles));
    },
    // The plain link still works, and the screen itself reports a server that is away.
    () => {},
  );
  return link;
}
