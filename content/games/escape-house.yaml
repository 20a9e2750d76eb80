# Spoilers from here on. Each level's `beats` are its walkthrough.
id: escape-house
engine: scene
category: escape-room
title: Escape House
tagline: Aunt Hesper has asked you to tea. She has also locked every door.
estimatedMinutes: 60
difficulty: 2
players: {min: 1, max: 4}
cover: art/escape-house/cover.svg
theme: {primary: "#f0b95a", accent: "#74cfc0", background: "#171428"}
intro: >-
  Your great-aunt Hesper invents things, lives at the end of a causeway, and has never been known to
  hand anyone a key. Her invitation said only: "Come to tea. Bring your wits."
ending: >-
  Aunt Hesper looks at her watch, then at you, and moves the cat off the other chair.
  "The bank took three days to get in here," she says, "and they had a drill. Milk?"

levels:
  - id: house
    title: The House
    intro: The front door shuts behind you, and six bolts slide home. There is a letter on the table.
    outro: You ride out along the causeway, with a cat in the basket. A lamp is burning in the old tide mill.
    exitHint: All done. In the hall, use the disk on the slot by the front door, and then ride out through the door.

    items:
      - {id: ice, name: Block of ice, art: art/escape-house/house/ice.svg, text: A key is frozen in the middle of it.}
      - {id: ice-key, name: Ice key, art: art/escape-house/house/ice-key.svg, text: "A heavy iron key, still cold."}
      - {id: dart, name: Dart, art: art/escape-house/house/dart.svg, text: "Sharp, and made for throwing."}
      - {id: rope, name: Rope, art: art/escape-house/house/rope.svg, text: "Knotted for climbing, with a loop at one end."}
      - {id: gloves, name: Gardening gloves, art: art/escape-house/house/gloves.svg, text: No thorn could get through these.}
      - {id: screwdriver, name: Screwdriver, art: art/escape-house/house/screwdriver.svg, text: It has opened many things that were meant to stay shut.}
      - {id: gold-key, name: Gold key, art: art/escape-house/house/gold-key.svg, text: Too dainty for a door.}
      - {id: magnifier, name: Magnifier, art: art/escape-house/house/magnifier.svg, text: It gathers any strong light into one hot spot.}
      - {id: tape, name: Cassette tape, art: art/escape-house/house/tape.svg, text: "The label says: Library. Play me."}
      - {id: uv-light, name: UV light, art: art/escape-house/house/uv-light.svg, text: "It shows up invisible ink. A tag says: For use below stairs."}
      - {id: hands, name: Clock hands, art: art/escape-house/house/hands.svg, text: One long and one short.}
      - {id: chain, name: Bike chain, art: art/escape-house/house/chain.svg, text: Freshly oiled. So are you.}
      - {id: disk, name: Disk, art: art/escape-house/house/disk.svg, text: "The label says: Front door."}

    closeups:
      - id: letter
        title: A letter from Aunt Hesper
        text: |
          My dear,

          Tea is at the mill, across the causeway. It is too far to walk, so take my bicycle, once you have mended it.

          The front door answers only to my computer. Everything else answers to common sense. Help yourself to anything in the fridge.

          H.
      - id: shelves
        title: The dresser shelves
        picture:
          src: art/escape-house/house/shelves.svg
          alt: "Top shelf: a plate, a teapot and a cup. Bottom shelf: a cup, a jug, a plate and a cup."
      - id: bowl
        title: The cat's bowl
        picture: {src: art/escape-house/house/bowl.svg, alt: "An empty red bowl, painted with the name DESMOS."}
        text: The cat looks at the bowl, and then at you.
      - id: umbrella
        title: The umbrella
        picture:
          src: art/escape-house/house/umbrella.svg
          alt: >-
            Six panels. Clockwise from the top: a star, a raindrop, a moon, a sun marked 2, a moon marked 1,
            and a raindrop.
        text: All six panels were once numbered in turn. Rain has washed off four of the numbers.
      - id: sampler
        title: A cross-stitch sampler
        picture:
          src: art/escape-house/house/sampler.svg
          alt: >-
            Square stitched digits that read 296. Above them a watering can and two potted tulips hang with
            their bases in the air. The frame's hanging ring dangles from its bottom edge.
      - id: sheet
        title: The sheet, under UV light
        picture:
          src: art/escape-house/house/uv-hour.svg
          alt: "The words HOUR HAND is past, and then tally marks: a bundle of five, and two more."
      - id: scoreboard
        title: The scoreboard, under UV light
        picture:
          src: art/escape-house/house/uv-minute.svg
          alt: A clock face with no numbers. It has one long hand, marked MINUTE, which points straight down.
      - id: alphabet
        title: A nursery alphabet
        picture:
          src: art/escape-house/house/alphabet.svg
          alt: "The alphabet, with a number under each letter: A is 1, B is 2, and so on to Z, which is 26."

    scenes:
      - id: hall
        title: Hall
        description: A tall hall with a chequered floor, a bolted front door and half a staircase.
        art: art/escape-house/house/hall.svg
        props:
          - id: front-door
            name: Front door
            at: [29, 26, 20, 48]
            looks: {when: door-open, name: Open front door, art: art/escape-house/house/front-door-open.svg}
            does:
              - {when: [door-open, bike-mended], set: escaped}
              - {when: door-open, say: The causeway is three miles long. You will need that bike.}
              - {use: disk, take: disk, set: door-open, say: You feed the disk into the slot. The bolts draw back one by one.}
              - say: Six bolts, and no keyhole. A cable runs to the slot beside it.
          - id: slot
            name: Disk slot
            at: [15, 39, 13, 18]
            does:
              - {use: disk, take: disk, set: door-open, say: The slot swallows the disk. The bolts draw back one by one.}
              - {when: door-open, say: It hums contentedly.}
              - say: A slot for a computer disk, wired to the door.
          - {id: letter, name: Letter, at: [13, 63, 17, 19], does: {show: letter}}
          - id: stairs
            name: Broken stairs
            at: [56, 12, 36, 54]
            looks: {when: rope-tied, name: Up the rope, art: art/escape-house/house/stairs-rope.svg}
            does:
              - {when: rope-tied, go: upstairs}
              - {use: rope, take: rope, set: rope-tied, say: The loop drops over the top post at your third throw. Now you can climb.}
              - say: The middle of the staircase is missing. The post at the top looks sound, if you had something to throw over it.
          - id: balloon
            name: Balloon
            at: [50, 1, 13, 34]
            art: art/escape-house/house/balloon.svg
            when: not rope
            does:
              - {use: dart, take: dart, give: rope, say: Bang! A coil of rope lands in your arms.}
              - say: It bobs against the ceiling with a coil of rope, far out of reach.
          - id: bike
            name: Bike
            at: [54, 67, 36, 30]
            looks: {when: bike-mended, name: Mended bike, art: art/escape-house/house/bike-chain.svg}
            does:
              - {use: chain, take: chain, set: bike-mended, say: "The chain drops onto the cogs. You ring the bell, to be thorough."}
              - {when: [bike-mended, door-open], set: escaped}
              - {when: bike-mended, say: "Ready to ride, once the front door is open."}
              - say: The pedals spin, and the wheels take no notice. It has no chain.
          - {id: to-kitchen, name: To the kitchen, at: [0, 30, 12, 48], arrow: left, does: {go: kitchen}}

      - id: kitchen
        title: Kitchen
        description: A tiled kitchen, with the moon in the window and a blue dresser.
        art: art/escape-house/house/kitchen.svg
        props:
          - id: fridge
            name: Fridge
            at: [11, 30, 19, 49]
            looks: {when: ice, name: Open fridge, art: art/escape-house/house/fridge-open.svg}
            does:
              - {when: not ice, give: ice, say: "Behind the milk is a block of ice, with a key frozen inside."}
              - say: Milk, cheese and a jar labelled Not Jam. You leave them be.
          - id: tap
            name: Hot tap
            at: [35, 42, 20, 22]
            looks: {when: ice-key, art: art/escape-house/house/tap-running.svg}
            does:
              - {use: ice, take: ice, give: ice-key, say: "The ice cracks and melts, and an iron key clinks into the sink."}
              - say: The water runs steaming hot.
          - {id: shelves, name: Dresser shelves, at: [61, 20, 26, 33], does: {show: shelves}}
          - id: drawer
            name: Drawer
            at: [61, 55, 27, 17]
            looks: {when: drawer, name: Open drawer, art: art/escape-house/house/drawer-open.svg}
            does: [{open: drawer}, {say: Only string and old corks are left.}]
          - id: trapdoor
            name: Trapdoor
            at: [35, 79, 36, 19]
            looks: {when: trapdoor-open, name: Down to the basement, art: art/escape-house/house/trapdoor-open.svg}
            does:
              - {when: trapdoor-open, go: landing}
              - {use: ice-key, take: ice-key, set: trapdoor-open, say: The padlock falls open. A ladder leads down into the dark.}
              - {use: ice, say: "The key would fit, but for the ice round it."}
              - say: It is held by an iron padlock.
          - {id: cat, name: Cat and bowl, at: [6, 79, 26, 20], does: {show: bowl}}
          - {id: to-hall, name: To the hall, at: [88, 30, 12, 48], arrow: right, does: {go: hall}}

      - id: landing
        title: Basement landing
        description: It is nearly black. Light falls down the ladder, and something small glows on the wall.
        art: art/escape-house/house/landing.svg
        looks: {when: lights-on, description: "A brick cellar, with a ladder between two archways."}
        props:
          - {id: dark, at: [0, 0, 100, 100], art: art/escape-house/house/dark.svg, when: not lights-on}
          - id: switch
            name: Light switch
            at: [51, 38, 13, 20]
            looks: {when: lights-on, art: art/escape-house/house/switch-on.svg}
            does:
              - {when: not lights-on, set: lights-on, say: Bulbs stutter awake all through the basement.}
              - say: You prefer it on.
          - id: to-games
            name: To the games room
            at: [15, 28, 20, 46]
            does: [{when: lights-on, go: games}, {say: It is too dark to go that way.}]
          - id: to-laundry
            name: To the laundry
            at: [65, 28, 20, 46]
            does: [{when: lights-on, go: laundry}, {say: It is too dark to go that way.}]
          - {id: ladder, name: Up to the kitchen, at: [37, 4, 14, 72], arrow: up, does: {go: kitchen}}

      - id: games
        title: Games room
        description: A low brick room with a billiard table, and a painted wheel on the wall.
        art: art/escape-house/house/games.svg
        props:
          - id: wheel
            name: Slice wheel
            at: [16, 18, 24, 46]
            looks: {when: wheel, art: art/escape-house/house/wheel-open.svg}
            does: [{open: wheel}, {say: The little case under the wheel is empty.}]
          - id: scoreboard
            name: Scoreboard
            at: [60, 22, 22, 30]
            looks: {when: saw-minute, art: art/escape-house/house/scoreboard-lit.svg}
            does:
              - {use: uv-light, set: saw-minute, show: scoreboard}
              - {when: saw-minute, show: scoreboard}
              - say: It looks blank, but something has been painted on it in a clear, shiny ink.
          - {id: billiards, name: Billiard table, at: [18, 66, 62, 28], does: "Aunt Hesper is beating herself by forty points."}
          - {id: to-landing, name: To the landing, at: [88, 30, 12, 48], arrow: right, does: {go: landing}}

      - id: laundry
        title: Laundry
        description: A warm cellar with a boiler, a washing line and an umbrella left open to dry.
        art: art/escape-house/house/laundry.svg
        props:
          - id: sheet
            name: Sheet
            at: [32, 19, 30, 36]
            looks: {when: saw-hour, art: art/escape-house/house/sheet-lit.svg}
            does:
              - {use: uv-light, set: saw-hour, show: sheet}
              - {when: saw-hour, show: sheet}
              - say: It looks clean, but parts of it are stiff with some clear, shiny ink.
          - {id: boiler, name: Boiler, at: [67, 28, 20, 50], does: So this is why the kitchen tap runs so hot.}
          - {id: washer, name: Washing machine, at: [14, 52, 17, 27], does: "One sock goes round and round, waiting for the other."}
          - {id: umbrella, name: Umbrella, at: [37, 62, 28, 34], does: {show: umbrella}}
          - {id: to-landing, name: To the landing, at: [0, 30, 12, 48], arrow: left, does: {go: landing}}

      - id: upstairs
        title: Upstairs
        description: A red-papered landing, where a grandfather clock stands between two open doors.
        art: art/escape-house/house/upstairs.svg
        props:
          - {id: to-bedroom, name: To the bedroom, at: [16, 26, 19, 48], does: {go: bedroom}}
          - {id: to-office, name: To the office, at: [65, 26, 19, 48], does: {go: office}}
          - id: clock
            name: Grandfather clock
            at: [41, 14, 18, 65]
            looks:
              - {when: clock, art: art/escape-house/house/clock-open.svg}
              - {when: hands-fitted, art: art/escape-house/house/clock-hands.svg}
            does:
              - {when: clock, say: "It says half past seven, and means to go on saying it."}
              - {use: hands, take: hands, set: hands-fitted, open: clock}
              - {when: hands-fitted, open: clock}
              - say: It has no hands. Behind the locked glass, its weight hangs from a bike chain.
          - {id: to-hall, name: Down to the hall, at: [42, 83, 16, 17], arrow: down, does: {go: hall}}

      - id: bedroom
        title: Bedroom
        description: A blue bedroom with a patchwork bed, and a glass door full of leaves.
        art: art/escape-house/house/bedroom.svg
        props:
          - {id: sampler, name: Sampler, at: [19, 19, 21, 26], does: {show: sampler}}
          - id: nightstand
            name: Nightstand
            at: [44, 56, 14, 23]
            looks: {when: screwdriver, art: art/escape-house/house/nightstand-open.svg}
            does:
              - {when: not screwdriver, give: screwdriver, say: Other people keep a book by the bed. Aunt Hesper keeps a screwdriver.}
              - say: Nothing else but peppermints.
          - id: gloves
            name: Gardening gloves
            at: [19, 64, 15, 17]
            art: art/escape-house/house/gloves-on-bed.svg
            when: not gloves
            does: {give: gloves, say: You take a pair of thick leather gardening gloves.}
          - id: glass-door
            name: Greenhouse door
            at: [70, 24, 17, 50]
            looks: {when: keypad, name: To the greenhouse, art: art/escape-house/house/glass-door-open.svg}
            does: [{when: keypad, go: greenhouse}, {say: Locked. A wire runs from the latch to the keypad.}]
          - id: keypad
            name: Covered keypad
            at: [57, 38, 12, 18]
            looks: {when: cover-off, name: Keypad, art: art/escape-house/house/keypad-bare.svg}
            does:
              - {when: keypad, say: Its lamp shows green.}
              - {use: screwdriver, when: not cover-off, set: cover-off, open: keypad}
              - {when: cover-off, open: keypad}
              - say: A steel cover is screwed down over the keys.
          - {id: to-upstairs, name: To the landing, at: [56, 83, 16, 17], arrow: down, does: {go: upstairs}}

      - id: greenhouse
        title: Greenhouse
        description: A glass room on the roof, crowded with plants under the stars.
        art: art/escape-house/house/greenhouse.svg
        props:
          - id: cactus
            name: Cactus
            at: [17, 30, 24, 56]
            art: art/escape-house/house/cactus-key.svg
            looks: {when: gold-key, art: art/escape-house/house/cactus.svg}
            does:
              - {when: gold-key, say: It has nothing left to give but spines.}
              - {use: gloves, take: gloves, give: gold-key, say: "You lift out the gold key. The cactus keeps the gloves."}
              - say: Ouch. A gold key hangs deep among the spines, and bare hands will not do.
          - id: case
            name: Glass case
            at: [57, 43, 23, 28]
            art: art/escape-house/house/case.svg
            looks: {when: magnifier, name: Open glass case, art: art/escape-house/house/case-open.svg}
            does:
              - {when: magnifier, say: The cushion still has a dent in it.}
              - {use: gold-key, take: gold-key, give: magnifier, say: "The lid lifts, and you take the magnifier."}
              - say: A magnifier lies on a cushion, behind a tiny gold lock.
          - {id: to-bedroom, name: To the bedroom, at: [42, 83, 16, 17], arrow: down, does: {go: bedroom}}

      - id: office
        title: Office
        description: A green study with a fireplace, a desk, and an iron shutter marked Library.
        art: art/escape-house/house/office.svg
        props:
          - id: fireplace
            name: Fireplace
            at: [13, 44, 24, 32]
            hit: [13, 19, 24, 57]
            looks: {when: fire, name: Fire, art: art/escape-house/house/fire.svg}
            does:
              - {when: fire, say: "The hot air spins the fan, and the fan holds up the shutter."}
              - &kindle
                use: magnifier
                take: magnifier
                set: fire
                say: You fix the magnifier in the lamp's beam. The kindling catches, the chimney fan spins, and the shutter rattles up.
              - say: Dry kindling, and no matches. A fan in the chimney is geared to the shutter, and would turn in hot air.
          - id: shutter
            name: Library shutter
            at: [43, 27, 17, 47]
            looks: {when: fire, name: To the library, art: art/escape-house/house/shutter-open.svg}
            does: [{when: fire, go: library}, {say: Too heavy to lift. Its cable runs to a fan above the fireplace.}]
          - id: lamp
            name: Lamp
            at: [20, 62, 29, 34]
            hit: [33, 64, 16, 32]
            art: art/escape-house/house/lamp.svg
            looks: {when: fire, art: art/escape-house/house/lamp-lens.svg}
            does:
              - {when: fire, say: It has done its bit.}
              - *kindle
              - say: It came out of a lighthouse. Its beam warms the kindling, but is spread too wide to light it.
          - id: screen
            name: Computer screen
            at: [62, 43, 17, 24]
            looks:
              - {when: lights-out, art: art/escape-house/house/screen-done.svg}
              - {when: nodes, art: art/escape-house/house/screen-on.svg}
            does:
              - {when: lights-out, say: "The screen says: MIND THE STEP."}
              - {when: nodes, open: lights-out}
              - {use: screwdriver, say: "The screws are on the computer's case, beside the screen."}
              - say: Dead. No power is coming from the case beside it.
          - id: computer
            name: Computer case
            at: [79, 43, 13, 24]
            looks: {when: case-off, art: art/escape-house/house/computer-open.svg}
            does:
              - {when: nodes, say: It whirs. The rest is up to the screen.}
              - {use: screwdriver, when: not case-off, set: case-off, open: nodes}
              - {when: case-off, open: nodes}
              - say: Loose wires rattle inside. The panel is held on by four screws.
          - {id: to-upstairs, name: To the landing, at: [0, 30, 12, 48], arrow: left, does: {go: upstairs}}

      - id: library
        title: Library
        description: Books to the ceiling, an armchair, and one bookcase with a brass panel.
        art: art/escape-house/house/library.svg
        props:
          - id: bookcase
            name: Bookcase panel
            at: [39, 34, 22, 25]
            looks:
              - {when: bookcase, art: art/escape-house/house/panel-open.svg}
              - {when: tape-in, art: art/escape-house/house/panel-tape.svg}
            does:
              - {when: bookcase, say: The hiding place is empty.}
              - {use: tape, take: tape, set: tape-in, open: bookcase}
              - {when: tape-in, open: bookcase}
              - say: Six dials, which will not turn, under a cassette player with no tape in it.
          - {id: alphabet, name: Alphabet chart, at: [66, 20, 20, 26], does: {show: alphabet}}
          - {id: armchair, name: Armchair, at: [66, 56, 25, 36], does: It is upholstered mainly in cat hair.}
          - id: hands
            name: Clock hands
            at: [16, 63, 19, 17]
            art: art/escape-house/house/hands-on-book.svg
            when: not hands
            does: {give: hands, say: A pair of clock hands was keeping her place. You take them.}
          - {id: to-office, name: To the office, at: [42, 83, 16, 17], arrow: down, does: {go: office}}

    locks:
      - id: wheel
        title: Slice wheel
        type: slices
        text: A dart is shut in the case below. The wheel's hub is stamped with a little umbrella.
        labels: 1..6
        symbols:
          - {id: sun, alt: Sun, art: art/escape-house/house/sun.svg, colour: "#f2c65a"}
          - {id: moon, alt: Moon, art: art/escape-house/house/moon.svg, colour: "#b9a2e0"}
          - {id: star, alt: Star, art: art/escape-house/house/star.svg, colour: "#ee8f7c"}
          - {id: rain, alt: Raindrop, art: art/escape-house/house/rain.svg, colour: "#7cc6d6"}
        answer: moon sun moon rain star rain
        nearMisses:
          moon rain star rain moon sun: Slice 1 is right. Which way round do the umbrella's numbers run?
          star rain moon sun moon rain: The umbrella's top panel is not its number 1.
        then: {give: dart, say: "The wheel spins, the case drops open, and you take the dart."}
        explanation: The umbrella's 1 and 2 show that its panels are numbered anticlockwise.
        proof:
          unknowns: {first: 0..5, way: [clockwise, anticlockwise]}
          facts:
            - {from: umbrella, quote: a moon marked 1, holds: "first == 4"}
            - {from: umbrella, quote: a sun marked 2, holds: "(first + (1 if way == 'clockwise' else 5)) % 6 == 3"}
          answer: "[['star', 'rain', 'moon', 'sun', 'moon', 'rain'][(first + n * (1 if way == 'clockwise' else 5)) % 6] for n in [0, 1, 2, 3, 4, 5]]"
      - id: keypad
        title: Greenhouse keypad
        type: keypad
        text: It takes three digits. A watering can is engraved above the keys.
        answer: "962"
        nearMisses:
          "296": That is how the sampler hangs. Do tulips grow that way up?
          "692": Turning it over changes the digits, as well as their order.
          "269": Turning it over changes the order, as well as the digits.
        then: {say: "The glass door swings open, on a smell of warm earth."}
        explanation: The sampler hangs upside down. The right way up, its 296 reads 962.
      - id: drawer
        title: Dresser drawer
        type: dials
        text: "Scratched beside the dials: How many have I left unbroken?"
        labels:
          - {id: teapot, alt: Teapot, art: art/escape-house/house/teapot.svg}
          - {id: cup, alt: Cup, art: art/escape-house/house/cup.svg}
          - {id: jug, alt: Jug, art: art/escape-house/house/jug.svg}
        answer: "131"
        nearMisses: {"121": Look on both shelves.}
        then: {give: tape, say: Among the string and corks is a cassette tape.}
        explanation: The shelves hold one teapot, three cups and one jug.
      - id: bookcase
        title: Bookcase panel
        type: dials
        symbols: 1..26
        text: >-
          The tape hisses, and Aunt Hesper says: "I have named this lock after the true master of the house.
          He eats in the kitchen. The dials cannot read, so you must spell it for them in numbers."
        picture:
          src: art/escape-house/house/alphabet-strip.svg
          alt: "The alphabet, numbered from A, 1, to Z, 26."
        answer: 4 5 19 13 15 19
        nearMisses: {8 5 19 16 5 18: "Aunt Hesper only pays the bills. Who eats from a bowl?"}
        then: {give: uv-light, say: "The panel swings aside. Behind it is a UV light, tagged: For use below stairs."}
        explanation: The cat's bowl says DESMOS, and each letter becomes its place in the alphabet.
      - id: clock
        title: Grandfather clock
        type: clock
        text: "Engraved round the face: My time is written below stairs, in ink that you cannot see."
        answer: "7:30"
        nearMisses:
          "6:35": The hands are the wrong way round.
          "7:00": The hour is right. The long hand has a clue of its own.
        then: {give: chain, say: "The clock strikes, its glass swings open, and you unhook the bike chain."}
        explanation: Under UV light, the sheet puts the short hand past seven, and the scoreboard points the long hand straight down.
      - id: nodes
        title: Power board
        type: wiring
        text: Four wires have come off their nodes. The old wiring is sketched inside the panel.
        picture:
          src: art/escape-house/house/tangle.svg
          alt: Four tangled lines. Followed from end to end, they join A to 3, B to 1, C to 4 and D to 2.
        labels: A B C D
        symbols: 1..4
        answer: 3 1 4 2
        then: {say: "The power comes on, and the screen fills with little lights."}
        explanation: Each line in the sketch runs from a letter to its number.
      - id: lights-out
        title: Lights out
        type: lights
        text: "The screen says: LAST ONE OUT, TURN OFF THE LIGHTS."
        then: {give: disk, say: "The last light dies, and the computer sticks out a disk like a tongue."}
        explanation: Pressing under each lit square, row by row, drives the lights down to the last row.

    beats:
      - id: ice
        title: Search the kitchen
        done: ice
        hints:
          - The letter invites you to help yourself to something.
          - Go left from the hall, and look somewhere cold.
          - In the kitchen, tap the fridge to take the block of ice.
      - id: melt
        title: Free the frozen key
        need: ice
        done: ice-key
        hints:
          - Ice and heat do not get on.
          - Select the ice in your bag, and then tap something hot.
          - In the kitchen, use the block of ice on the hot tap.
      - id: trapdoor
        title: Open the trapdoor
        need: ice-key
        done: trapdoor-open
        hints:
          - An iron key wants an iron lock. Look down.
          - Select the ice key, and then tap the padlock in the floor.
          - In the kitchen, use the ice key on the trapdoor.
      - id: light
        title: Light the basement
        need: trapdoor-open
        done: lights-on
        hints:
          - Something glows in the dark downstairs.
          - Go down through the trapdoor, and feel along the wall by the ladder.
          - On the basement landing, tap the light switch to the right of the ladder.
      - id: wheel
        title: Set the slice wheel
        need: lights-on
        lock: wheel
        hints:
          - Two things in the basement are round, with six slices.
          - Find panels 1 and 2 on the laundry's umbrella, and keep counting the same way round. Copy that onto the wheel in the games room.
          - In the games room, set slices 1 to 6 to moon, sun, moon, raindrop, star, raindrop.
      - id: balloon
        title: Bring down the rope
        need: dart
        done: rope
        hints:
          - Something in the hall is out of reach, but not out of range.
          - Select the dart, and aim at what is holding up the rope.
          - In the hall, use the dart on the balloon.
      - id: stairs
        title: Get upstairs
        need: rope
        done: rope-tied
        hints:
          - There is more than one way to climb a staircase.
          - Select the rope, and throw it over the post at the top of the gap.
          - In the hall, use the rope on the broken stairs. Tap them again to climb.
      - id: tools
        title: Search the bedroom
        need: rope-tied
        done: [gloves, screwdriver]
        hints:
          - Aunt Hesper takes her work to bed. There are two things to find.
          - Upstairs, take the left door. Look on the bed, and then beside it.
          - In the bedroom, take the gloves from the bed, and tap the nightstand for the screwdriver.
      - id: keypad
        title: Open the greenhouse
        need: screwdriver
        lock: keypad
        hints:
          - The bedroom keypad has a cover, and its code is in the same room.
          - Unscrew the cover. Then picture the sampler over the bed hanging the right way up.
          - In the bedroom, use the screwdriver on the keypad, and press 962.
      - id: cactus
        title: Rob the cactus
        need: [keypad, gloves]
        done: gold-key
        hints:
          - Something glints in the greenhouse, where it would hurt to reach.
          - Select something to protect your hands, and then reach for the key.
          - In the greenhouse, use the gardening gloves on the cactus.
      - id: case
        title: Open the glass case
        need: gold-key
        done: magnifier
        hints:
          - A small gold key suits a small gold lock.
          - Select the gold key, and try it without leaving the plants.
          - In the greenhouse, use the gold key on the glass case.
      - id: fire
        title: Open the library
        need: magnifier
        done: fire
        hints:
          - The shutter in the office is worked by the fireplace.
          - You have no matches, but a lens can focus a strong light on the kindling.
          - In the office, use the magnifier on the lamp.
      - id: drawer
        title: Open the kitchen drawer
        lock: drawer
        hints:
          - The kitchen drawer is asking about the crockery.
          - Count the teapots, the cups and the jugs on the shelves above it.
          - In the kitchen, set the drawer to 131.
      - id: bookcase
        title: Open the bookcase
        need: [fire, tape]
        lock: bookcase
        hints:
          - The library has a cassette player, and the tape asks for a name.
          - Play the tape in the bookcase panel. Read the cat's bowl in the kitchen, and turn each letter into its number.
          - In the library, with the tape in the panel, spell DESMOS as 4 5 19 13 15 19.
      - id: clock
        title: Open the clock
        need: uv-light
        lock: clock
        hints:
          - The clock upstairs needs two hands, and a time that is hidden in the basement.
          - Fit the hands from the library. Then use the UV light on the laundry's sheet, and on the scoreboard in the games room.
          - Upstairs, fit the hands from the library table to the clock, and set it to 7:30.
      - id: bike
        title: Mend the bike
        need: chain
        done: bike-mended
        hints:
          - That chain was never meant for a clock.
          - Take the chain downstairs, to something with pedals.
          - In the hall, use the bike chain on the bike.
      - id: nodes
        title: Power the computer
        need: screwdriver
        lock: nodes
        hints:
          - The trouble with the office computer is inside its case.
          - Unscrew the case. Follow each line in the sketch from its letter to its number, and join those nodes.
          - In the office, use the screwdriver on the computer case. Join A to 3, B to 1, C to 4 and D to 2.
      - id: lights-out
        title: Win the disk
        need: nodes
        lock: lights-out
        hints:
          - The computer screen wants every light off. Each press also flips the squares beside, above and below it.
          - Work down the rows, pressing the square under each light. If the last row stays lit, press a square in the top row, and work down again.
          - In the office, tap the computer screen, and press each marked square once.
