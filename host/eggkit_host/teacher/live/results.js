// A game's result in words. The sentences come from games/wording.py, as the command's do.

import { FACTS, inWords, worded } from "../common.js";

/** A game that this page has never heard of gets plain words, and a title made from its name. */
export function gameNamed(name) {
  if (Object.hasOwn(FACTS.games, name)) return FACTS.games[name];
  const title = name.replaceAll("-", " ").replace(/\b[a-z]/g, (initial) => initial.toUpperCase());
  return { ...FACTS.anyGame, title };
}

function aboutPlayers(numbers, one, several) {
  return worded(numbers.length === 1 ? one : several, { numbers: inWords([...numbers].sort((a, b) => a - b)) });
}

/** The goose plays only against one child, and has a player's number in the result. */
export function named(numbers, goose) {
  if (!numbers.includes(goose)) return aboutPlayers(numbers, FACTS.sentences.onePlayer, FACTS.sentences.players);
  const child = numbers.filter((number) => number !== goose);
  return child.length ? `${named(child)} and the goose` : "the goose";
}

export function stage({ game, table, phase }) {
  const { title, phases } = gameNamed(game);
  return worded(table ? FACTS.sentences.stageOnATable : FACTS.sentences.stage, { title, table, phase: phases[phase] ?? phase });
}

/** Who has won, or else who is up. */
export function outcome({ game, phase, winners, up, goose }) {
  if (winners.includes(goose)) {
    const child = winners.find((winner) => winner !== goose);
    return child ? `Player ${child} and the goose win.` : "The goose wins.";
  }
  if (winners.length) return aboutPlayers(winners, FACTS.sentences.oneWinner, FACTS.sentences.winners);
  if (phase === "over") return gameNamed(game).noWinner;
  return up.length ? worded(FACTS.sentences.up, { players: named(up, goose) }) : "";
}
