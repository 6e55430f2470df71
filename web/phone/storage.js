// A browser may clear a site's storage to make room, unless it has promised not to.

/** Asks at the first touch, since Firefox puts the question to the player. */
export function askToPersist() {
  const ask = () => navigator.storage?.persist?.().catch(() => false);
  addEventListener("click", ask, { once: true, capture: true });
}

export async function isStorageAtRisk() {
  return !(await navigator.storage?.persisted?.().catch(() => false));
}
