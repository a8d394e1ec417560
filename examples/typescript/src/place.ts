// Where a reader or writer is, what it is allowed there, and how it reports.

import { ANY, formIn } from "./protocol.js";
import type { Protocol, Type, TypeRef } from "./protocol.js";
import { model } from "./model.js";
import type { Model } from "./model.js";

export type Note = { code: string; path: string };
/** `undefined` says that the rewrite does not apply. */
export type Rewrite = (value: never) => object | undefined;

export type Context = {
  protocol: Protocol;
  rewrites: Record<string, Rewrite>;
  /** A cache, which lasts as long as the gate. */
  views: Map<string, View>;
  extensions: string[];
  revision: string;
  tolerant: boolean;
  allowLoss: string;
  notes: Note[];
};

/** A pair says that a rewrite made this model from one item of the member that it names. */
type Step = string | number | [member: string, index: number];

export class Fault extends Error {
  constructor(
    readonly at: Place,
    cause: string,
  ) {
    super(cause);
  }
}
/** A value that the revision's schema does not allow. */
export class Misfit extends Fault {}
/** A value that an advisory enum does not list. */
export class UnknownValue extends Misfit {}
/** A value that another revision allows. */
export class Refusal extends Fault {}

export class Place {
  constructor(
    readonly context: Context,
    private readonly steps: Step[] = [],
  ) {}

  to(...steps: Step[]): Place {
    return new Place(this.context, [...this.steps, ...steps]);
  }

  with(changes: Partial<Context>): Place {
    return new Place({ ...this.context, ...changes }, this.steps);
  }

  get inAnyRevision(): Place {
    return this.with({ revision: ANY });
  }

  /** The steps through the frame that came in, rather than through a rewritten one. */
  get path(): (string | number)[] {
    const path: (string | number)[] = [];
    for (const step of [...this.steps].reverse()) {
      if (!Array.isArray(step)) path.unshift(step);
      else if (path[0] === step[0]) path.splice(1, 0, step[1]);
    }
    return path;
  }

  get pointer(): string {
    return this.path.map((s) => `/${`${s}`.replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
  }

  note(code: string): void {
    this.context.notes.push({ code, path: this.pointer });
  }

  /** Whether the caller admits a class of loss. */
  admits(loss: string): boolean {
    const { protocol, allowLoss } = this.context;
    const least = protocol.classes[loss]?.allowed_from;
    return least !== undefined && protocol.allow_loss.indexOf(least) <= protocol.allow_loss.indexOf(allowLoss);
  }

  noteLoss(loss: string): void {
    const code = this.context.protocol.classes[loss]?.note;
    if (code) this.note(code);
  }

  expected(what: string): Misfit {
    return new Misfit(this, `expected ${what} at ${this.context.revision}`);
  }

  /** The result of `convert`, or its fault, in which case its notes are taken back. */
  attempt<T>(convert: () => T): T | Fault {
    const before = this.context.notes.length;
    try {
      return convert();
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      this.context.notes.length = before;
      return fault;
    }
  }

  /** A type as this revision has it. A member that it lacks has no `form`. */
  view({ name, variant }: Omit<TypeRef, "kind">): View {
    const { protocol, revision, views } = this.context;
    const key = [revision, name, variant].join();
    if (revision === ANY) variant = undefined;
    if (!views.has(key)) views.set(key, viewOf(protocol.types[name]!, revision, variant));
    return views.get(key)!;
  }

  /** A model with nothing but its defaults. */
  blank(name: string): Model {
    const { members } = this.context.protocol.types[name]!;
    return model(name, Object.fromEntries(members.map((member) => [member.name, member.default])));
  }
}

function viewOf(type: Type, revision: string, variant?: string) {
  const members = type.members.map((member) => ({ ...member, form: formIn(member.forms, revision, variant) }));
  return { type, form: formIn(type.forms, revision, variant)!, members };
}

export type View = ReturnType<typeof viewOf>;
export type ViewMember = View["members"][number];
