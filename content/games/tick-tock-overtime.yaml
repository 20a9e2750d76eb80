id: tick-tock-overtime
engine: defuse
ruleset: overtime
category: co-op
title: "Tick Tock: Overtime"
tagline: The night mail, six parcels, and the woman who wrote the book has built them herself.
estimatedMinutes: 40
difficulty: 4
players: {min: 2, max: 2}
cover: art/tick-tock-overtime/cover.svg
theme:
  primary: "#7fd4ff"
  accent: "#ff8f7a"
  background: "#0b1220"
  headingFont: Playfair Display
roles:
  A:
    name: Technician
    blurb: You ride in the mail van with the parcels. Something in there is blinking at you.
  B:
    name: Expert
    blurb: You ride in the guard's van with the second edition, and a speaking tube.
intro: |
  *The night mail, New Year's Eve, 1961. You were supposed to be off at six.*

  Edith Pask stopped ticking parcels for twenty-two years. Then she married the man who made them, and now she has the run of his workshop.

  Her telegram reached you on the platform:

  > POST OF SUPERINTENDENT STILL VACANT. HAVE SET SHORT PRACTICAL EXAM. SIX PARCELS ABOARD. AMBROSE THINKS LAST ONE UNKIND.

  The whistle goes. Somewhere under four tons of thank-you letters, something starts to tick.

  **The Technician sees only the device, and the Expert only the manual. Every rule is new, so forget what you knew.**

indicators: [AIR, SEA, RAIL]

manual:
  title: Parcels That Tick Faster
  byline: Handbook No. 9, second edition, by E. Finch, with remarks by her husband
  foreword: |
    The first edition described the work of a gifted amateur who wanted to be caught. This edition describes mine. **Every table has changed.** Candidates who rely on memory will be hosed down at the terminus.
  note: She is very fond of you both. It comes out like this. A.F.
  modules:
    wires:
      title: The Wires
      intro: I have kept my husband's wires, for sentimental reasons, and connected them to the indicators.
      note: I used to choose the colours to go with her hats.
      bundles:
        - wires: 4
          rules:
            - If the SEA indicator is lit and there is exactly one blue wire, cut the blue wire.
            - If the top wire is the same colour as the bottom wire, cut wire 3.
            - If the AIR indicator is dark and there is at least one white wire, cut the white wire nearest the bottom.
            - If a green wire is next to a yellow wire, cut the green wire nearest the top.
            - Otherwise, count the stamps and cut the wire with that number.
        - wires: 5
          rules:
            - If the bottom wire is red and there is exactly one white wire, cut the wire just below the white wire.
            - If the RAIL indicator is lit and there are at least two green wires, cut the green wire nearest the top.
            - If no colour appears more than once, cut the yellow wire.
            - If there are more blue wires than red, cut the blue wire nearest the bottom.
            - If the SEA indicator is dark, cut wire 2.
            - Otherwise, cut the top wire.
        - wires: 6
          rules:
            - If the AIR indicator is lit and the RAIL indicator is lit and there is no white wire, cut wire 4.
            - If the top wire is yellow and there is exactly one red wire, cut the wire just above the red wire.
            - If a blue wire is next to a white wire, cut the blue wire nearest the top.
            - If the parcel number contains a 3 and there is at least one green wire, cut the green wire nearest the bottom.
            - If two neighbouring wires are the same colour, cut the bottom wire.
            - Otherwise, cut wire 5.

    button:
      title: The Button
      intro: It no longer says PLEASE. Its flag gives the railway's reason for the delay.
      note: The cow is real. We have met her twice.
      labels: [NOW, WELL, HURRY, REALLY]
      rules:
        - If the button is blue and the SEA indicator is lit, use column D.
        - If the button says REALLY and the parcel number is even, use column A.
        - If the AIR indicator is dark and the button is not white, use column C.
        - If the button says NOW, use column D.
        - If there is exactly one stamp, use column A.
        - Otherwise, use column B.
      columns: [A, B, C, D]
      flags:
        COW: [3, 6, 2, 5]
        FLOOD: [5, 1, 4, 2]
        LEAVES: [1, 4, 6, 3]
        POINTS: [6, 2, 3, 4]
        SIGNALS: [2, 5, 1, 6]
        SNOW: [4, 3, 5, 1]

    keypad:
      title: The Chalk Marks
      intro: Shunters' marks, from the sides of wagons. Each column is one train. Several marks are very alike, which I consider a feature.
      note: I called one "the sad jellyfish" and she knew at once which I meant. That is marriage.
      rules:
        - If the RAIL indicator is lit and there are at least two stamps, read from bottom to top.
        - If the parcel number is above 8000, read from bottom to top.
        - Otherwise, read from top to bottom.
      columns:
        - [keyhole, eye, ladder, fish, kite, moon, pine]
        - [gate, pine, spectacles, ladder, jellyfish, comb, planet]
        - [crown, tent, waves, gate, hourglass, umbrella, bow]
        - [goblet, spectacles, moon, sunrise, boat, eye, keyhole]
        - [fish, cherries, envelope, sunrise, crown, snail, planet]
        - [bow, envelope, comb, cherries, umbrella, boat, kite]

    scales:
      title: The Scales
      intro: My husband allowed six ways of packing the tins. There was room for seven.
      note: I only built it so that she would have to talk to somebody. She fetched the caretaker.
      tins: [COAL, SALT, OIL, RICE, FIGS]
      seals:
        CRAB:
          - {ounces: [2, 2, 2, 2, 3], open: SALT}
          - {ounces: [2, 3, 1, 2, 2], open: OIL}
          - {ounces: [3, 1, 2, 3, 3], open: SALT}
          - {ounces: [2, 1, 3, 2, 3], open: FIGS}
          - {ounces: [3, 2, 2, 3, 2], open: COAL}
          - {ounces: [3, 1, 2, 1, 2], open: RICE}
          - {ounces: [1, 2, 2, 2, 2], open: FIGS}
        MOTH:
          - {ounces: [3, 1, 2, 3, 2], open: OIL}
          - {ounces: [1, 2, 2, 3, 3], open: FIGS}
          - {ounces: [2, 2, 2, 2, 3], open: RICE}
          - {ounces: [3, 1, 2, 3, 1], open: SALT}
          - {ounces: [1, 2, 1, 3, 2], open: COAL}
          - {ounces: [3, 2, 2, 2, 3], open: RICE}
          - {ounces: [3, 3, 1, 1, 2], open: OIL}
        STAG:
          - {ounces: [1, 2, 3, 3, 1], open: FIGS}
          - {ounces: [1, 3, 2, 1, 3], open: SALT}
          - {ounces: [2, 3, 3, 3, 2], open: RICE}
          - {ounces: [1, 2, 1, 1, 1], open: RICE}
          - {ounces: [3, 1, 1, 1, 1], open: OIL}
          - {ounces: [3, 1, 1, 3, 3], open: COAL}
          - {ounces: [1, 3, 1, 2, 3], open: OIL}

    passwords:
      title: The Letter Lock
      intro: The password is always something that has been left on this train and never claimed.
      note: The TEETH were mine. I did not like to say.
      lettersPerColumn: 6
      words: [BANJO, BATON, BERET, BOOTS, BROOM, BRUSH, CELLO, CHAIR, CLOAK, CLOCK, CRATE, CROWN,
              FLASK, FLUTE, GLOBE, GLOVE, GOOSE, SCALE, SCARF, SCONE, SHAWL, SKATE, SPADE, SPOON,
              STOLE, STOOL, TEETH, TORCH, TROUT, TRUNK]

    morse:
      title: The Signal Lamp
      intro: The lamp names one of the halts on this line. Each signal box listens on its own frequency, when awake.
      note: Two or three letters will often do. I proposed at MARLE, but we were going too fast and she answered at STOWE.
      frequencies:
        ELMET: 3.570
        ELTON: 3.520
        HALSE: 3.595
        HOLME: 3.540
        MARLE: 3.510
        MARSH: 3.585
        ORLEY: 3.555
        OSTER: 3.525
        STOKE: 3.560
        STOWE: 3.505
        TERNE: 3.580
        THORN: 3.535

    simon:
      title: The Four Lenses
      intro: Taken from a signal gantry that nobody seemed to be using. It bears a grudge.
      note: Own up to your strikes. I have found this a sound policy generally.
      stages: 4
      rules:
        - If the AIR indicator is lit and the SEA indicator is dark, use table A.
        - If there are at least three stamps, use table A.
        - Otherwise, use table B.
      tables:
        A:
          - {red: green, yellow: blue, green: yellow, blue: red}
          - {red: yellow, yellow: red, green: blue, blue: green}
          - {red: blue, yellow: green, green: red, blue: yellow}
        B:
          - {red: yellow, yellow: green, green: blue, blue: red}
          - {red: blue, yellow: yellow, green: red, blue: green}
          - {red: green, yellow: red, green: yellow, blue: blue}

levels:
  - id: saltby
    title: Out of Saltby
    seconds: 240
    modules: [passwords, wires]
    keyName: Mailbag Key
    briefing: |
      The first is sitting on top of the sacks with its corners perfectly square. It is labelled QUESTION 1.

      Expert: read **The Case**, **The Wires** and **The Letter Lock**. Nothing ticks until you are both ready.
    successText: |
      Inside are a key and a slip in red ink: *Adequate.* Folded very small underneath is a toffee, from someone else.
    failText: |
      *Splut.* Red ink, the kind she marks with. A second parcel drops out of the luggage net, labelled RESIT.

  - id: marshes
    title: Across the Marshes
    seconds: 300
    modules: [morse, button]
    keyName: Lamp Room Key
    briefing: |
      Flat black water on both sides and not a light for miles, except the one winking inside the second sack.

      New this time: **The Signal Lamp**, and a ruder **Button**.
    successText: |
      Far out on the marsh, a signal box blinks back. The slip says: *You interrupted each other twice. Both times it helped.*
    failText: |
      *Honk.* You would not have thought that a foghorn could be folded so small. The resit is under the seat.

  - id: tunnel
    title: Thorn Tunnel
    seconds: 330
    modules: [simon, keypad, wires]
    keyName: Signal Key
    briefing: |
      Two miles of dark and a noise like the end of the world. Question 3 lights the van red, then green, then blue.

      New this time: **The Four Lenses**, and a fresh set of **Chalk Marks**.
    successText: |
      You burst out into snow and stars. *Good,* says the slip. It has been altered from *Quite good*, in a different hand.
    failText: |
      *Foof.* Flour. You come out of the tunnel looking like your own ghosts, and there is the resit, waiting.

  - id: summit
    title: The Long Climb
    seconds: 450
    modules: [scales, passwords, morse]
    keyName: Brake Van Key
    briefing: |
      The engine is down to a walk, and the fireman is singing. Question 4 has been packed in with the Christmas hampers that missed Christmas.

      New this time: **The Scales**, with a seventh row.
    successText: |
      The summit. The slip is longer: *I did this job alone for twenty-two years and thought that was the clever way. Two to go.*
    failText: |
      *Splodge.* Brandy butter, by the yard. The fireman stops singing, then starts again. Resit.

  - id: viaduct
    title: Over the Viaduct
    seconds: 420
    strikesOverride: 2
    modules: [button, simon, keypad, passwords]
    keyName: Strongbox Key
    briefing: |
      Downhill, seventy miles an hour, with the lights of the city coming up like a spilt jewel box. There is a note tied to this one: *At your level, the* **second** *strike will do.*
    successText: |
      No slip at all, this time. Only two toffees, and the wrappers have been folded with perfectly square corners.
    failText: |
      *Bang.* Streamers, four hundred yards of them, out of both windows. People wave from the valley. Resit.

  - id: midnight
    title: Midnight, Platform One
    seconds: 540
    strikesOverride: 1
    modules: [wires, morse, scales, simon, keypad]
    keyName: Superintendent's Key
    briefing: |
      Brakes, steam, and nine minutes left of the year. This is the unkind one: five modules, and it goes off at the **first** strike.

      There is time to say everything twice. Do.
    successText: |
      The last lamp turns green. In the quiet, every clock in the city begins to strike.
    failText: |
      *Whoosh.* Glitter. You will be finding it in 1975. The station clock is put back nine minutes, by a man who looks a lot like Ambrose.

successEnding: |
  They are waiting under the station clock, she with a stopwatch and he with a flask.

  "There is one post," says Mrs Finch, "and I have had the guard telegraph from every halt, and I still cannot tell which of you is the clever one. It is most irregular. I have had to have the door repainted."

  She shows you the photograph. **SUPERINTENDENTS**, it says, and the last S is still wet.

  Ambrose presses a small parcel on you, for the journey home. You both hold it to your ears.

  It is only a cake. Probably.

# Each is worked out from the manual's words. Between them they try every rule.
fixtures:
  - {casing: {lit: [SEA]}, module: {kind: wires, colours: [red, blue, green, red]}, solution: 2}
  - {module: {kind: wires, colours: [red, blue, green, red]}, solution: 3}
  - {module: {kind: wires, colours: [white, yellow, green, white]}, solution: 3}
  - {module: {kind: wires, colours: [white, white, green, yellow]}, solution: 2}
  - {casing: {lit: [AIR]}, module: {kind: wires, colours: [green, white, green, yellow]}, solution: 1}
  - {casing: {stamps: 4}, module: {kind: wires, colours: [green, red, yellow, blue]}, solution: 4}
  - {module: {kind: wires, colours: [blue, green, white, yellow, red]}, solution: 4}
  - {casing: {lit: [RAIL]}, module: {kind: wires, colours: [blue, blue, green, red, green]}, solution: 3}
  - {module: {kind: wires, colours: [red, white, blue, green, yellow]}, solution: 5}
  - {module: {kind: wires, colours: [blue, green, green, blue, red]}, solution: 4}
  - {module: {kind: wires, colours: [red, red, blue, white, white]}, solution: 2}
  - {casing: {lit: [SEA]}, module: {kind: wires, colours: [red, red, blue, white, white]}, solution: 1}
  - {casing: {lit: [AIR, RAIL]}, module: {kind: wires, colours: [yellow, blue, red, green, blue, blue]}, solution: 4}
  - {casing: {lit: [AIR]}, module: {kind: wires, colours: [yellow, blue, red, green, blue, blue]}, solution: 2}
  - {module: {kind: wires, colours: [blue, red, green, white, blue, red]}, solution: 1}
  - {casing: {number: 4312}, module: {kind: wires, colours: [green, red, green, red, white, white]}, solution: 3}
  - {casing: {number: 4412}, module: {kind: wires, colours: [green, red, green, red, white, white]}, solution: 6}
  - {module: {kind: wires, colours: [green, red, green, red, white, yellow]}, solution: 5}

  - {casing: {lit: [SEA]}, module: {kind: button, colour: blue, label: REALLY, flag: COW}, solution: 5}
  - {casing: {number: 2222}, module: {kind: button, colour: blue, label: REALLY, flag: FLOOD}, solution: 5}
  - {module: {kind: button, colour: red, label: NOW, flag: LEAVES}, solution: 6}
  - {module: {kind: button, colour: white, label: NOW, flag: POINTS}, solution: 4}
  - {casing: {stamps: 1, lit: [AIR]}, module: {kind: button, colour: green, label: WELL, flag: SIGNALS}, solution: 2}
  - {casing: {stamps: 2, lit: [AIR]}, module: {kind: button, colour: yellow, label: HURRY, flag: SNOW}, solution: 3}

  - {casing: {stamps: 2, lit: [RAIL]}, module: {kind: keypad, marks: [eye, pine, keyhole, kite]}, solution: 2 4 1 3}
  - {casing: {number: 8001}, module: {kind: keypad, marks: [gate, comb, jellyfish, planet]}, solution: 4 2 3 1}
  - {casing: {stamps: 1, lit: [RAIL]}, module: {kind: keypad, marks: [bow, waves, tent, hourglass]}, solution: 3 2 4 1}
  - {module: {kind: keypad, marks: [boat, goblet, moon, spectacles]}, solution: 2 4 3 1}
  - {module: {kind: keypad, marks: [snail, crown, fish, sunrise]}, solution: 3 4 2 1}
  - {module: {kind: keypad, marks: [envelope, umbrella, cherries, bow]}, solution: 4 1 3 2}

  # SALT and OIL balance in rows 1, 5 and 7. Of those, RICE is heavier than FIGS only in row 5.
  - module:
      kind: scales
      seal: CRAB
      weighings: [{left: SALT, right: OIL, sinks: level}, {left: RICE, right: FIGS, sinks: left}]
    solution: COAL
  # SALT is heavier than COAL in rows 2 and 5. Of those, it balances OIL only in row 2.
  - module:
      kind: scales
      seal: MOTH
      weighings: [{left: COAL, right: SALT, sinks: right}, {left: SALT, right: OIL, sinks: level}]
    solution: FIGS
  # FIGS is heavier than RICE in rows 2 and 7. Of those, OIL is heavier than COAL only in row 2.
  - module:
      kind: scales
      seal: STAG
      weighings: [{left: RICE, right: FIGS, sinks: right}, {left: OIL, right: COAL, sinks: left}]
    solution: SALT

  - {module: {kind: passwords, columns: [GBTCFS, LAEKHP, OUTINR, VZMJDX, EYQPGD]}, solution: GLOVE}
  - {module: {kind: passwords, columns: [TBCDMN, RIUYWX, UAEJKL, NQXYVD, KABCDF]}, solution: TRUNK}
  - {module: {kind: passwords, columns: [SADEHJ, HBDFGI, ABCDFG, WXYZQJ, LMNPRS]}, solution: SHAWL}

  - {module: {kind: morse, signal: ./.-../--/./-}, solution: 3.570}
  - {module: {kind: morse, signal: ./.-../-/---/-.}, solution: 3.520}
  - {module: {kind: morse, signal: ..../.-/.-../.../.}, solution: 3.595}
  - {module: {kind: morse, signal: ..../---/.-../--/.}, solution: 3.540}
  - {module: {kind: morse, signal: --/.-/.-./.-../.}, solution: 3.510}
  - {module: {kind: morse, signal: --/.-/.-./.../....}, solution: 3.585}
  - {module: {kind: morse, signal: ---/.-./.-.././-.--}, solution: 3.555}
  - {module: {kind: morse, signal: ---/.../-/./.-.}, solution: 3.525}
  - {module: {kind: morse, signal: .../-/---/-.-/.}, solution: 3.560}
  - {module: {kind: morse, signal: .../-/---/.--/.}, solution: 3.505}
  - {module: {kind: morse, signal: -/./.-./-./.}, solution: 3.580}
  - {module: {kind: morse, signal: -/..../---/.-./-.}, solution: 3.535}

  - {casing: {lit: [AIR]}, module: {kind: simon, flashes: [red, yellow, green, blue]}, solution: green blue yellow red}
  - {casing: {stamps: 3}, strikes: 1, module: {kind: simon, flashes: [red, yellow, green, blue]}, solution: yellow red blue green}
  - {casing: {stamps: 4}, strikes: 2, module: {kind: simon, flashes: [blue, blue, red, green]}, solution: yellow yellow blue red}
  - {casing: {lit: [AIR, SEA]}, module: {kind: simon, flashes: [red, yellow, green, blue]}, solution: yellow green blue red}
  - {strikes: 1, module: {kind: simon, flashes: [green, yellow, red, blue]}, solution: red yellow blue green}
  - {strikes: 2, module: {kind: simon, flashes: [blue, green, yellow, red]}, solution: blue yellow red green}
