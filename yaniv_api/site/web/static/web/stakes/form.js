// Choosing what to play for.

import { offline } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { language, loadMessages, t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { button, field, segmented } from "../widgets/controls.js";
import { openForm } from "../widgets/dialog.js";
import { CURRENCIES, readAmount, writeAmount } from "./currencies.js";

/** @type {Record<string, string>} */
const BY_REGION = { IL: "ILS", JP: "JPY", NP: "NPR", IN: "INR", GB: "GBP", US: "USD" };
const PER = /** @type {const} */ (["match", "point"]);

/** @returns {string} */
const likelyCurrency = () =>
  recall("currency") ??
  BY_REGION[new Intl.Locale(navigator.language).maximize().region ?? ""] ??
  "EUR";

/** @param {string} chosen */
function currencyChoice(chosen) {
  const names = new Intl.DisplayNames(language, { type: "currency" });
  const options = [...new Set([...CURRENCIES, chosen])].map((code) =>
    h("option", { value: code, selected: code === chosen }, `${code} · ${names.of(code)}`),
  );
  return h(
    "div",
    { class: "field" },
    h("label", { for: "currency" }, t("stakes.currency")),
    h("select", { id: "currency", name: "currency" }, options),
  );
}

/** @param {Stake | null | undefined} stake @param {(stake: Stake | null) => unknown} onSave @param {string} [hint] */
export async function editStake(stake, onSave, hint) {
  await loadMessages("stakes").catch(() => Promise.reject(offline()));
  let per = stake?.per ?? PER[0];
  const meaning = h("p", { class: "muted" });
  const choose = (/** @type {Stake["per"]} */ chosen) =>
    redraw(meaning, t(`stakes.meaning.${(per = chosen)}`), " ", hint);
  choose(per);
  const value = stake ? writeAmount(stake) : "";
  const choices = PER.map(
    (each) => /** @type {[Stake["per"], string]} */ ([each, t(`stakes.per.${each}`)]),
  );
  const fields = [
    segmented(t("core.stake"), choices, per, choose),
    meaning,
    field(t("stakes.amount"), { name: "amount", value, inputmode: "decimal", required: true }),
    currencyChoice(stake?.currency ?? likelyCurrency()),
  ];
  const dialog = openForm(t("core.stake"), fields, t("core.save"), ({ amount, currency }) => {
    remember("currency", currency);
    return onSave({ per, amount: readAmount(amount, currency), currency });
  });
  async function remove() {
    await onSave(null);
    dialog.close();
  }
  if (stake)
    dialog.querySelector("form")?.after(button(t("stakes.none"), remove, { class: "quiet" }));
}
