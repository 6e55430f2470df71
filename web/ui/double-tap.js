// A press often changes what lies under the finger: a question goes, a dialog opens. The second
// half of a double tap must not press whatever has come to be there.

const DOUBLE_TAP_MS = 450;
const SAME_SPOT_PX = 20;

/** @type {{control: Element, bar: Element | null, event: MouseEvent} | undefined} */
let last;

export function ignoreStrayTaps() {
  addEventListener("click", judge, { capture: true });
}

/** @param {MouseEvent} event */
function judge(event) {
  // The keyboard's clicks have no `detail`, and no place.
  if (event.detail === 0 || !(event.target instanceof Element)) return;
  const control = event.target.closest("button, a");
  const bar = control?.closest(".toolbar, #top-bar") ?? null;
  if (last && isSecondHalf(last.event, event)) {
    // A bar's buttons keep their places, even one that is drawn anew as its own opposite.
    const isRedrawn =
      !last.control.isConnected && control?.textContent === last.control.textContent;
    const isSameControl = control === last.control || isRedrawn || (bar && bar === last.bar);
    if (!isSameControl) {
      event.preventDefault();
      return event.stopPropagation();
    }
  }
  last = control ? { control, bar, event } : undefined;
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isSecondHalf(first, second) {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < SAME_SPOT_PX;
}
