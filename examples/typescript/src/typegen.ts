// Writes one set of TypeScript types for all revisions: node typegen.js protocol.json types.ts

import { readFileSync, writeFileSync } from "node:fs";
import { ANY } from "./protocol.js";
import type { Member, Protocol, Shape, Type } from "./protocol.js";

const [source, target] = process.argv.slice(2);
if (!source || !target) throw new Error("usage: node typegen.js protocol.json types.ts");
const protocol: Protocol = JSON.parse(readFileSync(source, "utf8"));

const quoted = (value: unknown) => JSON.stringify(value);
const either = (types: string[]) => [...new Set(types)].join(" | ") || "never";
const identifier = (name: string) => name.replace(/\W/g, "_");

function render(shape: Shape): string {
  switch (shape.kind) {
    case "any":
    case "recursive":
      return "unknown";
    case "integer":
      return "number";
    case "enum":
      return either(shape.values.map(quoted));
    case "array":
      return `(${render(shape.item)})[]`.replace(/^\(([\w<>]+)\)/, "$1");
    case "object": {
      const { members = [], rest } = shape;
      const declared = members.map((m) => `${quoted(m.name)}${m.required ? "" : "?"}: ${render(m.shape)}; `);
      return `{ ${declared.join("")}[key: string]: ${rest && !members.length ? render(rest) : "unknown"} }`;
    }
    case "type":
      return shape.name === protocol.frames.unknown_content ? "never" : `${identifier(shape.name)}<R>`;
    case "union":
    case "choice":
      return either(shape.arms.map(render).filter((arm) => arm !== "never"));
    default:
      return shape.kind;
  }
}

function comment(description: string | undefined, revisions: string[], indent = ""): string {
  const lines = [...(description?.replaceAll("*/", "*\\/").split(/\r?\n/) ?? []), `@revisions ${revisions.join(", ")}`];
  const body = lines.length === 1 ? ` ${lines[0]}` : `${lines.map((line) => `\n${indent} * ${line}`).join("")}\n${indent}`;
  return `${indent}/**${body} */\n`;
}

function renderMember(member: Member, type: Type): string {
  const revisionsOf = new Map<string, Set<string>>();
  for (const form of member.forms) {
    const text = render(form.shape);
    const revisions = form.in.filter((revision) => revision !== ANY);
    if (revisions.length) revisionsOf.set(text, new Set([...(revisionsOf.get(text) ?? []), ...revisions]));
  }
  const forms = [...revisionsOf].map(([text, revisions]) =>
    revisions.size === type.revisions.length ? text : `In<R, ${either([...revisions].map(quoted))}, ${text}>`,
  );
  const count = (forms: { in: string[] }[]) => forms.flatMap((form) => form.in).filter((r) => r !== ANY).length;
  const required = count(member.forms.filter((form) => form.required)) === count(type.forms);
  const declaration = `  ${quoted(member.name)}${required ? "" : "?"}: ${either(forms)};\n`;
  return comment(member.description, member.revisions, "  ") + declaration;
}

const generic = (name: string) => `${identifier(name)}<R extends Revision = Revision>`;
const types = Object.entries(protocol.types);
const declarations = [
  "// Written by typegen.ts from protocol.json. Do not edit.",
  `export type Revision = ${either(protocol.revisions.map(quoted))};`,
  "/** `T` where the revision `R` is one of `Having`. Elsewhere nothing fits it. */\n" +
    "export type In<R extends Revision, Having extends Revision, T> = R extends Having ? T : never;",
  ...types.map(([name, type]) => {
    const members = type.members.map((member) => renderMember(member, type)).join("");
    return `${comment(type.description, type.revisions)}export interface ${generic(name)} {\n${members}}`;
  }),
  ...Object.entries(protocol.aliases).map(([name, shape]) => `export type ${generic(name)} = ${render(shape)};`),
  `export interface Types<R extends Revision = Revision> {\n${types
    .map(([name]) => `  ${quoted(name)}: ${identifier(name)}<R>;\n`)
    .join("")}}`,
];
writeFileSync(target, `${declarations.join("\n\n")}\n`);
