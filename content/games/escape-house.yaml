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
            looks:
              - {when: nodes, art: art/escape-house/house/computer-wired.svg}
              - {when: case-off, art: art/escape-house/house/computer-open.svg}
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
        text: The slices flip over at a touch. A dart is shut in the case below, and the hub is stamped with a little umbrella.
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
        scramble: x.... ...x. .x... ....x ..x..
        text: "The screen says: LAST ONE OUT, TURN OFF THE LIGHTS."
        then: {give: disk, say: "The last light dies, and the computer sticks out a disk like a tongue."}
        explanation: Pressing under each lit lamp, row by row, drives the lights down to the last row.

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
          - Select the ice that you are carrying, and then tap something hot.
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
          - The computer screen wants every light off. Each press also flips the lamps beside, above and below it.
          - Work down the rows, pressing just under each lit lamp. If the last row stays lit, press a lamp in the top row, and work down again.
          - In the office, tap the computer screen, and press each marked lamp once.

  - id: lab
    title: The Lab
    intro: The mill is a laboratory, and nobody is in it. Somewhere under the floor, a kettle is starting to sing.
    outro: The lift sinks through the floor, then through the rock. The smell of baking grows stronger.
    exitHint: All done. In the wheel room, step into the lift.

    items:
      - {id: magnet, name: Magnet, art: art/escape-house/lab/magnet.svg, text: A strong magnet on a long string.}
      - {id: spanner, name: Spanner, art: art/escape-house/lab/spanner.svg, text: "Wet, and made for large bolts."}
      - {id: lens, name: Lens, art: art/escape-house/lab/lens.svg, text: "The rim says: For distant things."}
      - {id: winder, name: Winding key, art: art/escape-house/lab/winder.svg, text: "It would wind a clockwork toy, if the toy were your size."}
      - {id: red-card, name: Red punched card, art: art/escape-house/lab/red-card.svg, text: "It is stamped: Lift, 1 of 2."}
      - {id: blue-card, name: Blue punched card, art: art/escape-house/lab/blue-card.svg, text: "It is stamped: Lift, 2 of 2."}

    closeups:
      - id: note
        title: A note on the bench
        text: |
          So you have found the mill. Tea has moved downstairs, where it is quieter. Take the lift.

          It needs power, and both of its cards. Perkins has one, but he has run down. The ferryman knows the word for my sea chest, and flies it from his mast so that I shall not forget it.

          H.
      - id: weighings
        title: The blackboard
        picture:
          src: art/escape-house/lab/weighings.svg
          alt: >-
            Three chalk balances. On the first, a round flask and a tall one sink below a cone and a tall one.
            On the second, a square flask is level with a round one and a tall one together.
            On the third, two tall flasks are level with one cone.
      - id: chart
        title: Aunt Hesper's signal flags
        picture:
          src: art/escape-house/lab/chart.svg
          alt: >-
            Twelve flags, each dark on white. A, an upright stripe. C, a slanting cross. E, an upright cross. G, a diamond.
            L, four chequers. N, a dark left half. O, a disc. R, a dark top half. S, a level stripe. T, a border.
            U, a dark lower corner. W, a triangle.
      - id: ferry
        title: Through the telescope
        picture:
          src: art/escape-house/lab/ferry.svg
          alt: >-
            The ferry, at anchor. Five flags fly from its mast. From the top: a slanting cross, a disc,
            a dark top half, an upright stripe, and four chequers.

    scenes:
      - id: bench
        title: Laboratory
        description: A stone room, lit green by a fish tank and a bench of bubbling glass.
        art: art/escape-house/lab/bench.svg
        props:
          - {id: blackboard, name: Blackboard, at: [34, 15, 31, 33], does: {show: weighings}}
          - id: tank
            name: Octopus tank
            at: [13, 36, 21, 29]
            art: art/escape-house/lab/tank-spanner.svg
            looks: {when: spanner, art: art/escape-house/lab/tank.svg}
            does:
              - {when: spanner, say: The octopus is taking the magnet apart.}
              - {use: magnet, take: magnet, give: spanner, say: "You reel in the spanner. The octopus accepts the magnet in exchange."}
              - say: A steel spanner lies at the bottom, deeper than your arm is long.
          - id: cabinet
            name: Cabinet
            at: [67, 27, 19, 50]
            looks: {when: cabinet, name: Open cabinet, art: art/escape-house/lab/cabinet-open.svg}
            does: [{open: cabinet}, {say: The rest is labelled Do Not Shake. You do not.}]
          - {id: glassware, name: Glassware, at: [45, 56, 24, 24], does: "Drip by drip, it is making lemon curd."}
          - {id: note, name: Note, at: [31, 65, 13, 17], does: {show: note}}
          - {id: to-wheel-room, name: To the wheel room, at: [0, 30, 12, 48], arrow: left, does: {go: wheel-room}}
          - {id: to-dome, name: Up to the dome, at: [88, 14, 12, 66], arrow: up, does: {go: dome}}

      - id: wheel-room
        title: Wheel room
        description: A dry mill wheel is belted to a dynamo. A clockwork butler stands by the lift.
        art: art/escape-house/lab/wheel-room.svg
        looks: {when: pipes, description: "Water drives the mill wheel, and the dynamo hums. A clockwork butler stands by the lift."}
        props:
          - id: mill-wheel
            name: Mill wheel
            at: [11, 20, 32, 58]
            looks: {when: pipes, art: art/escape-house/lab/water.svg}
            does: [{when: pipes, say: It thunders round.}, {say: Not a drop is coming out of the pipe above it.}]
          - id: hatch
            name: Pipe hatch
            at: [43, 20, 18, 24]
            looks:
              - {when: pipes, name: Pipes, art: art/escape-house/lab/pipes-joined.svg}
              - {when: hatch-off, name: Pipes, art: art/escape-house/lab/pipes.svg}
            does:
              - {when: pipes, say: Not one drip.}
              - {use: spanner, take: spanner, set: hatch-off, open: pipes}
              - {when: hatch-off, open: pipes}
              - say: The water pipe runs behind this hatch, which is held by four large bolts.
          - id: lift
            name: Lift
            at: [64, 18, 23, 56]
            looks:
              - {when: lift, name: Open lift, art: art/escape-house/lab/lift-open.svg}
              - {when: pipes, art: art/escape-house/lab/lift-lit.svg}
            does:
              - {when: lift, set: escaped}
              - {when: cards-in, open: lift}
              - {use: red-card, when: [pipes, has blue-card], take: [red-card, blue-card], set: cards-in, open: lift}
              - {use: blue-card, when: [pipes, has red-card], take: [red-card, blue-card], set: cards-in, open: lift}
              - {use: red-card, say: "It wants power, and both cards at once."}
              - {when: pipes, say: Its panel has a tray for two punched cards.}
              - say: It has no power, and the tray for its two punched cards is empty.
          - {id: dynamo, name: Cat on the dynamo, at: [15, 72, 25, 25], does: Desmos has claimed the dynamo. He takes no interest in how it works.}
          - id: perkins
            name: Clockwork butler
            at: [43, 47, 22, 48]
            art: art/escape-house/lab/perkins.svg
            looks: {when: blue-card, art: art/escape-house/lab/perkins-awake.svg}
            does:
              - {when: blue-card, say: "Perkins says: Madam is expecting you. Madam has been expecting you for some time."}
              - {use: winder, take: winder, give: blue-card, say: "Perkins whirs, straightens up, and lifts the cover from his dish. On it is a blue punched card."}
              - say: His badge says Perkins. He has run down, with one hand clamped on a covered dish. There is a keyhole in his chest.
          - {id: to-bench, name: To the laboratory, at: [88, 30, 12, 48], arrow: right, does: {go: bench}}

      - id: dome
        title: Dome
        description: A copper dome at the top of the mill. Its shutters are closed.
        art: art/escape-house/lab/dome.svg
        looks: {when: pipes, description: "A copper dome at the top of the mill, open to the stars and the sea."}
        props:
          - id: shutters
            name: Dome shutters
            at: [50, 0, 24, 60]
            looks: {when: pipes, name: Night sky, art: art/escape-house/lab/sky.svg}
            does:
              - {when: pipes, say: "A boat lies far out, too small for the naked eye."}
              - say: They are worked by a motor, and the mill has no power.
          - {id: chart, name: Flag chart, at: [12, 31, 23, 28], does: {show: chart}}
          - id: telescope
            name: Telescope
            at: [34, 32, 35, 53]
            art: art/escape-house/lab/telescope.svg
            does:
              - {use: lens, when: pipes, take: lens, set: [lens-in, saw-ferry], show: ferry}
              - {use: lens, take: lens, set: lens-in, say: "The lens fits. You have a very sharp view of the closed shutters."}
              - {when: [lens-in, pipes], set: saw-ferry, show: ferry}
              - {when: lens-in, say: You can see every rivet in the closed shutters.}
              - say: All is a blur. The lens is missing from its eyepiece.
          - id: chest
            name: Sea chest
            at: [68, 63, 27, 29]
            looks: {when: chest, name: Open sea chest, art: art/escape-house/lab/chest-open.svg}
            does: [{open: chest}, {say: Only a woollen bathing suit is left.}]
          - id: magnet
            name: Magnet
            at: [78, 33, 13, 26]
            art: art/escape-house/lab/magnet-on-hook.svg
            when: not magnet
            does: {give: magnet, say: You unhook a magnet on a long string.}
          - {id: to-bench, name: Down to the laboratory, at: [10, 78, 22, 19], arrow: down, does: {go: bench}}

    locks:
      - id: pipes
        title: Pipes
        type: tiles
        columns: 3
        text: >-
          Water comes in from the left of the top row, and must leave from the right of the bottom row.
          Turn the pieces until nothing leaks: apart from those two, each opening must meet a neighbour's.
        picture:
          src: art/escape-house/lab/flow.svg
          alt: A square of nine pieces. One arrow enters the top row from the left, and one leaves the bottom row to the right.
        symbols:
          - {id: a, alt: "Elbow, open right and down", art: &elbow art/escape-house/lab/elbow.svg}
          - {id: b, alt: "Gauge, open down", art: art/escape-house/lab/gauge.svg}
          - {id: c, alt: "Elbow, open right and down", art: *elbow}
          - {id: d, alt: "Tee, open left, up and right", art: &tee art/escape-house/lab/tee.svg}
          - {id: e, alt: "Tee, open left, up and right", art: *tee}
          - {id: f, alt: "Tee, open left, up and right", art: *tee}
          - {id: g, alt: "Elbow, open right and down", art: *elbow}
          - {id: h, alt: "Elbow, open right and down", art: *elbow}
          - {id: i, alt: "Elbow, open right and down", art: *elbow}
        answer: 1 3 1 1 2 3 3 2 3
        then: {say: "Water crashes onto the wheel, and the dynamo wakes. High above, the dome rumbles open."}
        explanation: No pipe may point at the frame, but for the way in and the way out. That settles the corners, and they settle the rest.
      - id: cabinet
        title: Cabinet
        type: keypad
        text: "Four keys, shaped like flasks. The plate says: Heaviest first."
        symbols:
          - {id: round, alt: Round flask, art: art/escape-house/lab/round.svg}
          - {id: tall, alt: Tall flask, art: art/escape-house/lab/tall.svg}
          - {id: cone, alt: Cone flask, art: art/escape-house/lab/cone.svg}
          - {id: square, alt: Square flask, art: art/escape-house/lab/square.svg}
        answer: square round cone tall
        nearMisses:
          tall cone round square: That is lightest first.
          square cone round tall: The heavier side of a balance is the one that sinks.
        then: {give: lens, say: "The doors unlatch. You take a lens, marked: For distant things."}
        explanation: The square weighs as much as the round and more. The round sinks against the cone, and the cone is worth two talls.
        proof:
          unknowns: {row: {order: [round, tall, cone, square]}}
          facts:
            - {from: weighings, quote: sink below a cone, holds: "position(row, 'round') < position(row, 'cone')"}
            - {from: weighings, quote: a square flask is level with, holds: "position(row, 'square') < position(row, 'round')"}
            - {from: weighings, quote: two tall flasks are level, holds: "position(row, 'cone') < position(row, 'tall')"}
          answer: row
      - id: chest
        title: Sea chest
        type: wheels
        text: Five letters. A little ferry is carved on the lid.
        answer: CORAL
        nearMisses: {LAROC: Read a mast from the top.}
        then: {give: [winder, red-card], say: Inside are a large winding key and a red punched card.}
        explanation: The chart turns the ferry's five flags, from the top, into CORAL.
      - id: lift
        title: Lift panel
        type: grid
        text: "The cards drop into the tray, and one lands sideways. The plate says: Stack them, arrows up. Switch on wherever light would shine through both."
        picture:
          src: art/escape-house/lab/cards.svg
          alt: >-
            Two cards, each four by four. The red card's arrow points up. Its holes, by rows from the top, are in columns
            1, 3, 4; then 2, 3; then 1, 2, 4; then 1, 3. The blue card lies with its arrow pointing right. As it lies, its holes are in columns
            1, 4; then 1, 2, 4; then 1, 3; then 2, 3, 4.
        answer: x..x ..x. .x.x x.x.
        nearMisses: {x..x .x.. x... ..x.: The blue card is lying on its side. Turn it in your head until its arrow points up.}
        then: {say: "Ding. The gate folds back."}
        explanation: Turn the blue card a quarter turn anticlockwise. Seven of its holes then line up with the red card's.

    beats:
      - id: spanner
        title: Fish out the spanner
        done: spanner
        hints:
          - The spanner in the tank is steel. Look upstairs for something to fish with.
          - Take what hangs on the wall of the dome, and lower it into the water.
          - Take the magnet from the dome. In the laboratory, use it on the octopus tank.
      - id: pipes
        title: Start the mill wheel
        need: spanner
        lock: pipes
        hints:
          - The water is stopped behind the bolted hatch in the wheel room.
          - Unbolt the hatch. Start with the corners, since only the way in and the way out may point at the frame. The gauge is a dead end.
          - In the wheel room, use the spanner on the hatch. From how they first lay, turn the top row 1, 3 and 1 times, the middle row 1, 2 and 3, and the bottom row 3, 2 and 3.
      - id: cabinet
        title: Open the cabinet
        lock: cabinet
        hints:
          - The cabinet's four flasks have been weighed, in chalk.
          - On the blackboard, a flask that balances two others is heavier than either. A flask that is on both sides can be ignored.
          - In the laboratory, press the cabinet's flasks in the order square, round, cone, tall.
      - id: telescope
        title: Sight the ferry
        need: [pipes, lens]
        done: saw-ferry
        hints:
          - The dome is open now, and there is a boat out there.
          - Fit the lens to something that is made for distant things, and look through it.
          - In the dome, use the lens on the telescope. If it is already fitted, tap the telescope.
      - id: chest
        title: Open the sea chest
        need: saw-ferry
        lock: chest
        hints:
          - The ferryman is flying the word that you need.
          - Read his flags through the telescope, from the top. Find each one on the chart on the wall.
          - In the dome, set the sea chest to CORAL.
      - id: perkins
        title: Wake the butler
        need: winder
        done: blue-card
        hints:
          - Somebody downstairs has run down.
          - Select the winding key, and look for a keyhole in a waistcoat.
          - In the wheel room, use the winding key on the clockwork butler.
      - id: lift
        title: Call the lift
        need: [pipes, red-card, blue-card]
        lock: lift
        hints:
          - The lift takes both punched cards, and the blue one lands on its side.
          - Use either card on the lift. Turn the blue card a quarter turn anticlockwise in your head, and switch on each place where both cards have a hole.
          - In the wheel room, use a card on the lift. Switch on 1 and 4 in the top row, 3 in the second, 2 and 4 in the third, and 1 and 3 in the last.

  - id: vault
    title: The Vault
    intro: The lift opens far below the sea. Other people keep gold in a place like this. You can smell scones.
    outro: The table is laid for two, the pot is hot, and the cat has your chair.
    exitHint: All done. In the strongroom, go through the vault door and sit down to tea.

    items:
      - {id: oil, name: Oil can, art: art/escape-house/vault/oil.svg, text: Good for stiff joints.}
      - {id: tray, name: Silver tray, art: art/escape-house/vault/tray.svg, text: Polished as bright as a mirror.}
      - {id: notebook, name: Notebook, art: art/escape-house/vault/notebook.svg, show: notebook}
      - {id: hammer, name: Bell hammer, art: art/escape-house/vault/hammer.svg, text: A small hammer with a felt head.}
      - {id: monday, name: Monday's bill, art: art/escape-house/vault/bill-mon.svg, show: monday}
      - {id: tuesday, name: Tuesday's bill, art: art/escape-house/vault/bill-tue.svg, show: tuesday}
      - {id: friday, name: Friday's bill, art: art/escape-house/vault/bill-fri.svg, show: friday}

    closeups:
      - id: bust
        title: A marble bust
        picture: {src: art/escape-house/vault/bust.svg, alt: "A bust of Aunt Hesper. Where her name should be, the plinth says KHVSHU."}
        text: It is Aunt Hesper to the life. She has put even her own first name into cipher.
      - id: notebook
        title: Aunt Hesper's notebook
        text: |
          To cross the gallery without the trapdoors:

          Sun, then moon, then star, then sun again, and so on. Never step cornerwise.

          (Feed octopus.)
      - id: tune
        title: A framed tune
        picture:
          src: art/escape-house/vault/tune.svg
          alt: "Six notes on four lines. Counting the lines from the bottom, the notes sit on lines 3, 1, 2, 4, 3 and 2."
        text: The Teatime Chime, for four bells.
      - id: monday
        title: Monday's bill
        picture: {src: art/escape-house/vault/monday.svg, alt: "One tea, one scone and one cake: 16p."}
      - id: tuesday
        title: Tuesday's bill
        picture: {src: art/escape-house/vault/tuesday.svg, alt: "One tea and two scones: 13p."}
      - id: friday
        title: Friday's bill
        picture: {src: art/escape-house/vault/friday.svg, alt: "Two teas, one scone and one cake: 19p."}

    scenes:
      - id: lobby
        title: Lobby
        description: A marble lobby cut into the rock. A bust and a suit of armour flank a golden gate.
        art: art/escape-house/vault/lobby.svg
        props:
          - {id: bust, name: Marble bust, at: [14, 36, 19, 48], does: {show: bust}}
          - id: gate
            name: Golden gate
            at: [37, 17, 26, 57]
            hit: [37, 12, 26, 62]
            art: art/escape-house/vault/gate.svg
            looks: {when: gate, name: To the gallery, art: art/escape-house/vault/gate-open.svg}
            does: [{open: gate}, {go: gallery}]
          - id: armour
            name: Suit of armour
            at: [64, 28, 26, 57]
            art: art/escape-house/vault/armour-tray.svg
            looks: {when: tray, art: art/escape-house/vault/armour.svg}
            does:
              - {when: tray, say: He seems glad of the rest.}
              - {use: oil, take: oil, give: [tray, monday], say: "The fingers creak open. You take the silver tray, and a tea-shop bill that was stuck to it."}
              - say: His gauntlet has rusted shut on a silver tray.

      - id: gallery
        title: Gallery
        description: A long gallery with a floor of suns, moons and stars. A red beam crosses it.
        art: art/escape-house/vault/gallery.svg
        looks: {when: notebook, description: "A long gallery with a floor of suns, moons and stars. The cat is busy with a red dot."}
        props:
          - {id: tune, name: Framed tune, at: [15, 18, 25, 22], does: {show: tune}}
          - {id: portrait, name: Portrait, at: [71, 15, 14, 23], does: "Desmos, in oils. The painter has caught him awake, which took some weeks."}
          - id: door
            name: Far door
            at: [50, 25, 18, 49]
            looks: {when: floor, name: To the strongroom, art: art/escape-house/vault/far-door-open.svg}
            does: [{open: floor}, {go: strongroom}]
          - id: floor
            name: Tiled floor
            at: [26, 74, 50, 20]
            does: [{open: floor}, {say: You know the way across now.}]
          - id: beam
            name: Red beam
            at: [4, 40, 92, 40]
            hit: [4, 41, 46, 17]
            art: art/escape-house/vault/beam.svg
            looks: {when: notebook, art: art/escape-house/vault/beam-turned.svg}
            does: &beam
              - {when: notebook, say: The cat has nearly got it. He has nearly got it again.}
              - &dazzle
                use: tray
                take: tray
                give: [notebook, tuesday]
                say: Propped on a stand, the tray throws a red dot onto the wall, and Desmos flies after it. You take the notebook, which has a bill for a bookmark.
              - say: An alarm beam, wired to nothing. Something shiny could send it anywhere.
          - {id: beam-end, name: Far end of the beam, at: [68, 42, 28, 16], when: not notebook, does: *beam}
          - id: cat
            name: Cat on a notebook
            at: [77, 61, 20, 19]
            art: art/escape-house/vault/cat.svg
            when: not notebook
            does:
              - *dazzle
              - say: Desmos is lying on a notebook, and has made himself very heavy. One eye is on the red beam.
          - id: oil
            name: Oil can
            at: [4, 64, 17, 17]
            art: art/escape-house/vault/oil-on-stool.svg
            when: not oil
            does: {give: oil, say: You take the oil can.}
          - {id: to-lobby, name: To the lobby, at: [2, 83, 16, 17], arrow: down, does: {go: lobby}}

      - id: strongroom
        title: Strongroom
        description: A steel room, with a wall of deposit boxes, four bells and a great round door.
        art: art/escape-house/vault/strongroom.svg
        props:
          - id: box
            name: Deposit box
            at: [12, 34, 19, 28]
            looks: {when: box, name: Open deposit box, art: art/escape-house/vault/box-open.svg}
            does: [{open: box}, {say: The other boxes all hold jam.}]
          - id: vault-door
            name: Vault door
            at: [32, 20, 42, 55]
            looks:
              - {when: vault-door, name: In to tea, art: art/escape-house/vault/tea.svg}
              - {when: not bells, name: Barred vault door, art: art/escape-house/vault/bars.svg}
            does:
              - {when: vault-door, set: escaped}
              - {when: bells, open: vault-door}
              - say: Bars keep you from its dials. A wire runs from them to the bells.
          - id: bells
            name: Bells
            at: [69, 58, 29, 36]
            art: art/escape-house/vault/bell-frame.svg
            does:
              - {when: bells, say: They are still humming.}
              - {use: hammer, take: hammer, set: hammer-hung, open: bells}
              - {when: hammer-hung, open: bells}
              - say: They have no clappers, and your knuckles get only a thud.
          - {id: jam, name: Jam jars, at: [8, 76, 17, 20], does: "Only jam. There was no room left for it in the boxes."}
          - {id: to-gallery, name: To the gallery, at: [42, 83, 16, 17], arrow: down, does: {go: gallery}}

    locks:
      - id: gate
        title: Golden gate
        type: wheels
        text: The password is carved over the gate, by the mason who carved the bust.
        picture:
          src: art/escape-house/vault/password.svg
          alt: The carved letters WRDVW, above the alphabet from A to Z.
        answer: TOAST
        nearMisses:
          WRDVW: That is still in cipher.
          ZUGYZ: The right number of steps, in the wrong direction.
        then: {say: The gate swings inward without a sound.}
        explanation: HESPER is carved as KHVSHU, so each letter has moved three places on. Three places back, WRDVW is TOAST.
        proof:
          unknowns: {steps: 0..25}
          facts:
            - {from: bust, quote: KHVSHU, holds: "shift('HESPER', steps) == 'KHVSHU'"}
          answer: "shift('WRDVW', 26 - steps)"
      - id: floor
        title: Tiled floor
        type: keypad
        columns: 4
        text: Most of these tiles are trapdoors. Plan eight steps on this map, from the mat to the door. The eighth goes through it.
        picture:
          src: art/escape-house/vault/map.svg
          alt: >-
            Four rows of five tiles. Top row: star, sun, moon, sun, moon. Second: moon, sun, moon, star, sun.
            Third: moon, star, star, star, sun. Bottom: sun, moon, sun, moon, star.
            The mat is below the third column, and the door is above the fourth.
        symbols:
          - {id: left, alt: Left, art: art/escape-house/vault/left.svg}
          - {id: up, alt: Up, art: art/escape-house/vault/up.svg}
          - {id: down, alt: Down, art: art/escape-house/vault/down.svg}
          - {id: right, alt: Right, art: art/escape-house/vault/right.svg}
        answer: up left up up right right up up
        then: {say: "Every tile holds, and the far door slides open."}
        explanation: The notebook's order is sun, moon, star. Only one route of eight steps keeps to it.
      - id: box
        title: Deposit box
        type: dials
        text: |
          A locksmith has left his notes on it, and gone home.
          4 9 1: one digit right, in the wrong place
          5 8 2: one digit right, in the right place
          3 7 8: one digit right, in the wrong place
          2 1 6: one digit right, in the wrong place
          3 8 5: nothing right
        answer: "742"
        nearMisses: {"712": "Then 2 1 6 would have two digits right.", "792": "Then the 9 of 4 9 1 would be in the right place."}
        then: {give: [hammer, friday], say: "Inside are a bell hammer and another tea-shop bill."}
        explanation: With 3, 8 and 5 ruled out, 2 is last and 7 is first. The 2 accounts for 2 1 6, which leaves 4 for the middle.
        proof:
          unknowns: {a: 0..9, b: 0..9, c: 0..9}
          facts:
            - {from: box, quote: "3 8 5: nothing right", holds: "all(n not in [a, b, c] for n in [3, 8, 5])"}
            - {from: box, quote: "5 8 2: one digit right", holds: "a == 5 or b == 8 or c == 2"}
            - {from: box, quote: "3 7 8: one digit right", holds: "sum(n in [a, b, c] for n in [3, 7, 8]) == 1 and b != 7"}
            - {from: box, quote: "2 1 6: one digit right", holds: "sum(n in [a, b, c] for n in [2, 1, 6]) == 1 and a != 2 and b != 1 and c != 6"}
            - {from: box, quote: "4 9 1: one digit right", holds: "sum(n in [a, b, c] for n in [4, 9, 1]) == 1 and a != 4 and b != 9 and c != 1"}
          answer: "[a, b, c]"
      - id: bells
        title: Bells
        type: keypad
        symbols: 1..4
        columns: 4
        text: "The frame says: Ring for tea. You try each bell, and the bigger it is, the lower it sings."
        picture:
          src: art/escape-house/vault/bells.svg
          alt: Four numbered bells. Bell 3 is the biggest, then bell 1, then bell 4. Bell 2 is the smallest.
        answer: "431241"
        nearMisses:
          "312432": The bells are not hung in order of pitch.
          "124314": That is the tune upside down. The lowest line is for the biggest bell.
        then: {say: "The last note fades, and the bars rise into the ceiling."}
        explanation: From the lowest line up, the gallery's tune is for bells 3, 1, 4 and 2.
      - id: vault-door
        title: Vault door
        type: dials
        text: "Engraved round the dials: Everything has its price. At the tea shop, prices never change."
        labels:
          - {id: scone, alt: Scone, art: art/escape-house/vault/scone.svg}
          - {id: cake, alt: Cake, art: art/escape-house/vault/cake.svg}
          - {id: tea, alt: Tea, art: art/escape-house/house/cup.svg}
        answer: "583"
        nearMisses: {"358": "The right prices, but look at the pictures over the dials."}
        then: {say: "Ten tons of steel swing aside. \"There you are,\" says Aunt Hesper."}
        explanation: Friday's bill is Monday's and one more tea, so tea is 3p. Tuesday's then makes a scone 5p, which leaves 8p for cake.
        proof:
          unknowns: {tea: 0..9, scone: 0..9, cake: 0..9}
          facts:
            - {from: monday, quote: 16p, holds: "tea + scone + cake == 16"}
            - {from: tuesday, quote: 13p, holds: "tea + 2 * scone == 13"}
            - {from: friday, quote: 19p, holds: "2 * tea + scone + cake == 19"}
          answer: "[scone, cake, tea]"

    beats:
      - id: gate
        title: Open the gate
        lock: gate
        hints:
          - You know what the name under the bust ought to say.
          - Count how far H has moved to become K. Move each letter over the gate that far back.
          - In the lobby, set the gate to TOAST.
      - id: tray
        title: Free the tray
        need: gate
        done: tray
        hints:
          - The knight's trouble is rust, and the cure is beyond the gate.
          - Take what stands on the stool in the gallery, and bring it back to the lobby.
          - Take the oil can from the gallery. In the lobby, use it on the suit of armour.
      - id: cat
        title: Move the cat
        need: tray
        done: notebook
        hints:
          - No cat can ignore a red dot.
          - The tray is as good as a mirror. Hold it in the light.
          - In the gallery, use the silver tray on the red beam.
      - id: floor
        title: Cross the gallery
        need: notebook
        lock: floor
        hints:
          - The cat was lying on the rule for the floor.
          - Read the notebook, and tap the floor. Step up from the mat onto a sun, and then find a moon, a star and a sun in turn. Turn back from dead ends.
          - In the gallery, tap the floor, and step up, left, up, up, right, right, up, up.
      - id: box
        title: Open the deposit box
        need: floor
        lock: box
        hints:
          - The locksmith's five failures are enough. Start with his worst.
          - Cross out 3, 8 and 5 everywhere. That places two digits. The line 2 1 6 then rules out a rival for the third.
          - In the strongroom, set the deposit box to 742.
      - id: bells
        title: Ring for tea
        need: hammer
        lock: bells
        hints:
          - The bells want a hammer, and a tune that you passed on the way.
          - Use the hammer on the bells. Each line of the gallery's framed tune is one bell, with the biggest at the bottom.
          - In the strongroom, use the hammer on the bells, and ring 4 3 1 2 4 1.
      - id: vault-door
        title: Open the vault
        need: [bells, monday, tuesday]
        lock: vault-door
        hints:
          - You are carrying three bills, and the door wants three prices.
          - Monday's and Friday's bills differ by one tea. Use that price in Tuesday's to find a scone, and then work out the cake.
          - In the strongroom, set the vault door to 583.
