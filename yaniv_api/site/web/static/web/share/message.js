// A result as a chat message. It has no markup, since each chat app has its own.

import { language, t } from "../lib/i18n.js";

const MEDALS = ["🥇", "🥈", "🥉"];
const RIGHT_TO_LEFT_MARK = "\u200f";

/** Each keeps its own direction. @param {string[]} parts */
export const dotted = (parts) =>
  parts
    .filter(Boolean)
    .map((part) => t("share.part", { part }))
    .join(" · ");

/** @param {Summary} summary @param {string | null} url */
export function messageOf({ headline, title, date, facts, decided, rows, footnote, dues }, url) {
  const places = rows.map(({ place, name, figure, note }) => {
    const mark = (decided && MEDALS[place - 1]) || `${place}.`;
    return `${mark} ${t(note ? "share.line_noted" : "share.line", { name, figure, note })}`;
  });
  const lines = [
    decided ? `🏆 ${headline}` : headline,
    dotted([t("core.yaniv"), title, date]),
    "",
    ...places,
    ...(footnote ? [footnote] : []),
    ...(dues.length ? ["", ...dues] : []),
    "",
    dotted(facts),
  ];
  // A chat takes each line's direction from its first letter, which may be a Latin name's.
  const start = language === "he" ? RIGHT_TO_LEFT_MARK : "";
  return [...lines.map((line) => line && start + line), ...(url ? [url] : [])].join("\n");
}
