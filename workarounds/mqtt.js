// The relay client. Pyodide can't take its Buffer class, so each message is told again as "bytes".

import mqtt from "mqtt";

export function connect(address, options) {
  const client = mqtt.connect(address, options);
  return client.on("message", (topic, buffer) => client.emit("bytes", topic, new Uint8Array(buffer)));
}
