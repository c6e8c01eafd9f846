// The pages' layers. An import of either kind, plain or lazy, goes only sideways or down.

import { ROUTES, ROUTES_ALONE } from "./yaniv_api/site/web/static/web/app/routes.js";

const ROOT = "^yaniv_api/site/web/static/web/";
const LOWER = ["widgets", "model", "lib"];
const VIEWS = [...ROUTES, ...ROUTES_ALONE].map(({ view }) => `${ROOT}${view}\\.js$`);

const forbid = (name, from, to, more) => ({ name, severity: "error", from, to, ...more });

export default {
  forbidden: [
    forbid("no-circle", {}, { circular: true }),
    forbid("no-circle-of-folders", {}, { circular: true }, { scope: "folder" }),
    forbid("app-is-on-top", { pathNot: `${ROOT}app/` }, { path: `${ROOT}app/` }),
    ...LOWER.map((layer, depth) =>
      forbid(
        `${layer}-imports-nothing-above`,
        { path: `${ROOT}${layer}/` },
        { pathNot: `${ROOT}(${LOWER.slice(depth).join("|")})/` },
      ),
    ),
    forbid(
      "no-view-of-another-area",
      { path: `${ROOT}(\\w+)/` },
      { path: VIEWS, pathNot: `${ROOT}$1/` },
    ),
  ],
};
