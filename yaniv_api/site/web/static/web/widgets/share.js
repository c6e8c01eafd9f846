import { api } from "../lib/api.js";
import { h, redraw, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button, segmented } from "./controls.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icons.js";
import { failure, loading } from "./states.js";
import { toast } from "./toast.js";

const QUIET_ZONE = 4;

/** @typedef {{label: string, hint: string, path: string, code: string}} Invitation It leads to path#code. */

/** @param {string[]} rows */
function qrCode(rows) {
  const d = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const size = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  return svg(
    "svg",
    { class: "qr", viewBox, role: "img", "aria-label": t("core.qr") },
    svg("path", { d: d.join("") }),
  );
}

/** Text to pass on, with a button that copies it. @param {string} label @param {string} value */
export function copyable(label, value) {
  const input = h("input", {
    readonly: true,
    dir: "ltr",
    "aria-label": label,
    value,
    onfocus: () => input.select(),
  });
  const copy = async () => {
    input.select();
    // There is no clipboard API over plain http.
    if (navigator.clipboard) await navigator.clipboard.writeText(value);
    else if (!document.execCommand("copy")) return;
    toast(t("core.copied"));
  };
  return h("div", { class: "row copyable" }, input, button([icon("copy"), t("core.copy")], copy));
}

/** Where the browser can pass a link to another app. @param {string} url */
export const sendButton = (url) =>
  "share" in navigator &&
  button([icon("share"), t("core.send_link")], () => navigator.share({ url }).catch(() => {}));

/** A QR code, link and code for each invitation, one at a time. @param {Invitation[]} invitations */
export function sharePanel(invitations) {
  if (!invitations.length) return h("p", null, t("core.no_codes"));
  const body = h("div", { class: "share-body stack" });
  let chosen = invitations[0];

  /** @param {Invitation} invitation */
  async function show(invitation) {
    const { hint, path, code } = (chosen = invitation);
    redraw(body, loading());
    const content = await api.post("/share-links", { path: `${path}#${code}` }).then(
      ({ url, qr, local_only }) => [
        h("p", { class: "muted" }, hint),
        qrCode(qr),
        h(
          "p",
          { class: "share-code", dir: "ltr", translate: "no" },
          code.replace(/.{4}(?=.)/g, "$& "),
        ),
        local_only && h("p", { class: "notice" }, t("core.local_only")),
        copyable(t("core.link"), url),
        sendButton(url),
      ],
      (error) => failure(error, () => show(invitation)),
    );
    if (chosen === invitation) redraw(body, content);
  }

  show(chosen);
  const choices = invitations.map(
    (each) => /** @type {[Invitation, string]} */ ([each, each.label]),
  );
  return h(
    "div",
    { class: "stack" },
    choices.length > 1 && segmented(t("core.link"), choices, chosen, show),
    body,
  );
}

/** @param {string} title @param {Invitation[]} invitations @param {Child[]} more */
export const openShare = (title, invitations, ...more) =>
  openDialog(title, sharePanel(invitations), more);
