// Talking to the server.

/** An error that may pass, so that it is worth trying again. */
const passing = (message) => Object.assign(new Error(message), { passing: true });

/** The reply; or else an error that carries what the server said. With `body`, a POST. */
export async function api(path, body, signal) {
  const isFile = body instanceof Blob;
  const headers = {
    "content-type": isFile ? "application/octet-stream" : "application/json",
    "x-wordsieve-key": localStorage.getItem("key") ?? "",
  };
  const post = body && { method: "POST", body: isFile ? body : JSON.stringify(body) };
  const response = await fetch(`api/${path}`, { headers, signal, ...post }).catch(() => {
    throw passing("The connection to the server is lost. Is it still running?");
  });
  const reply = await response.json().catch(() => undefined);
  if (reply === undefined || !(response.ok || reply?.error)) {
    throw passing(`The server’s reply could not be read (status ${response.status}).`);
  }
  if (response.ok) return reply;
  throw Object.assign(new Error(reply.error), reply, { passing: response.status === 429 });
}

const MOST_BYTES = 16 << 20;

export async function upload(path, file) {
  if (file.size > MOST_BYTES) throw new Error("A file may have 16 MB at most.");
  return api(path, file);
}

/** What came from a share sheet. Only the static site can be sent anything. */
export const received = async () => ({});
