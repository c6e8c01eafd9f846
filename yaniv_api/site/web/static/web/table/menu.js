// What a player needs now and then: the table's rules, invitations, and ways to step away.

import { pushSwitch } from "../alerts/push-offer.js";
import { soundSwitch } from "../alerts/sound.js";
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate, show } from "../lib/navigation.js";
import { button } from "../widgets/controls.js";
import { confirmed, openDialog } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { languageSwitch } from "../widgets/language.js";
import { openShare } from "../widgets/share.js";
import { tableTerms } from "../widgets/table-terms.js";
import { duration, isSlow, timing } from "../widgets/timing.js";
import { toast } from "../widgets/toast.js";
import { openHowToPlay } from "./explaining.js";
import { ICONS, mayReplace, nameOf } from "./parts.js";
import { openSpectators } from "./spectators.js";

/** @typedef {import("./live.js").LiveGame} LiveGame */

/** A seat can be offered only before the start. @param {Game} game */
export function invitations({ codes, status }) {
  /** @param {string} kind @param {string} code */
  const invitation = (kind, code) => ({
    label: t(`table.invite_${kind}`),
    hint: t(`table.invite_${kind}_hint`),
    path: `/${kind}`,
    code,
  });
  return [
    ...(codes.player && status === "waiting" ? [invitation("join", codes.player)] : []),
    ...(codes.spectator ? [invitation("watch", codes.spectator)] : []),
  ];
}

/** @param {Pick<Game, "rules" | "stake" | "turn_seconds" | "patience_seconds"> & {hints?: boolean}} table */
export function tableFacts({ rules, stake, turn_seconds, patience_seconds, hints = true }) {
  const wait = turn_seconds
    ? t("table.seconds_a_turn", { count: turn_seconds })
    : t("table.waits", { time: duration(patience_seconds) });
  const after = [wait, !hints && t("table.no_hints")];
  return tableTerms({ rules, stake }, { look: "game-facts", after });
}

/** @param {LiveGame} live */
export async function leave(live) {
  const { codes, you, players } = live.game;
  await api.post(`${live.path}/leave`);
  await navigate("/play", { replace: true });
  // A lobby goes with its last person.
  if (!you || !codes.player || !players.some(({ bot, seat }) => !bot && seat !== you.seat)) return;
  const onAction = () => navigate(`/join#${codes.player}`);
  toast(t("table.you_left"), { action: t("core.undo"), onAction });
}

/** @param {LiveGame} live */
async function resign(live) {
  const action = t("table.resign");
  if (!(await confirmed({ title: action, text: t("table.resign_text"), action }))) return;
  await live.write("post", "/resign");
}

/** @param {LiveGame} live */
async function renewCodes(live) {
  const action = t("table.new_codes");
  if (!(await confirmed({ title: action, text: t("table.new_codes_text"), action }))) return;
  await live.write("post", "/codes");
}

/** @param {LiveGame} live */
async function slowDown(live) {
  const [action, slow] = [t("table.make_slow"), timing(true)];
  const text = t("table.make_slow_text", { time: duration(slow.patience_seconds) });
  if (await confirmed({ title: action, text, action, calm: true })) await live.change(slow);
}

/** @param {LiveGame} live */
export function openMenu(live) {
  const { game } = live;
  const me = game.you && game.players[game.you.seat];
  const playing = game.status === "playing" && me && !me.out;
  /** @param {string} name An icon. @param {string} label @param {() => unknown} action */
  const item = (name, label, action, look = "quiet") => {
    const act = () => {
      dialog.close();
      return action();
    };
    return button([icon(name), label], act, { class: look });
  };
  /** @param {GamePlayer} player @param {string} label */
  const botFor = ({ seat }, label) =>
    item(ICONS.bot, label, () => live.write("post", `/players/${seat}/autoplay`));
  const company = game.players.filter(({ bot }) => !bot).length > 1;
  const maySlow = game.is_host && game.status === "playing" && company && !isSlow(game);
  const items = [
    item("qr", t("table.invite"), () => openShare(t("table.invite"), invitations(game))),
    game.is_host && item("eye", t("table.spectators"), () => openSpectators(live)),
    game.is_host &&
      game.codes.player &&
      item("again", t("table.new_codes"), () => renewCodes(live)),
    maySlow && item("history", t("table.make_slow"), () => slowDown(live)),
    item("rules", t("table.how_to_play"), () => openHowToPlay(game.rules)),
    game.status === "playing" &&
      game.players
        .filter((player) => mayReplace(live, player))
        .map((player) => botFor(player, t("table.bot_for", { name: nameOf(player) }))),
    playing && !me.autoplay && botFor(me, t("table.bot_for_me")),
    playing && item("flag", t("table.resign"), () => resign(live), "quiet danger"),
    !me && item("close", t("table.stop_watching"), () => leave(live)),
  ];
  const dialog = openDialog(
    t("table.menu"),
    tableFacts(game),
    h(
      "div",
      { class: "list" },
      items,
      me && company && pushSwitch(),
      soundSwitch(t("table.sound")),
      languageSwitch(show),
    ),
  );
}
