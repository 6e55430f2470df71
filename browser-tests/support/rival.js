// Getting to within one move of beating level 1.

/** In the page. It takes what it can and gives away least, and starts again if that fails. */
async function playUntilWinning(profile) {
  const { api } = await import("/core/api.js");
  const haul = (routes) => Math.max(0, ...routes.map(({ captured }) => captured.length));
  for (;;) {
    const body = { black: { level: 1 }, profile };
    const { id, seats } = await api("POST", "/api/games", { body });
    const path = `/api/games/${id}`;
    for (let view = await api("GET", path); !view.outcome; view = await api("GET", path)) {
      if (view.turn === "black") continue;
      const choices = [];
      for (const route of view.legal) {
        const body = { fen: view.fen, actions: [route.notation] };
        const after = await api("POST", "/api/position", { body });
        if (after.outcome?.winner === "white") return { id, lastMove: route.notation };
        const worth = haul([route]) - haul(after.legal) + (route.crowns + Math.random()) / 3;
        choices.push({ action: route.notation, worth });
      }
      const [{ action }] = choices.sort((one, other) => other.worth - one.worth);
      await api("POST", `${path}/actions`, { token: seats.white, body: { seq: view.seq, action } });
    }
    // Before anybody asks for progress, so that it leaves no result.
    await api("DELETE", path);
  }
}

/** Gives the game's `id`, and the `lastMove` that wins it. */
export function nearlyBeatLevelOne(page, profile = "") {
  return page.evaluate(playUntilWinning, profile);
}
