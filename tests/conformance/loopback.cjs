// Preloaded into the suite, whose own servers would otherwise listen on every interface.
const dns = require("node:dns");
const net = require("node:net");

const listen = net.Server.prototype.listen;

// The suite asks for its port right after listen(), so the host must resolve at once.
function resolveAtOnce(address, options, callback) {
  if (options && options.all) callback(null, [{ address, family: 4 }]);
  else (callback || options)(null, address, 4);
}

net.Server.prototype.listen = function (...args) {
  const [port, ...rest] = args;
  if (typeof port !== "number" || typeof rest[0] === "string") return listen.apply(this, args);
  const lookup = dns.lookup;
  dns.lookup = resolveAtOnce;
  try {
    return listen.call(this, port, "127.0.0.1", ...rest);
  } finally {
    dns.lookup = lookup;
  }
};
