// server-everything sends its logs and updates every 5 to 30 seconds. `node -r` this to wait less.
const setIntervalAsGiven = globalThis.setInterval;
globalThis.setInterval = (run, delay, ...rest) =>
  setIntervalAsGiven(run, delay >= 5000 ? 200 : delay, ...rest);
