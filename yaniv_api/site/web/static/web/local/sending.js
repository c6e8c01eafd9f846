// Taking the finished games to a server. They travel in the address of its own page, which stores
// them for whoever is signed in there. So these pages hold no token, and ask nothing of it.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { pack } from "../lib/parcel.js";
import { recall, remember } from "../lib/storage.js";
import { plain } from "../lib/text.js";
import { exportOf } from "../model/entries.js";
import { everyGame } from "../model/shelf.js";
import { field } from "../widgets/controls.js";
import { openForm } from "../widgets/dialog.js";

/** A server on the Wi-Fi has no certificate. */
const ON_THIS_NETWORK = /^(localhost|[\d.]+|\[.*\]|[^./]+\.local)(:\d+)?([/#?]|$)/i;

/** The server in an address or a pasted invitation, and the group that it names. @param {string} typed */
function destinationOf(typed) {
  const text = plain(typed);
  const address =
    text.match(/https?:\/\/\S+/i)?.[0] ?? `http${ON_THIS_NETWORK.test(text) ? "" : "s"}://${text}`;
  const link = h("a", { href: address });
  if (!link.host || /\s/.test(address) || /:\/\/.*:\/\//.test(address) || !/[.:]/.test(link.host))
    throw t("local.not_an_address");
  if (link.origin === location.origin && link.pathname === location.pathname)
    throw t("local.this_page");
  if (link.pathname.startsWith("/p/")) throw t("local.public_link");
  const code = /^\/groups\/join\/?$/.test(link.pathname) ? link.hash.slice(1) : "";
  const group = link.pathname.match(/^\/groups\/([0-9a-f-]{36})/)?.[1] ?? "";
  return { origin: link.origin, code, group };
}

export function openSending() {
  const games = everyGame();
  // A server keeps a game as it first arrives.
  const finished = games.filter(({ status }) => status === "finished");
  const waiting = games.length - finished.length;
  if (!finished.length) throw t("local.none_finished");
  const props = { name: "address", value: recall("server"), required: true, dir: "ltr" };
  const keyboard = { inputmode: "url", autocapitalize: "none", spellcheck: "false" };
  const fields = [
    field(t("local.address"), { ...props, ...keyboard }, t("local.address_hint")),
    waiting > 0 && h("p", { class: "muted" }, t("local.unfinished_wait", { count: waiting })),
  ];
  const label = t("local.send_count", { count: finished.length });
  openForm(t("local.send"), fields, label, async ({ address }) => {
    const { origin, ...where } = destinationOf(address);
    remember("server", address);
    location.assign(`${origin}/receive#${await pack({ ...where, file: exportOf(finished) })}`);
  });
}
