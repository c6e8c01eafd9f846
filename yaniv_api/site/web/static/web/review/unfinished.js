import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { emptyState } from "../widgets/states.js";

/** In place of the review or the replay of a game that is still going. @param {string} id */
export const notOver = (id) =>
  emptyState({
    icon: "play",
    title: t("review.not_over_title"),
    text: t("review.not_over_text"),
    actions: h("a", { class: "button primary", href: `/games/${id}` }, t("review.to_game")),
  });
