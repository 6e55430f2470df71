// Keeps the screen on during a game. It is a courtesy, so a refusal is no error.

import { h } from "../core/dom.js";

/** @param {AbortSignal} signal lets the screen sleep again */
export function keepAwake(signal) {
  if (signal.aborted) return;
  const hold = "wakeLock" in navigator ? wakeLock(signal) : silentVideo(signal);
  const renew = () => document.hidden || hold().catch(() => {});
  // Both end when the page is hidden.
  document.addEventListener("visibilitychange", renew, { signal });
  renew();
}

/** @param {AbortSignal} signal */
function wakeLock(signal) {
  return async () => {
    const lock = await navigator.wakeLock.request("screen");
    if (signal.aborted) await lock.release();
    else signal.addEventListener("abort", () => lock.release());
  };
}

/**
 * Over plain HTTP there is no wake lock, but screens stay on while a video plays.
 * @param {AbortSignal} signal
 */
function silentVideo(signal) {
  const canvas = h("canvas", { width: 2, height: 2 });
  const video = h("video", { class: "keep-awake", playsinline: true, "aria-hidden": true });
  video.muted = true;
  document.body.append(video);
  signal.addEventListener("abort", () => {
    video.srcObject = null;
    video.remove();
  });
  return async () => {
    const context = canvas.getContext("2d");
    video.srcObject = canvas.captureStream();
    context?.fillRect(0, 0, canvas.width, canvas.height);
    await video.play();
  };
}
