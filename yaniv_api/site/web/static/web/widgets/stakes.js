// Money in words.

import { h } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { decimalsOf, paymentsOf } from "../model/stakes.js";
import { nameOf } from "./seats.js";

/** @param {{amount: number, currency: string}} money In minor units. @param {Intl.NumberFormatOptions} [options] */
export function formatMoney({ amount, currency }, options) {
  const decimals = decimalsOf(currency);
  const digits = amount % 10 ** decimals ? decimals : 0;
  return (amount / 10 ** decimals).toLocaleString(language, {
    style: "currency",
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    ...options,
  });
}

/** @param {Stake | null | undefined} stake */
export const stakeInWords = (stake) =>
  stake ? t(`core.stake_per.${stake.per}`, { amount: formatMoney(stake) }) : "";

/** @param {string} from @param {string} to @param {Parameters<typeof formatMoney>[0]} money */
export const paymentInWords = (from, to, money) =>
  t("core.pays", { from, to, amount: formatMoney(money) });

/** @typedef {{stake?: Stake | null, players: (Seated & import("../model/stakes.js").Finisher)[], winners: number[]}} Staked */

/** @param {Staked} match */
export const duesInWords = (match) =>
  paymentsOf(match).map((each) => paymentInWords(nameOf(each.from), nameOf(each.to), each));

/** @param {Staked} match */
export function dues(match) {
  const lines = duesInWords(match).map((line) => h("li", null, line));
  return lines.length > 0 && h("ul", { class: "dues" }, lines);
}
