// Which currency, and how much of it.

import { t } from "../lib/i18n.js";
import { plain } from "../lib/text.js";
import { decimalsOf } from "../model/stakes.js";

/** Those of ISO 4217 that people carry. A browser's own list has many that are long gone. */
export const CURRENCIES = `AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BHD BIF BMD BND BOB BRL
BSD BTN BWP BYN BZD CAD CDF CHF CLP CNY COP CRC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB EUR FJD FKP
GBP GEL GHS GIP GMD GNF GTQ GYD HKD HNL HTG HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KMF
KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL LYD MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN
NAD NGN NIO NOK NPR NZD OMR PAB PEN PGK PHP PKR PLN PYG QAR RON RSD RUB RWF SAR SBD SCR SDG SEK SGD
SHP SLE SOS SRD SSP STN SYP SZL THB TJS TMT TND TOP TRY TTD TWD TZS UAH UGX USD UYU UZS VES VND VUV
WST XAF XCD XCG XOF XPF YER ZAR ZMW ZWG`.split(/\s/);
export const LARGEST_STAKE = 100_000_000;

/** In minor units. "1,000" could be one dinar or a thousand, so there it is refused. @param {string} typed @param {string} currency */
export function readAmount(typed, currency) {
  const decimals = decimalsOf(currency);
  const text = plain(typed).replace(/[\p{Sc}\s]/gu, "");
  const grouped = decimals < 3 && /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text);
  const number = grouped ? text.replaceAll(",", "") : text;
  const [, whole, fraction = ""] = number.match(/^(\d*)(?:[.,](\d*))?$/) ?? [];
  if (whole === undefined || !/[1-9]/.test(number) || /^[1-9]\d*,\d{3}$/.test(number))
    throw t("stakes.amount_invalid");
  // With no decimals, "1.000" is more likely a thousand than one.
  if (fraction.length > decimals) throw t("stakes.too_many_decimals", { currency, decimals });
  const amount = Number(whole + fraction.padEnd(decimals, "0"));
  if (amount > LARGEST_STAKE) throw t("stakes.too_large", { most: LARGEST_STAKE / 10 ** decimals });
  return amount;
}

/** As `readAmount` takes it. @param {Stake} stake */
export function writeAmount({ amount, currency }) {
  const decimals = decimalsOf(currency);
  return (amount / 10 ** decimals).toFixed(amount % 10 ** decimals ? decimals : 0);
}
