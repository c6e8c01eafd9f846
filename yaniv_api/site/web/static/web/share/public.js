// What a public link opens. It needs no token, and keeps itself up to date while in view.

import { api, Problem } from "../lib/api.js";
import { loadArea } from "../lib/areas.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { pause, whileShown } from "../lib/stream.js";
import { emptyState } from "../widgets/states.js";
import { publicMatch, publicTable } from "./public-views.js";

const IN_PLAY_MS = 4000;
/** A result can still be corrected, and its link turned off. */
const AT_REST_MS = 30_000;

/** @param {unknown} error @param {string} code */
const is = (error, code) => error instanceof Problem && error.code === code;

const goHome = (/** @type {string} */ look) =>
  h("a", { class: ["button", look], href: "/" }, t("share.keep_score"));

/** @param {string} code @param {string} season @param {string} [revision] @returns {Promise<Schemas["PublicResult"] | null>} null if unchanged. */
function read(code, season, revision) {
  const query = new URLSearchParams({ ...(season && { season }), ...(revision && { revision }) });
  return api.get(`/public/${code}?${query}`, { anonymous: true }).catch((error) => {
    // The link outlives a season that has been deleted.
    const seasonGone = season && (is(error, "not_found") || is(error, "invalid"));
    return seasonGone ? read(code, "", revision) : Promise.reject(error);
  });
}

/** @param {Page} page */
export default async function publicResult({ root, id: code, query, signal, setTitle }) {
  const stale = h("p", { class: "notice public-stale", role: "status" });
  const content = h("div", { class: "public-result" });
  const page = h("div", { class: "page public" }, stale, content, goHome("quiet"));
  const season = query.get("season") ?? "";
  /** @type {Schemas["PublicResult"] | null} */
  let shown = null;
  let revoked = false;

  function sayRevoked() {
    revoked = true;
    const [title, text] = [t("share.off_title"), t("share.off_text")];
    setTitle(title);
    redraw(root, emptyState({ icon: "globe", title, text, actions: goHome("primary") }));
  }

  async function refresh() {
    const answer = await read(code, season, shown?.revision).catch((error) =>
      is(error, "unknown_code") ? sayRevoked() : Promise.reject(error),
    );
    redraw(stale);
    if (!answer) return;
    if (answer.group) await loadArea("standings");
    const { match, group } = (shown = answer);
    setTitle(match?.title ?? group?.name ?? "");
    redraw(content, match && publicMatch(match), group && publicTable(group));
  }

  async function follow() {
    while (!signal.aborted && !revoked) {
      const wait = shown?.match && shown.match.status !== "finished" ? IN_PLAY_MS : AT_REST_MS;
      // Hiding the page cuts the wait short, so that it catches up as soon as it is back.
      await whileShown(signal, (visible) => pause(wait, visible));
      await whileShown(signal, refresh).catch(() => redraw(stale, t("share.stale")));
    }
  }

  await refresh();
  if (revoked) return;
  root.append(page);
  follow();
}
