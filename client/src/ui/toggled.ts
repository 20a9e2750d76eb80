/** The list with `item` taken out if it was there, and put in if it was not. */
export function toggled<T>(list: T[], item: T): T[] {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
}
