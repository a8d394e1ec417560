// Converts a log of {"sender": ..., "frame": ...} lines, and prints the outcome of each.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Gate } from "./gate.js";
import type { Conversion } from "./gate.js";
import { PEER } from "./frames.js";
import { isObject } from "./model.js";
import type { Json, Sender } from "./protocol.js";

const USAGE = "usage: node convert.js PROTOCOL_JSON FROM TO [ALLOW_LOSS [EXTENSION...]] < LOG";

const [file, from, to, level, ...extensions] = process.argv.slice(2);
let place = file;
try {
  if (!file || !from || !to) throw new Error(USAGE);
  const gate = new Gate(JSON.parse(readFileSync(file, "utf8")));
  const options = { from, to, allow_loss: level as Conversion["allow_loss"], extensions };
  place = undefined;
  gate.convert({ ...options, input: {}, sender: "client" }); // Throws for a bad argument, before any line is blamed.
  const asked = { client: new Map<Json | undefined, string>(), server: new Map<Json | undefined, string>() };
  let number = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    place = `line ${++number}`;
    if (!line.trim()) continue;
    const { sender, frame }: { sender: Sender; frame?: Json } = JSON.parse(line.trim()) ?? {};
    if (frame === undefined) throw new Error('expected {"sender": ..., "frame": ...}');
    const outcome = gate.convert({ ...options, input: frame, sender, method: (id) => asked[PEER[sender]].get(id) });
    for (const message of [frame].flat().filter(isObject)) {
      if (typeof message.method === "string") asked[sender].set(message.id, message.method);
    }
    console.log(JSON.stringify(outcome));
  }
} catch (error) {
  console.error(`${place ? `${place}: ` : ""}${(error as Error).message}`);
  process.exitCode = 1;
}
