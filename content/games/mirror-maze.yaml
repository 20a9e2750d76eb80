id: mirror-maze
engine: labyrinth
category: co-op
title: The Mirror Maze
tagline: No, your other left.
estimatedMinutes: 20
difficulty: 4
players: {min: 2, max: 2}
cover: art/mirror-maze/cover.svg
theme:
  primary: "#b9b4ff"
  accent: "#f0c674"
  background: "#131028"
  headingFont: Playfair Display
roles:
  A:
    name: Navigator
    blurb: You are in the ticket booth. The plan is nailed up behind you, and you can see it only in the mirror.
  B:
    name: Explorer
    blurb: You are among a thousand of yourself. There is no north in here, only forward, back, left and right.
intro: |
  *MADAME OTTO'S PALACE OF GLASS. Three lanterns, one door. Couples admitted at their own risk.*

  The pier closed an hour ago, and the turnstile has locked behind you. One of you is somewhere among the mirrors. The other is wedged in the ticket booth, reading the plan in Madame Otto's looking-glass, **with all that a looking-glass does to left and right**.

  Work out where the Explorer is and which way they face, fetch the three lanterns, and find the door. Each step turns the Explorer to face the way they went, even a step back. If you doubt the map, ask which way the animals are looking. A false floor costs a minute, and returns the Explorer to the start, facing as they first did.

setting: mirrors
explorer: {compass: relative, facing: n}
navigatorView: {mapTransform: mirror-x}
grid:
  - "###############"
  - "#.T..E#.......#"
  - "#.#.###.#.###.#"
  - "#.......#.T...#"
  - "#.#######.###.#"
  - "#...#......K#.#"
  - "#T#.#.#T#####.#"
  - "#.#.#.....#...#"
  - "#.#.###.#.#.#.#"
  - "#...#.T.#.#.#.#"
  - "#.#.#.#.#.#.#.#"
  - "#.........#.T.#"
  - "#.#.#T###T#.#.#"
  - "#K#.#..S....#K#"
  - "###############"

lanterns:
  - x: 11
    y: 5
    name: The Flattering Lantern
    text: By its light you look rested, wise and slightly taller. It is hard to move on.
  - x: 1
    y: 13
    name: The Backward Lantern
    text: Its flame hangs downwards. Your reflection picks it up just before you do.
  - x: 13
    y: 13
    name: The Honest Lantern
    text: "It shows you exactly as you are: lost, and listening for one voice."

glyphs:
  - {x: 9, y: 1, symbol: hourglass}
  - {x: 11, y: 1, symbol: eye}
  - {x: 13, y: 1, symbol: gem}
  - {x: 3, y: 3, symbol: hourglass}
  - {x: 5, y: 3, symbol: eye}
  - {x: 7, y: 3, symbol: gem}
  - {x: 9, y: 3, symbol: gem}
  - {x: 13, y: 3, symbol: hourglass}
  - {x: 3, y: 5, symbol: gem}
  - {x: 5, y: 5, symbol: rabbit-right}
  - {x: 7, y: 5, symbol: bird-right}
  - {x: 13, y: 5, symbol: bird-right}
  - {x: 3, y: 7, symbol: eye}
  - {x: 7, y: 7, symbol: rabbit-right}
  - {x: 11, y: 7, symbol: gem}
  - {x: 1, y: 9, symbol: rabbit-left}
  - {x: 3, y: 9, symbol: hourglass}
  - {x: 5, y: 9, symbol: rabbit-left}
  - {x: 7, y: 9, symbol: bird-left}
  - {x: 9, y: 9, symbol: bird-left}
  - {x: 11, y: 9, symbol: eye}
  - {x: 1, y: 11, symbol: rabbit-left}
  - {x: 3, y: 11, symbol: gem}
  - {x: 11, y: 11, symbol: hourglass}
  - {x: 5, y: 13, symbol: gem}
  - {x: 7, y: 13, symbol: eye}
  - {x: 9, y: 13, symbol: hourglass}

trapTexts:
  - The mirror spins on its pivot, and you with it. Six hundred of you look embarrassed.
  - You step politely aside for someone. It is you. The floor opens.
  - A clockwork Madame Otto glides out, laughs for slightly too long, and shows you back to the beginning.

successEnding: |
  The last mirror swings aside, and someone is standing there who does not move when you do. After all those reflections, it takes a moment to see why that is so wonderful.

  The turnstile clicks, and a slot pushes out a card in violet ink: *You saw everything the opposite way round, and came to an understanding. Madame Otto predicts a long run.*

  You set off along the pier. One of you turns left, and the other right.
