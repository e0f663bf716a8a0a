/** Draws a scene, and gives its file in base64. It runs in the browser, so it uses nothing from outside itself. */
export function drawScene({ look, cell, drawn, lostColumns, aspect, margin, hasWindow, scale, quality }) {
  const [w, h] = [cell, Math.round(cell * aspect)];
  const [boardWidth, boardHeight] = [drawn[0].length * w, drawn.length * h];
  const top = margin + (hasWindow ? 84 : 0);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: boardWidth + 2 * margin + (hasWindow && margin > 50 ? 160 : 0),
    height: top + boardHeight + margin,
  });
  const pen = canvas.getContext("2d");
  const css = ([hue, saturation, lightness], lighter = 0) =>
    `hsl(${hue} ${saturation}% ${lightness + lighter}%)`;
  const fill = (style, ...box) => {
    pen.fillStyle = style;
    pen.beginPath();
    pen.roundRect(...box);
    pen.fill();
  };
  const shape = (style, path) => {
    pen.fillStyle = style;
    pen.fill(new Path2D(path));
  };

  function drawWindow() {
    fill(css(look.covered, -15), margin, margin, boardWidth, 26);
    pen.font = `14px "${look.font}"`;
    pen.fillStyle = "white";
    pen.fillText("Mines 2.1   Game   Help", margin + 6, margin + 18);
    pen.fillStyle = look.page[2] > 50 ? "#222" : "#eee";
    for (let line = 0; line < 12 && margin > 50; line++) {
      pen.fillText(
        `${line + 1}.  Player ${line * 7}    ${31 + line * 13} s`,
        margin + boardWidth + 30,
        top + 22 * line,
      );
    }
    pen.font = `${look.weight} 24px "${look.font}"`;
    pen.fillText("⚑ 23", margin + 8, margin + 62);
    pen.fillText("1:42", margin + boardWidth - 60, margin + 62);
    fill(css(look.covered), margin + boardWidth / 2 - 15, margin + 39, 30, 30, 4);
  }

  function drawTile(colour, isCovered, column, row) {
    const gap = Math.max(Math.round(look.gap * cell), 1);
    const inset = [gap, gap, w - 2 * gap, h - 2 * gap];
    if (look.style === "gaps") fill(css(colour), ...inset, look.radius * cell);
    else if (look.style === "lip") {
      fill(css(colour, isCovered ? -15 : 0), ...inset, look.radius * cell);
      fill(css(colour), gap, gap, w - 2 * gap, 0.9 * h - 2 * gap, look.radius * cell);
    } else if (look.style === "terminal") {
      if (isCovered) fill(css(colour), 0.2 * w, 0.15 * h, 0.6 * w, 0.7 * h);
    } else if (look.style === "round") fill(css(colour), ...inset, 0.4 * cell);
    else if (look.style === "merged") fill(css(colour), 0, 0, w, h);
    else if (look.style === "checker") fill(css(colour, (column + row) % 2 ? -3 : 0), 0, 0, w, h);
    else if (look.style === "bevel" && isCovered) {
      const edge = Math.round(cell / 9);
      fill(css(colour, -24), 0, 0, w, h);
      shape(css(colour, 22), `M0 0H${w}L0 ${h}Z`);
      fill(css(colour), edge, edge, w - 2 * edge, h - 2 * edge);
    } else if (look.style === "glossy") {
      const light = 10 - (20 * (column + row)) / (drawn.length + drawn[0].length);
      const gloss = pen.createLinearGradient(0, 0, look.radius ? w : 0, h);
      gloss.addColorStop(0, css(colour, isCovered ? light + 14 : -2));
      gloss.addColorStop(1, css(colour, isCovered ? light - 8 : 2));
      fill(css(look.line, -15), 0, 0, w, h);
      fill(gloss, 1, 1, w - 2, h - 2, 2);
    } else {
      fill(css(look.line), 0, 0, w, h);
      fill(css(colour), 1, 1, w - 1, h - 1);
    }
  }

  function drawText(text, style, height) {
    pen.font = `${look.weight} 100px "${look.font}"`;
    const { actualBoundingBoxAscent: up, actualBoundingBoxDescent: down } = pen.measureText(text);
    const size = (height * Math.min(w, h)) / (up + down);
    pen.font = `${look.weight} ${100 * size}px "${look.font}"`;
    pen.textAlign = "center";
    pen.fillStyle = style;
    if (look.hasShadow)
      Object.assign(pen, { shadowColor: "#0008", shadowOffsetX: cell / 30, shadowOffsetY: cell / 30 });
    pen.fillText(text, w / 2, h * (0.5 + look.digitDrop) + (size * (up - down)) / 2);
    pen.shadowColor = "transparent";
  }

  function drawFlag() {
    const paths = {
      stand: ["M6 0V5.5L1 2.7Z", "M5 5H6V7.5H7.5V8.7H9V10H1V8.7H3.5V7.5H5Z"],
      pennant: ["M2.6 0L9.5 2.8L2.6 5.6Z", "M1.5 0H2.7V9H4V10H0.5V9H1.5Z"],
      banner: ["M2 0H6L6.3 1.2H9.5V7H5.5L5.2 5.8H2Z", "M1 0H2.2V10H1Z"],
      outline: ["M2 0H9.5L8 3L9.5 6H2V5H7.8L6.8 3L7.8 1H2Z", "M1 0H2.1V10H1Z"],
      disc: ["M1 5A4 4 0 0 0 9 5A4 4 0 0 0 1 5Z", ""],
    }[look.flag];
    if (!paths) return drawText(look.flag, css(look.cloth), look.flagSize);
    const size = look.flagSize * Math.min(w, h);
    pen.transform(size / 10, 0, 0, size / 10, (w - size) / 2, (h - size) / 2);
    shape(css(look.cloth), paths[0]);
    shape(look.hasBlackPole ? "#111" : css(look.cloth), paths[1]);
  }

  fill(css(look.page), 0, 0, canvas.width, canvas.height);
  for (let spot = 0; look.hasWallpaper && spot < 300; spot++) {
    const size = 5 + ((spot * 37) % 90);
    fill(
      `hsl(${spot * 7} 50% 50% / 0.3)`,
      (spot * 7919) % canvas.width,
      (spot * spot * 31) % canvas.height,
      size,
      size,
      size / 2,
    );
  }
  if (hasWindow) drawWindow();
  drawn.forEach((symbols, row) => {
    [...symbols].forEach((symbol, column) => {
      pen.setTransform(1, 0, 0, 1, margin + column * w, top + row * h);
      const isCovered = "#F".includes(symbol);
      drawTile(isCovered ? look.covered : (look.tints?.[symbol - 1] ?? look.open), isCovered, column, row);
      if (symbol === "F") drawFlag();
      else if (symbol === "#" && look.coveredMark) drawText(look.coveredMark, css(look.covered, -22), 0.4);
      else if (symbol === "_" && look.emptyMark)
        drawText(look.emptyMark, css(look.line), look.emptyMark === "0" ? look.digitHeight : 0.1);
      else if (symbol > 0) drawText(symbol, css(look.inks[symbol - 1]), look.digitHeight);
    });
  });

  const keptWidth = lostColumns ? margin + boardWidth - (lostColumns - 0.45) * w : canvas.width;
  const copy = Object.assign(document.createElement("canvas"), {
    width: Math.round(keptWidth * scale),
    height: Math.round(canvas.height * scale),
  });
  const copier = Object.assign(copy.getContext("2d"), { imageSmoothingQuality: "high" });
  copier.drawImage(canvas, 0, 0, canvas.width * scale, copy.height);
  return copy.toDataURL(quality ? "image/jpeg" : "image/png", quality / 100).split(",")[1];
}
