// What people have entered and given up, with no idea of ids, places or queues.
//
// Ben's and Cy's hands tell every round, and every correction of one, from all the others.

export const markOf = ({ hand_totals }) => `${hand_totals[1]}/${hand_totals[2]}`;

export class Model {
  #made = 0;
  /** By mark: how often it was entered, less how often someone who was shown it gave it up. */
  #wanted = new Map();
  /** By mark: how many further copies people asked for, seeing both. */
  #repeats = new Map();
  faults = [];

  newMark() {
    const number = this.#made++;
    return `${6 + (number % 40)}/${6 + Math.floor(number / 40)}`;
  }

  entered = (mark) => this.#wanted.set(mark, (this.#wanted.get(mark) ?? 0) + 1);
  dropped = (mark) => this.#wanted.set(mark, this.#wanted.get(mark) - 1);
  repeated = (mark) => this.#repeats.set(mark, (this.#repeats.get(mark) ?? 0) + 1);

  check(rounds) {
    const marks = rounds.map(markOf);
    for (const [mark, wanted] of this.#wanted) {
      const copies = marks.filter((each) => each === mark).length;
      if (wanted > 0 && !copies) this.faults.push(`lost ${mark}`);
      if (copies > 1 + (this.#repeats.get(mark) ?? 0)) this.faults.push(`doubled ${mark}`);
    }
  }
}
