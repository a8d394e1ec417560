// A model is an object of one of the protocol's types: its members go by their wire names, and
// two symbols hold the type's name and the unknown members. Spreading a model copies both.

import type { Json, JsonObject } from "./protocol.js";

export const TYPE = Symbol("type");
export const UNKNOWN = Symbol("unknown members");

export type Model = { [TYPE]: string; [UNKNOWN]: Map<string, Json>; [member: string]: unknown };

export function model(type: string, members: object, unknown = new Map<string, Json>()): Model {
  return { ...members, [TYPE]: type, [UNKNOWN]: unknown };
}

export function isModel(value: unknown): value is Model {
  return typeof value === "object" && value !== null && TYPE in value;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isModel(value);
}

/** A peer chooses the keys, so "constructor" must not find anything inherited. */
export function own<T>(object: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

export function without(object: JsonObject, ...keys: string[]): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
}
