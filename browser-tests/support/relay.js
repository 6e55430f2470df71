// A stretch of network between browsers and the server, which a test can cut.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export class Relay {
  /** While set, requests arrive and their answers are lost. */
  losesAnswers = false;
  /** While set, no WebSocket opens, and other requests pass. */
  refusesWebSockets = false;
  #isCut = false;
  #sockets = new Set();
  #listener;

  /** `targetPort` is asked at each connection, so the server may move. */
  static async start(targetPort) {
    const relay = new Relay();
    relay.#listener = createServer({ noDelay: true }, (client) =>
      relay.#join(client, targetPort()),
    );
    await once(relay.#listener.listen(0, "127.0.0.1"), "listening");
    relay.port = relay.#listener.address().port;
    return relay;
  }

  cut() {
    this.#isCut = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  mend() {
    this.#isCut = this.losesAnswers = false;
  }

  close() {
    this.cut();
    this.#listener.close();
  }

  #join(client, port) {
    if (this.#isCut) return client.destroy();
    const server = connect({ port, host: "127.0.0.1", noDelay: true });
    client.on("data", (bytes) => {
      if (this.refusesWebSockets && bytes.includes("Upgrade: websocket")) client.destroy();
      else server.write(bytes);
    });
    server.on("data", (bytes) => this.losesAnswers || client.write(bytes));
    for (const [socket, peer] of [
      [client, server],
      [server, client],
    ]) {
      this.#sockets.add(socket);
      socket.on("error", () => peer.destroy());
      socket.on("close", () => {
        this.#sockets.delete(socket);
        peer.end();
      });
    }
  }
}
