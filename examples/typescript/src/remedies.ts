// One difference, as the revision that is being written meets it.

import { formIn } from "./protocol.js";
import type { Difference, Remedy } from "./protocol.js";
import type { Model } from "./model.js";
import { Place, Refusal } from "./place.js";

export class Gap {
  readonly difference: Difference;
  readonly remedies: Remedy[];
  /** The member that it is about, or for a type the whole value. */
  readonly key: string | undefined;
  private readonly cause: string;
  private readonly at: Place;

  /** `at` is the value of the type, or the object that holds the member. */
  constructor(id: string, at: Place) {
    this.difference = at.context.protocol.differences[id]!;
    ({ remedies: this.remedies, cause: this.cause } = formIn(this.difference.forms, at.context.revision)!);
    this.key = this.difference.within ?? this.difference.member;
    this.at = this.key === undefined ? at : at.to(this.key);
  }

  get refusal(): Refusal {
    return new Refusal(this.at, this.cause);
  }

  get canDrop(): boolean {
    return this.remedies.length > 0 && !this.remedies.at(-1)!.rewrite;
  }

  /** What the first remedy that applies makes of `value`: `value` itself to leave a member out. */
  remedy(value: Model): Model | Model[] | undefined {
    for (const remedy of this.remedies) {
      const { rewrites } = this.at.context;
      const result = remedy.rewrite ? rewrites[remedy.rewrite]!(value as never) : value;
      if (result === undefined) continue;
      this.pay(remedy);
      return result as Model | Model[];
    }
    return undefined;
  }

  /** The same, as a list, and a refusal if no remedy applies. */
  bridge(value: Model): [Model, ...Model[]] {
    const [first, ...others] = [this.remedy(value) ?? []].flat();
    if (!first) throw this.refusal;
    return [first, ...others];
  }

  /** Leave out a member that is not in a model, and so cannot be rewritten. */
  drop(): void {
    if (!this.canDrop) throw this.refusal;
    this.pay(this.remedies.at(-1)!);
  }

  noteFill(): void {
    if (this.remedies[0]?.class !== "bookkeeping") this.at.note("filled");
  }

  private pay(remedy: Remedy): void {
    if (!this.at.admits(remedy.class)) {
      throw new Refusal(this.at, `${this.cause}; allow more loss to ${remedy.action}`);
    }
    this.at.noteLoss(remedy.class);
  }
}
