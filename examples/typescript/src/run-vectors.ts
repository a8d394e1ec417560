import { readFileSync, readdirSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { Gate } from "./gate.js";

const folder = process.argv[2] ?? "export";
const gate = new Gate(JSON.parse(readFileSync(`${folder}/protocol.json`, "utf8")));
const vectors = readdirSync(`${folder}/vectors`)
  .filter((file) => file.endsWith(".jsonl"))
  .flatMap((file) => readFileSync(`${folder}/vectors/${file}`, "utf8").split("\n"))
  .flatMap((line) => (line.trim() ? [JSON.parse(line)] : []));

const failed = vectors.filter((vector) => {
  const outcome = gate.convert(vector); // Call your own SDK here.
  const actual = "refused" in outcome ? outcome.refused : [outcome.output, outcome.notes];
  const expected = vector.refused ?? [vector.output, vector.notes];
  if (isDeepStrictEqual(actual, expected)) return false;
  console.log(`${vector.id}\n  expected ${JSON.stringify(expected)}\n  actual   ${JSON.stringify(actual)}`);
  return true;
});
console.log(`${vectors.length - failed.length} of ${vectors.length} vectors pass`);
process.exitCode = failed.length || !vectors.length ? 1 : 0;
