// Turning a public link on and off.

import { api } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "../widgets/controls.js";
import { confirmed } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { copyable } from "../widgets/share.js";
import { explain } from "../widgets/toast.js";

const LOOPBACK = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/;

/** @param {LinkSwitch} link @param {string} hint What it shows. @param {(url: string | null) => void} onChange */
export function linkPanel({ path, mine, season }, hint, onChange) {
  const body = h("div", { class: "stack" });
  const title = h("h3", null, t("share.link"));
  const panel = h("section", { class: "stack" }, title, h("p", { class: "muted" }, hint), body);
  const key = { "data-key": "switch" };

  async function revoke() {
    const [title, text] = [t("share.revoke_title"), t("share.revoke_text")];
    if (!(await confirmed({ title, text, action: t("share.revoke_go") }))) return;
    await api.delete(path);
    draw({ url: null });
  }

  /** @param {string} url @param {Schemas["LinkMaker"]} [maker] */
  const whileOn = (url, maker) => [
    LOOPBACK.test(url) && h("p", { class: "notice" }, t("core.local_only")),
    copyable(t("share.link"), url),
    maker && h("small", { class: "muted" }, t("share.made_by", maker)),
    h(
      "div",
      { class: "share-buttons" },
      h("a", { class: "button", href: url, target: "_blank" }, t("share.open_link")),
      mine && button(t("share.revoke"), revoke, { class: "quiet danger", ...key }),
    ),
  ];

  const whileOff = () =>
    mine
      ? button([icon("globe"), t("share.make_link")], () => api.post(path).then(draw), key)
      : h("p", null, t("share.no_link"));

  /** @param {Omit<Schemas["PublicLinkState"], "code">} state */
  function draw({ url, made_by }) {
    const address = url && season ? `${url}?season=${season}` : url;
    redraw(body, address ? whileOn(address, made_by) : whileOff());
    onChange(address);
  }

  /** @returns {Promise<void>} */
  const load = () =>
    api.get(path).then(draw, (error) => {
      const again = button(t("core.try_again"), load);
      redraw(body, h("p", { class: "notice" }, explain(error)), again);
    });

  load();
  return panel;
}
