// The way in to this area, the rest of which is fetched only when someone asks for it.

import { offline } from "../lib/api.js";
import { loadArea } from "../lib/areas.js";
import { loadMessages, t } from "../lib/i18n.js";
import { addressIn } from "../lib/place.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";

/** @param {Shareable} subject */
export async function shareResult(subject) {
  const askedAt = addressIn().pathname;
  // These first: they can be asked for again after a failure, and a module cannot.
  await loadMessages("share").catch(() => Promise.reject(offline()));
  const [{ openSharing }] = await Promise.all([import("./dialog.js"), loadArea("share")]);
  await openSharing(subject, askedAt);
}

/** @param {SharedMatch & {role: string, may?: Schemas["Rights"]}} match @returns {Shareable} */
export const withLink = (match) => ({
  match,
  link: {
    path: `/matches/${match.id}/public-link`,
    mine: match.may?.publish ?? match.role !== "viewer",
  },
});

/** @param {() => Shareable | Promise<Shareable>} subject @param {Record<string, any>} [props] */
export const shareButton = (subject, props) =>
  button([icon("share"), t("core.share_result")], async () => shareResult(await subject()), {
    "data-key": "share-result",
    ...props,
  });
