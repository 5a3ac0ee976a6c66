// The turtle, seen from above. It has the same shape as in a GIF.

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number[]} at Its middle, as x and y.
 * @param {number} size Its length.
 * @param {number[]} heading As rows and columns.
 * @param {boolean} isOddStep Its legs swing the other way on odd steps.
 */
export function drawTurtle(pen, [x, y], size, [down, right], isOddStep) {
  /** @type {(colour: string, width: number, from: number[], to?: number[]) => void} */
  const stroke = (colour, width, from, to = [from[0] + 0.001, from[1]]) => {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.beginPath();
    pen.moveTo(from[0], from[1]);
    pen.lineTo(to[0], to[1]);
    pen.stroke();
  };
  const [skin, shell, plate, eye] = ["#7cc45a", "#1d6339", "#3f9b56", "#2b2b2b"];
  pen.save();
  pen.translate(x, y);
  pen.rotate(Math.atan2(down, right));
  pen.scale(size, size);
  pen.lineCap = "round";
  for (const side of [-1, 1]) {
    const swing = (isOddStep ? 0.05 : -0.05) * side;
    stroke(skin, 0.15, [0.12, 0.16 * side], [0.22 + swing, 0.33 * side]);
    stroke(skin, 0.14, [-0.16, 0.14 * side], [-0.29 - swing, 0.28 * side]);
  }
  stroke(skin, 0.06, [-0.3, 0], [-0.43, 0]);
  stroke(skin, 0.23, [0.25, 0], [0.39, 0]);
  stroke(shell, 0.56, [0.02, 0], [-0.07, 0]);
  stroke(plate, 0.17, [-0.025, 0]);
  for (let sixth = 0; sixth < 6; sixth++) {
    const angle = (sixth * Math.PI) / 3;
    stroke(plate, 0.12, [0.21 * Math.cos(angle) - 0.025, 0.18 * Math.sin(angle)]);
  }
  for (const side of [-0.06, 0.06]) stroke(eye, 0.055, [0.42, side]);
  pen.restore();
}
