// The client of the public API.

import { language, t } from "./i18n.js";
import { chosenName, session, setSession } from "./session.js";
import { randomId } from "./text.js";

const ROOT = "/api/v1";
const TIMEOUT_MS = 10_000;
const RETRY_DELAYS_MS = [300, 1200];

/** A problem document, or with `code` "offline" a request that got no answer. */
export class Problem extends Error {
  /** @param {{status: number, code: string, detail: string, errors?: FieldError[]}} document */
  constructor({ status, code, detail, errors = [] }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.errors = errors;
  }

  /** Whether the same request may yet succeed. */
  get retryable() {
    return [0, 408, 429].includes(this.status) || this.status >= 500;
  }
}

export const offline = () => new Problem({ status: 0, code: "offline", detail: t("core.offline") });

/**
 * One request to any path, answering the raw response. Throws `Problem`.
 * @param {string} method @param {string} path Under /api/v1, or a page's `next` address.
 * @param {unknown} [body] JSON, or a Blob that holds it. @param {Api.Options} [options]
 */
export async function attempt(method, path, body, { key, anonymous, signal, headers } = {}) {
  if (!anonymous) await ensureUser();
  const token = session()?.token;
  const response = await fetch(ROOT + path.replace(/^[^?]*\/api\/v1/, ""), {
    method,
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: signal ?? AbortSignal.timeout(TIMEOUT_MS),
    cache: "no-store",
    headers: {
      "Accept-Language": language,
      ...(body !== undefined && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && { "Idempotency-Key": key }),
      ...headers,
    },
  }).catch(() => Promise.reject(offline()));
  if (response.ok) return response;
  // An answer that is no problem document came from a proxy or a Wi-Fi portal, not from the API.
  const document = await response.json().catch(() => null);
  if (!document?.code) throw offline();
  if (document.code === "invalid_token" && token === session()?.token) setSession(undefined);
  throw new Problem(document);
}

/** A single attempt at a known route, for files and for an answer's headers. @type {Api.Send} */
export const send = attempt;

/**
 * Reads, and writes to a match under one Idempotency-Key, are retried when the network fails.
 * @param {Api.Method} method @param {string} path @param {unknown} [body]
 * @param {Api.Options} [options]
 * @returns {Promise<unknown>} null for 204. `api` is the same with types.
 */
export async function request(method, path, body, options = {}) {
  const keyed = method !== "get" && /^\/(scorecards|games)/.test(path);
  const delays = (keyed || method === "get") && !options.key ? [...RETRY_DELAYS_MS] : [];
  const key = options.key ?? (keyed ? randomId() : undefined);
  for (;;) {
    try {
      const response = await attempt(method.toUpperCase(), path, body, { ...options, key });
      if (response.status === 204) return null;
      return await response.json().catch(() => Promise.reject(offline()));
    } catch (error) {
      const lost = error instanceof Problem && [0, 503].includes(error.status);
      if (!lost || !delays.length || !navigator.onLine || options.signal?.aborted) throw error;
      await new Promise((resolve) => setTimeout(resolve, delays.shift()));
    }
  }
}

/** @template {Api.Method} M @param {M} method */
const writer = (method) =>
  /** @type {Api.Write<M>} */ (/** @type {unknown} */ (request.bind(null, method)));

/** The types of the body and of the answer follow from the path. */
export const api = {
  get: /** @type {Api.Read} */ ((path, options) => request("get", path, undefined, options)),
  post: writer("post"),
  put: writer("put"),
  patch: writer("patch"),
  delete: writer("delete"),
};

/** @type {Promise<void> | null} */
let arriving = null;

/** Nobody signs up first: the first request that needs a token makes a guest. */
async function ensureUser() {
  if (session()) return;
  arriving ??= api
    .post("/auth/guest", { name: t("core.guest") }, { anonymous: true })
    .then((guest) => setSession(session() ?? { ...guest, unnamed: true }))
    .finally(() => (arriving = null));
  await arriving;
}

/** Give the user a name, making them a guest if need be. @param {string} name */
export async function setName(name) {
  if (name === chosenName()) return;
  const user = await api.patch("/me", { name });
  const token = session()?.token;
  if (token) setSession({ token, user });
}
