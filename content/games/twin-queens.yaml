# Spoilers from here on. The locks go A, B, A, B, A, B, and each gives up a clue to the next.
id: twin-queens
engine: scene
category: escape-room
title: The Tomb of the Twin Queens
tagline: They ruled for forty years by talking through a wall. You have rather less time.
estimatedMinutes: 25
difficulty: 4
cover: art/twin-queens/cover.svg
theme: {primary: "#f0b95a", accent: "#9db8f5", background: "#17142a"}
roles: {A: {name: Surveyor, blurb: You start in the sun chamber.}, B: {name: Translator, blurb: You start in the moon chamber.}}
intro: |-
  The floor tilts, the sand runs out from under you, and you land in different chambers. The sisters who built this place trusted nobody who could not explain a thing clearly, or listen while it was explained.

  You can hear each other, and that is all. Say what you see, keep your screens to yourselves, and have a pencil handy. The door opens when both bolts are thrown.
ending: |-
  The stone rolls aside. Inside the thickness of the wall is a stair to the daylight, and beside it a little room with two chairs, both worn smooth.

  So the sisters did meet, most evenings by the look of it. On the wall, someone has pencilled: "Agreed not to publish. I. M., H. O., 1926."

rooms:
  A:
    id: sun-chamber
    title: Sun chamber
    intro: >-
      The dust settles. Everything here is the colour of honey. A green gem shows which lock is awake. Tell each other
      what you can see.
    outro: Your bolt is back. Warm air sighs round the edge of the stone.
    exitHint: Your own locks are open. Describe the last thing that you found, and keep talking until both bolts are thrown.

    items:
      - {id: tally, name: Fish tally, art: art/twin-queens/sun-chamber/tally-item.svg, show: tally}
      - {id: pieces, name: Three potsherds, art: art/twin-queens/sun-chamber/pieces-item.svg, show: pieces}
      - {id: sleepers, name: Gold leaf, art: art/twin-queens/sun-chamber/sleepers-item.svg, show: sleepers}

    closeups:
      - id: daybook
        title: Field notebook
        text: |-
          3 March 1926. Two queens, sisters, who ruled back to back and never met after the coronation. Governed entirely by talking through a wall. Forty years of peace.

          Locks wake one at a time. Their names are all alike until you look: head, arm, foot. Lost two days to an arm.

          I. Marchetti
      - id: tally
        title: Fish tally
        picture:
          src: art/twin-queens/sun-chamber/tally.svg
          alt: >-
            Seven lines, each with two signs and a catch of fish. Loop, rake: 6 fish. Fork, flag: 7 fish. Crook, crook:
            6 fish. Spear, upside-down fork: 2 fish. Rake, flag: 5 fish. Crook, loop: 5 fish. Fork, upside-down loop: 4
            fish.
        text: A fishmonger's account. The signs on each line make the number of fish.
      - id: pieces
        title: Three potsherds
        picture:
          src: art/twin-queens/sun-chamber/potsherds.svg
          alt: >-
            Three pieces from the edges of round plates. The first has its gold rim along its top edge, with a catapult
            with a long handle on the left and a kite on a short string on the right. The second has its gold rim along
            its bottom edge and its stars upside down, with a bull's face with two horns on the left and a letter W on
            the right. The third has its gold rim along its bottom edge and its stars upside down, with a bow tie on the
            left and a ladle with a three-cornered bowl and a long handle on the right.
        text: Each shows two neighbours from the same ring of stars. They lie just as they fell.
      - id: sleepers
        title: Gold leaf
        picture:
          src: art/twin-queens/sun-chamber/leaf.svg
          alt: >-
            Four names, each lying a different way: Cup head pointing down, arm reaching right, bar foot; Trident head
            pointing left, arm reaching up, bar foot; Ring head pointing right, arm reaching up, triangle foot; Diamond
            head pointing up, arm reaching right, triangle foot.
        text: >-
          "So the dead lie. Heads count for nothing here. Stand any two upright: if they are alike in arm and foot, they
          lie the same way."
      - id: labels
        title: Five urns
        picture:
          src: art/twin-queens/sun-chamber/urns.svg
          alt: >-
            Each lid is an animal, and each urn speaks, ending with a name. Owl: I am the mother of [Cup head, arm to
            the right, bar foot]. Hare: I am the sister of [Trident head, arm to the left, bar foot]. Fish: I am the
            grandmother of [Diamond head, arm to the left, triangle foot]. Cat: I am the granddaughter of [Cup head, arm
            to the left, triangle foot]. Snake: I had no grandchild, and am an aunt of [Ring head, arm to the right,
            triangle foot].
        text: Marchetti has pencilled a translation on each. None of them gives her own name.

    scenes:
      - id: sun-chamber
        title: Sun chamber
        description: A golden sandstone chamber, where one shaft of daylight falls on an altar.
        art: art/twin-queens/sun-chamber/room.svg
        props:
          - {id: daybook, name: Field notebook, at: [12, 77, 15, 17], does: {show: daybook}}
          - id: sun-queen
            name: Golden statue
            at: [87, 43, 13, 48]
            does: Her head is tilted a little, towards the wall. She is listening.
          - id: names
            name: Wall of names
            at: [15, 23, 21, 35]
            art: art/twin-queens/sun-chamber/names-awake.svg
            looks: [{when: names, art: art/twin-queens/sun-chamber/names-open.svg}]
            does: [{open: names}, {say: Four names glow. They seem glad to have been said aloud.}]
          - id: altar
            name: Altar
            at: [32, 72, 36, 25]
            looks:
              - {when: altar, art: art/twin-queens/sun-chamber/altar-open.svg}
              - {when: names, art: art/twin-queens/sun-chamber/altar-awake.svg}
            does:
              - {when: not names, say: "Three dice are sunk in it, above three drums. Nothing moves until the gem is lit."}
              - {open: altar}
              - {say: The dice have sunk out of sight.}
          - {id: labels, name: Five urns, at: [39, 27, 27, 19], does: {show: labels}}
          - id: ledge
            name: Ledge of cords
            at: [38, 46, 29, 16]
            looks:
              - {when: ledge, art: art/twin-queens/sun-chamber/ledge-open.svg}
              - {when: altar, art: art/twin-queens/sun-chamber/ledge-awake.svg}
            does:
              - when: not altar
                say: Five cords hang from the ledge, one for each urn. They are stuck fast until the gem is lit.
              - {open: ledge}
              - {say: Each urn has her name again.}
          - id: sun-chamber-door
            name: Door
            at: [69, 30, 18, 39]
            looks: [{when: bolt_a, art: art/twin-queens/sun-chamber/bolt-thrown.svg}]
            does:
              - {when: bolt_a, say: Your bolt is thrown.}
              - {when: [a_done, b_done], set: bolt_a, say: The weight is off it. The bolt slides back with one finger.}
              - {say: "A bronze bolt, with tons of stone resting on it. It will not move until every lock in the tomb is open."}

    locks:
      - id: names
        title: Wall of names
        type: grid
        text: '"Wake those who were royal. Let the others sleep."'
        labels:
          - {id: rlb, alt: "Ring head, arm to the left, bar foot", art: art/twin-queens/names/rlb.svg}
          - {id: frt, alt: "Trident head, arm to the right, triangle foot", art: art/twin-queens/names/frt.svg}
          - {id: clt, alt: "Cup head, arm to the left, triangle foot", art: art/twin-queens/names/clt.svg}
          - {id: drb, alt: "Diamond head, arm to the right, bar foot", art: art/twin-queens/names/drb.svg}
          - {id: rrt, alt: "Ring head, arm to the right, triangle foot", art: art/twin-queens/names/rrt.svg}
          - {id: flb, alt: "Trident head, arm to the left, bar foot", art: art/twin-queens/names/flb.svg}
          - {id: crb, alt: "Cup head, arm to the right, bar foot", art: art/twin-queens/names/crb.svg}
          - {id: dlt, alt: "Diamond head, arm to the left, triangle foot", art: art/twin-queens/names/dlt.svg}
          - {id: flt, alt: "Trident head, arm to the left, triangle foot", art: art/twin-queens/names/flt.svg}
        answer: ".x. x.. x.x"
        then: {give: tally, say: "Four stones sink, and a clay tally slides from a slot. A gem wakes on the altar."}
        explanation: >-
          Four of the nine names are on the standing stone, the roll of the royal women. Each of the others differs from
          all eight in its head, arm or foot.
        proof:
          unknowns:
            wall: {order: [rlb, frt, clt, drb, rrt, flb, crb, dlt, flt]}
            rlb_royal: 0..1
            frt_royal: 0..1
            clt_royal: 0..1
            drb_royal: 0..1
            rrt_royal: 0..1
            flb_royal: 0..1
            crb_royal: 0..1
            dlt_royal: 0..1
            flt_royal: 0..1
          facts:
            - {from: names, quote: "Ring head, arm to the left, bar foot", holds: "wall[0] == 'rlb'"}
            - {from: names, quote: "Trident head, arm to the right, triangle foot", holds: "wall[1] == 'frt'"}
            - {from: names, quote: "Cup head, arm to the left, triangle foot", holds: "wall[2] == 'clt'"}
            - {from: names, quote: "Diamond head, arm to the right, bar foot", holds: "wall[3] == 'drb'"}
            - {from: names, quote: "Ring head, arm to the right, triangle foot", holds: "wall[4] == 'rrt'"}
            - {from: names, quote: "Trident head, arm to the left, bar foot", holds: "wall[5] == 'flb'"}
            - {from: names, quote: "Cup head, arm to the right, bar foot", holds: "wall[6] == 'crb'"}
            - {from: names, quote: "Diamond head, arm to the left, triangle foot", holds: "wall[7] == 'dlt'"}
            - {from: names, quote: "Trident head, arm to the left, triangle foot", holds: "wall[8] == 'flt'"}
            - from: stele
              quote: >-
                hoop head, arm to the left, wedge foot; bowl head, arm to the right, flat foot; lozenge head, arm to the
                right, wedge foot; three-pronged head, arm to the right, wedge foot; bowl head, arm to the left, flat
                foot; three-pronged head, arm to the left, wedge foot; hoop head, arm to the right, flat foot; lozenge
                head, arm to the right, flat foot
              holds: >-
                rlb_royal == 0 and frt_royal == 1 and clt_royal == 0 and drb_royal == 1 and rrt_royal == 0 and flb_royal
                == 0 and crb_royal == 1 and dlt_royal == 0 and flt_royal == 1
          answer: >-
            ['x' if {'rlb': rlb_royal, 'frt': frt_royal, 'clt': clt_royal, 'drb': drb_royal, 'rrt': rrt_royal, 'flb':
            flb_royal, 'crb': crb_royal, 'dlt': dlt_royal, 'flt': flt_royal}[name] else '.' for name in wall]
      - id: altar
        title: Altar
        type: wheels
        text: 'Three dice, all made alike, are sunk to their tops in the stone. "Show me the face on which each one lies."'
        picture:
          src: art/twin-queens/sun-chamber/dice.svg
          alt: >-
            The tops of three dice, from the left: four arms ending in crossbars; four arms ending in forks; three arms
            ending in forks.
        symbols:
          - {id: balls4, alt: Four arms ending in balls, art: art/twin-queens/dice/balls4.svg}
          - {id: bars3, alt: Three arms ending in crossbars, art: art/twin-queens/dice/bars3.svg}
          - {id: forks5, alt: Five arms ending in forks, art: art/twin-queens/dice/forks5.svg}
          - {id: balls3, alt: Three arms ending in balls, art: art/twin-queens/dice/balls3.svg}
          - {id: bars4, alt: Four arms ending in crossbars, art: art/twin-queens/dice/bars4.svg}
          - {id: balls5, alt: Five arms ending in balls, art: art/twin-queens/dice/balls5.svg}
          - {id: forks4, alt: Four arms ending in forks, art: art/twin-queens/dice/forks4.svg}
          - {id: forks3, alt: Three arms ending in forks, art: art/twin-queens/dice/forks3.svg}
          - {id: bars5, alt: Five arms ending in crossbars, art: art/twin-queens/dice/bars5.svg}
        answer: balls3 balls5 bars5
        then:
          give: pieces
          say: The dice drop away, and a drawer of stone grinds out. It holds three potsherds. A gem wakes under the urns.
        explanation: >-
          When the foil is folded, each square is opposite the one three steps along the staircase. That gives the face
          under each die.
        proof:
          unknowns:
            stairs: {order: [balls3, forks4, bars5, bars4, balls5, forks3]}
            top1: [balls3, forks4, bars5, bars4, balls5, forks3]
            top2: [balls3, forks4, bars5, bars4, balls5, forks3]
            top3: [balls3, forks4, bars5, bars4, balls5, forks3]
          facts:
            - {from: foil, quote: "Row 1, column 1: three spokes tipped with beads", holds: "stairs[0] == 'balls3'"}
            - {from: foil, quote: "Row 1, column 2: four spokes tipped with notches", holds: "stairs[1] == 'forks4'"}
            - {from: foil, quote: "Row 2, column 2: five spokes tipped with hammerheads", holds: "stairs[2] == 'bars5'"}
            - {from: foil, quote: "Row 2, column 3: four spokes tipped with hammerheads", holds: "stairs[3] == 'bars4'"}
            - {from: foil, quote: "Row 3, column 3: five spokes tipped with beads", holds: "stairs[4] == 'balls5'"}
            - {from: foil, quote: "Row 3, column 4: three spokes tipped with notches", holds: "stairs[5] == 'forks3'"}
            - from: altar
              quote: "from the left: four arms ending in crossbars; four arms ending in forks; three arms ending in forks"
              holds: top1 == 'bars4' and top2 == 'forks4' and top3 == 'forks3'
          answer: "[stairs[(position(stairs, top) + 3) % 6] for top in [top1, top2, top3]]"
      - id: ledge
        title: Ledge of cords
        type: wiring
        text: '"Give each of the five urns her own name."'
        labels:
          - {id: owl, alt: Owl, art: art/twin-queens/urns/owl.svg}
          - {id: hare, alt: Hare, art: art/twin-queens/urns/hare.svg}
          - {id: fish, alt: Fish, art: art/twin-queens/urns/fish.svg}
          - {id: cat, alt: Cat, art: art/twin-queens/urns/cat.svg}
          - {id: snake, alt: Snake, art: art/twin-queens/urns/snake.svg}
        symbols:
          - {id: flt, alt: "Trident head, arm to the left, triangle foot", art: art/twin-queens/names/flt.svg}
          - {id: frt, alt: "Trident head, arm to the right, triangle foot", art: art/twin-queens/names/frt.svg}
          - {id: rlb, alt: "Ring head, arm to the left, bar foot", art: art/twin-queens/names/rlb.svg}
          - {id: drb, alt: "Diamond head, arm to the right, bar foot", art: art/twin-queens/names/drb.svg}
          - {id: rrt, alt: "Ring head, arm to the right, triangle foot", art: art/twin-queens/names/rrt.svg}
          - {id: clt, alt: "Cup head, arm to the left, triangle foot", art: art/twin-queens/names/clt.svg}
        answer: clt rrt rlb flt drb
        nearMisses: {clt rrt rlb flt frt: "Four lids lift. The snake stays shut: a mother is not an aunt."}
        then: {give: sleepers, set: a_done, say: "Five lids lift together, and a gold leaf drifts out of the last."}
        explanation: >-
          Each urn names a relative. The family tree on the painted linen shows who is her mother, sister, grandmother,
          granddaughter or aunt.
        proof:
          unknowns:
            owl: [flt, frt, rlb, drb, rrt, clt]
            hare: [flt, frt, rlb, drb, rrt, clt]
            fish: [flt, frt, rlb, drb, rrt, clt]
            cat: [flt, frt, rlb, drb, rrt, clt]
            snake: [flt, frt, rlb, drb, rrt, clt]
            mother_of_crb: [flt, frt, rlb, drb, rrt, clt]
            sister_of_flb: [flt, frt, rlb, drb, rrt, clt]
            grandmother_of_dlt: [flt, frt, rlb, drb, rrt, clt]
            granddaughter_of_clt: [flt, frt, rlb, drb, rrt, clt]
            aunt_with_no_grandchild: [flt, frt, rlb, drb, rrt, clt]
          facts:
            - {from: labels, quote: "Owl: I am the mother of [Cup head, arm to the right, bar foot]", holds: owl == mother_of_crb}
            - from: labels
              quote: "Hare: I am the sister of [Trident head, arm to the left, bar foot]"
              holds: hare == sister_of_flb
            - from: labels
              quote: "Fish: I am the grandmother of [Diamond head, arm to the left, triangle foot]"
              holds: fish == grandmother_of_dlt
            - from: labels
              quote: "Cat: I am the granddaughter of [Cup head, arm to the left, triangle foot]"
              holds: cat == granddaughter_of_clt
            - from: labels
              quote: "Snake: I had no grandchild, and am an aunt of [Ring head, arm to the right, triangle foot]"
              holds: snake == aunt_with_no_grandchild
            - from: family
              quote: "Below [bowl head, arm to the left, wedge foot]: [bowl head, arm to the right, flat foot]"
              holds: mother_of_crb == 'clt'
            - from: family
              quote: >-
                Below [three-pronged head, arm to the right, wedge foot]: [hoop head, arm to the right, wedge foot] and
                [three-pronged head, arm to the left, flat foot]
              holds: sister_of_flb == 'rrt'
            - from: family
              quote: >-
                Below [hoop head, arm to the left, flat foot]: [three-pronged head, arm to the right, wedge foot] and
                [bowl head, arm to the left, wedge foot] and [lozenge head, arm to the right, flat foot]
              holds: grandmother_of_dlt == 'rlb'
            - from: family
              quote: "Below [bowl head, arm to the right, flat foot]: [three-pronged head, arm to the left, wedge foot]"
              holds: granddaughter_of_clt == 'flt'
            - from: family
              quote: >-
                Below [hoop head, arm to the left, flat foot]: [three-pronged head, arm to the right, wedge foot] and
                [bowl head, arm to the left, wedge foot] and [lozenge head, arm to the right, flat foot]
              holds: aunt_with_no_grandchild == 'drb'
          answer: "[owl, hare, fish, cat, snake]"

    beats:
      - id: names
        title: Wake the names
        lock: names
        hints:
          - Nothing in here says who was royal. Tell each other about everything you can see.
          - >-
            A name has three parts: its head, the side that its arm is on, and its foot. Go through all nine aloud, and
            get all three parts right.
          - >-
            On the wall of names, press the middle of the top row, the left of the middle row, and both ends of the
            bottom row.
      - id: altar
        title: Read the dice
        lock: altar
        need: names
        hints:
          - Your latest find fits nothing in here, so talk that through first. Then describe the three dice.
          - >-
            You need the face opposite each top. Describe each by its number of arms and their tips. Then build one die
            together, aloud: call its top the lid, find the four sides, and see what is left.
          - "Set the altar to: three arms ending in balls; five arms ending in balls; five arms ending in crossbars."
      - id: ledge
        title: Name the urns
        lock: ledge
        need: altar
        hints:
          - Your latest find fits nothing in here, so talk that through first. Then read the five urns.
          - >-
            Each urn gives a relative, and how they are related. Describe that relative by head, arm and foot, and ask
            who fits. One name is left over.
          - >-
            On the ledge of cords, join: the owl to cup head, arm to the left, triangle foot; the hare to ring head, arm
            to the right, triangle foot; the fish to ring head, arm to the left, bar foot; the cat to trident head, arm
            to the left, triangle foot; the snake to diamond head, arm to the right, bar foot.
      - id: bolt
        title: Throw your bolt
        need: [a_done, b_done]
        done: bolt_a
        hints: [Every lock is open. One thing is left., The bolt will slide now., Tap the door to throw your bolt.]

  B:
    id: moon-chamber
    title: Moon chamber
    intro: >-
      The dust settles. Everything here is the colour of deep water. A green gem shows which lock is awake. Tell each
      other what you can see.
    outro: Your bolt is back. Cool air sighs round the edge of the stone.
    exitHint: Your own locks are open. Describe the last thing that you found, and keep talking until both bolts are thrown.

    items:
      - {id: foil, name: Folding foil, art: art/twin-queens/moon-chamber/foil-item.svg, show: foil}
      - {id: family, name: Painted linen, art: art/twin-queens/moon-chamber/family-item.svg, show: family}

    closeups:
      - id: nightbook
        title: Pocket diary
        text: |-
          3 March 1926. Shut in. Marchetti audible, unfortunately.

          Locks wake one at a time. We have given up "the squiggly one" and agreed on proper words for things. Whatever we settle early, we need again later. Advise anyone who follows to keep notes.

          H. Osei
      - id: stele
        title: Standing stone
        picture:
          src: art/twin-queens/moon-chamber/stone.svg
          alt: >-
            Eight names, each an upright figure: hoop head, arm to the left, wedge foot; bowl head, arm to the right,
            flat foot; lozenge head, arm to the right, wedge foot; three-pronged head, arm to the right, wedge foot;
            bowl head, arm to the left, flat foot; three-pronged head, arm to the left, wedge foot; hoop head, arm to
            the right, flat foot; lozenge head, arm to the right, flat foot.
        text: A roll of the royal women.
      - id: shard
        title: Broken dish
        picture:
          src: art/twin-queens/moon-chamber/shard.svg
          alt: >-
            A piece from the edge of a round dish. It has its gold rim along its top edge, with a four-sided shape with
            one tail on the left and one zigzag line, with no branches on the right.
        text: The court ate off dishes that were all painted alike, with the ring of the night sky.
      - id: foil
        title: Folding foil
        picture:
          src: art/twin-queens/moon-chamber/foil.svg
          alt: >-
            Six joined squares, like a staircase going down to the right. Row 1, column 1: three spokes tipped with
            beads. Row 1, column 2: four spokes tipped with notches. Row 2, column 2: five spokes tipped with
            hammerheads. Row 2, column 3: four spokes tipped with hammerheads. Row 3, column 3: five spokes tipped with
            beads. Row 3, column 4: three spokes tipped with notches.
        text: Beaten silver, creased along every line. It was once folded into a cube, but is too brittle to fold again.
      - id: family
        title: Painted linen
        picture:
          src: art/twin-queens/moon-chamber/linen.svg
          alt: >-
            A family tree of nine names. At the top is [hoop head, arm to the left, flat foot]. Below [hoop head, arm to
            the left, flat foot]: [three-pronged head, arm to the right, wedge foot] and [bowl head, arm to the left,
            wedge foot] and [lozenge head, arm to the right, flat foot]. Below [three-pronged head, arm to the right,
            wedge foot]: [hoop head, arm to the right, wedge foot] and [three-pronged head, arm to the left, flat foot].
            Below [bowl head, arm to the left, wedge foot]: [bowl head, arm to the right, flat foot]. Below [lozenge
            head, arm to the right, flat foot]: [lozenge head, arm to the left, wedge foot]. Below [bowl head, arm to
            the right, flat foot]: [three-pronged head, arm to the left, wedge foot].
        text: Mothers and daughters. Each line runs down from a mother to her children.

    scenes:
      - id: moon-chamber
        title: Moon chamber
        description: A cold blue chamber under a painted night sky, with a stone coffin in the middle of the floor.
        art: art/twin-queens/moon-chamber/room.svg
        props:
          - {id: nightbook, name: Pocket diary, at: [16, 70, 16, 16], does: {show: nightbook}}
          - id: moon-queen
            name: Silver statue
            at: [0, 40, 13, 47]
            does: Her lips are parted. She has been about to say something for three thousand years.
          - {id: stele, name: Standing stone, at: [65, 22, 17, 53], does: {show: stele}}
          - {id: shard, name: Broken dish, at: [14, 84, 18, 16], does: {show: shard}}
          - id: chest
            name: Tribute chest
            at: [71, 77, 24, 22]
            art: art/twin-queens/moon-chamber/chest-awake.svg
            looks: [{when: chest, art: art/twin-queens/moon-chamber/chest-open.svg}]
            does: [{open: chest}, {say: "Gold, which you leave where it is. You are not that sort of expedition."}]
          - id: sky
            name: Sky wheel
            at: [34, 19, 27, 36]
            looks:
              - {when: sky, art: art/twin-queens/moon-chamber/sky-open.svg}
              - {when: chest, art: art/twin-queens/moon-chamber/sky-awake.svg}
            does:
              - {when: not chest, say: Six slices of night. They will not turn until the gem is lit.}
              - {open: sky}
              - {say: The stars are back where they belong.}
          - id: coffin
            name: Stone coffin
            at: [32, 67, 38, 28]
            looks:
              - {when: coffin, art: art/twin-queens/moon-chamber/coffin-open.svg}
              - {when: sky, art: art/twin-queens/moon-chamber/coffin-awake.svg}
            does:
              - {when: not sky, say: "Six names are set in its side, on pivots. They will not turn until the gem is lit."}
              - {open: coffin}
              - {say: "It is empty, but for two cups and a well-worn board game."}
          - id: moon-chamber-door
            name: Door
            at: [14, 30, 18, 39]
            looks: [{when: bolt_b, art: art/twin-queens/moon-chamber/bolt-thrown.svg}]
            does:
              - {when: bolt_b, say: Your bolt is thrown.}
              - {when: [a_done, b_done], set: bolt_b, say: The weight is off it. The bolt slides back with one finger.}
              - {say: "A bronze bolt, with tons of stone resting on it. It will not move until every lock in the tomb is open."}

    locks:
      - id: chest
        title: Tribute chest
        type: dials
        text: One group of signs is inlaid for each dial.
        picture:
          src: art/twin-queens/moon-chamber/chest.svg
          alt: >-
            Four groups of signs. First: spear, upside-down crook. Second: rake, loop, flag. Third: fork, crook,
            upside-down flag. Fourth: fork, upside-down rake.
        answer: "5782"
        then: {give: foil, say: The lid rises. On top of the gold lies a piece of folding foil. A gem wakes on the sky wheel.}
        explanation: >-
          In the fish tally, the crook is 3, the loop 2, the rake 4, the flag 1, the fork 6 and the spear 8, and a sign
          that is upside down is taken away. The four groups make 5782.
        proof:
          unknowns:
            crook: 1..9
            loop: 1..9
            rake: 1..9
            flag: 1..9
            fork: 1..9
            spear: 1..9
            inverted: [adds, subtracts]
            first1: [crook, loop, fork, rake, flag, spear]
            first2: [crook, loop, fork, rake, flag, spear]
            second1: [crook, loop, fork, rake, flag, spear]
            second2: [crook, loop, fork, rake, flag, spear]
            second3: [crook, loop, fork, rake, flag, spear]
            third1: [crook, loop, fork, rake, flag, spear]
            third2: [crook, loop, fork, rake, flag, spear]
            third3: [crook, loop, fork, rake, flag, spear]
            fourth1: [crook, loop, fork, rake, flag, spear]
            fourth2: [crook, loop, fork, rake, flag, spear]
          facts:
            - {from: tally, quote: "Loop, rake: 6 fish", holds: loop + rake == 6}
            - {from: tally, quote: "Fork, flag: 7 fish", holds: fork + flag == 7}
            - {from: tally, quote: "Crook, crook: 6 fish", holds: crook + crook == 6}
            - from: tally
              quote: "Spear, upside-down fork: 2 fish"
              holds: spear + (1 if inverted == 'adds' else -1) * fork == 2
            - {from: tally, quote: "Rake, flag: 5 fish", holds: rake + flag == 5}
            - {from: tally, quote: "Crook, loop: 5 fish", holds: crook + loop == 5}
            - from: tally
              quote: "Fork, upside-down loop: 4 fish"
              holds: fork + (1 if inverted == 'adds' else -1) * loop == 4
            - from: chest
              quote: "First: spear, upside-down crook"
              holds: first1 == 'spear' and first2 == 'crook'
            - from: chest
              quote: "Second: rake, loop, flag"
              holds: second1 == 'rake' and second2 == 'loop' and second3 == 'flag'
            - from: chest
              quote: "Third: fork, crook, upside-down flag"
              holds: third1 == 'fork' and third2 == 'crook' and third3 == 'flag'
            - from: chest
              quote: "Fourth: fork, upside-down rake"
              holds: fourth1 == 'fork' and fourth2 == 'rake'
          answer: >-
            [total % 10 for worth in [{'crook': crook, 'loop': loop, 'fork': fork, 'rake': rake, 'flag': flag, 'spear':
            spear}] for turned in [1 if inverted == 'adds' else -1] for total in [worth[first1] + turned *
            worth[first2], worth[second1] + worth[second2] + worth[second3], worth[third1] + worth[third2] + turned *
            worth[third3], worth[fourth1] + turned * worth[fourth2]]]
      - id: sky
        title: Sky wheel
        type: slices
        text: '"Set the night in its order, as it runs round every dish. Three of these never rose."'
        picture:
          src: art/twin-queens/moon-chamber/fifth.svg
          alt: "Carved on the frame: slice 5 holds a triangle with two tails, from different corners."
        symbols:
          - {id: kite, alt: A four-sided shape with one tail, art: art/twin-queens/stars/kite.svg, colour: "#d5e0f5"}
          - {id: ladle, alt: A triangle with one long tail, art: art/twin-queens/stars/ladle.svg, colour: "#d5e0f5"}
          - id: claw
            alt: A fork with three prongs, and no closed shape
            art: art/twin-queens/stars/claw.svg
            colour: "#d5e0f5"
          - {id: snake, alt: "One zigzag line, with no branches", art: art/twin-queens/stars/snake.svg, colour: "#d5e0f5"}
          - id: fish
            alt: A triangle with two tails, from the same corner
            art: art/twin-queens/stars/fish.svg
            colour: "#d5e0f5"
          - {id: bow, alt: Two triangles that share a star, art: art/twin-queens/stars/bow.svg, colour: "#d5e0f5"}
          - id: bull
            alt: A triangle with two tails, from different corners
            art: art/twin-queens/stars/bull.svg
            colour: "#d5e0f5"
          - id: hut
            alt: A triangle and a four-sided shape that share a side
            art: art/twin-queens/stars/hut.svg
            colour: "#d5e0f5"
          - id: tree
            alt: A fork with a long stem, and no closed shape
            art: art/twin-queens/stars/tree.svg
            colour: "#d5e0f5"
        answer: bow tree kite snake bull ladle
        nearMisses:
          ladle tree kite snake bull bow: >-
            Four slices flicker, and two stay dark. The ring runs clockwise, whichever way up you hold it.
        then:
          give: family
          say: >-
            The wheel turns once, all by itself, and a roll of painted linen drops from the hub. A gem wakes on the
            coffin.
        explanation: >-
          Each piece shows two neighbours, and those that lie rim down read from right to left. The broken dish joins
          two of the pairs, and the frame fixes slice 5. The other three patterns are on no piece.
        proof:
          # Only the six patterns that are painted. The other three leave a lone player more settings still.
          unknowns: {sky: {order: [bow, tree, kite, snake, bull, ladle]}}
          facts:
            - from: pieces
              quote: >-
                gold rim along its top edge, with a catapult with a long handle on the left and a kite on a short string
                on the right
              holds: "(position(sky, 'tree') + 1) % 6 == position(sky, 'kite')"
            - from: pieces
              quote: >-
                gold rim along its bottom edge and its stars upside down, with a bull's face with two horns on the left
                and a letter W on the right
              holds: "(position(sky, 'snake') + 1) % 6 == position(sky, 'bull')"
            - from: pieces
              quote: >-
                gold rim along its bottom edge and its stars upside down, with a bow tie on the left and a ladle with a
                three-cornered bowl and a long handle on the right
              holds: "(position(sky, 'ladle') + 1) % 6 == position(sky, 'bow')"
            - from: shard
              quote: >-
                gold rim along its top edge, with a four-sided shape with one tail on the left and one zigzag line, with
                no branches on the right
              holds: "(position(sky, 'kite') + 1) % 6 == position(sky, 'snake')"
            - {from: sky, quote: "slice 5 holds a triangle with two tails, from different corners", holds: "sky[4] == 'bull'"}
          answer: sky
      - id: coffin
        title: Stone coffin
        type: tiles
        columns: 3
        text: '"Lay each of us as the dead should lie."'
        symbols:
          - {id: flb, alt: "Three-pronged head pointing right, arm reaching up, flat foot", art: art/twin-queens/sleepers/flb.svg}
          - {id: crt, alt: "Bowl head pointing left, arm reaching up, wedge foot", art: art/twin-queens/sleepers/crt.svg}
          - {id: dlt, alt: "Lozenge head pointing up, arm reaching left, wedge foot", art: art/twin-queens/sleepers/dlt.svg}
          - {id: rrb, alt: "Hoop head pointing down, arm reaching left, flat foot", art: art/twin-queens/sleepers/rrb.svg}
          - {id: clt, alt: "Bowl head pointing down, arm reaching right, wedge foot", art: art/twin-queens/sleepers/clt.svg}
          - {id: drb, alt: "Lozenge head pointing up, arm reaching right, flat foot", art: art/twin-queens/sleepers/drb.svg}
        answer: "1 1 1 1 3 3"
        then: {set: b_done, say: "The lid lifts by a finger's width. Deep in the wall, a counterweight begins to fall."}
        explanation: >-
          Stood upright, a name with a bar foot lies head down if its arm is on the left, and head to the left if it is
          on the right. With a triangle foot, a left arm lies head to the right, and a right arm head up.
        proof:
          unknowns:
            left_bar: 0..3
            right_bar: 0..3
            left_wedge: 0..3
            right_wedge: 0..3
            kind1: [left_bar, right_bar, left_wedge, right_wedge]
            kind2: [left_bar, right_bar, left_wedge, right_wedge]
            kind3: [left_bar, right_bar, left_wedge, right_wedge]
            kind4: [left_bar, right_bar, left_wedge, right_wedge]
            kind5: [left_bar, right_bar, left_wedge, right_wedge]
            kind6: [left_bar, right_bar, left_wedge, right_wedge]
            start1: 0..3
            start2: 0..3
            start3: 0..3
            start4: 0..3
            start5: 0..3
            start6: 0..3
          facts:
            - {from: sleepers, quote: "Cup head pointing down, arm reaching right, bar foot", holds: left_bar == 2}
            - {from: sleepers, quote: "Trident head pointing left, arm reaching up, bar foot", holds: right_bar == 3}
            - {from: sleepers, quote: "Ring head pointing right, arm reaching up, triangle foot", holds: left_wedge == 1}
            - {from: sleepers, quote: "Diamond head pointing up, arm reaching right, triangle foot", holds: right_wedge == 0}
            - from: coffin
              quote: three-pronged head pointing right, arm reaching up, flat foot
              holds: kind1 == 'left_bar' and start1 == 1
            - from: coffin
              quote: bowl head pointing left, arm reaching up, wedge foot
              holds: kind2 == 'right_wedge' and start2 == 3
            - from: coffin
              quote: lozenge head pointing up, arm reaching left, wedge foot
              holds: kind3 == 'left_wedge' and start3 == 0
            - from: coffin
              quote: hoop head pointing down, arm reaching left, flat foot
              holds: kind4 == 'right_bar' and start4 == 2
            - from: coffin
              quote: bowl head pointing down, arm reaching right, wedge foot
              holds: kind5 == 'left_wedge' and start5 == 2
            - from: coffin
              quote: lozenge head pointing up, arm reaching right, flat foot
              holds: kind6 == 'right_bar' and start6 == 0
          answer: >-
            [({'left_bar': left_bar, 'right_bar': right_bar, 'left_wedge': left_wedge, 'right_wedge': right_wedge}[kind]
            - start) % 4 for kind, start in [[kind1, start1], [kind2, start2], [kind3, start3], [kind4, start4], [kind5,
            start5], [kind6, start6]]]

    beats:
      - id: chest
        title: Open the tribute chest
        lock: chest
        hints:
          - >-
            Start by describing the standing stone. The signs on the chest are numbers, and nothing in here says what
            they are worth.
          - >-
            There are six signs, so agree on a name for each. The values in a group add up. Work them out together, one
            from another, and then what it means when a sign is upside down.
          - Set the tribute chest to 5782.
      - id: sky
        title: Set the sky
        lock: sky
        need: chest
        hints:
          - Your latest find fits nothing in here, so talk that through first. Then look at the broken dish.
          - >-
            The dish gives two neighbours. Left to right is clockwise only while the rim is at the top. Start from slice
            5, and talk your way round, a neighbour at a time. Some patterns are much alike, so count their tails
            and prongs.
          - >-
            On the sky wheel, from slice 1: two triangles that share a star; a fork with a long stem, and no closed
            shape; a four-sided shape with one tail; one zigzag line, with no branches; a triangle with two tails, from
            different corners; a triangle with one long tail.
      - id: coffin
        title: Lay the names to rest
        lock: coffin
        need: sky
        hints:
          - Your latest find fits nothing in here, so talk that through first. Then describe the six names on the coffin.
          - Turn each name upright before you say which side its arm is on. Only the arm and the foot matter.
          - "On the stone coffin, in reading order, point the heads: down, up, right, left, right, left."
      - id: bolt
        title: Throw your bolt
        need: [a_done, b_done]
        done: bolt_b
        hints: [Every lock is open. One thing is left., The bolt will slide now., Tap the door to throw your bolt.]
