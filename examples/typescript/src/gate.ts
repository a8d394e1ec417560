// The version gate: converts a frame from one revision of MCP to another.

import { FORMAT } from "./protocol.js";
import type { Json, Protocol, Sender } from "./protocol.js";
import { readFrame, writeFrame } from "./frames.js";
import type { Answers } from "./frames.js";
import { own } from "./model.js";
import { Fault, Misfit, Place } from "./place.js";
import type { Note, Rewrite, View } from "./place.js";
import * as ported from "./rewrites.js";

/** A vector has these members too. */
export type Conversion = {
  input: Json;
  from: string;
  to: string;
  sender: Sender;
  method?: Answers;
  allow_loss?: "none" | "hints" | "content";
  extensions?: string[];
};
export type Refused = { kind: "unreadable" | "unsupported" | "invalid"; path: string };
export type Outcome = { output: Json; notes: Note[] } | { refused: Refused; cause: string };

export class Gate {
  private readonly views = new Map<string, View>();

  constructor(
    private readonly protocol: Protocol,
    private readonly rewrites: Record<string, Rewrite> = ported,
  ) {
    if (protocol.format !== FORMAT) {
      throw new Error(`protocol.json has format ${protocol.format}, and this gate reads ${FORMAT}`);
    }
    const missing = Object.entries(protocol.rewrites).filter(([name]) => !own(rewrites, name));
    if (missing.length) {
      const list = missing.map(([name, description]) => `\n${name}: ${description}`).join("");
      throw new Error(`protocol.json names rewrites that rewrites.ts lacks. Port them:${list}`);
    }
  }

  /** The output shares users' own data with the input, which is never changed. */
  convert(conversion: Conversion): Outcome {
    const { input, from, to, sender, method } = conversion;
    const notes: Note[] = [];
    const reading = this.start(conversion, from, notes).with({ tolerant: true });
    const writing = this.start(conversion, to, notes);
    const frame = reading.attempt(() => readFrame(input, sender, method, reading));
    if (frame instanceof Fault) return refused("unreadable", frame);
    const output = writing.attempt(() => writeFrame(frame, sender, writing));
    if (!(output instanceof Fault)) return { output, notes: inOrder(notes) };
    // If no revision could carry it either, the value is to blame.
    const anywhere = writing.attempt(() => writeFrame(frame, sender, writing.inAnyRevision));
    return anywhere instanceof Misfit ? refused("invalid", anywhere) : refused("unsupported", output);
  }

  private start({ sender, allow_loss = "hints", extensions = [] }: Conversion, revision: string, notes: Note[]) {
    const { protocol, rewrites, views } = this;
    checkOption("a revision", revision, protocol.revisions);
    checkOption("sender", sender, ["client", "server"]);
    checkOption("allow_loss", allow_loss, protocol.allow_loss);
    for (const id of extensions) checkOption("an extension", id, Object.keys(protocol.extensions));
    const hosted = Object.entries(protocol.extensions)
      .filter(([id, { revisions, in_core }]) => (extensions.includes(id) ? revisions : in_core).includes(revision))
      .map(([id]) => id);
    const context = { protocol, rewrites, views, revision, notes };
    return new Place({ ...context, extensions: hosted, tolerant: false, allowLoss: allow_loss });
  }
}

function checkOption(name: string, value: string, known: string[]): void {
  if (!known.includes(value)) throw new RangeError(`${name} is one of ${known.join(", ")}, not ${value}`);
}

function refused(kind: Refused["kind"], fault: Fault): Outcome {
  return { refused: { kind, path: fault.at.pointer }, cause: fault.message };
}

/** By path, then code, and each once: a writer may start an object over. */
function inOrder(notes: Note[]): Note[] {
  const byKey = new Map(notes.map((note) => [`${note.path}\0${note.code}`, note]));
  return [...byKey.keys()].sort().map((key) => byKey.get(key)!);
}
