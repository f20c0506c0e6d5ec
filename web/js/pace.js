/** The clock of a loop that plays moves, at any speed, without holding up the page. */

/** The longest that a loop goes without letting the page draw and take input. */
const SLICE_MS = 8;
/** A loop that has fallen further behind than this does not hurry to catch up. */
const MOST_LATE_MS = 50;

export class Pace {
  #turn = 0;

  /** Begins a loop, which lasts while `current` holds. Any earlier loop ends. */
  start() {
    const mine = ++this.#turn;
    const isCurrent = () => mine === this.#turn;
    let due = performance.now();
    let rested = due;
    return {
      get current() {
        return isCurrent();
      },
      /** @param {number} interval since the last move was due, in milliseconds */
      async wait(interval) {
        const now = performance.now();
        due = Math.max(due + interval, now - MOST_LATE_MS);
        if (due <= now && now - rested < SLICE_MS) return;
        await new Promise((resolve) => setTimeout(resolve, due - now));
        rested = performance.now();
      },
    };
  }

  stop() {
    this.#turn++;
  }
}
