// Keeps the screen on during a game. It is a courtesy, so a refusal is no error.

import { h } from "../core/dom.js";

/** @param {AbortSignal} signal lets the screen sleep again */
export function keepAwake(signal) {
  if (signal.aborted) return;
  const hold = "wakeLock" in navigator ? wakeLock(signal) : silentVideo(signal);
  /** @param {boolean} isPress */
  const renew = (isPress) => document.hidden || hold(isPress).catch(() => {});
  // Both end when the page is hidden, and Safari grants either only during a press.
  document.addEventListener("visibilitychange", () => renew(false), { signal });
  for (const type of ["click", "touchend", "keyup"]) {
    addEventListener(type, () => renew(true), { signal, capture: true });
  }
  renew(false);
}

/** @param {AbortSignal} signal */
function wakeLock(signal) {
  /** @type {WakeLockSentinel | undefined} */
  let held;
  return async () => {
    if (held && !held.released) return;
    const lock = (held = await navigator.wakeLock.request("screen"));
    if (signal.aborted) await lock.release();
    else signal.addEventListener("abort", () => lock.release());
  };
}

/**
 * Over plain HTTP there is no wake lock, but screens stay on while a video plays. WebKit counts
 * only one that is not muted and has a sound track, so the first press adds a silent one.
 * @param {AbortSignal} signal
 */
function silentVideo(signal) {
  const canvas = h("canvas", { width: 2, height: 2 });
  const context = canvas.getContext("2d");
  const video = h("video", { class: "keep-awake", playsinline: true, "aria-hidden": true });
  video.muted = true;
  document.body.append(video);
  /** @type {MediaStreamAudioDestinationNode | undefined} */
  let silence;
  /** @type {AudioContext | undefined} */
  let audio;
  signal.addEventListener("abort", () => {
    video.srcObject = null;
    video.remove();
    void audio?.close();
  });
  return async (/** @type {boolean} */ isPress) => {
    if (isPress) void audio?.resume().catch(() => {});
    if (!video.paused && (audio || !isPress)) return;
    if (isPress) {
      audio ??= new AudioContext();
      silence ??= audio.createMediaStreamDestination();
      video.muted = false;
    }
    const sound = silence?.stream.getTracks() ?? [];
    video.srcObject = new MediaStream([...canvas.captureStream().getTracks(), ...sound]);
    context?.fillRect(0, 0, canvas.width, canvas.height);
    await video.play();
  };
}
