id: labyrinth-of-lanterns
engine: labyrinth
category: co-op
title: Labyrinth of Lanterns
tagline: One of you has the map. The other has no idea where they are.
estimatedMinutes: 10
difficulty: 1
players: {min: 2, max: 2}
cover: art/labyrinth-of-lanterns/cover.svg
theme:
  primary: "#f5b95a"
  accent: "#8fb8e8"
  background: "#15141f"
  headingFont: Playfair Display
roles:
  A:
    name: Navigator
    blurb: You hold the lamplighter's map. It shows every lantern and every trap, and not your partner.
  B:
    name: Explorer
    blurb: You are inside, with a candle stub. You can see one step around you, and never a trap.
intro: |
  Every midwinter, the town of Tallow Bridge hides three lanterns in its labyrinth and draws two names from a hat. Nobody may light a lamp, or start supper, until the lanterns are brought out.

  One of you has been led in blindfold and spun round. The other has been given the map and a stool.

  **First work out where the Explorer is.** The masons had only five patterns, so one carving proves nothing: find every square that fits, and try steps that would be safe from all of them. Then fetch the three lanterns and find the door. A trap costs a minute, and sends the Explorer back to the start.

setting: stone
grid:
  - "#############"
  - "#..........K#"
  - "#.###.###T###"
  - "#..K#.....#.#"
  - "#.###.###.#.#"
  - "#...........#"
  - "#T###.#T#T#.#"
  - "#..S..#...T.#"
  - "#T###.#.###.#"
  - "#...T.#.....#"
  - "#.#.###.###.#"
  - "#E#.....#...#"
  - "###.###.#.#.#"
  - "#....K#...#.#"
  - "#############"

lanterns:
  - x: 11
    y: 1
    name: The Ferryman's Lantern
    text: Green glass, and a smell of tar. Far off, someone cheers.
  - x: 3
    y: 3
    name: The Baker's Lantern
    text: It is still warm, and there is a bun tied to the handle.
  - x: 5
    y: 13
    name: The Sweethearts' Lantern
    text: Ninety years of initials are scratched on it, always in pairs. There is room for two more.

glyphs:
  - {x: 5, y: 1, symbol: bell}
  - {x: 1, y: 3, symbol: crown}
  - {x: 5, y: 3, symbol: sun}
  - {x: 7, y: 3, symbol: moon}
  - {x: 9, y: 3, symbol: star}
  - {x: 1, y: 5, symbol: bell}
  - {x: 3, y: 5, symbol: crown}
  - {x: 5, y: 5, symbol: bell}
  - {x: 1, y: 7, symbol: sun}
  - {x: 3, y: 7, symbol: moon}
  - {x: 5, y: 7, symbol: star}
  - {x: 7, y: 7, symbol: sun}
  - {x: 11, y: 7, symbol: crown}
  - {x: 1, y: 9, symbol: sun}
  - {x: 3, y: 9, symbol: crown}
  - {x: 7, y: 9, symbol: sun}
  - {x: 9, y: 9, symbol: moon}
  - {x: 11, y: 9, symbol: star}
  - {x: 3, y: 11, symbol: sun}
  - {x: 5, y: 11, symbol: moon}
  - {x: 7, y: 11, symbol: star}
  - {x: 3, y: 13, symbol: crown}
  - {x: 9, y: 13, symbol: sun}

trapTexts:
  - The flagstone tips, and a polished chute delivers you to a heap of straw that you have met before.
  - A net, a pulley and a short flight over the walls. The town band plays a sad little phrase.
  - Two volunteers in owl masks step out, apologise, and carry you back.

successEnding: |
  The door swings open on the whole town, standing in the dark with their spoons ready.

  The flame goes from your three lanterns to the nearest candle, then up the street from window to window, until the hill is lit to the top. Someone takes the map. Someone else takes the stool.

  One of you walked into the dark on nothing but the other's say-so. There are two places laid at the head of the table.
