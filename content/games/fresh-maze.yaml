id: fresh-maze
engine: labyrinth
category: co-op
title: The Restless Maze
tagline: A new maze every time, and every chamber has a twin.
estimatedMinutes: 15
difficulty: 2
players: {min: 2, max: 2}
cover: art/fresh-maze/cover.svg
theme:
  primary: "#f5a97a"
  accent: "#8fd8c4"
  background: "#1c1219"
  headingFont: Playfair Display
roles:
  A:
    name: Navigator
    blurb: Your map shows every landmark, every trap and the door. It does not show your partner, the lanterns, or where the roof has fallen in.
  B:
    name: Explorer
    blurb: You can see one chamber, and never a trap. You hold the only sketch of where the next lantern is hidden.
intro: |
  The cellars under Tallow Bridge rearrange themselves whenever nobody is looking. The mason who carved their landmarks was paid by the piece, and made **at least two of everything**.

  First find the Explorer. Describe the landmark and the arches, and try a way that is safe in *every* chamber that fits. A corridor is one move, however it bends. Then describe the sketch, and work out where the lantern is.

  Lifting a lantern opens a chute, and the Explorer is lost all over again. A trap costs a minute, and returns them to where they last landed.

generated: true
trapTexts:
  - The flagstone turns over like a page, with you on it.
  - Something clicks. You have just time to think that it sounded expensive.
  - The corridor becomes a slide, and the slide becomes a familiar floor.
successEnding: |
  The lanterns find a door in what had been a wall, and behind it are the cellar steps, the evening, and somebody holding a map the wrong way up.

  Below you there is a long scrape of stone. The map is already out of date.
