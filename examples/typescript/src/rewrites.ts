// The rewrites that protocol.json names, each ported from its description there. This is the only
// file that knows anything of MCP's own types.

import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { TYPE, UNKNOWN, isObject, model } from "./model.js";
import type { Model } from "./model.js";
import type * as mcp from "./types.js";
import { isEmpty } from "./write.js";

export const if_complete = (result: mcp.Result) => when(result.resultType === "complete", result);

export function if_nothing_is_declared(meta: mcp.RequestMetaObject) {
  return when(isEmpty(meta["io.modelcontextprotocol/clientCapabilities"]), meta);
}

export const if_form_is_empty = (modes: mcp.ElicitationCapability) => when(isEmpty(modes.form), modes);

export const if_tasks_are_required = (tool: mcp.Tool) => when(tool.execution?.taskSupport === "required", tool);

export function if_tools_are_off(params: mcp.CreateMessageRequestParams) {
  return when(params.toolChoice?.mode === "none", params);
}

export const as_invalid_params = (error: mcp.Error) => ({ ...error, code: -32602 });

export function without_url_only_elicitation(capabilities: mcp.ClientCapabilities) {
  const { form, url } = capabilities.elicitation ?? {};
  return when(Boolean(url && !form), { ...capabilities, elicitation: undefined });
}

export function audio_as_resource(audio: mcp.AudioContent) {
  const { data, mimeType, annotations, _meta } = audio;
  const digest = createHash("sha256").update(data.replace(/\p{Surrogate}/gu, "?")).digest("hex");
  const uri = `urn:mcp-codec:audio:${digest.slice(0, 32)}`;
  const resource = make("BlobResourceContents", { uri, blob: data, mimeType });
  const members = { type: "resource", resource, annotations, _meta } as const;
  return make("EmbeddedResource", members, unknownOf(audio, "resource"));
}

export function link_as_text(link: mcp.ResourceLink) {
  const { name, uri, description, annotations, _meta } = link;
  const text = `${name}: ${uri}${description ? `\n${description}` : ""}`;
  return make("TextContent", { type: "text", text, annotations, _meta }, unknownOf(link, "text"));
}

export function as_placeholder_text(block: { type: string }) {
  return textBlock(`[Content of type ${JSON.stringify(block.type)} was left out.]`);
}

export function title_into_annotations(tool: mcp.Tool) {
  return { ...tool, annotations: { ...(tool.annotations ?? make("ToolAnnotations", {})), title: tool.title } };
}

export function structured_content_as_text(result: mcp.CallToolResult | mcp.ToolResultContent) {
  const { content = [], structuredContent: value } = result;
  const hasCopy = content.some((block) => isText(block) && isJsonOf(block.text, value));
  const copy = hasCopy ? [] : [textBlock(JSON.stringify(value))];
  return { ...result, content: [...content, ...copy], structuredContent: undefined };
}

export const input_schema_without_booleans = (tool: mcp.Tool) => withoutBooleans(tool, "inputSchema");

export const output_schema_without_booleans = (tool: mcp.Tool) => withoutBooleans(tool, "outputSchema");

export function first_hundred_values(completion: mcp.Completion) {
  const { values } = completion;
  return when(values.length > 100, { ...completion, values: values.slice(0, 100), hasMore: true });
}

export function one_message_per_block(message: mcp.SamplingMessage) {
  const blocks = [message.content].flat();
  return when(blocks.length > 0, blocks.map((content) => ({ ...message, content })));
}

export function only_block(result: mcp.CreateMessageResult) {
  const blocks = [result.content].flat();
  return when(blocks.length === 1, { ...result, content: blocks[0] });
}

export function joined_text(result: mcp.CreateMessageResult) {
  const blocks = [result.content].flat();
  if (!blocks.length || !blocks.every(isText)) return undefined;
  return { ...result, content: textBlock(blocks.map(({ text }) => text).join("\n")) };
}

export function untitled_enum_as_legacy(schema: mcp.UntitledSingleSelectEnumSchema) {
  return make("LegacyTitledEnumSchema", schema, unknownOf(schema));
}

export function titled_enum_as_legacy(schema: mcp.TitledSingleSelectEnumSchema) {
  const { oneOf, ...others } = schema;
  const options = { enum: oneOf.map((option) => option.const), enumNames: oneOf.map(({ title }) => title) };
  return make("LegacyTitledEnumSchema", { ...others, ...options }, unknownOf(schema, "enum", "enumNames"));
}

export function titled_enum_as_legacy_if_whole(schema: mcp.TitledSingleSelectEnumSchema) {
  const legacy = titled_enum_as_legacy(schema);
  const keepsOwn = unknownOf(legacy).size === unknownOf(schema).size;
  return when(keepsOwn && schema.oneOf.every((option) => !unknownOf(option).size), legacy);
}

function withoutBooleans(tool: mcp.Tool, key: "inputSchema" | "outputSchema") {
  const schema: unknown = tool[key];
  if (!isObject(schema) || schema.type !== "object" || !isObject(schema.properties)) return undefined;
  const entries = Object.entries(schema.properties);
  const objects = entries.map(([name, value]) => [name, value === true ? {} : value === false ? { not: {} } : value]);
  const rewritten = { ...tool, [key]: { ...schema, properties: Object.fromEntries(objects) } };
  return when(entries.some(([, value]) => typeof value === "boolean"), rewritten);
}

function isJsonOf(text: string, value: unknown): boolean {
  try {
    return isDeepStrictEqual(JSON.parse(text), value);
  } catch {
    return false;
  }
}

function when<T>(applies: boolean, value: T): T | undefined {
  return applies ? value : undefined;
}

function make<Name extends keyof mcp.Types>(name: Name, members: mcp.Types[Name], unknown?: Model[typeof UNKNOWN]) {
  return model(name, members, unknown) as Model & mcp.Types[Name];
}

function textBlock(text: string) {
  return make("TextContent", { type: "text", text });
}

function isText(block: object): block is mcp.TextContent {
  return (block as Model)[TYPE] === "TextContent";
}

function unknownOf(value: object, ...except: string[]) {
  return new Map([...(value as Model)[UNKNOWN]].filter(([key]) => !except.includes(key)));
}
