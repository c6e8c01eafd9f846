// Every way of passing on one result.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { addressIn } from "../lib/place.js";
import { localTime } from "../lib/text.js";
import { openDialog } from "../widgets/dialog.js";
import { bgStatsLink } from "./bg-stats.js";
import { linkPanel } from "./link.js";
import { messageOf } from "./message.js";
import { pictureOf } from "./picture.js";
import { pictureButtons, textButtons } from "./sending.js";
import { summariseMatch, summariseTable } from "./summary.js";

/** @param {HTMLCanvasElement} canvas @param {Date} day @returns {Promise<File>} */
function fileOf(canvas, day) {
  const name = `yaniv-${localTime(day).slice(0, 10)}.png`;
  return new Promise((resolve) =>
    canvas.toBlob((blob) => resolve(new File([blob ?? ""], name, { type: "image/png" }))),
  );
}

/** @param {SharedMatch} match */
const bgStats = (match) =>
  h(
    "a",
    { class: "button quiet", href: bgStatsLink(match), target: "_blank", rel: "noreferrer" },
    t("share.bg_stats"),
  );

/** @param {Shareable} subject @param {string} askedAt The page that it was asked for on. */
export async function openSharing(subject, askedAt) {
  const match = "match" in subject ? subject.match : null;
  const summary =
    "match" in subject ? summariseMatch(subject.match) : await summariseTable(subject.table);
  const canvas = pictureOf(summary);
  const file = await fileOf(canvas, match ? new Date(match.played_at) : new Date());
  // On a slow network there is time to leave, or to ask again.
  if (addressIn().pathname !== askedAt || document.querySelector(".sharing")) return;
  const text = h("textarea", { readonly: true, rows: 6, "aria-label": t("share.text") });
  const write = (/** @type {string | null} */ url) => (text.value = messageOf(summary, url));
  write(null);
  // An image, unlike a canvas, can be saved or sent with a long press.
  const { width, height } = canvas;
  const picture = h("img", { src: canvas.toDataURL(), width, height, alt: summary.headline });
  openDialog(
    t("core.share_result"),
    h(
      "div",
      { class: "stack sharing" },
      picture,
      h("div", { class: "share-buttons" }, pictureButtons(file, text)),
      h(
        "section",
        { class: "stack" },
        h("h3", null, t("share.text")),
        h("div", { class: "share-buttons" }, textButtons(text)),
        text,
      ),
      subject.link &&
        linkPanel(subject.link, t(match ? "share.link_match" : "share.link_table"), write),
      match?.status === "finished" && h("section", { class: "stack" }, bgStats(match)),
    ),
  );
}
