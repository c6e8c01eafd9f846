import { api } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { changesPage } from "./list.js";

/** @param {Page} page */
export default async function groupChanges(page) {
  const { id, name } = await api.get(`/groups/${page.id}`);
  await changesPage(page, {
    of: "groups",
    name,
    back: `/groups/${id}/settings`,
    none: t("changes.none_in_group"),
  });
}
