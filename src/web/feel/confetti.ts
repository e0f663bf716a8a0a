import confetti from "canvas-confetti";

const COLOURS = ["#4c7fe8", "#3fb970", "#f2bd4a", "#ef6a5e", "#a583f0"];
const GOLDS = ["#f7c948", "#f0b429", "#de911d", "#ffe58a"];
/** Above the board and the buttons, and below any message. */
const LAYER = 4;

// The library's own worker is made from a blob, which the page's security policy forbids.
const throwConfetti = confetti.create(undefined, { resize: true, useWorker: false });

/** Throws confetti from the two lower corners of the board, or of the page if it shows no board. */
export function celebrate(kind: "won" | "best"): void {
  const source = document.querySelector(".viewport") ?? document.body;
  const { left, right, top, bottom } = source.getBoundingClientRect();
  const foot = Math.min(bottom, innerHeight);
  // With the library's drag, a piece travels about nine times its starting speed.
  const startVelocity = Math.max((foot - top) / 9, 30);
  for (const [x, angle] of [
    [left, 68],
    [right, 112],
  ]) {
    const origin = { x: x / innerWidth, y: foot / innerHeight };
    const burst = { origin, angle, startVelocity, spread: 46, ticks: 130, scalar: 0.85, zIndex: LAYER };
    if (kind === "won") void throwConfetti({ ...burst, particleCount: 28, colors: COLOURS });
    else {
      const grander = { ...burst, spread: 70, ticks: 210, startVelocity: startVelocity * 1.2, colors: GOLDS };
      void throwConfetti({ ...grander, particleCount: 45 });
      void throwConfetti({ ...grander, particleCount: 18, shapes: ["star"], scalar: 1.15 });
    }
  }
}

export function clearConfetti(): void {
  throwConfetti.reset();
}
