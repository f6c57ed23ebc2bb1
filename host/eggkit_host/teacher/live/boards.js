// A game's boards, laid out as on the kit. Lengths are in LEDs.

import { element, shape } from "../common.js";
import { gameNamed } from "./results.js";

export const UNLIT = "#2c3850";
const GAP = 0.06;

export function tile([x, y, width, height], fill, rx) {
  const [w, h] = [width - 2 * GAP, height - 2 * GAP];
  return shape("rect", { x: x + GAP, y: y + GAP, width: w, height: h, rx, fill });
}

export function numberTile(space, number, colour) {
  const [x, y, width, height] = space;
  const figures = { x: x + width / 2, y: y + height / 2, fill: colour ? "#0b1120" : "#c4cee0" };
  return [tile(space, colour ?? UNLIT, 0.25), shape("text", figures, number)];
}

/**
 * Each game's live.js adds its drawing here, under the game's name. It is given the kit's result and
 * the profile's `live_facts`. It gives a list of boards, each with a `title`, `isUp`, `isOut`, its
 * height in `rows`, its `marks`, and a `caption`, which is text or an element.
 */
export const BOARDS = new Map();

/** A board for each player. `draw` is given their part of the result, with their `number` and `table`. */
export function boardOfEachPlayer({ players, table, up, winners, goose }, draw) {
  return Object.entries(players).map(([key, player]) => {
    const number = Number(key);
    const name = number === goose ? "The goose" : `Player ${number}`;
    return {
      title: player.out ? `${name} is out` : name,
      isUp: up.includes(number) || winners.includes(number),
      isOut: player.out,
      ...draw({ ...player, number, table: table ?? number }),
    };
  });
}

/** A game with no drawing here still shows who is playing. */
export function boardCards(result) {
  const boards = BOARDS.get(result.game)?.(result, gameNamed(result.game).live) ?? boardOfEachPlayer(result, () => ({}));
  return boards.map(boardCard);
}

function boardCard({ title, isUp, isOut, rows, marks, caption }) {
  const card = element("li", {}, element("h3", {}, title));
  if (isOut) card.className = "out";
  else if (isUp) card.className = "up";
  if (marks) card.append(shape("svg", { viewBox: `0 0 8 ${rows}`, "aria-hidden": true }, ...marks), element("p", {}, caption));
  return card;
}
