// From a typed name to a person on the roster, or to a newcomer.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { fold } from "../lib/text.js";
import { isNearMiss } from "../model/near-miss.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { personOf, personTag, regulars } from "./people.js";

export const LONGEST_NAME = 40;
const MOST_SUGGESTED = 3;

/** @param {Person} person @returns {Who} */
export const asWho = ({ id, name }) => ({ person: id, name });

/** @param {string} typed */
export const tidied = (typed) => typed.replace(/\p{Cc}/gu, " ").trim();

/** A phone's keyboard curls an apostrophe, and the server takes the two as one. @param {string} name */
const folded = (name) => fold(name).replace(/[‘’]/g, "'");

/** @param {string} a @param {string} b */
export const sameName = (a, b) => folded(a) === folded(b);

/** A name that was merged away still means its person. @param {Group} group @param {string} name */
export const named = (group, name) =>
  personOf(group, group.people.find((each) => sameName(each.name, name))?.id);

/** @param {string} name @param {Person[]} near @returns {Promise<Who | null>} */
function didYouMean(name, near) {
  return new Promise((resolve) => {
    const choose = (/** @type {Who} */ who) => () => {
      resolve(who);
      dialog.close();
    };
    const names = near.length === 1 ? near[0].name : null;
    const dialog = openDialog(
      names ? t("groups.did_you_mean", { name: names }) : t("groups.did_you_mean_one"),
      near.map((person) =>
        button(t("groups.yes_name", { name: person.name }), choose(asWho(person)), {
          class: "primary",
          autofocus: true,
        }),
      ),
      button(t("groups.no_new", { name }), choose({ name })),
    );
    dialog.addEventListener("close", () => resolve(null));
  });
}

/**
 * It asks about a near miss, and gives null if that goes unanswered.
 * @param {Group} group @param {string} typed @param {Who[]} [seated] They are not suggested.
 * @returns {Promise<Who | null>}
 */
export async function whoIs(group, typed, seated = []) {
  const name = tidied(typed);
  if (!fold(name)) throw t("groups.name_empty");
  if ([...name].length > LONGEST_NAME) throw t("groups.name_too_long", { most: LONGEST_NAME });
  const exact = named(group, name);
  if (exact) return asWho(exact);
  const near = group.people
    .filter((each) => isNearMiss(name, each.name))
    .flatMap(({ id }) => personOf(group, id) ?? [])
    .filter((person) => !isSeated(group, person, seated));
  return near.length ? didYouMean(name, [...new Set(near)].slice(0, MOST_SUGGESTED)) : { name };
}

/** @param {Group} group @param {Person} person @param {Who[]} seated */
const isSeated = (group, person, seated) =>
  seated.some((each) => (personOf(group, each.person) ?? named(group, each.name)) === person);

/** What a scorecard's forms need of its group. @param {Group} group */
export const seating = (group) => ({
  /** @param {string} typed @param {Who[]} seated */
  async whoIs(typed, seated) {
    const who = await whoIs(group, typed, seated);
    const person = personOf(group, who?.person);
    if (person && isSeated(group, person, seated))
      throw t("groups.already_seated", { name: person.name });
    // Said outright, so that a renamed seat stops being the person that it was.
    return who && { person: null, ...who };
  },

  /** A tap puts a name in the field. @param {Who[]} seated @param {HTMLElement} field */
  chips(seated, field) {
    const chips = regulars(group)
      .filter((person) => !isSeated(group, person, seated))
      .map((person) => {
        const fill = () =>
          Object.assign(field.querySelector("input") ?? {}, { value: person.name });
        return button(personTag(group, person), fill, { class: "chip" });
      });
    return chips.length > 0 && h("div", { class: "row wrap" }, chips);
  },
});
