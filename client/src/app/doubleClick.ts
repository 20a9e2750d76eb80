/** A button often gives way to a new screen, where the second half of a double click would select the text. */
export function forgiveDoubleClicks(): void {
  let beganOnButton = false;
  addEventListener("mousedown", (event) => {
    if (event.detail <= 1)
      beganOnButton = event.target instanceof Element && !!event.target.closest("button");
    else if (beganOnButton) event.preventDefault();
  });
}
