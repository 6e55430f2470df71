// The same search by the native build and by the phone app's WebAssembly.

import { execFileSync } from "node:child_process";
import { BINARY } from "./server.js";

/** With the table of positions that an engine has by default, and the phone app's has. */
export function searchNatively(variant, depth) {
  const flags = ["--variant", variant, "--depth", String(depth), "--hash", "16", "--json"];
  const began = performance.now();
  const output = execFileSync(BINARY, ["analyze", ...flags], { encoding: "utf8" });
  return { nodes: JSON.parse(output).nodes, ms: performance.now() - began };
}

/** `page` is any page of the host's origin. */
export function searchInBrowser(page, host, variant, depth) {
  return page.evaluate(
    async ([folder, variant, depth]) => {
      const engine = await import(`${folder}wasm/damas.js`);
      const bytes = async (name) =>
        new Uint8Array(await (await fetch(folder + name)).arrayBuffer());
      await engine.default({ module_or_path: await bytes("wasm/damas_bg.wasm") });
      const assignment = new engine.Assignment(
        JSON.stringify({ name: "", job: "", language: "", game: { variant } }),
      );
      for (const name of assignment.missingData())
        engine.supplyData(name, await bytes(`data/${name}`));
      const began = performance.now();
      return { nodes: assignment.countNodes(depth), ms: performance.now() - began };
    },
    [`${host.url}${host.version}/phone/`, variant, depth],
  );
}
