// Nobody sits down at a table as "Guest".

import { setName } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { chosenName } from "../lib/session.js";
import { field } from "./controls.js";
import { openForm } from "./dialog.js";

export const nameField = () =>
  field(t("core.your_name"), { name: "name", required: true, autocomplete: "nickname" });

/** @param {string} label @param {() => Promise<unknown>} action */
export function withName(label, action) {
  if (chosenName()) return action();
  const dialog = openForm(t("core.name_title"), nameField(), label, async ({ name }) => {
    await setName(name);
    await action();
  });
  dialog.querySelector("input")?.focus();
}
