# Every kind of clue and lock, and a one-shot accusation.
id: cabinet
engine: story
category: murder-mystery
title: The Cabinet of Curiosities
tagline: One of everything, and one thing missing.
estimatedMinutes: 10
difficulty: 2
players: {min: 2, max: 2}
theme: {primary: "#d9a7e0", accent: "#9fd8a8", background: "#15111a", headingFont: Playfair Display}
roles:
  A: {name: Curator, blurb: You have the papers.}
  B: {name: Porter, blurb: You have the run of the building.}
intro: The museum's silver moth has gone.
rules: {hintPenaltySeconds: 90}
suspects:
  - {id: ivy, name: Ivy Marsh, role: The donor, description: Gave the moth and has *regretted* it since.}
  - {id: otto, name: Otto Crane, role: The taxidermist, description: Says that he was stuffing an owl.}
chapters:
  - id: drawers
    title: Eleven Drawers
    narrative: The cabinet has eleven drawers, and no two hold the same kind of thing.
    clues:
      A:
        - id: note
          title: Stuck to the glass
          type: note
          body: |
            The code starts with **00**.
            Feed the newt.
            Do NOT feed the owl.
        - id: letter
          title: From the donor
          type: letter
          body: |
            Dear Curator,

            I gave you the moth in 1908 on the understanding that it would be dusted. I have been to look, and I could write my name on it. Indeed I have.

            Yours in sorrow,
            *Ivy Marsh*
        - id: document
          title: Deed of gift
          type: document
          body: |
            The **donor** gives one moth, silver, marked in Braille ⠍⠕⠞⠓ and with the signs 🜁 🜂 🜃 🜄 ☿.

            1. It is to be kept dry.
            2. It is not to be <b>lent</b>.
        - id: report
          title: Constable's findings
          type: report
          body: |
            Case unlocked. No glass broken. Smell of camphor.

            > Reference: MUSEUM0000000000000000000000000000000000000000000000MOTH
        - id: log
          title: Night book
          type: log
          body: |
            **21.10** Doors locked.
            **23.45** Noise in Birds. Nothing there.
            **02.30** Same noise. One bird more.
        - id: table
          title: Accessions
          type: table
          body: |
            | Object | Gallery | Cabinet | Acquired | Condition | Insurance | Custodian |
            |---|---|---|---|---|--:|---|
            | Moth | Entomology | Mahogany | 1908 | Dusty | £400 | Curator |
            | Owl | Ornithology | Rosewood | 1911 | Surprised | £3 | Taxidermist |
            | Newt | Herpetology | Aquarium | 1921 | Alive | £1 | Porter |
        - id: photo
          title: The empty case
          type: photo
          body: A square of green baize, faded but for the shape of two wings. One pin lies on its side.
        - id: portrait
          title: The moth, in better days
          type: photo
          picture: {src: art/cabinet/moth.svg, alt: A pale moth with one dark spot on each wing.}
          body: Taken for the catalogue.
        - id: map
          title: Ground floor
          type: map
          body: |
            ```
            ┌─────────┬─────────┐
            │ BIRDS   │ INSECTS │
            ├───┐     └───┬─────┤
            │ ? │  HALL   │ WC  │
            └───┴──╡   ╞──┴─────┘
            ```
            Not to scale.
        - id: transcript
          title: Interview with Mr Crane
          type: transcript
          body: |
            **CONSTABLE:** Where were you at midnight?
            **CRANE:** Inside an owl, up to the elbow.
            **CONSTABLE:** Can anyone confirm that?
        - id: signal
          title: A lamp across the square
          type: signal
          signal: "--/---/-/...."
          body: Somebody at an attic window is saying the same thing again and again.
        - id: diagram
          title: The alarm
          type: diagram
          body: |
            ```
            [BELL]───[FUSE]───[DOOR]───[CASE]───[WINDOW]───[SKYLIGHT]───[CELLAR]
               │                                                           │
               └───────────────────────────────────────────────────────────┘
            ```
            One loop, with no branches.
      B:
        - {id: cuff, title: On your cuff, type: note, body: The code ends with six sevens multiplied out.}
      shared:
        - {id: notice, title: By the front door, type: document, body: Visitors are asked not to wake the exhibits.}
    lock:
      id: drawer
      prompt: What opens the bottom drawer?
      inputType: code
      format: 4 digits
      answers: ["0042"]
      nearMisses: {"42": That is the end of it. What comes first?}
      hints: [Each of you has half., Put the halves in order., Two noughts and then six times seven.]
      successText: The drawer slides out, **cold** to the touch.
      keyName: Drawer Key
  - id: cold-store
    title: The Cold Store
    narrative: Frost has grown over the dial.
    clues:
      A: [{id: chill, title: Thermometer, type: log, body: It reads ten below zero.}]
      B: [{id: colder, title: Label, type: note, body: Set it thirty degrees colder than it is.}]
    lock:
      id: dial
      prompt: What do you set the dial to?
      inputType: number
      format: Degrees
      answers: ["-40"]
      hints: [Read the thermometer., Colder is lower., Take thirty from minus ten.]
      successText: The ice lets go.
      keyName: Frost Key
  - id: library
    title: The Library
    narrative: One book is upside down.
    clues:
      A: [{id: spine, title: Its spine, type: document, body: The first character is 図.}]
      B: [{id: slip, title: Its slip, type: note, body: The second character is 書.}]
    lock:
      id: book
      prompt: What is the book called?
      inputType: text
      format: Two characters
      answers: [図書]
      hints: [Look at the spine., Look at the slip., Put them side by side.]
      successText: The shelf swings aside.
      keyName: Paper Key
  - id: stairs
    title: Three Stairs
    narrative: The passage forks three ways.
    clues:
      A: [{id: rust, title: A warning, type: note, body: Trust nothing that rusts.}]
      B: [{id: rot, title: Another warning, type: note, body: Trust nothing that rots.}]
    lock:
      id: stair
      prompt: Which stair do you take?
      inputType: choice
      format: Pick one
      options:
        - {id: one, label: The iron spiral}
        - {id: two, label: The stone steps}
        - {id: three, label: "The oak ladder, which somebody has left leaning against the wall"}
      answers: [two]
      hints: [Read both warnings., Rule two out., Iron rusts and oak rots.]
      successText: It holds.
      keyName: Stone Key
finale:
  type: accusation
  prompt: Who took the moth, and where is it?
  clues:
    A: [{id: camphor, title: The smell, type: report, body: Only one of them uses camphor.}]
    B: [{id: rattle, title: The rattle, type: note, body: The new bird rattles.}]
  questions:
    - id: who
      label: Who took it?
      options: [{id: ivy, label: Ivy Marsh}, {id: otto, label: Otto Crane}]
      answer: otto
    - id: where
      label: Where is it?
      options: [{id: owl, label: In the owl}, {id: tank, label: In the tank}]
      answer: owl
  hints: [Follow your nose., Then your ears., Think of stuffing.]
  maxAttempts: 1
  successEnding: The owl gives up its secret.
  failEnding: The moth is never seen again.
  reveal: Otto Crane sewed it into the owl.
