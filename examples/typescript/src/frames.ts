// Whole frames: JSON-RPC's envelope, and which side may send what.

import { ANY, formIn } from "./protocol.js";
import type { Json, JsonObject, MethodForm, Sender } from "./protocol.js";
import { TYPE, isObject, own, without } from "./model.js";
import type { Model } from "./model.js";
import { Misfit, Place, Refusal } from "./place.js";
import { read, readModel } from "./read.js";
import { Gap } from "./remedies.js";
import { firstFit, nullAsAbsent } from "./shapes.js";
import { armsFor, write, writeModel } from "./write.js";

/** The method that a response answers, or a function from the response's id to it. */
export type Answers = string | ((id: Json) => string | undefined) | null | undefined;

export type Frame =
  | { kind: "call"; method: string; message: Model }
  | { kind: "result"; method: string; envelope: JsonObject; result: Model }
  | { kind: "error"; message: Model }
  | { kind: "batch"; items: Frame[] };

export const PEER = { client: "server", server: "client" } as const;

export function readFrame(frame: Json, sender: Sender, answers: Answers, at: Place): Frame {
  if (!Array.isArray(frame)) return readMessage(frame, sender, answers, at);
  if (!framing(at).batches || !frame.length) throw at.expected("an object");
  const items = frame.map((item, index) => readMessage(item, sender, answers, at.to(index)));
  if (new Set(items.map(({ kind }) => kind === "call")).size > 1) {
    throw at.expected("either responses, or requests and notifications");
  }
  return { kind: "batch", items };
}

function readMessage(frame: Json, sender: Sender, answers: Answers, at: Place): Frame {
  if (!isObject(frame)) throw at.expected("an object");
  const keys = ["method", "result", "error"].filter((key) => Object.hasOwn(frame, key));
  const nulls = keys.length > 1 ? keys.filter((key) => frame[key] === null) : [];
  if (keys.length - nulls.length !== 1) throw at.expected('one of "method", "result" and "error"');
  for (const key of nulls) nullAsAbsent(at.to(key));
  const message = without(frame, ...nulls);
  if ("method" in message) return readCall(message, sender, at);
  if ("result" in message) return readResult(message, sender, answers, at);
  if (!sendsRequests(PEER[sender], at)) throw at.expected(`no response from a ${sender}`);
  return { kind: "error", message: readModel(message, { name: at.context.protocol.frames.error }, at) };
}

function readCall(frame: JsonObject, sender: Sender, at: Place): Frame {
  checkEnvelope(frame, at);
  const { method } = frame;
  if (typeof method !== "string") throw at.to("method").expected("a string");
  if (typeof (frame.params ?? {}) !== "object") throw at.to("params").expected("an object");
  const isRequest = "id" in frame;
  const [form] = methodForms(method, sender, at);
  if (form && isRequest !== Boolean(form.result)) throw at.to("id").expected(isRequest ? "no id" : "an id");
  if (!form && (isKnown(method, at) || (isRequest && !sendsRequests(sender, at)))) {
    throw at.to("method").expected(`a method that a ${sender} sends`);
  }
  const { custom_request, custom_notification } = at.context.protocol.frames;
  const ref = form?.message ?? { name: isRequest ? custom_request : custom_notification };
  return { kind: "call", method, message: readModel(frame, ref, at) };
}

function readResult(frame: JsonObject, sender: Sender, answers: Answers, at: Place): Frame {
  checkEnvelope(frame, at);
  if (frame.id === undefined) throw at.to("id").expected("this member");
  if (!sendsRequests(PEER[sender], at)) throw at.expected(`no response from a ${sender}`);
  const here = at.to("result");
  const method = typeof answers === "function" ? answers(frame.id) : answers;
  if (!method) throw new Misfit(here, "a result does not name its method, so the caller must");
  const { result } = frame;
  const added = addedResults(method, at).find(({ tag, value }) => isObject(result) && own(result, tag) === value);
  const shape = added?.result ?? resultShapes(method, sender, at)[0];
  if (!shape) throw here.expected(`no answer to ${method} from a ${sender}`);
  const envelope = without(frame, "result");
  return { kind: "result", method, envelope, result: read(result, shape, here) as Model };
}

function checkEnvelope(frame: JsonObject, at: Place): void {
  if (frame.jsonrpc !== "2.0") throw at.to("jsonrpc").expected('"2.0"');
  if ("id" in frame) read(frame.id, framing(at).id, at.to("id"));
}

export function writeFrame(frame: Frame, sender: Sender, at: Place): Json {
  const lacks = (what: string, here: Place) => new Refusal(here, `${at.context.revision} has no ${what}`);
  const answers = sendsRequests(PEER[sender], at);
  switch (frame.kind) {
    case "batch":
      if (!framing(at).batches) throw lacks("batches", at);
      return frame.items.map((item, index) => writeFrame(item, sender, at.to(index)));
    case "error":
      if (!answers) throw lacks(`responses from a ${sender}`, at);
      return writeModel(frame.message, { name: frame.message[TYPE] }, at);
    case "result": {
      const { envelope, method, result } = frame;
      checkEnvelope(envelope, at);
      const added = addedResults(method, at).map((added) => added.result);
      const arms = [...resultShapes(method, sender, at), ...added].flatMap((shape) => armsFor(result, shape));
      // It was read as a vendor's, at a revision that does not host the method's extension.
      const isCustom = result[TYPE] === at.context.protocol.frames.custom_result;
      if (isCustom && !arms.length && at.context.revision === ANY) {
        throw at.to("result").expected(`an answer to ${method}`);
      }
      if (!answers || !arms.length) throw lacks(`such answer to ${method}`, at.to("result"));
      return { ...envelope, result: firstFit(result, arms, at.to("result"), write) as Json };
    }
    case "call": {
      const { message, method } = frame;
      const { custom_request, custom_notification } = at.context.protocol.frames;
      if ([custom_request, custom_notification].includes(message[TYPE])) return writeCustom(message, sender, at);
      const form = methodForms(method, sender, at).find((form) => form.message.name === message[TYPE]);
      if (!form) throw lacks(`such ${method} from a ${sender}`, at.to("method"));
      return writeModel(message, form.message, at);
    }
  }
}

/** A vendor's params are their own, but the protocol's keys in their metadata are as anywhere. */
function writeCustom(message: Model, sender: Sender, at: Place): JsonObject {
  const wire = writeModel(message, { name: message[TYPE] }, at);
  if (isKnown(wire.method as string, at)) throw at.to("method").expected("a vendor's method");
  if ("id" in wire && !sendsRequests(sender, at)) {
    throw new Refusal(at.to("method"), `a ${sender} sends no requests at ${at.context.revision}`);
  }
  const ref = own(framing(at).custom_meta, message[TYPE]);
  if (!ref) return wire;
  const key = at.context.protocol.frames.meta_member;
  const here = at.to("params", key);
  const params = (wire.params ?? {}) as JsonObject;
  const { [key]: meta = {} } = params;
  const { members } = at.view(ref);
  if (members.some(({ form }) => form?.required)) {
    return { ...wire, params: { ...params, [key]: writeModel(meta, ref, here) } };
  }
  if (!isObject(meta)) return wire;
  const foreign = members.filter(({ name, form }) => !form && Object.hasOwn(meta, name));
  if (!foreign.length) return wire;
  for (const { lacking } of foreign.sort((a, b) => (a.name < b.name ? -1 : 1))) new Gap(lacking!, here).drop();
  const kept = without(meta, ...foreign.map(({ name }) => name));
  return { ...wire, params: Object.keys(kept).length ? { ...params, [key]: kept } : without(params, key) };
}

function framing(at: Place) {
  return formIn(at.context.protocol.frames.forms, at.context.revision)!;
}

/** The methods of every revision, with those of the extensions that are on. */
function methods(at: Place) {
  const { protocol, extensions } = at.context;
  return protocol.methods.filter(({ extension }) => !extension || extensions.includes(extension));
}

function isKnown(method: string, at: Place): boolean {
  return methods(at).some(({ name }) => name === method);
}

function methodForms(method: string | undefined, sender: Sender, at: Place): MethodForm[] {
  return methods(at)
    .filter(({ name }) => method === undefined || name === method)
    .flatMap(({ forms }) => formIn(forms, at.context.revision) ?? [])
    .filter(({ senders }) => senders.includes(sender));
}

function sendsRequests(sender: Sender, at: Place): boolean {
  return methodForms(undefined, sender, at).some(({ result }) => result);
}

function resultShapes(method: string, sender: Sender, at: Place) {
  const custom = { kind: "type", name: at.context.protocol.frames.custom_result } as const;
  if (!isKnown(method, at)) return [custom];
  return methodForms(method, PEER[sender], at).flatMap(({ result }) => result ?? []);
}

function addedResults(method: string, at: Place) {
  const { protocol, extensions, revision } = at.context;
  return extensions
    .flatMap((id) => protocol.extensions[id]!.results)
    .filter((added) => added.method === method && added.in.includes(revision));
}
