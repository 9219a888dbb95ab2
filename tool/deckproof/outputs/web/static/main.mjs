// Shows the screen that the players are on, and the choice of games.

import { startAid, showAid, showRules } from "./aid.mjs";
import { back, characterCard, clueCard, ruleCard } from "./cards.mjs";
import { box, data, deck, say } from "./data.mjs";
import { arrowKeys, button, h, show } from "./dom.mjs";
import { showIKnow } from "./i_know_screen.mjs";
import { go } from "./parts.mjs";
import { saved } from "./saving.mjs";
import { iKnowSeats, showIKnowSetup, showToMeSetup, startIKnow, toMeSeats } from "./setup.mjs";
import { showToMe } from "./to_me_screen.mjs";

const SCREENS = new Map([
  ["i-know-setup", showIKnowSetup],
  ["i-know", showIKnow],
  ["to-me-setup", showToMeSetup],
  ["to-me", showToMe],
  ["aid-setup", showRules],
  ["aid", showAid],
]);

function showHome() {
  const [characters, rules] = [[...deck.characters.keys()], [...deck.rules.keys()]];
  const spread = [0, 1, 2].map((i) => characters[Math.floor(((i + 0.3) * characters.length) / 3)]);
  const { iKnow, toMe } = box;
  const iKnowNeeds = {
    characters: iKnow.handSize * (iKnow.minPlayers - 1) + 1,
    rules: iKnow.finalChoices,
  };
  const tiles = [
    characters.length > 0 &&
      tile("i-know", say("i-know-you-dont"), spread.map(characterCard), {
        lack: !iKnowSeats() && say("web-i-know-needs", iKnowNeeds),
      }),
    deck.words.size > 0 &&
      tile("to-me", say("to-me"), [clueCard("wild"), back("words")], {
        lack: !toMeSeats() && say("web-to-me-needs", { words: toMe.minPlayers }),
      }),
    characters.length > 0 &&
      rules.length > 0 &&
      tile("aid", say("web-aid"), [back("rules"), ruleCard(rules[0])], {}),
  ];
  show(
    "home",
    h("h1", null, data.title || say("web-choose")),
    h(".tiles", { onkeydown: arrowKeys }, tiles.filter(Boolean)),
  );
}

function tile(game, name, cards, { lack }) {
  const going = saved[game] && !saved[game].over;
  const first = { "data-first": true, class: "main" };
  return h(
    "section.tile",
    { class: `for-${game}` },
    h(
      ".fan",
      {
        "aria-hidden": true,
        style: `--count:${cards.length}`,
        onclick: () => lack || go(going ? game : `${game}-setup`),
      },
      cards,
    ),
    h("h2", null, name),
    h("p", null, lack || say(`web-${game}-pitch`)),
    !lack &&
      h(
        ".actions",
        null,
        going && button(`continue-${game}`, say("web-continue"), () => go(game), first),
        button(
          `new-${game}`,
          say(going ? "web-new-game" : "web-play"),
          () => go(`${game}-setup`),
          going ? {} : first,
        ),
      ),
  );
}

function route() {
  try {
    (SCREENS.get(saved.screen) ?? showHome)();
  } catch (error) {
    // A game that another version of the page saved may not replay.
    console.error(error);
    delete saved[saved.screen];
    delete saved[`${saved.screen}`.replace("-setup", "-table")];
    go("home");
  }
}

addEventListener("go", route);
const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
if (data.openOn === null || (isReload && saved.screen)) route();
else if (iKnowSeats()) startIKnow(data.openOn);
else startAid(data.openOn);
