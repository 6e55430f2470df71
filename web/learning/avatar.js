import { h } from "../core/dom.js";
import { icon } from "../ui/icons.js";

/** @import { ProfileView } from "./protocol.js" */

const HUES = [150, 18, 215, 325, 42, 270, 185];

/**
 * A coloured counter with the profile's initial, by which a child who cannot read knows theirs.
 * @param {ProfileView} profile
 * @param {ProfileView[]} profiles
 */
export function avatar(profile, profiles) {
  const hue = HUES[profiles.indexOf(profile) % HUES.length];
  const initial = [...(profile.name ?? "")][0]?.toLocaleUpperCase();
  return h(
    "span",
    { class: "avatar", style: { "--hue": hue }, "aria-hidden": true },
    initial ?? icon("person"),
  );
}
