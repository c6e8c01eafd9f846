// A match's own Back arrow leads to the list or the statistics that it was opened from.

let last = "/history";

export function rememberList() {
  last = location.pathname + location.search;
}

export const lastList = () => last;
