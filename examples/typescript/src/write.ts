// Models to JSON that the revision allows.

import type { ArrayShape, Choice, Json, JsonObject, MemberForm, Shape, TypeRef } from "./protocol.js";
import { TYPE, UNKNOWN, isModel, isObject, own } from "./model.js";
import type { Model } from "./model.js";
import { Fault, Misfit, Place, Refusal, UnknownValue } from "./place.js";
import type { View, ViewMember } from "./place.js";
import { read, readModel, widest } from "./read.js";
import { Gap } from "./remedies.js";
import { anyArm, check, firstFit } from "./shapes.js";

export function write(value: unknown, shape: Shape, at: Place): unknown {
  if (shape.kind === "type") return writeModel(value, shape, at);
  if (shape.kind === "choice") return writeChoice(value, shape, at);
  if (shape.kind === "array" && shape.split && Array.isArray(value)) return writeSplit(value, shape, at);
  return check(value, shape, at, write);
}

export function writeModel(given: unknown, ref: Omit<TypeRef, "kind">, at: Place): JsonObject {
  if (ref.name === at.context.protocol.frames.unknown_content) return {}; // Only "any" takes it.
  const view = at.view(ref);
  if (isObject(given) && view.type.free_form) given = readModel(given, ref, at.inAnyRevision);
  if (!isModel(given) || given[TYPE] !== ref.name) throw at.expected(ref.name);
  for (const { name, form } of view.members) {
    if (form?.takes_one && Array.isArray(given[name])) return writeOnlyItem(given, form, ref, at);
  }
  const value = filled(gated(given, view, at), view, at);

  const wire = new Map<string, unknown>();
  const first = view.members.filter(({ form }) => form?.required && !mayRecover(form, at));
  for (const { name, form } of new Set([...first, ...view.members])) {
    const member = value[name];
    if (!form || (member === undefined && !form.required)) continue;
    try {
      const written = write(member ?? null, form.shape, at.to(name));
      const emptied = form.omit_when_emptied && isEmpty(written) && !isEmpty(member);
      if (!emptied) wire.set(name, written);
    } catch (fault) {
      return writeModel(recovered(value, name, form, fault, at), ref, at);
    }
  }
  for (const [key, member] of value[UNKNOWN]) writeUnknown(wire, key, member, view, ref, at);
  return Object.fromEntries(wire) as JsonObject;
}

/** `value` after the remedies for the members and the values that the revision lacks. */
function gated(value: Model, view: View, at: Place): Model {
  for (const { name, form, lacking, default: usual } of view.members) {
    for (const id of form ? (form.checks ?? []) : [lacking!]) {
      const member = value[name];
      if (member === undefined || (!form && member === usual)) continue;
      const gap = new Gap(id, at);
      const retired = gap.difference.value;
      if (retired === undefined || retired === member) [value] = gap.bridge(value);
    }
  }
  return value;
}

/** `value` with the members that the revision requires. */
function filled(value: Model, view: View, at: Place): Model {
  const { protocol, revision } = at.context;
  value = { ...value };
  for (const { name, form } of view.members) {
    const fill = form?.fill;
    if (fill?.kind === "revision") {
      if ([undefined, ...protocol.revisions].some((stale) => stale === value[name])) value[name] = revision;
    } else if (fill && value[name] === undefined) {
      const gap = fill.difference === undefined ? undefined : new Gap(fill.difference, at);
      if (fill.kind === "value") value[name] = fill.value;
      else if (fill.kind === "empty") value[name] = at.blank(fill.type);
      else throw gap!.refusal;
      if (value[name] !== null) gap?.noteFill();
    }
  }
  return value;
}

function mayRecover(form: MemberForm, at: Place): boolean {
  if (form.drops_unknown_value || form.refused_whole) return true;
  return form.narrower !== undefined && !form.takes_one && new Gap(form.narrower, at).remedies.length > 0;
}

/** What to write instead of `value`, whose member `name` failed with `fault`. */
function recovered(value: Model, name: string, form: MemberForm, fault: unknown, at: Place): Model {
  if (!(fault instanceof Misfit)) throw fault;
  const shape = widest({ name: value[TYPE] }, name, at);
  const anywhere = at.to(name).inAnyRevision.with({ notes: [] });
  const wrong = anywhere.attempt(() => write(value[name], shape, anywhere));
  const isUnlisted = fault instanceof UnknownValue && form.drops_unknown_value;
  if (isUnlisted && wrong instanceof UnknownValue) return withoutUnlisted(value, name, shape, wrong, at);
  if (!form.narrower || form.takes_one) throw fault;
  const gap = new Gap(form.narrower, at);
  const remedied = gap.remedy(value);
  if (isModel(remedied) && remedied !== value) return remedied;
  if (remedied !== value && (gap.remedies.length || !(isUnlisted || form.refused_whole))) throw fault;
  // Neither a refusal nor leaving the member out may hide that it is wrong for every revision.
  if (wrong instanceof Fault) throw wrong;
  if (!remedied) throw gap.refusal;
  return { ...value, [name]: undefined };
}

/** `value` without what no revision lists for the advisory enum of its member `name`. */
function withoutUnlisted(value: Model, name: string, shape: Shape, fault: UnknownValue, at: Place): Model {
  if (!at.admits("content")) throw new Misfit(fault.at, fault.message);
  const member = value[name];
  if (shape.kind !== "array" || !Array.isArray(member)) {
    at.to(name).noteLoss("content");
    return { ...value, [name]: undefined };
  }
  const listed = member.filter((item, index) => {
    const here = at.to(name, index).inAnyRevision;
    const isUnlisted = here.attempt(() => write(item, shape.item, here)) instanceof UnknownValue;
    if (isUnlisted) here.noteLoss("content");
    return !isUnlisted;
  });
  return { ...value, [name]: listed };
}

function writeUnknown(
  wire: Map<string, unknown>,
  key: string,
  member: Json,
  view: View,
  ref: { name: string },
  at: Place,
): void {
  const here = at.to(key);
  const known = view.members.find(({ name }) => name === key);
  const barred = own(view.form.barred ?? {}, key);
  if (known?.passes_through && !wire.has(key)) {
    if (known.form) write(member, widest(ref, key, at), here.inAnyRevision);
  } else if (known) {
    return leaveOutStray(known, member, view, ref, at);
  } else if (barred !== undefined) {
    throw barred ? new Gap(barred, at).refusal : here.expected("no member of this name");
  }
  if (view.form.rest) write(member, view.form.rest, here);
  wire.set(key, member);
}

/** A peer whose revision lacks a member may have used its name for something else. */
function leaveOutStray(known: ViewMember, member: Json, view: View, ref: { name: string }, at: Place) {
  const gap = known.form ? undefined : new Gap(known.lacking!, at);
  if (gap?.canDrop) return gap.drop();
  const here = at.to(known.name);
  const anywhere = here.inAnyRevision.with({ notes: [] });
  const fits = !(anywhere.attempt(() => read(member, widest(ref, known.name, at), anywhere)) instanceof Fault);
  if (fits || known.revisions.length === view.type.revisions.length) {
    throw here.expected("a value that fits this member");
  }
  if (!at.admits("content")) throw new Refusal(here, "the protocol gives this name another meaning");
  here.noteLoss("content");
}

/** A member is an array, where the revision takes one item. */
function writeOnlyItem(value: Model, form: MemberForm, ref: Omit<TypeRef, "kind">, at: Place) {
  const gap = new Gap(form.narrower!, at);
  const key = gap.key!;
  const [only, ...others] = gap.bridge(value);
  if (others.length) throw gap.refusal;
  if (only === value) return writeModel({ ...value, [key]: undefined }, ref, at);
  return writeModel(only, ref, (value[key] as unknown[]).length === 1 ? at.to([key, 0]) : at);
}

/** An array of such models, in which one may become several. */
function writeSplit(values: unknown[], shape: ArrayShape, at: Place): unknown[] {
  return values.flatMap((value, index) => {
    const here = at.to(index);
    const gap = new Gap(shape.split!, here);
    const key = gap.key!;
    const parts = isModel(value) && Array.isArray(value[key]) ? gap.remedy(value) : undefined;
    if (!Array.isArray(parts)) return [write(value, shape.item, here)];
    return parts.map((part, position) => write(part, shape.item, here.to([key, position])));
  });
}

function writeChoice(value: unknown, choice: Choice, at: Place): unknown {
  if (isModel(value)) {
    const views = armsFor(value, choice);
    if (views.length) return firstFit(value, views, at, write);
    const lacking = own(choice.lacking ?? {}, value[TYPE]);
    if (lacking) return writeChoice(new Gap(lacking, at).bridge(value)[0], choice, at);
  }
  return anyArm(value, choice.arms.filter((arm) => arm.kind !== "type"), at, write);
}

/** The arms of `shape` that are of the type of `value`. */
export function armsFor(value: Model, shape: Shape): Shape[] {
  const arms = shape.kind === "choice" ? shape.arms : [shape];
  return arms.filter((arm) => arm.kind === "type" && arm.name === value[TYPE]);
}

export function isEmpty(value: unknown): boolean {
  const hasUnknown = isModel(value) && value[UNKNOWN].size > 0;
  return !hasUnknown && Object.values(value as object).every((member) => member === undefined);
}
