// Passing on a picture and a text: by the share sheet, or else by copy and download.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { toast } from "../widgets/toast.js";

const SAVE = "M12 4v11M8 11l4 4 4-4M5 16v4h14v-4";
const DOWNLOAD_MS = 60_000;

/** Closing the sheet is no failure. @param {ShareData} content @param {() => unknown} otherwise */
const send = (content, otherwise) =>
  navigator.share(content).catch(({ name }) => name === "AbortError" || otherwise());

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @param {File} file */
async function copyPicture(file) {
  await navigator.clipboard
    .write([new ClipboardItem({ [file.type]: file })])
    .catch(() => Promise.reject(t("share.not_copied")));
  toast(t("core.copied"));
}

/** There is no clipboard API over plain http, but this way works everywhere. @param {HTMLTextAreaElement} text */
function copyText(text) {
  text.select();
  const copied = document.execCommand("copy");
  if (copied) text.setSelectionRange(0, 0);
  toast(t(copied ? "core.copied" : "share.not_copied"), { bad: !copied });
}

/** The file is made beforehand, since a share sheet opens only during a tap. @param {File} file @param {HTMLTextAreaElement} text */
export function pictureButtons(file, text) {
  const [files, save] = [[file], () => download(file)];
  if (navigator.canShare?.({ files })) {
    const share = () => send({ files, text: text.value }, save);
    return [
      button([icon("share"), t("share.send_picture")], share, { class: "primary" }),
      button([icon(SAVE), t("share.save")], save, { "aria-label": t("share.save_picture") }),
    ];
  }
  return [
    button([icon(SAVE), t("share.save_picture")], save, { class: "primary" }),
    "ClipboardItem" in window &&
      button([icon("copy"), t("core.copy")], () => copyPicture(file), {
        "aria-label": t("share.copy_picture"),
      }),
  ];
}

/** @param {HTMLTextAreaElement} text */
export function textButtons(text) {
  const copy = () => copyText(text);
  if (!navigator.canShare) return button([icon("copy"), t("share.copy_text")], copy);
  return [
    button([icon("share"), t("share.send_text")], () => send({ text: text.value }, copy)),
    button([icon("copy"), t("core.copy")], copy, { "aria-label": t("share.copy_text") }),
  ];
}
