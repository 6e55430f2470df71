// Starts the phone app: a board to look at, then the application's worker and the usual client.

import { useHost } from "../core/host.js";
import { Hosting } from "./hosting.js";
import { offerInstallation } from "./install.js";
import { Link } from "./link.js";
import { showObstacle } from "./obstacles.js";
import { keepOffline, takeWaitingUpdate } from "./offline.js";
import { showSplash } from "./splash.js";
import { askToPersist, isStorageAtRisk } from "./storage.js";

const MODULE = new URL("./wasm/damas_bg.wasm", import.meta.url);

async function loadModule() {
  // Not streamed, which would need the host to know WebAssembly's content type.
  const response = await fetch(MODULE);
  if (!response.ok) throw new Error(`${MODULE} gave ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Until every file has come, a failure is most likely the network's. */
let isDownloading = true;

async function startClient() {
  await takeWaitingUpdate();
  showSplash();
  // The client loads meanwhile, and its calls wait in the link.
  const link = new Link();
  const hosting = loadModule().then((module) => new Hosting(module, link));
  useHost({
    fetch: (path, init) => link.fetch(path, init),
    openSocket: () => link.openSocket(),
    isStorageAtRisk: async () => (await hosting).isUnsaved || isStorageAtRisk(),
  });
  const [client] = await Promise.all([import("../main.js"), import("../play/home.js"), hosting]);
  isDownloading = false;
  await client.started;
}

async function start() {
  const clientStarted = startClient();
  offerInstallation(clientStarted);
  askToPersist();
  await clientStarted;
  // Last, so that fetching everything else does not hold the first game up.
  await keepOffline();
}

if (!document.documentElement.dataset.tooOld) {
  start().catch((error) => {
    console.warn(error);
    showObstacle(isDownloading ? "download" : "fault");
    addEventListener("online", () => location.reload());
  });
}
