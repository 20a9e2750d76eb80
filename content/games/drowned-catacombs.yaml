id: drowned-catacombs
engine: labyrinth
category: co-op
title: The Drowned Catacombs
tagline: The water goes only one way, and now so do you.
estimatedMinutes: 18
difficulty: 3
players: {min: 2, max: 2}
cover: art/drowned-catacombs/cover.svg
theme:
  primary: "#6fdcc8"
  accent: "#f3c877"
  background: "#08191f"
  headingFont: Playfair Display
roles:
  A:
    name: Navigator
    blurb: You are in the boat with the sexton's chart, talking down a drainpipe. The arrows are one-way gates.
  B:
    name: Explorer
    blurb: You are waist-deep under the abbey. A gate is invisible until it has shut behind you.
intro: |
  The sea took St Orran's Abbey in a single night, and the monks left four lanterns burning in the crypt. Fishermen say that they are burning still. At the lowest tide of the year, you row out to look.

  Then the chapel floor gives way under one of you.

  **Work out where the Explorer has washed up**, bring out all four lanterns, and find the sea door. Several vaults were built to the same plan, so make sure before you commit. The sluice gates open in one direction only, and the wrong order means the long way round. A sinkhole costs a minute, and washes the Explorer back to the start.

setting: water
lanternsRequired: 4
grid:
  - "###############"
  - "#K..........#E#"
  - "###.#####.###.#"
  - "#...........T.#"
  - "#.#.#.#.#.#.#.#"
  - "#.T.#...#.#...#"
  - "#.#.#####.#####"
  - "#.......T.....#"
  - "#.#.###.#.#T#.#"
  - "#.T..K#...#...#"
  - "#.#.#######.#.#"
  - "#...T.........#"
  - "#.#T#.#.#T###.#"
  - "#...#S..#...T.#"
  - "###.#####.#.#.#"
  - "#K.......K#...#"
  - "###############"

lanterns:
  - x: 1
    y: 1
    name: The Abbot's Lantern
    text: Silver, and much too heavy. He evidently had somebody to carry it for him.
  - x: 5
    y: 9
    name: The Cellarer's Lantern
    text: It hangs over eleven barrels. The inventory beside it says forty.
  - x: 1
    y: 15
    name: The Novice's Lantern
    text: It has been hung low, by someone small, at the darkest corner.
  - x: 9
    y: 15
    name: The Pilot's Lantern
    text: "Words run round the rim: FOR WHOEVER IS STILL OUT."

glyphs:
  - {x: 5, y: 1, symbol: anchor}
  - {x: 7, y: 1, symbol: fish-right}
  - {x: 3, y: 3, symbol: waves}
  - {x: 5, y: 3, symbol: anchor}
  - {x: 7, y: 3, symbol: waves}
  - {x: 11, y: 3, symbol: anchor}
  - {x: 3, y: 5, symbol: drop}
  - {x: 5, y: 5, symbol: shell}
  - {x: 7, y: 5, symbol: drop}
  - {x: 9, y: 5, symbol: anchor}
  - {x: 11, y: 5, symbol: shell}
  - {x: 13, y: 5, symbol: drop}
  - {x: 1, y: 7, symbol: fish-left}
  - {x: 3, y: 7, symbol: fish-right}
  - {x: 5, y: 7, symbol: fish-left}
  - {x: 7, y: 7, symbol: anchor}
  - {x: 9, y: 7, symbol: anchor}
  - {x: 7, y: 9, symbol: shell}
  - {x: 9, y: 9, symbol: drop}
  - {x: 13, y: 9, symbol: fish-right}
  - {x: 1, y: 11, symbol: fish-left}
  - {x: 5, y: 11, symbol: anchor}
  - {x: 7, y: 11, symbol: waves}
  - {x: 9, y: 11, symbol: drop}
  - {x: 11, y: 11, symbol: drop}
  - {x: 5, y: 13, symbol: shell}
  - {x: 7, y: 13, symbol: drop}
  - {x: 11, y: 13, symbol: anchor}
  - {x: 3, y: 15, symbol: fish-left}
  - {x: 11, y: 15, symbol: shell}
  - {x: 13, y: 15, symbol: drop}

oneWay:
  - {x: 3, y: 5, dir: n}
  - {x: 9, y: 3, dir: s}
  - {x: 3, y: 7, dir: s}
  - {x: 1, y: 11, dir: n}
  - {x: 3, y: 11, dir: w}
  - {x: 11, y: 11, dir: e}
  - {x: 1, y: 13, dir: e}
  - {x: 7, y: 15, dir: e}

trapTexts:
  - The floor is not there. The current turns you over twice and puts you back where it found you.
  - A cold hand closes on your ankle. It is only weed, but by then you have slipped.
  - You go down a drain in the company of an eel, who seems to make the trip often.

successEnding: |
  The sea door grinds open, and there is the boat, and the voice from the drainpipe with a face on it again.

  You set the four lanterns along the thwart. As the tide closes over St Orran's, they go out one at a time, like people who have waited up and heard the key in the lock.

  There is one dry coat between you. It turns out to be big enough.
