// What the phone app's tabs and workers say to each other.

/** Why the database did not open. */
export type Obstacle = "in-use" | "newer" | "full" | "damaged" | "unavailable";

/** An exchange is one call or one socket. Its id is unique among all tabs. */
export type Opening =
  | { type: "call"; method: string; path: string; headers: string[]; body: Blob }
  | { type: "connect" };
export type FromTab = Opening | { type: "send"; text: string } | { type: "leave" };

export type ToTab =
  | { type: "accepted" }
  | { type: "head"; status: number; headers: string[] }
  | { type: "chunk"; bytes: Uint8Array }
  | { type: "message"; text: string }
  | { type: "end" }
  | { type: "broken" };

/**
 * On the channel that all tabs share. A run is one life of the application's worker, which heeds
 * only what is addressed to it.
 */
export type Broadcast =
  | { type: "hello" }
  | { type: "ready"; run: string }
  | { type: "request"; run: string; id: string; message: FromTab }
  | { type: "reply"; id: string; message: ToTab };

export type ToApplication =
  | { type: "start"; module: WebAssembly.Module; channel: string; run: string; folder?: string }
  | { type: "rest"; isWanted: boolean }
  | { type: "thought"; id: number; result: Thought };

export type FromApplication =
  | { type: "obstacle"; obstacle: Obstacle }
  | { type: "started" }
  | { type: "stopped" }
  | { type: "think"; id: number; work: string }
  | { type: "cancel"; id: number };

/** With `onlyTables` it solves the tables that the work would use, and does not do the work. */
export type ToThinker = { module: WebAssembly.Module; work: string; onlyTables: boolean };

export type Thought =
  | { type: "report"; line: string }
  | { type: "output"; output: string }
  | { type: "failure"; cause: string };

/** "solving": the work needs its tables, and has begun to solve them itself. */
export type FromThinker = Thought | { type: "unsolved"; tables: string } | { type: "solving" };
