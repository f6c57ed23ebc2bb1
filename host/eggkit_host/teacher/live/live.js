// One kit's game, large enough for a projector.

import { byId, say } from "../common.js";
import { isInAHeat } from "../link/kit.js";
import { boardCards } from "./boards.js";
import { gameNamed, named, outcome, stage } from "./results.js";

const MOST_BOARDS_IN_ONE_ROW = 3;

/** On these screens the kit's `result` is an earlier game's. */
const WITHOUT_A_GAME = new Map([
  ["lobby", "Waiting for players"],
  ["practice", "Practice"],
  ["check", "The Check"],
  ["self-test", "Self-test"],
]);

export function showLiveGame(classroom) {
  const watched = byId("watched");
  /** Each kit's screen, or the one that its pause or menu is in front of. */
  const screens = new WeakMap();
  let kit;
  let listed;
  let drawn;
  watched.addEventListener("change", () => {
    kit = classroom.kits[watched.selectedIndex];
    classroom.changed();
  });
  byId("full-screen").addEventListener("click", () =>
    document.fullscreenElement ? document.exitFullscreen() : byId("live").requestFullscreen(),
  );
  document.addEventListener("fullscreenchange", () =>
    say(byId("full-screen"), document.fullscreenElement ? "Leave full screen" : "Full screen"),
  );
  classroom.addEventListener("change", () => {
    const { kits } = classroom;
    if (!kits.length) return;
    for (const each of kits) if (!each.status?.paused) screens.set(each, each.status?.screen);
    if (!kits.includes(kit)) [kit] = kits;
    const titles = kits.map((each) => each.title);
    if (listed !== titles.join("\n")) {
      listed = titles.join("\n");
      watched.replaceChildren(...titles.map((title) => new Option(title)));
      watched.selectedIndex = kits.indexOf(kit);
      watched.hidden = kits.length < 2;
    }
    const result = resultOnShow(kit.status, screens.get(kit));
    showTime(kit, result);
    say(byId("headline"), result ? headline(result) : "");
    say(byId("next"), result && kit.status.next.length ? `Next: ${named(kit.status.next, result.goose)}` : "");
    const withProducts = !mayBeAsking(kit.status);
    if (drawn === JSON.stringify([result, withProducts])) return;
    drawn = JSON.stringify([result, withProducts]);
    const cards = result ? boardCards(result) : [];
    byId("boards").replaceChildren(...cards);
    const rows = cards.length > MOST_BOARDS_IN_ONE_ROW ? 2 : 1;
    byId("boards").style.setProperty("--rows", rows);
    byId("boards").style.setProperty("--columns", Math.ceil(cards.length / rows));
    if (!withProducts) for (const product of byId("boards").querySelectorAll("text")) product.remove();
  });
}

/** The rules know who has won before the children do, so that is held back until the kit says it. */
function resultOnShow(status, screen) {
  if (!status?.result || !screen || WITHOUT_A_GAME.has(screen)) return null;
  const isHeldBack = isDecided(status.result) && screen !== "winner";
  const result = { ...status.result, goose: status.goose };
  return isHeldBack ? { ...result, winners: [], isHeldBack } : result;
}

/** A roll is in the result before its question is asked. */
function mayBeAsking(status) {
  return Boolean(status?.paused || status?.asking?.some(Boolean)) || isInAHeat(status);
}

/** A teacher who hides the time from the children on the kit hides it here too. */
function showTime({ link, status, settings }, result) {
  const seconds = status?.paused ? null : (status?.seconds_left ?? null);
  const digits = seconds !== null && settings.timer === "digits";
  const sand = byId("sand");
  sand.hidden = seconds === null || settings.timer === "hidden";
  if (!sand.hidden) Object.assign(sand, { max: parseInt(status.limit) || 1, value: seconds });
  byId("countdown").classList.toggle("words", !digits);
  const words = link ? banner(status, result) : "Unplugged";
  say(byId("countdown"), digits ? String(seconds) : words);
}

function banner(status, result) {
  if (status?.screen === "crashed") return "This kit has stopped";
  if (status?.paused) return "Paused";
  if (!result) return WITHOUT_A_GAME.get(status?.screen) ?? WITHOUT_A_GAME.get("lobby");
  if (status.screen === "scoring") return "Adding up the points";
  if (isDecided(result) && !result.isHeldBack) return outcome(result);
  return status.screen === "heat" ? "Roll!" : gameNamed(result.game).title;
}

const isDecided = ({ phase, winners }) => phase === "over" || winners.length > 0;

/** Who has won is left to the banner, which waits until the kit has added up the points. */
function headline(result) {
  return isDecided(result) || result.isHeldBack ? stage(result) : `${stage(result)} ${outcome(result)}`.trim();
}
