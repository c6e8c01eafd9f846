// Everything that can act as this user: signed-in devices, and programs' named tokens.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { formatDate, listOf, t } from "../lib/i18n.js";
import { session } from "../lib/session.js";
import { button, field, toggle } from "../widgets/controls.js";
import { confirmed, openDialog, openForm } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { copyable, openShare } from "../widgets/share.js";
import { reportFailure } from "../widgets/toast.js";

/** @typedef {Schemas["Token"]} Token */

const SCOPES = /** @type {const} */ (["read", "play", "score"]);

export async function listTokens() {
  if (!session()) return [];
  let page = await api.get("/me/tokens?page_size=100");
  const tokens = page.results;
  while (page.next) {
    page = await api.get(page.next);
    tokens.push(...page.results);
  }
  return tokens;
}

/** @param {() => unknown} onClose */
export async function linkPhone(onClose) {
  const { code } = await api.post("/me/link");
  const invitation = { label: "", hint: t("account.link_hint"), path: "/link?next=/history", code };
  openShare(t("core.keep_link"), [invitation]).addEventListener("close", onClose);
}

/** @param {Token} token @param {() => unknown} onChange */
function tokenRow({ id, name, created_at, current, scopes }, onChange) {
  const label = name || t(current ? "account.this_device" : "account.other_device");
  const action = t(name ? "account.revoke" : "account.sign_out");
  const revoke = async () => {
    const title = name ? t("account.revoke_title", { name }) : t("account.device_title");
    const text = t(name ? "account.revoke_text" : "account.device_text");
    if (!(await confirmed({ title, text, action }))) return;
    await api.delete(`/me/tokens/${id}`);
    await onChange();
  };
  const date = formatDate(created_at, { dateStyle: "medium", timeStyle: "short" });
  return h(
    "li",
    null,
    h(
      "span",
      { class: "grow" },
      h("b", null, h("bdi", null, label)),
      name &&
        h(
          "small",
          null,
          scopes
            ? listOf(scopes.map((each) => t(`account.scope.${each}`)))
            : t("account.scope.all"),
        ),
      h("small", { class: "muted" }, t("account.since", { date })),
    ),
    !current &&
      button(action, revoke, { class: "quiet danger", "aria-label": `${action}: ${label}` }),
  );
}

/** @param {Token[]} tokens @param {() => unknown} onChange */
const tokenList = (tokens, onChange) =>
  tokens.length > 0 &&
  h(
    "ul",
    { class: "list account-tokens" },
    tokens.map((token) => tokenRow(token, onChange)),
  );

/** @param {Token[]} tokens @param {() => unknown} onChange */
export function devices(tokens, onChange) {
  const signedIn = tokens.filter(({ name }) => !name).sort((a, b) => +b.current - +a.current);
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("account.devices")),
    h("p", { class: "muted" }, t(session() ? "account.devices_text" : "account.devices_none")),
    tokenList(signedIn, onChange),
    h(
      "div",
      { class: "row wrap account-actions" },
      session() &&
        button([icon("qr"), t("core.keep_link")], () => linkPhone(onChange), {
          "data-key": "link",
        }),
      h("a", { class: "button", href: "/link" }, t("account.have_code")),
    ),
  );
}

/** @param {string} name Of its messages. @param {boolean} on @param {(on: boolean) => void} onChange */
function switchRow(name, on, onChange) {
  const label = t(`account.${name}`);
  const words = [h("b", null, label), h("small", { class: "muted" }, t(`account.${name}_text`))];
  return h(
    "label",
    { class: "row account-switch" },
    h("span", { class: "grow" }, words),
    toggle(label, on, onChange),
  );
}

/** It starts at the least that is of any use. */
function scopePicker() {
  const chosen = new Set(["read"]);
  /** @param {string} scope */
  const row = (scope) =>
    switchRow(`scope.${scope}`, chosen.has(scope), (on) => {
      chosen[on ? "add" : "delete"](scope);
      some.disabled = chosen.has("all");
    });
  /** @type {HTMLFieldSetElement} */
  const some = h("fieldset", { class: "stack account-scopes" }, SCOPES.map(row));
  function scopes() {
    if (!chosen.size) throw t("account.no_scope");
    return chosen.has("all") ? undefined : SCOPES.filter((each) => chosen.has(each));
  }
  return { fields: [h("h3", null, t("account.token_may")), some, row("all")], scopes };
}

/** @param {() => unknown} onChange */
function newToken(onChange) {
  const name = field(t("account.token_name"), { name: "name", required: true, autofocus: true });
  const { fields, scopes } = scopePicker();
  openForm(t("account.new_token"), [name, fields], t("account.make_token"), async (values) => {
    const made = await api.post("/me/tokens", { name: values.name, scopes: scopes() });
    openDialog(
      made.name,
      h("p", { class: "notice" }, t("account.token_once")),
      copyable(t("account.token"), made.token),
      h("p", { class: "muted" }, t("account.token_use")),
      h("code", { class: "account-code", dir: "ltr" }, "Authorization: Bearer yaniv_…"),
    ).addEventListener("close", onChange);
  });
}

function programSwitch() {
  const row = switchRow("is_bot", !!session()?.user.is_bot, (is_bot) =>
    api.patch("/me", { is_bot }).catch((error) => {
      row.querySelectorAll("input")[0].checked = !is_bot;
      reportFailure(error);
    }),
  );
  return row;
}

/** @param {Token[]} tokens @param {() => unknown} onChange */
export const programs = (tokens, onChange) =>
  h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("account.programs")),
    h("p", { class: "muted" }, t("account.programs_text")),
    tokenList(
      tokens.filter(({ name }) => name),
      onChange,
    ),
    h(
      "div",
      { class: "row wrap account-actions" },
      button([icon("plus"), t("account.new_token")], () => newToken(onChange), {
        "data-key": "token",
      }),
      h("a", { class: "button", href: "/api/docs" }, t("account.api_docs")),
    ),
    session() && programSwitch(),
  );
