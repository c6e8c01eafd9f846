// The link that brings people in.

import { t } from "../lib/i18n.js";
import { fetchGroup } from "../model/groups.js";
import { openShare } from "../widgets/share.js";

/** It asks the server first, since the links may have been replaced. @param {Group} group */
export async function invite({ id }) {
  const { codes } = await fetchGroup(id);
  const invitations = Object.entries({ member: codes.member, viewer: codes.viewer }).flatMap(
    ([role, code]) =>
      code
        ? {
            label: t(`groups.invite.${role}`),
            hint: t(`groups.invite.${role}_hint`),
            path: "/groups/join",
            code,
          }
        : [],
  );
  openShare(t("groups.invite_title"), invitations);
}
