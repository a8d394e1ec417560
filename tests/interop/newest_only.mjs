// server-everything without the handshake. The argument is its installation's node_modules.
import { pathToFileURL } from "node:url";

const load = (path) => import(pathToFileURL(`${process.argv[2]}/@modelcontextprotocol/${path}`));
const { serveStdio } = await load("server/dist/stdio.mjs");
const { createServer } = await load("server-everything/dist/server/index.js");

serveStdio(({ era }) => createServer({ era }).server, { legacy: "reject" });
