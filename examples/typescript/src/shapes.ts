// What reading and writing share: the checks of plain data, and the ways to try several arms.

import { isNullable } from "./protocol.js";
import type { Choice, ObjectShape, Shape, TypeRef } from "./protocol.js";
import { isModel, isObject, own, without } from "./model.js";
import { Fault, Place, UnknownValue } from "./place.js";

export type Convert = (value: unknown, shape: Shape, at: Place) => unknown;

/** Check a value of any shape but a type or a choice. `convert` takes what is inside it. */
export function check(
  value: unknown,
  shape: Exclude<Shape, TypeRef | Choice>,
  at: Place,
  convert: Convert,
): unknown {
  const expect = (holds: boolean, what: string) => {
    if (!holds) throw at.expected(what);
    return value;
  };
  switch (shape.kind) {
    case "any":
      return expect(![value].flat().some(isModel), "plain data");
    case "never":
      return expect(false, "no such member");
    case "null":
      return expect(value === null, "null");
    case "boolean":
    case "string":
      return expect(typeof value === shape.kind, `a ${shape.kind}`);
    case "number":
    case "integer": {
      const { minimum = -Infinity, maximum = Infinity } = shape;
      const isKind = shape.kind === "number" ? Number.isFinite : Number.isInteger;
      const fits = typeof value === "number" && isKind(value) && minimum <= value && value <= maximum;
      return expect(fits, `a finite ${shape.kind} from ${minimum} to ${maximum}`);
    }
    case "enum": {
      const what = `one of ${JSON.stringify(shape.values)}`;
      const listed = shape.values.some((known) => known === value);
      if (listed || !shape.advisory || typeof value !== "string") return expect(listed, what);
      if (!at.context.tolerant) throw new UnknownValue(at, `expected ${what}`);
      at.note("unknown-value");
      return value;
    }
    case "array": {
      const { min_items = 0, max_items = Infinity } = shape;
      if (!Array.isArray(value)) throw at.expected("an array");
      expect(min_items <= value.length && value.length <= max_items, `${min_items} to ${max_items} items`);
      return value.map((item, index) => convert(item, shape.item, at.to(index)));
    }
    case "object":
      return checkObject(value, shape, at, convert);
    case "union":
      return anyArm(value, shape.arms, at, convert);
    case "recursive":
      return convert(value, at.context.protocol.recursive[shape.name]!, at);
  }
}

function checkObject(value: unknown, shape: ObjectShape, at: Place, convert: Convert): unknown {
  if (!isObject(value)) throw at.expected("an object");
  const { members = [], rest } = shape;
  let object = value;
  for (const { name, required, shape } of members) {
    const member = own(object, name);
    if (member === undefined) {
      if (required) throw at.to(name).expected("this member");
    } else if (member === null && !required && !isNullable(shape)) {
      nullAsAbsent(at.to(name));
      object = without(object, name);
    } else {
      convert(member, shape, at.to(name));
    }
  }
  if (!rest) return object;
  const isDeclared = (key: string) => members.some(({ name }) => name === key);
  return Object.fromEntries(
    Object.entries(object).map(([key, v]) => [key, isDeclared(key) ? v : convert(v, rest, at.to(key))]),
  );
}

export function nullAsAbsent(at: Place): void {
  if (!at.context.tolerant) throw at.expected("a value other than null");
  at.note("null-as-absent");
}

/** The first arm that takes `value`. One that fails inside it names the better place. */
export function anyArm(value: unknown, arms: Shape[], at: Place, convert: Convert): unknown {
  let deeper: Fault | undefined;
  for (const arm of arms) {
    const result = at.attempt(() => convert(value, arm, at));
    if (!(result instanceof Fault)) return result;
    if (result.at.path.length > at.path.length) deeper ??= result;
  }
  throw deeper ?? at.expected("another kind of value");
}

/** Objects are open, so one that fails as the likeliest arm may still be a later one. */
export function firstFit(value: unknown, arms: Shape[], at: Place, convert: Convert): unknown {
  let closest: Fault | undefined;
  for (const arm of arms) {
    const result = at.attempt(() => convert(value, arm, at));
    if (!(result instanceof Fault)) return result;
    closest ??= result;
    const depth = closest.at.path.length;
    const gotFurther = result.at.path.length > depth && depth > at.path.length + 1;
    if (gotFurther && result.constructor === closest.constructor) closest = result;
  }
  throw closest;
}
