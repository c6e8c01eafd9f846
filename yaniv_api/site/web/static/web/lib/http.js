// One request to the server, and what can go wrong with it.

import { language, t } from "./i18n.js";
import { loseSession, session } from "./session.js";

const TIMEOUT_MS = 10_000;

/** A problem document, or with `code` "offline" a request that got no answer. */
export class Problem extends Error {
  /** @param {{status: number, code: string, detail: string, errors?: FieldError[], questions?: Schemas["Question"][]}} document */
  constructor({ status, code, detail, errors = [], questions = [] }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.errors = errors;
    this.questions = questions;
  }

  /** Whether the same request may yet succeed. */
  get retryable() {
    return [0, 408, 429].includes(this.status) || this.status >= 500;
  }
}

export const offline = () => new Problem({ status: 0, code: "offline", detail: t("core.offline") });

/**
 * Answers the raw response, and fires "reachable" at the window. Or throws `Problem`.
 * @param {string} method @param {string} address @param {unknown} [body]
 * @param {Api.Options} [options]
 */
export async function exchange(method, address, body, { key, signal, headers } = {}) {
  const token = session()?.token;
  const response = await fetch(address, {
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
  if (response.ok || response.status === 304) {
    dispatchEvent(new Event("reachable"));
    return response;
  }
  // An answer that is no problem document came from a proxy or a Wi-Fi portal, not from the API.
  const document = await response.json().catch(() => null);
  if (!document?.code) throw offline();
  if (document.code === "invalid_token") {
    if (token === session()?.token) loseSession();
    document.detail = t("core.signed_out_title");
  }
  throw new Problem(document);
}
