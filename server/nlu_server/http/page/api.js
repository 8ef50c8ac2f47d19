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

export const getModel = () => call("v1/model");

export const sendTurn = (session, turn) =>
  call(`v1/sessions/${session}/turns`, { method: "POST", body: JSON.stringify(turn) });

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
  return reply;
}
