import { standalone } from "../lib/place.js";
import { ROUTES, ROUTES_ALONE } from "./routes.js";

/** @param {string} pathname */
export function findRoute(pathname) {
  for (const route of standalone ? ROUTES_ALONE : ROUTES) {
    const pattern = route.path.replace(":id", "([0-9a-f-]{36})").replace(":code", "([^/]+)");
    const found = pathname.match(`^${pattern}$`);
    if (found) return { ...route, id: found[1] ?? "" };
  }
  return null;
}
