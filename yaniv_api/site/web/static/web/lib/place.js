// Where the pages are. As static files they have one document, so a page's address follows its #.

/** They were written by `yaniv site`, and have no server. */
export const standalone = "standalone" in document.documentElement.dataset;

/** What a link must say to lead to an address such as "/history". @param {string} address */
export const hrefOf = (address) => (standalone ? address.replace(/^\//, "#/") : address);

/** The address that a link leads to, by default this page's. @param {string} [href] */
export function addressIn(href = location.href) {
  const url = new URL(href);
  const isOurs = url.origin === location.origin && url.pathname === location.pathname;
  return standalone && isOurs ? new URL(url.hash.replace(/^#?\/*/, `${url.origin}/`)) : url;
}
