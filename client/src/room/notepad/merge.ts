/** `text` takes the place of everything from `start` to `end`. */
interface Edit {
  start: number;
  end: number;
  text: string;
}

const LOW_SURROGATE = /[\uDC00-\uDFFF]/;

/** The one span in which two texts differ. It never splits an emoji in half. */
function editBetween(before: string, after: string): Edit {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  if (LOW_SURROGATE.test(before[start] ?? "")) start--;
  let kept = 0;
  while (kept < shorter - start && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  if (LOW_SURROGATE.test(before[before.length - kept] ?? "")) kept--;
  return { start, end: before.length - kept, text: after.slice(start, after.length - kept) };
}

/** Both people's changes to `base`. Where they touch the same place, what each typed is kept, mine first. */
export function merge(base: string, mine: string, theirs: string): string {
  if (mine === theirs || theirs === base) return mine;
  if (mine === base) return theirs;
  const [my, their] = [editBetween(base, mine), editBetween(base, theirs)];
  const [first, second] = their.start < my.start ? [their, my] : [my, their];
  const between = base.slice(first.end, Math.max(first.end, second.start));
  return (
    base.slice(0, first.start) + first.text + between + second.text + base.slice(Math.max(my.end, their.end))
  );
}

/** Where a cursor in `before` belongs in `after`, to stay by the same words. */
export function followCursor(cursor: number, before: string, after: string): number {
  const { start, end, text } = editBetween(before, after);
  return cursor <= start ? cursor : Math.max(cursor, end) - end + start + text.length;
}
