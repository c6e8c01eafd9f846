// Reading what people type as they mean it.

/** @param {string} text */
export const plain = (text) =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();

/** The form in which names are compared, whichever quotes a keyboard typed. @param {string} name */
export const fold = (name) =>
  plain(name)
    .toUpperCase()
    .toLowerCase()
    .replace(/[‘’ʼ׳]/g, "'")
    .replace(/[“”״]/g, '"');

/** @param {string} typed @returns {number | null} null for a blank, which is never 0 */
export function wholeNumber(typed) {
  const digits = plain(typed).replace("−", "-");
  return /^[+-]?\d{1,9}$/.test(digits) ? Number(digits) : null;
}

/** Such as "2024-03-14T21:30", on this device's clock. @param {Date} moment */
export const localTime = (moment) =>
  new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/** `crypto.randomUUID` is missing over plain http. */
export function randomId() {
  const digit = () => (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16);
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, digit);
}

/** A number as it was typed, which the API reads itself and refuses with a reason. @param {string} text */
export const asTyped = (text) => /** @type {number} */ (/** @type {unknown} */ (text));
