// The client of the public API.

import { recoverSession } from "./cookie.js";
import { exchange, offline, Problem } from "./http.js";
import { t } from "./i18n.js";
import { chosenName, session, setSession, signedOut } from "./session.js";
import { randomId } from "./text.js";

export { offline, Problem };

const ROOT = "/api/v1";
const RETRY_DELAYS_MS = [300, 1200];
const BY_ID = /^\/\w+\/[0-9a-f-]{36}/;

/**
 * One request to any path, answering the raw response. Throws `Problem`.
 * @param {string} method @param {string} path Under /api/v1, or a page's `next` address.
 * @param {unknown} [body] JSON, or a Blob that holds it. @param {Api.Options} [options]
 */
export async function attempt(method, path, body, options = {}) {
  if (!options.anonymous) await ensureUser(method, path);
  return exchange(method, ROOT + path.replace(/^[^?]*\/api\/v1/, ""), body, options);
}

/** A single attempt at a known route, for files and for an answer's headers. @type {Api.Send} */
export const send = attempt;

/**
 * Reads, and writes to a match or a group under one Idempotency-Key, are retried when the network fails.
 * @param {Api.Method} method @param {string} path @param {unknown} [body]
 * @param {Api.Options} [options]
 * @returns {Promise<unknown>} null for 204. `api` is the same with types.
 */
export async function request(method, path, body, options = {}) {
  const keyed = method !== "get" && /^\/(scorecards|games|groups|stats\/merges)/.test(path);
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

/**
 * Nobody signs up first: the first request that needs a token makes a guest. Not on a phone that
 * was signed out, though, nor to read something that a new guest could not have.
 * @param {string} method @param {string} path
 */
async function ensureUser(method, path) {
  await recoverSession();
  if (session()) return;
  if (signedOut() || (method === "GET" && BY_ID.test(path))) {
    throw new Problem({ status: 401, code: "not_authenticated", detail: t("core.sign_in_first") });
  }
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
