import type { CSSProperties } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Box } from "../../picture/pixels.js";

/** A larger canvas would cost memory and show no more. */
const MAX_CANVAS_SIDE = 2400;

/** The part of a picture in `view`, filling its parent. */
export function Backdrop({ bitmap, view }: { bitmap: ImageBitmap; view: Box }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { left, top, width, height } = view;
  const scale = Math.min(MAX_CANVAS_SIDE / Math.max(width, height), 1);
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    pen?.clearRect(0, 0, size.width, size.height);
    pen?.drawImage(bitmap, left, top, width, height, 0, 0, size.width, size.height);
  }, [bitmap, left, top, width, height]);
  return <canvas ref={canvas} {...size} />;
}

/** Puts an element over `box`, inside a parent that shows `view`. */
export function placedOver(box: Box, view: Box): CSSProperties {
  const percent = (share: number) => `${100 * share}%`;
  return {
    left: percent((box.left - view.left) / view.width),
    top: percent((box.top - view.top) / view.height),
    width: percent(box.width / view.width),
    height: percent(box.height / view.height),
  };
}

export const ARROWS: Readonly<Record<string, readonly [across: number, down: number] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
