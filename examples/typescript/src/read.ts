// JSON to models, with the repairs that a tolerant reader makes.

import { isNullable } from "./protocol.js";
import type { Branch, Choice, Json, JsonObject, MemberForm, Shape, TypeRef } from "./protocol.js";
import { UNKNOWN, isObject, model, own, without } from "./model.js";
import type { Model } from "./model.js";
import { Fault, Misfit, Place, Refusal } from "./place.js";
import type { View } from "./place.js";
import { anyArm, check, firstFit, nullAsAbsent } from "./shapes.js";

export function read(value: unknown, shape: Shape, at: Place): unknown {
  if (shape.kind === "type") return readModel(value, shape, at);
  if (shape.kind === "choice") return readChoice(value, shape, at);
  if (shape.kind === "object" && shape.known_by) value = withoutUnknownEntries(value, shape.known_by, at);
  return check(value, shape, at, read);
}

function withoutUnknownEntries(map: unknown, knownBy: string[], at: Place): unknown {
  if (!isObject(map) || !at.context.tolerant) return map;
  const isUnknown = (entry?: Json) => isObject(entry) && !knownBy.some((key) => Object.hasOwn(entry, key));
  const unknown = Object.keys(map).filter((key) => isUnknown(map[key]));
  for (const key of unknown) at.to(key).note("unknown-entry");
  return without(map, ...unknown);
}

export function readModel(object: unknown, ref: Omit<TypeRef, "kind">, at: Place): Model {
  if (ref.foreign) {
    if (!at.context.tolerant) throw new Refusal(at, `only other revisions have ${ref.name} here`);
    at.note("other-revision");
    at = at.inAnyRevision;
  }
  if (!isObject(object)) throw at.expected("an object");
  const view = at.view(ref);
  const members = view.members.flatMap(({ form, ...member }) => (form ? [{ ...member, form }] : []));
  const required = members.filter(({ form }) => form.required);
  for (const { name, form } of required.filter(({ name }) => !Object.hasOwn(object, name))) {
    if (form.assume === undefined || !at.context.tolerant) throw at.to(name).expected("this member");
  }
  const value = at.blank(ref.name);
  for (const { name, form, explicit_null } of new Set([...required, ...members])) {
    const member = own(object, name);
    const isUnset = member === undefined || (member === null && !isNullable(form.shape));
    const held = isUnset && !form.required ? undefined : readMember(member, form, ref, name, at);
    value[name] = held === null && !explicit_null ? undefined : held;
  }
  readRest(value, object, view, ref, at);
  return value;
}

function readMember(
  member: Json | undefined,
  form: MemberForm,
  holder: { name: string },
  name: string,
  at: Place,
): unknown {
  const here = at.to(name);
  const result = here.attempt(() => read(member, (member !== null && form.read_as) || form.shape, here));
  if (member !== undefined && !(result instanceof Fault)) return result;
  if (at.context.tolerant) {
    // Null, or a whole number out of range, says no more than a missing member does.
    const outOfRange = typeof form.assume === "number" && Number.isInteger(member);
    if (form.assume !== undefined && (member === undefined || member === null || outOfRange)) {
      here.note("assumed");
      return form.assume;
    }
    if (form.tolerates_others && result instanceof Misfit) {
      const value = read(member, widest(holder, name, at), here.inAnyRevision);
      here.note("other-revision");
      return value;
    }
  }
  throw result;
}

/** The nulls, the members of other revisions, and the unknown members. */
function readRest(value: Model, object: JsonObject, view: View, ref: { name: string }, at: Place) {
  for (const [key, member] of Object.entries(object)) {
    const here = at.to(key);
    const known = view.members.find(({ name }) => name === key);
    if (known?.form) {
      if (member === null && !known.form.required && !isNullable(known.form.shape)) nullAsAbsent(here);
      continue;
    }
    if (view.form.rest) read(member, view.form.rest, here);
    if (!known || known.passes_through) {
      value[UNKNOWN].set(key, member);
    } else if (member === null && at.context.tolerant) {
      nullAsAbsent(here);
    } else {
      const result = here.attempt(() => read(member, widest(ref, key, at), here.inAnyRevision));
      if (result instanceof Fault) value[UNKNOWN].set(key, member);
      else value[key] = result;
      if (at.context.tolerant) here.note("other-revision");
    }
  }
}

/** What all revisions together allow for a member. */
export function widest(holder: { name: string }, name: string, at: Place): Shape {
  return at.inAnyRevision.view(holder).members.find((member) => member.name === name)!.form!.shape;
}

function readChoice(value: unknown, choice: Choice, at: Place): unknown {
  if (!isObject(value)) return anyArm(value, choice.arms, at, read);
  const key = choice.tag;
  const tag = key === undefined ? null : (own(value, key) ?? null);
  const branch = choice.branches.find((branch) => takes(branch, value, tag));
  if (branch) return firstFit(value, branch.arms, at, read);
  if (key === undefined) throw at.expected("another kind of value");
  if (!choice.keeps_unknown || typeof tag !== "string" || !at.context.tolerant) {
    throw at.to(key).expected("a known kind");
  }
  at.note("unknown-content");
  const others = new Map(Object.entries(without(value, key)));
  return model(at.context.protocol.frames.unknown_content, { [key]: tag }, others);
}

function takes(branch: Branch, object: JsonObject, tag: Json): boolean {
  const has = (key: string) => Object.hasOwn(object, key);
  const isFilled = (key: string) => {
    const member = own(object, key);
    return typeof member === "object" ? Object.keys(member ?? {}).length > 0 : Boolean(member);
  };
  return (
    (branch.tags?.some((known) => known === tag) ?? true) &&
    (branch.present?.every(has) ?? true) &&
    (branch.filled?.every(isFilled) ?? true) &&
    (branch.any_present?.some(has) ?? true)
  );
}
