// The server counts code points. JavaScript counts UTF-16 units, of which an emoji is two.

export const countPoints = (text) => [...text].length;

export const hasSpan = (slot) => slot.start != null;

/** The span of `words` in `text` that starts nearest to the code point `near`, if there is one. */
export function findSpan(text, words, near) {
  let start = null;
  for (let at = text.indexOf(words); words && at >= 0; at = text.indexOf(words, at + 1)) {
    const found = countPoints(text.slice(0, at));
    if (start === null || Math.abs(found - near) < Math.abs(start - near)) start = found;
    if (found >= near) break;
  }
  return start === null ? null : { start, end: start + countPoints(words) };
}

/** Cuts a text into pieces, each with the slot that covers it, if any. */
export function* pieces(text, slots) {
  const points = [...text];
  let done = 0;
  for (const slot of slots.filter(hasSpan).sort((a, b) => a.start - b.start)) {
    if (slot.start < done) continue;
    yield [points.slice(done, slot.start).join(""), null];
    yield [points.slice(slot.start, slot.end).join(""), slot];
    done = slot.end;
  }
  yield [points.slice(done).join(""), null];
}
