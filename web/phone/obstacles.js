// What keeps the app from starting, or from saving. The catalogue comes from the application, which
// may be the very thing that is missing, so these few words are here.

import { h } from "../core/dom.js";
import { browserLanguage, hasCatalogue, language } from "../i18n.js";

/** @typedef {import("./protocol").Obstacle | "download" | "fault"} Trouble */

/** @type {Record<Trouble | "loading" | "retry", Record<"es" | "en", string>>} */
const WORDS = {
  loading: { es: "Preparando el juego…", en: "Getting the game ready…" },
  retry: { es: "Reintentar", en: "Try again" },
  download: {
    es: "No se ha podido cargar el juego. La primera vez hace falta conexión.",
    en: "The game could not be loaded. The first time, it needs a connection.",
  },
  fault: {
    es: "El juego no ha podido arrancar. Tus datos siguen guardados.",
    en: "The game could not start. Your data is still there.",
  },
  "in-use": {
    es: "El juego está abierto en otra pestaña que no responde. Ciérrala para seguir aquí.",
    en: "The game is open in another tab that is not answering. Close it to go on here.",
  },
  newer: {
    es: "Tus datos son de una versión más nueva. Conéctate, cierra las demás pestañas y reintenta.",
    en: "Your data is from a newer version. Go online, close the other tabs and try again.",
  },
  unavailable: {
    es: "Este navegador no deja guardar: puedes jugar, pero todo se pierde al cerrar.",
    en: "This browser lets nothing be saved: you can play, but all is lost on closing.",
  },
  full: {
    es: "No queda espacio: puedes jugar, pero no se guarda. Lo que ya tenías vuelve al liberar espacio.",
    en: "There is no space left: you can play, but it is not saved. What you had comes back once you free some.",
  },
  damaged: {
    es: "Tus datos no se pueden leer y se han dejado como están. Puedes jugar, pero no se guarda.",
    en: "Your data cannot be read, and has been left as it is. You can play, but it is not saved.",
  },
};

/** @param {keyof typeof WORDS} name */
export function words(name) {
  return WORDS[name][hasCatalogue() ? language() : browserLanguage()];
}

/** @param {Trouble} trouble */
export function isFatal(trouble) {
  return ["download", "fault", "newer"].includes(trouble);
}

const strip = h("p", { class: "obstacle", role: "alert" });

/** @param {Trouble} trouble */
export function showObstacle(trouble) {
  const onclick = () => location.reload();
  strip.replaceChildren(words(trouble));
  if (isFatal(trouble)) strip.append(" ", h("button", { type: "button", onclick }, words("retry")));
  strip.dataset.obstacle = trouble;
  document.body.prepend(strip);
}

/** @param {Trouble} trouble */
export function hideObstacle(trouble) {
  if (strip.dataset.obstacle === trouble) strip.remove();
}
