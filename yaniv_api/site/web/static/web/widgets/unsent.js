import { listOf, t } from "../lib/i18n.js";
import { unsentLedgers } from "../model/unsent.js";
import { confirmed } from "./dialog.js";

export const unsentGames = () =>
  unsentLedgers()
    .map(({ sheet }) => sheet.title || listOf(sheet.players.map(({ name }) => name)))
    .join(" · ");

/** Asks, if there is anything to lose. */
export const mayDiscardUnsent = async () =>
  !unsentLedgers().length ||
  confirmed({
    title: t("core.discard_title"),
    text: t("core.discard_text", { games: unsentGames() }),
    action: t("core.discard"),
  });
