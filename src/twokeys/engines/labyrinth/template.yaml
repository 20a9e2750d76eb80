# A small labyrinth to make your own: two lanterns and two traps.
#
#   twokeys serve --content . --watch    play both seats side by side as you write
#   twokeys check .                      find faults, such as a gate that strands the Explorer
#
# Every field is described in docs/engines/labyrinth.md.

id: my-labyrinth # The same as the file's name.
engine: labyrinth
category: co-op
title: The Cellar
tagline: You only went down for the jam.
estimatedMinutes: 5
difficulty: 1 # From 1, Easy, to 5, Nightmare.
players: {min: 2, max: 2}
# cover: art/cover.svg
theme: # Colours need their quotes. Keep the background dark.
  primary: "#f0b95e"
  accent: "#8fcfc2"
  background: "#17120f"
roles: # A always has the map, and B always walks.
  A: {name: Navigator, blurb: You have the plans of the house.}
  B: {name: Explorer, blurb: You have a candle.}
intro: | # Markdown.
  The cellar is larger than the house. **Say what you see, and go where you are told.**

setting: stone # Or water, or mirrors.
lanternsRequired: 2
grid: # # wall, . floor, S start, E exit, K lantern, T trap. Rows need their quotes.
  - "#########"
  - "#K..#T..#"
  - "###.###.#"
  - "#..S....#"
  - "#.###.#.#"
  - "#E#T..#K#"
  - "#########"

# x counts columns from 0 at the left, and y rows from 0 at the top.
lanterns:
  - {x: 1, y: 1, name: The Jam Lantern, text: Somebody has left a spoon in it.}
  - {x: 7, y: 5, name: The Coal Lantern}
glyphs: # The map does not show the start. Repeat its glyph, so that the Navigator has to ask.
  - {x: 3, y: 3, symbol: moon}
  - {x: 7, y: 3, symbol: moon}
  - {x: 5, y: 3, symbol: moon}
  - {x: 3, y: 1, symbol: star}
  - {x: 7, y: 1, symbol: star}
  - {x: 5, y: 5, symbol: star}
# oneWay: # The Explorer can leave this cell that way, but not come back. Give them another way round.
#   - {x: 4, y: 3, dir: e}
# explorer: {compass: relative, facing: n}
# navigatorView: {mapTransform: mirror-x}

trapPenaltySeconds: 60
trapTexts:
  - The coal chute. You climb out where you began.
successEnding: | # Markdown.
  Daylight, and the kitchen. You have forgotten the jam.
