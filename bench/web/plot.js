/** Draws docs/images/strength.svg from the rows of docs/engine.md that have a speed and a mean. */
import { readFileSync, writeFileSync } from "node:fs";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [760, 420, 70, 32, 20, 50];
const [FASTEST, SLOWEST, HIGHEST] = [-7, -1, 800_000]; // powers of ten of a second; a score
const [OURS, MEASURED, PUBLISHED] = ["#b23f3a", "#166b5c", "#6f5a66"];

const number = (cell) => Number(/^[\d,]+/.exec(cell)?.[0].replaceAll(",", ""));
const PAPER = "#fffaf3";
const x = (seconds) =>
  (LEFT + ((WIDTH - LEFT - RIGHT) * (Math.log10(seconds) - FASTEST)) / (SLOWEST - FASTEST)).toFixed(
    0,
  );
const y = (score) => (HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * score) / HIGHEST).toFixed(0);
// An outline in the paper's colour keeps grid lines from striking through the words.
const OUTLINE = `stroke="${PAPER}" stroke-width="5" paint-order="stroke"`;
const text = (left, top, words, anchor, fill = "#38253a") =>
  `<text x="${left}" y="${top}" text-anchor="${anchor}" fill="${fill}" ${OUTLINE}>${words}</text>`;

/** The rows of the table under a heading. */
function readTable(page, heading) {
  const lines = page.split(`## ${heading}\n`)[1].split("\n## ")[0].split("\n");
  const [names, , ...rows] = lines
    .filter((line) => line.startsWith("|"))
    .map((line) => line.split("|").map((cell) => cell.trim().replaceAll("`", "")));
  return rows
    .map((row) => ({
      name: row[1],
      score: number(row[names.indexOf("Mean score")]),
      seconds: 1 / number(row[names.indexOf("Moves a second")]),
      published: row.includes("published"),
    }))
    .filter(({ score, seconds }) => score && seconds);
}

function mark({ name, score, seconds, published }, colour, below) {
  const anchor = seconds > 0.03 ? "end" : "start";
  const offset = anchor === "end" ? -9 : 9;
  return [
    `<circle cx="${x(seconds)}" cy="${y(score)}" r="5" stroke="${colour}" stroke-width="2" fill="${published ? PAPER : colour}"/>`,
    text(Number(x(seconds)) + offset, Number(y(score)) + (below ? 16 : -7), name, anchor, colour),
  ];
}

const docs = new URL("../../docs/", import.meta.url);
const page = readFileSync(new URL("engine.md", docs), "utf8");
const ours = readTable(page, "Strength").filter(({ name }) => !/small|3×3/.test(name));
const times = ["100 ns", "1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms"];
const parts = [
  `<rect width="${WIDTH}" height="${HEIGHT}" fill="${PAPER}"/>`,
  ...[0, 200, 400, 600, 800].flatMap((thousands) => [
    `<path d="M${LEFT} ${y(thousands * 1000)}H${WIDTH - RIGHT}" stroke="#e4d1bd"/>`,
    text(LEFT - 8, Number(y(thousands * 1000)) + 4, (thousands * 1000).toLocaleString("en"), "end"),
  ]),
  ...times.map((time, index) => text(x(10 ** (FASTEST + index)), HEIGHT - 30, time, "middle")),
  text(WIDTH / 2, HEIGHT - 8, "Mean score against time for a move, on one core", "middle"),
  text(LEFT + 8, TOP + 18, "● this engine", "start", OURS),
  text(LEFT + 8, TOP + 34, "● peer, as we measured it", "start", MEASURED),
  text(LEFT + 8, TOP + 50, "○ peer, as published, on its own hardware", "start", PUBLISHED),
  `<polyline points="${ours.map(({ seconds, score }) => `${x(seconds)},${y(score)}`).join(" ")}" fill="none" stroke="${OURS}"/>`,
  ...ours.flatMap((point) => mark(point, OURS, true)),
  ...readTable(page, "Other engines").flatMap((point) =>
    mark(point, point.published ? PUBLISHED : MEASURED, false),
  ),
];
writeFileSync(
  new URL("images/strength.svg", docs),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="12">\n${parts.join("\n")}\n</svg>\n`,
);
