// Stepping through a replay's frames. The controls are added when it is first unfolded.

export function startReplays(root) {
  // This event does not bubble.
  root.addEventListener(
    "toggle",
    ({ target }) => target.matches(".replay") && showFrame(target, frameOf(target)),
    true,
  );
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-step]");
    if (button) step(button.closest(".replay"), Number(button.dataset.step));
  });
  root.addEventListener("keydown", (event) => {
    const replay = event.target.closest(".replay[open]");
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (replay && by && !event.altKey && !event.metaKey) step(replay, by);
  });
}

/** The number of the frame that is shown. */
export function frameOf(replay) {
  return [...replay.querySelectorAll(".frame")].findIndex((frame) => !frame.hidden);
}

function step(replay, by) {
  showFrame(replay, frameOf(replay) + by);
  replay.scrollIntoView();
}

export function showFrame(replay, wanted) {
  if (!replay.querySelector(".stepper"))
    replay.append(document.querySelector("#stepper").content.cloneNode(true));
  const frames = [...replay.querySelectorAll(".frame")];
  const last = frames.length - 1;
  const place = Math.min(Math.max(wanted, 0), last);
  frames.forEach((frame, number) => (frame.hidden = number !== place));

  // A disabled button would drop the keyboard's focus.
  const [backward, forward] = replay.querySelectorAll("[data-step]");
  backward.setAttribute("aria-disabled", place === 0);
  forward.setAttribute("aria-disabled", place === last);
  replay.querySelector(".count").textContent = place ? `Step ${place} of ${last}` : "Start";
  replay.querySelector(".spoken").textContent =
    frames[place].querySelector(".caption").lastChild.textContent;
  Object.assign(replay.querySelector("progress"), { max: last, value: place });
}
