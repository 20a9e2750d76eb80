id: tick-tock-together
engine: defuse
ruleset: classic
category: co-op
title: Tick Tock Together
tagline: Five parcels are ticking. One of you has the pliers, and the other has the book.
estimatedMinutes: 25
difficulty: 2
players: {min: 2, max: 2}
cover: art/tick-tock-together/cover.svg
theme:
  primary: "#ff8a6b"
  accent: "#f2cf7e"
  background: "#15121b"
  headingFont: Playfair Display
roles:
  A:
    name: Technician
    blurb: You have the parcel, the pliers and no idea. Say what you see.
  B:
    name: Expert
    blurb: You have the handbook and a stout wall to stand behind. Ask good questions.
intro: |
  *Saltby Head Post Office, 1958. Your first night in the basement.*

  Every month for twenty-two years, somebody has posted Miss Edith Pask a parcel that ticks. Handled wrongly, it goes off: soot, feathers, once a gallon of custard. She has stopped every one, written the handbook on them and, as regulations require, sent each back unopened.

  Tomorrow she retires. Tonight there are **five**.

  "I am going upstairs to be given a clock, of all things," she says. "One of you at the bench. One behind the wall with my book. *Talk.*"

  **The Technician sees only the device, and the Expert only the manual. Don't show your screen.**

manual:
  title: Parcels That Tick
  byline: Post Office Handbook No. 9, by E. Pask, Superintendent
  foreword: |
    You cannot see the parcel. This is for your own good. Your colleague can, and will tell you that it has "some wires and a sort of thing". Be patient. Ask short questions, and repeat back what you hear.
  note: Write the number and the stamps down. You will not remember them. Nobody ever has. E.P.
  modules:
    wires:
      title: The Wires
      intro: The sender's first idea, and he has never got over it.
      note: Have the colours read right through before you say anything that sounds like "cut".
      bundles:
        - wires: 3
          rules:
            - If there is exactly one white wire and the parcel number is even, cut the white wire.
            - If two neighbouring wires are the same colour, cut wire 2.
            - If there is at least one green wire, cut the green wire nearest the top.
            - Otherwise, cut the bottom wire.
        - wires: 4
          rules:
            - If no colour appears more than once, count the stamps and cut the wire with that number.
            - If there are at least two yellow wires, cut the yellow wire nearest the bottom.
            - If there is exactly one red wire, cut the red wire.
            - If the parcel number is above 5000, cut wire 3.
            - Otherwise, cut the top wire.
        - wires: 5
          rules:
            - If the top wire is blue and there is exactly one green wire, cut the wire just above the green wire.
            - If a red wire is next to a white wire, cut the white wire nearest the top.
            - If there are at least three stamps and there is no blue wire, cut wire 2.
            - If there are more yellow wires than green, cut the yellow wire nearest the bottom.
            - Otherwise, cut wire 4.
        - wires: 6
          rules:
            - If the top wire is the same colour as the bottom wire, cut wire 5.
            - If the bottom wire is green and there is exactly one yellow wire, cut the wire just below the yellow wire.
            - If there are at least two blue wires and the parcel number is odd, cut the blue wire nearest the top.
            - If there is at least one red wire, cut the red wire nearest the bottom.
            - Otherwise, cut wire 3.

    button:
      title: The Button
      intro: Large, shiny and asking for it. He added this in the wet spring of 1939, and its flag has given the weather ever since.
      note: It says PLEASE more often than it used to. I attach no significance to this.
      labels: [PLEASE, HELLO, SORRY, AHEM]
      rules:
        - If the button says SORRY and there are at least three stamps, use column C.
        - If the button is green, use column B.
        - If the button says PLEASE and the button is not red, use column A.
        - If the parcel number contains a 7, use column C.
        - If the button is yellow, use column A.
        - Otherwise, use column B.
      columns: [A, B, C]
      flags:
        DRIZZLE: [4, 1, 6]
        FOG: [2, 5, 3]
        FROST: [6, 3, 1]
        GALE: [1, 6, 4]
        SUN: [5, 2, 2]
        THUNDER: [3, 4, 5]

    keypad:
      title: The Chalk Marks
      intro: Four keys, bearing the marks that our postmen chalk on gateposts. Each column is one man's round. The marks have no official names, so agree on your own.
      note: He must have walked all five rounds to collect these. In all weathers. Foolish man.
      rules:
        - If the parcel number is odd, read from top to bottom.
        - Otherwise, read from bottom to top.
      columns:
        - [snail, spectacles, boat, kite, eye, hourglass, bow]
        - [sunrise, umbrella, crown, jellyfish, bow, kite, ladder]
        - [moon, tent, fish, ladder, sunrise, boat, spectacles]
        - [moon, jellyfish, cherries, tent, gate, umbrella, pine]
        - [eye, gate, snail, pine, hourglass, fish, crown]

    scales:
      title: The Scales
      intro: Five little tins and a letter balance. One tin holds the catch that stops the works. The others hold pepper.
      note: His best work. It cannot be done by one person. I had to fetch the caretaker.
      tins: [TEA, JAM, INK, WAX, SOAP]
      seals:
        FOX:
          - {ounces: [3, 1, 3, 2, 1], open: JAM}
          - {ounces: [3, 1, 1, 3, 2], open: SOAP}
          - {ounces: [1, 2, 3, 2, 3], open: JAM}
          - {ounces: [1, 3, 3, 2, 3], open: WAX}
          - {ounces: [1, 2, 2, 3, 3], open: TEA}
          - {ounces: [3, 2, 3, 3, 2], open: INK}
        HARE:
          - {ounces: [2, 1, 1, 2, 1], open: TEA}
          - {ounces: [3, 1, 3, 3, 1], open: SOAP}
          - {ounces: [1, 2, 3, 3, 2], open: INK}
          - {ounces: [2, 2, 3, 2, 3], open: TEA}
          - {ounces: [2, 3, 3, 1, 3], open: WAX}
          - {ounces: [2, 3, 3, 3, 2], open: JAM}
        OWL:
          - {ounces: [2, 1, 3, 3, 2], open: WAX}
          - {ounces: [1, 1, 2, 2, 3], open: TEA}
          - {ounces: [1, 1, 2, 2, 2], open: INK}
          - {ounces: [3, 2, 2, 3, 2], open: JAM}
          - {ounces: [2, 2, 1, 2, 1], open: SOAP}
          - {ounces: [3, 2, 1, 2, 1], open: JAM}

levels:
  - id: first-post
    title: The Small Brown One
    seconds: 180
    modules: [wires]
    keyName: Tin Key
    briefing: |
      Brown paper, good string, beautiful handwriting. It is the size of a loaf and sounds like a beetle in a tin.

      Expert: read **The Case** and **The Wires** first. Nothing ticks until you are both ready.
    successText: |
      Silence. Then the lid lifts by itself, which is not your fault and so not against regulations. Inside are a tin key and a luggage label with one word on it: **EDITH**.
    failText: |
      *Whump.* Soot, everywhere, except two clean circles where your goggles were. Another parcel slides down the chute. He always sends spares.

  - id: hatbox
    title: The Hatbox
    seconds: 240
    modules: [button, wires]
    keyName: Copper Key
    briefing: |
      Striped, ribboned and humming to itself. Through the ceiling you can hear the Postmaster beginning his speech.

      New this time: **The Button**.
    successText: |
      A copper key, and another label: **WILL**. It occurs to you that there may have been a label in every parcel she ever sent back.
    failText: |
      *Floomph.* It will be snowing feathers in here until Thursday. The chute rattles: another hatbox.

  - id: hamper
    title: The Hamper
    seconds: 300
    modules: [keypad, wires, button]
    keyName: Brass Key
    briefing: |
      Wicker, marked THIS WAY UP on all six sides. Something inside it slops.

      New this time: **The Chalk Marks**.
    successText: |
      A brass key. The label says **YOU**. You lay the three labels in a row on the bench, and then you both go rather quiet.
    failText: |
      *Glop.* So that is what a gallon of custard looks like. It is still warm. Down comes a second hamper.

  - id: tea-chest
    title: The Tea Chest
    seconds: 360
    modules: [scales, keypad]
    keyName: Silver Key
    briefing: |
      It took two porters, and they left at a run. Upstairs, the speech has reached 1941.

      New this time: **The Scales**. Expert, this one needs thought, so read it through before you start.
    successText: |
      A silver key, and **PLEASE**, underlined, rubbed out, and underlined again. One parcel to go. There is applause overhead, and a sensible shoe on the top stair.
    failText: |
      *Pff.* Pepper. By the time either of you can finish a sentence, the porters have brought another.

  - id: last-post
    title: The Last Post
    seconds: 420
    modules: [wires, scales, button, keypad]
    keyName: Gold Key
    briefing: |
      No paper on this one: walnut and brass, twenty-two years of practice, and everything he knows in one box. The label has no return address. He does not mean to send any more.
    successText: |
      The ticking slows, and stops. A gold key. The last label is face down.
    failText: |
      *Fizz.* Rose petals, eleven pounds of them. He did make one more after all. He seems to have made several.

successEnding: |
  Miss Pask stands in the doorway with a presentation clock under her arm. She reads along the bench. EDITH. WILL. YOU. PLEASE. She turns over the last label herself.

  **COME TO TEA? A. Finch, the toyshop, opposite.**

  "Opposite," she says. "Twenty-two *years*. He could have crossed the road."

  The five keys are tagged: gate, shop, stairs, parlour, biscuit tin. She drops them into her handbag, gives you the clock, and is some time at the mirror with her hat.

  "You talk well, you two," she says. "Keep it up. It saves a great deal of postage."

# Each is worked out from the manual's words. Between them they try every rule.
fixtures:
  - {casing: {number: 2468}, module: {kind: wires, colours: [white, red, red]}, solution: 1}
  - {casing: {number: 2469}, module: {kind: wires, colours: [white, red, red]}, solution: 2}
  - {module: {kind: wires, colours: [green, blue, green]}, solution: 1}
  - {module: {kind: wires, colours: [white, blue, white]}, solution: 3}
  - {casing: {stamps: 2}, module: {kind: wires, colours: [red, green, blue, yellow]}, solution: 2}
  - {module: {kind: wires, colours: [yellow, red, blue, yellow]}, solution: 4}
  - {module: {kind: wires, colours: [blue, red, blue, yellow]}, solution: 2}
  - {casing: {number: 5001}, module: {kind: wires, colours: [red, red, blue, green]}, solution: 3}
  - {casing: {number: 5000}, module: {kind: wires, colours: [red, red, blue, green]}, solution: 1}
  - {module: {kind: wires, colours: [blue, red, white, yellow, green]}, solution: 4}
  - {module: {kind: wires, colours: [white, blue, green, white, red]}, solution: 1}
  - {casing: {stamps: 3}, module: {kind: wires, colours: [yellow, red, yellow, green, yellow]}, solution: 2}
  - {casing: {stamps: 2}, module: {kind: wires, colours: [yellow, red, yellow, green, yellow]}, solution: 5}
  - {module: {kind: wires, colours: [green, yellow, red, blue, white]}, solution: 4}
  - {module: {kind: wires, colours: [green, yellow, red, red, blue, green]}, solution: 5}
  - {module: {kind: wires, colours: [yellow, blue, red, red, blue, green]}, solution: 2}
  - {casing: {number: 3333}, module: {kind: wires, colours: [blue, red, blue, red, green, white]}, solution: 1}
  - {casing: {number: 3334}, module: {kind: wires, colours: [blue, red, blue, red, green, white]}, solution: 4}
  - {module: {kind: wires, colours: [white, yellow, yellow, blue, white, green]}, solution: 3}

  - {casing: {stamps: 4}, module: {kind: button, colour: green, label: SORRY, flag: DRIZZLE}, solution: 6}
  - {casing: {stamps: 2}, module: {kind: button, colour: green, label: SORRY, flag: FOG}, solution: 5}
  - {casing: {number: 7000}, module: {kind: button, colour: blue, label: PLEASE, flag: FROST}, solution: 6}
  - {casing: {number: 1172}, module: {kind: button, colour: red, label: PLEASE, flag: GALE}, solution: 4}
  - {module: {kind: button, colour: yellow, label: AHEM, flag: SUN}, solution: 5}
  - {module: {kind: button, colour: white, label: HELLO, flag: THUNDER}, solution: 4}

  - {casing: {number: 1001}, module: {kind: keypad, marks: [eye, snail, bow, boat]}, solution: 2 4 1 3}
  - {casing: {number: 1002}, module: {kind: keypad, marks: [eye, snail, bow, boat]}, solution: 3 1 4 2}
  - {casing: {number: 1001}, module: {kind: keypad, marks: [ladder, jellyfish, sunrise, crown]}, solution: 3 4 2 1}
  - {casing: {number: 1002}, module: {kind: keypad, marks: [fish, spectacles, tent, moon]}, solution: 2 1 3 4}
  - {casing: {number: 1001}, module: {kind: keypad, marks: [pine, cherries, umbrella, gate]}, solution: 2 4 3 1}
  - {casing: {number: 1002}, module: {kind: keypad, marks: [hourglass, eye, crown, snail]}, solution: 3 1 4 2}

  # TEA is heavier than JAM in rows 1, 2 and 6. Of those, INK and WAX balance only in row 6.
  - module:
      kind: scales
      seal: FOX
      weighings: [{left: TEA, right: JAM, sinks: left}, {left: INK, right: WAX, sinks: level}]
    solution: INK
  # SOAP is heavier than TEA in rows 3, 4 and 5. Of those, JAM is heavier than WAX only in row 5.
  - module:
      kind: scales
      seal: HARE
      weighings: [{left: TEA, right: SOAP, sinks: right}, {left: JAM, right: WAX, sinks: left}]
    solution: WAX
  # TEA and JAM balance in rows 2, 3 and 5. Of those, SOAP is heavier than WAX only in row 2.
  - module:
      kind: scales
      seal: OWL
      weighings: [{left: TEA, right: JAM, sinks: level}, {left: WAX, right: SOAP, sinks: right}]
    solution: TEA
