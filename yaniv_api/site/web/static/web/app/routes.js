// A view is the default export of <area>/<view>.js. The server reads its pages from this table too.

/**
 * @typedef {object} Route
 * @property {string} path
 * @property {string} view
 * @property {string} tab
 * @property {string | true} [alone] It needs no server, or this view stands in for it with none.
 * @property {boolean} [focus] On a phone, the view has the whole screen and its own way back.
 */

/** @type {Route[]} */
export const ROUTES = [
  { path: "/", view: "score/home", tab: "/", alone: true },
  { path: "/score/join", view: "score/join", tab: "/" },
  { path: "/scorecards/:id", view: "score/scorecard", tab: "/", focus: true, alone: true },
  { path: "/scorecards/:id/changes", view: "changes/scorecard", tab: "/" },
  { path: "/play", view: "table/play", tab: "/play" },
  { path: "/learn", view: "learn/learn", tab: "/play", focus: true },
  { path: "/join", view: "table/join", tab: "/play" },
  { path: "/watch", view: "table/join", tab: "/play" },
  { path: "/games/:id", view: "table/game", tab: "/play", focus: true },
  { path: "/history", view: "history/list", tab: "/history", alone: "local/history" },
  { path: "/stats", view: "history/stats", tab: "/history" },
  { path: "/matches/:id", view: "history/match", tab: "/history" },
  { path: "/matches/:id/changes", view: "changes/scorecard", tab: "/history" },
  { path: "/matches/:id/replay", view: "history/replay", tab: "/history", focus: true },
  { path: "/matches/:id/review", view: "review/review", tab: "/history" },
  { path: "/matches/:id/try", view: "review/try", tab: "/history", focus: true },
  { path: "/practise", view: "review/practise", tab: "/history", focus: true },
  { path: "/analyse", view: "review/analyse", tab: "/rules", focus: true },
  { path: "/import", view: "import/import", tab: "/history" },
  { path: "/receive", view: "import/receive", tab: "/history" },
  { path: "/p/:code", view: "share/public", tab: "" },
  { path: "/groups", view: "groups/list", tab: "/history" },
  { path: "/groups/new", view: "groups/new", tab: "/history" },
  { path: "/groups/join", view: "groups/join", tab: "/history" },
  { path: "/groups/:id", view: "groups/group", tab: "/history" },
  { path: "/groups/:id/me", view: "groups/me", tab: "/history" },
  { path: "/groups/:id/start", view: "groups/start", tab: "/history" },
  { path: "/groups/:id/person", view: "groups/person", tab: "/history" },
  { path: "/groups/:id/matches", view: "groups/matches", tab: "/history" },
  { path: "/groups/:id/bring-in", view: "groups/bring-in", tab: "/history" },
  { path: "/groups/:id/settings", view: "groups/settings", tab: "/history" },
  { path: "/groups/:id/roster", view: "groups/roster", tab: "/history" },
  { path: "/groups/:id/money", view: "groups/money", tab: "/history" },
  { path: "/groups/:id/seasons", view: "groups/seasons", tab: "/history" },
  { path: "/groups/:id/members", view: "groups/members", tab: "/history" },
  { path: "/groups/:id/changes", view: "changes/group", tab: "/history" },
  { path: "/rules", view: "rules/rules", tab: "/rules", alone: true },
  { path: "/account", view: "account/account", tab: "/account" },
  { path: "/link", view: "account/link", tab: "/account" },
  { path: "/recover", view: "account/recover", tab: "/account" },
];

/** @type {Route[]} */
export const ROUTES_ALONE = ROUTES.flatMap(({ alone, ...route }) =>
  alone ? { ...route, view: alone === true ? route.view : alone } : [],
);
