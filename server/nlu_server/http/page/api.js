// Calls to the server. Paths are relative, so the page also works under a proxy's prefix.

const TIMEOUT_MS = 15_000;

export class ApiError extends Error {
  constructor({ message, ...details }) {
    super(message);
    Object.assign(this, details);
  }
}

export const useToken = (token) => sessionStorage.setItem("token", token);

export const hasToken = () => Boolean(sessionStorage.getItem("token"));

export const getModel = async () => (await call("v1/model")).reply;

/** Gives the frame, and the milliseconds that it took in the server and there and back. */
export async function sendTurn(session, turn) {
  const request = { method: "POST", body: JSON.stringify(turn) };
  const started = performance.now();
  const { reply, headers } = await call(`v1/sessions/${session}/turns`, request);
  const server = Number(/total;dur=([\d.]+)/.exec(headers.get("Server-Timing"))?.[1]);
  return { frame: reply, latency: { server, roundTrip: performance.now() - started } };
}

async function call(path, request) {
  const headers = hasToken() ? { Authorization: `Bearer ${sessionStorage.getItem("token")}` } : {};
  let response, reply;
  try {
    response = await fetch(path, { ...request, headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
    reply = await response.json();
  } catch {
    const message = "The server cannot be reached. Your dialog is kept, so try again soon.";
    throw new ApiError({ code: "UNAVAILABLE", message });
  }
  if (!response.ok) throw new ApiError(reply.error ?? { message: `HTTP ${response.status}` });
  return { reply, headers: response.headers };
}
