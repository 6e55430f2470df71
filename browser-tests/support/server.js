// The real `damas` binary, on a free port and a temporary data folder.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const TARGET = process.env.CARGO_TARGET_DIR ?? join(import.meta.dirname, "../../target");
export const BINARY = resolve(process.env.DAMAS_BIN ?? join(TARGET, "debug/damas"));

export class Server {
  #process;
  #flags;

  static async start(flags = []) {
    const server = new Server();
    server.#flags = flags;
    server.data = await mkdtemp(join(tmpdir(), "damas-browser-"));
    await server.run();
    return server;
  }

  /** Starts it, or starts it again on the same data and another port. */
  async run() {
    const args = ["serve", "--port", "0", "--no-open", "--data", this.data, ...this.#flags];
    const child = spawn(BINARY, args);
    this.#process = child;
    let log = "";
    child.stderr.on("data", (text) => (log += text));
    this.port = await new Promise((ready, fail) => {
      child.on("error", () => fail(new Error(`Cannot run ${BINARY}: build it with cargo build`)));
      child.on("exit", () => fail(new Error(`The server stopped:\n${log}`)));
      createInterface(child.stdout).on("line", (line) => {
        const address = line.match(/http:\/\/127\.0\.0\.1:(\d+)/);
        if (address) ready(Number(address[1]));
      });
    });
  }

  /** Ends it as a power cut would. */
  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async close() {
    await this.kill();
    await rm(this.data, { recursive: true, force: true });
  }
}
