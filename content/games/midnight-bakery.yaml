# Spoilers from here on. The locks go A, B, A, B, A, B, and each gives up a clue to the next.
id: midnight-bakery
engine: scene
category: escape-room
title: The Midnight Bakery
tagline: Two new starters, one bolted door, and bread due at seven.
estimatedMinutes: 15
difficulty: 1
cover: art/midnight-bakery/cover.svg
theme: {primary: "#f2b866", accent: "#8fd4c0", background: "#1f1520"}
roles:
  A: {name: Baker, blurb: "You start in the bakehouse, where it is warm."}
  B: {name: Confectioner, blurb: "You start in the shop, where it is tempting."}
intro: |-
  Mrs Bunce does not hold with interviews. She shuts her two new starters in for the night, one on each side of the same door, and goes to bed.

  You can hear each other, and that is all. Say what you see, and keep your screens to yourselves. The door opens when both bolts are thrown.
ending: |-
  The door swings open, and each of you finds that the other looks nothing like their voice.

  Mrs Bunce comes down at six in her dressing gown. She looks at the oven, the till and the tart. "The last pair were here until Thursday," she says. "Aprons are on the hook."

rooms:
  A:
    id: bakehouse
    title: Bakehouse
    intro: It is warm, and it smells of tomorrow. A green lamp shows which lock is awake. Tell each other what you can see.
    outro: Your bolt is back, and there is flour on your nose.
    exitHint: Your own locks are open. Describe the last thing that you found, and keep talking until both bolts are thrown.

    items:
      - {id: photo, name: Outing photograph, art: art/midnight-bakery/bakehouse/photo-item.svg, show: photo}
      - {id: weakness, name: Scorched card, art: art/midnight-bakery/bakehouse/weakness-item.svg, show: weakness}
      - {id: sketch, name: Birthday sketch, art: art/midnight-bakery/bakehouse/sketch-item.svg, show: sketch}

    closeups:
      - id: bench-note
        title: Floury note
        text: |-
          To my new baker.

          I am told that you are good with your hands. So is a squirrel. What I need is someone who can say what a thing looks like, at four in the morning, to a person who cannot see it.

          The locks wake one at a time. Mind the cat.

          Mrs Bunce
      - id: slate
        title: Slate
        picture:
          src: art/midnight-bakery/bakehouse/slate.svg
          alt: >-
            Two balances in chalk. First: on the left pan, a block with a notch in its base; on the right pan, a stepped
            pyramid; the right pan is lower. Second: on the left pan, an hourglass; on the right pan, a stepped pyramid;
            the left pan is lower.
        text: 'Underneath: "Size tells you nothing. Some of them are hollow."'
      - id: photo
        title: Outing photograph
        picture:
          src: art/midnight-bakery/bakehouse/photo.svg
          alt: >-
            Six people, each with a name. Pell: a woolly hat, spectacles, whiskers. Okoro: a hard round hat, bare eyes,
            whiskers. Finch: a hard round hat, spectacles, whiskers. Voss: a woolly hat, spectacles, a bare lip. Dunn: a
            hard round hat, spectacles, a bare lip. Abara: a woolly hat, bare eyes, whiskers.
        text: 'On the back: "Seaside, August. Not one of them would take off a hat."'
      - id: weakness
        title: Scorched card
        picture:
          src: art/midnight-bakery/bakehouse/weakness.svg
          alt: >-
            Headed Which ones I take. Four doodles, each with a verdict. A snail-shell curl: Always. A row of sharp
            teeth: Only on a round one. Three spots: Only if it sits just below one that I always take. A pair of
            slanting lines: Never. That is marzipan.
        text: 'It is signed "B.", and marked PRIVATE.'
      - id: sketch
        title: Birthday sketch
        picture:
          src: art/midnight-bakery/bakehouse/sketch.svg
          alt: >-
            A tart in six slices, from above, each piped with a squiggle. The slice at the lower left has a candle, and
            a fountain that falls to each side. Going on clockwise: a thread that curls over itself once; a fountain
            that falls to one side only; a single ripple with a berry on each side; a thread that curls over itself
            twice; a gap, with only crumbs.
        text: '"My sixtieth. I ate one slice before I thought to draw it."'

    scenes:
      - id: bakehouse
        title: Bakehouse
        description: A warm brick bakehouse, with a domed oven, a floury bench and a cat asleep on the job.
        art: art/midnight-bakery/bakehouse/room.svg
        props:
          - {id: bench-note, name: Floury note, at: [1, 69, 12, 17], does: {show: bench-note}}
          - {id: cat, name: Cat, at: [42, 84, 15, 16], does: "This is Crumpet, Head of Mice. He is in a meeting."}
          - {id: slate, name: Slate, at: [70, 10, 16, 18], does: {show: slate}}
          - id: cupboard
            name: Proving cupboard
            at: [12, 27, 18, 50]
            art: art/midnight-bakery/bakehouse/cupboard-awake.svg
            looks: [{when: cupboard, art: art/midnight-bakery/bakehouse/cupboard-open.svg}]
            does: [{open: cupboard}, {say: The dough is rising. Leave it in peace.}]
          - id: oven
            name: Oven
            at: [37, 29, 25, 32]
            looks:
              - {when: oven, art: art/midnight-bakery/bakehouse/oven-open.svg}
              - {when: cupboard, art: art/midnight-bakery/bakehouse/oven-awake.svg}
            does:
              - {when: not cupboard, say: Six tiles are set in its iron hatch. They will not turn until the lamp is lit.}
              - {open: oven}
              - {say: The first batch is doing nicely.}
          - id: bin
            name: Flour bin
            at: [66, 70, 29, 28]
            looks:
              - {when: bin, art: art/midnight-bakery/bakehouse/bin-open.svg}
              - {when: oven, art: art/midnight-bakery/bakehouse/bin-awake.svg}
            does:
              - {when: not oven, say: Five drums hold the lid down. They will not roll until the lamp is lit.}
              - {open: bin}
              - {say: "Flour, all the way down."}
          - id: bakehouse-door
            name: Door
            at: [69, 30, 18, 40]
            looks: [{when: bolt_a, art: art/midnight-bakery/bakehouse/bolt-thrown.svg}]
            does:
              - {when: bolt_a, say: Your bolt is thrown.}
              - {when: [a_done, b_done], set: bolt_a, say: The bolt slides back as if it had been buttered. It has.}
              - {say: 'The bolt will not budge. A card on it says: "Not until ALL the jobs are done."'}

    locks:
      - id: cupboard
        title: Proving cupboard
        type: keypad
        text: 'Scratched above the keys: "Earliest first."'
        symbols:
          - {id: "1", alt: An arch with a dot inside it, art: art/midnight-bakery/cuts/1.svg}
          - {id: "2", alt: Three cuts that meet at the bottom, art: art/midnight-bakery/cuts/2.svg}
          - {id: "3", alt: A zigzag above a bar, art: art/midnight-bakery/cuts/3.svg}
          - {id: "4", alt: An S with a dot on each side, art: art/midnight-bakery/cuts/4.svg}
          - {id: "5", alt: An arch with a dot above it, art: art/midnight-bakery/cuts/5.svg}
          - {id: "6", alt: Three cuts that meet at the top, art: art/midnight-bakery/cuts/6.svg}
          - {id: "7", alt: "An S with one dot, on its right", art: art/midnight-bakery/cuts/7.svg}
          - {id: "8", alt: A zigzag below a bar, art: art/midnight-bakery/cuts/8.svg}
          - {id: "9", alt: A U with a dot inside it, art: art/midnight-bakery/cuts/9.svg}
        answer: "6 8 4 5"
        nearMisses: {"4 6 5 8": "The right four keys. But which was earliest?"}
        then: {give: photo, say: "The cupboard sighs open, and a photograph slides out. A lamp wakes on the oven."}
        explanation: >-
          The four loaves on the bread rack match four keys. Their tickets give the order: 4:15, 4:45, 5:30, 6:00.
        proof:
          unknowns:
            keys: {order: [archin, fanup, zigover, snake2, archtop, fandown, snake1, zigunder, cup]}
            at530: [archin, fanup, zigover, snake2, archtop, fandown, snake1, zigunder, cup]
            at415: [archin, fanup, zigover, snake2, archtop, fandown, snake1, zigunder, cup]
            at600: [archin, fanup, zigover, snake2, archtop, fandown, snake1, zigunder, cup]
            at445: [archin, fanup, zigover, snake2, archtop, fandown, snake1, zigunder, cup]
          facts:
            - {from: cupboard, quote: An arch with a dot inside it, holds: "keys[0] == 'archin'"}
            - {from: cupboard, quote: Three cuts that meet at the bottom, holds: "keys[1] == 'fanup'"}
            - {from: cupboard, quote: A zigzag above a bar, holds: "keys[2] == 'zigover'"}
            - {from: cupboard, quote: An S with a dot on each side, holds: "keys[3] == 'snake2'"}
            - {from: cupboard, quote: An arch with a dot above it, holds: "keys[4] == 'archtop'"}
            - {from: cupboard, quote: Three cuts that meet at the top, holds: "keys[5] == 'fandown'"}
            - {from: cupboard, quote: "An S with one dot, on its right", holds: "keys[6] == 'snake1'"}
            - {from: cupboard, quote: A zigzag below a bar, holds: "keys[7] == 'zigunder'"}
            - {from: cupboard, quote: A U with a dot inside it, holds: "keys[8] == 'cup'"}
            - {from: rack, quote: "Ticket 5:30: like a winding river between two stones", holds: at530 == 'snake2'}
            - {from: rack, quote: "Ticket 4:15: like a bird's footprint with its toes pointing down", holds: at415 == 'fandown'}
            - {from: rack, quote: "Ticket 6:00: like a hill with the sun over it", holds: at600 == 'archtop'}
            - {from: rack, quote: "Ticket 4:45: like two peaks with a flat cloud over them", holds: at445 == 'zigunder'}
          answer: "[position(keys, cut) + 1 for cut in [at415, at445, at530, at600]]"
      - id: oven
        title: Oven
        type: tiles
        text: 'Six blue tiles, each on a pivot. Cast in the iron: "Right way up, please."'
        columns: 3
        symbols:
          - {id: wishbone, alt: "A ball on a forked stalk, with the ball at the top", art: art/midnight-bakery/tiles/wishbone.svg}
          - {id: stool, alt: "A dome on two legs, with the dome on the right", art: art/midnight-bakery/tiles/stool.svg}
          - id: seal
            alt: A triangle with a ring on its tip, with the ring at the bottom
            art: art/midnight-bakery/tiles/seal.svg
          - {id: crook, alt: "A ball on a hooked stalk, with the ball on the left", art: art/midnight-bakery/tiles/crook.svg}
          - id: bell
            alt: A triangle with a ring on its flat side, with the ring at the bottom
            art: art/midnight-bakery/tiles/bell.svg
          - {id: jelly, alt: "A dome with a wavy tail, with the dome at the top", art: art/midnight-bakery/tiles/jelly.svg}
        answer: "1 3 1 2 1 2"
        then: {give: weakness, say: "The hatch swings wide, and a scorched card flutters down. A lamp wakes on the flour bin."}
        explanation: The tea towel shows the same six figures in another order, each the right way up.
        proof:
          unknowns:
            wishbone_is: 0..3
            wishbone_due: 0..3
            stool_is: 0..3
            stool_due: 0..3
            seal_is: 0..3
            seal_due: 0..3
            crook_is: 0..3
            crook_due: 0..3
            bell_is: 0..3
            bell_due: 0..3
            jelly_is: 0..3
            jelly_due: 0..3
          facts:
            - {from: oven, quote: "A ball on a forked stalk, with the ball at the top", holds: wishbone_is == 0}
            - {from: oven, quote: "A dome on two legs, with the dome on the right", holds: stool_is == 1}
            - {from: oven, quote: "A triangle with a ring on its tip, with the ring at the bottom", holds: seal_is == 2}
            - {from: oven, quote: "A ball on a hooked stalk, with the ball on the left", holds: crook_is == 3}
            - {from: oven, quote: "A triangle with a ring on its flat side, with the ring at the bottom", holds: bell_is == 2}
            - {from: oven, quote: "A dome with a wavy tail, with the dome at the top", holds: jelly_is == 0}
            - {from: towel, quote: "a wishbone with a knob on its stem, the knob on the right", holds: wishbone_due == 1}
            - {from: towel, quote: "a toadstool with two stalks, the cap at the top", holds: stool_due == 0}
            - {from: towel, quote: "a tent that balances a hoop on its peak, the hoop on the left", holds: seal_due == 3}
            - from: towel
              quote: a walking stick with a knob on its straight end, the knob on the right
              holds: crook_due == 1
            - {from: towel, quote: "a tent with a hoop stuck to its floor, the hoop on the left", holds: bell_due == 3}
            - {from: towel, quote: "a jellyfish with one tentacle, the cap at the bottom", holds: jelly_due == 2}
          answer: >-
            [(wishbone_due - wishbone_is) % 4, (stool_due - stool_is) % 4, (seal_due - seal_is) % 4, (crook_due -
            crook_is) % 4, (bell_due - bell_is) % 4, (jelly_due - jelly_is) % 4]
      - id: bin
        title: Flour bin
        type: wheels
        text: >-
          Burnt into the lid: "I own five weights, whatever the drums may say. Lightest on the left, heaviest on the
          right."
        symbols:
          - {id: waist, alt: An hourglass, art: art/midnight-bakery/weights/waist.svg}
          - {id: barrel, alt: "A barrel, widest in the middle", art: art/midnight-bakery/weights/barrel.svg}
          - {id: steps, alt: A stepped pyramid, art: art/midnight-bakery/weights/steps.svg}
          - {id: top, alt: "A stepped pyramid, upside down", art: art/midnight-bakery/weights/top.svg}
          - {id: upstairs, alt: Stairs that climb to the right, art: art/midnight-bakery/weights/upstairs.svg}
          - {id: downstairs, alt: Stairs that climb to the left, art: art/midnight-bakery/weights/downstairs.svg}
          - {id: notch, alt: A block with a notch in its top, art: art/midnight-bakery/weights/notch.svg}
          - {id: jaws, alt: A block with a notch in its right side, art: art/midnight-bakery/weights/jaws.svg}
          - {id: bridge, alt: A block with a notch in its base, art: art/midnight-bakery/weights/bridge.svg}
          - {id: clamp, alt: A block with a notch in its left side, art: art/midnight-bakery/weights/clamp.svg}
          - {id: dome, alt: A dome on its flat side, art: art/midnight-bakery/weights/dome.svg}
          - {id: basin, alt: "A dome, upside down", art: art/midnight-bakery/weights/basin.svg}
        answer: downstairs bridge steps waist clamp
        nearMisses:
          clamp waist steps bridge downstairs: A perfect chain, but back to front. The heavier pan is the one that sinks.
        then: {give: sketch, set: a_done, say: "The lid lifts in a white cloud. When it clears, you are holding a sketch."}
        explanation: >-
          The slate puts three weights in order. The paper bag adds a lighter one and a heavier one, which makes a chain
          of five.
        proof:
          # Only the five shapes that are weighed. The other seven leave a lone player more settings still.
          unknowns: {row: {order: [waist, steps, downstairs, bridge, clamp]}}
          facts:
            - from: slate
              quote: >-
                on the left pan, a block with a notch in its base; on the right pan, a stepped pyramid; the right pan is
                lower
              holds: position(row, 'bridge') < position(row, 'steps')
            - from: slate
              quote: >-
                on the left pan, an hourglass; on the right pan, a stepped pyramid; the left pan is lower
              holds: position(row, 'steps') < position(row, 'waist')
            - from: bag
              quote: >-
                on the left pan, a square with a bite out of its left edge; on the right pan, a block pinched in at the
                waist; the left pan is lower
              holds: position(row, 'waist') < position(row, 'clamp')
            - from: bag
              quote: >-
                on the left pan, a flight of three steps, tallest on the left; on the right pan, a square with a doorway
                through the bottom; the right pan is lower
              holds: position(row, 'downstairs') < position(row, 'bridge')
          answer: row

    beats:
      - id: cupboard
        title: Open the proving cupboard
        lock: cupboard
        hints:
          - Nothing in here says which keys to press. Tell each other about everything you can see.
          - >-
            The keys are much alike, so describe each cut exactly: where the dots are, and which way up. You need four,
            in order of time.
          - >-
            On the proving cupboard, press: three cuts that meet at the top; a zigzag below a bar; an s with a dot on
            each side; an arch with a dot above it.
      - id: oven
        title: Open the oven
        lock: oven
        need: cupboard
        hints:
          - Your latest find fits nothing in here, so talk that through first. Then describe the oven tiles.
          - >-
            The tiles come in lookalike pairs. Agree on a name for each, and then ask which way it should point. Its
            place does not matter.
          - >-
            On the oven, in reading order, put: the ball on the right; the dome at the top; the ring on the left; the
            ball on the right; the ring on the left; the dome at the bottom.
      - id: bin
        title: Open the flour bin
        lock: bin
        need: oven
        hints:
          - Your latest find fits nothing in here, so talk that through first. Then look at the slate.
          - >-
            The lower pan holds the heavier weight. The slate settles only three weights, so talk until five are in one
            chain. Many shapes have a twin, so say which way each one faces.
          - >-
            Set the flour bin to: stairs that climb to the left; a block with a notch in its base; a stepped pyramid; an
            hourglass; a block with a notch in its left side.
      - id: bolt
        title: Throw your bolt
        need: [a_done, b_done]
        done: bolt_a
        hints: [Every lock is open. One thing is left., The bolt will slide now., Tap the door to throw your bolt.]

  B:
    id: shop
    title: Shop
    intro: >-
      The harbour is asleep, and everything in here is edible. A green lamp shows which lock is awake. Tell each other
      what you can see.
    outro: Your bolt is back, and you have only eaten one.
    exitHint: Your own locks are open. Describe the last thing that you found, and keep talking until both bolts are thrown.

    items:
      - {id: towel, name: Tea towel, art: art/midnight-bakery/shop/towel-item.svg, show: towel}
      - {id: bag, name: Paper bag, art: art/midnight-bakery/shop/bag-item.svg, show: bag}

    closeups:
      - id: table-note
        title: Note by the teapot
        text: |-
          To my new confectioner.

          Customers never know what anything is called. They say "the one with the squiggle". You must learn to ask which squiggle, and which way up.

          The locks wake one at a time. I have counted the buns.

          Mrs Bunce
      - id: rack
        title: Bread rack
        picture:
          src: art/midnight-bakery/shop/rack.svg
          alt: >-
            Four round loaves, each slashed with a pattern, and ticketed. Ticket 5:30: like a winding river between two
            stones. Ticket 4:15: like a bird's footprint with its toes pointing down. Ticket 6:00: like a hill with the
            sun over it. Ticket 4:45: like two peaks with a flat cloud over them.
        text: Each ticket gives the time when the loaf was baked this morning.
      - id: orders
        title: Standing orders
        text: |-
          Pell: one croissant, and a complaint.
          Okoro: one baguette.
          Finch: nothing until the bill is paid.
          Voss: one pretzel, no salt.
          Dunn: one doughnut, "for a friend".
          Abara: one cupcake.
      - id: towel
        title: Tea towel
        picture:
          src: art/midnight-bakery/shop/towel.svg
          alt: >-
            Under the words A Present from Delft are six blue figures: a tent with a hoop stuck to its floor, the hoop
            on the left; a walking stick with a knob on its straight end, the knob on the right; a toadstool with two
            stalks, the cap at the top; a jellyfish with one tentacle, the cap at the bottom; a wishbone with a knob on
            its stem, the knob on the right; a tent that balances a hoop on its peak, the hoop on the left.
        text: 'A laundry tag says: "Every one of these is the right way up. I will not be argued with."'
      - id: bag
        title: Paper bag
        picture:
          src: art/midnight-bakery/shop/bag.svg
          alt: >-
            Two pairs of scales in pencil. First: on the left pan, a square with a bite out of its left edge; on the
            right pan, a block pinched in at the waist; the left pan is lower. Second: on the left pan, a flight of
            three steps, tallest on the left; on the right pan, a square with a doorway through the bottom; the right
            pan is lower.
        text: Someone has been doodling in the slack hour after lunch.

    scenes:
      - id: shop
        title: Shop
        description: A mint-green cake shop by moonlight, with a chequered floor and a long marble counter.
        art: art/midnight-bakery/shop/room.svg
        props:
          - {id: table-note, name: Note by the teapot, at: [5, 70, 19, 18], does: {show: table-note}}
          - {id: window, name: Window, at: [62, 13, 23, 33], does: Not a soul on the quay. The queue starts at seven.}
          - {id: rack, name: Bread rack, at: [34, 16, 23, 36], does: {show: rack}}
          - {id: orders, name: Standing orders, at: [15, 10, 15, 18], does: {show: orders}}
          - id: till
            name: Till
            at: [34, 53, 18, 21]
            art: art/midnight-bakery/shop/till-awake.svg
            looks: [{when: till, art: art/midnight-bakery/shop/till-open.svg}]
            does: [{open: till}, {say: The drawer holds a float of four buttons and a peppermint.}]
          - id: chocolates
            name: Chocolate box
            at: [56, 52, 17, 22]
            looks:
              - {when: chocolates, art: art/midnight-bakery/shop/chocolates-open.svg}
              - {when: till, art: art/midnight-bakery/shop/chocolates-awake.svg}
            does:
              - {when: not till, say: "Twelve chocolates, each on a tiny switch. Nothing clicks until the lamp is lit."}
              - {open: chocolates}
              - {say: Only the ones that nobody likes are left.}
          - id: cake
            name: Cake stand
            at: [77, 49, 18, 25]
            looks:
              - {when: cake, art: art/midnight-bakery/shop/cake-open.svg}
              - {when: chocolates, art: art/midnight-bakery/shop/cake-awake.svg}
            does:
              - {when: not chocolates, say: A bare tart waits under the glass. The stand will not turn until the lamp is lit.}
              - {open: cake}
              - {say: The candle has lit itself. You decide not to ask.}
          - id: shop-door
            name: Door
            at: [13, 30, 18, 39]
            looks: [{when: bolt_b, art: art/midnight-bakery/shop/bolt-thrown.svg}]
            does:
              - {when: bolt_b, say: Your bolt is thrown.}
              - {when: [a_done, b_done], set: bolt_b, say: The bolt slides back as if it had been buttered. It has.}
              - {say: 'The bolt will not budge. A card on it says: "Not until ALL the jobs are done."'}

    locks:
      - id: till
        title: Till
        type: wiring
        text: 'A brass plate: "Know your regulars. Give each the usual."'
        labels:
          - {id: bowler-glasses, alt: "A bowler hat, glasses and no moustache", art: art/midnight-bakery/faces/bowler-glasses.svg}
          - id: bobble-moustache
            alt: A bobble hat, no glasses and a moustache
            art: art/midnight-bakery/faces/bobble-moustache.svg
          - id: bowler-moustache
            alt: A bowler hat, no glasses and a moustache
            art: art/midnight-bakery/faces/bowler-moustache.svg
          - id: bobble-glasses-moustache
            alt: A bobble hat, glasses and a moustache
            art: art/midnight-bakery/faces/bobble-glasses-moustache.svg
          - {id: bobble-glasses, alt: "A bobble hat, glasses and no moustache", art: art/midnight-bakery/faces/bobble-glasses.svg}
        symbols:
          - {id: pretzel, alt: Pretzel, art: art/midnight-bakery/bakes/pretzel.svg}
          - {id: croissant, alt: Croissant, art: art/midnight-bakery/bakes/croissant.svg}
          - {id: doughnut, alt: Doughnut, art: art/midnight-bakery/bakes/doughnut.svg}
          - {id: cupcake, alt: Cupcake, art: art/midnight-bakery/bakes/cupcake.svg}
          - {id: baguette, alt: Baguette, art: art/midnight-bakery/bakes/baguette.svg}
        answer: doughnut cupcake baguette croissant pretzel
        then: {give: towel, say: "Ting! The drawer shoots out, with a tea towel folded in it. A lamp wakes on the chocolate box."}
        explanation: The photograph puts a name to each face on the till, and the standing orders say what each name buys.
        proof:
          unknowns:
            faces: {order: [bowler-glasses, bobble-moustache, bowler-moustache, bobble-glasses-moustache, bobble-glasses]}
            bakes: {order: [pretzel, croissant, doughnut, cupcake, baguette]}
          facts:
            - {from: photo, quote: "Pell: a woolly hat, spectacles, whiskers", holds: "faces[0] == 'bobble-glasses-moustache'"}
            - {from: photo, quote: "Okoro: a hard round hat, bare eyes, whiskers", holds: "faces[1] == 'bowler-moustache'"}
            - {from: photo, quote: "Voss: a woolly hat, spectacles, a bare lip", holds: "faces[2] == 'bobble-glasses'"}
            - {from: photo, quote: "Dunn: a hard round hat, spectacles, a bare lip", holds: "faces[3] == 'bowler-glasses'"}
            - {from: photo, quote: "Abara: a woolly hat, bare eyes, whiskers", holds: "faces[4] == 'bobble-moustache'"}
            - {from: orders, quote: "Pell: one croissant", holds: "bakes[0] == 'croissant'"}
            - {from: orders, quote: "Okoro: one baguette", holds: "bakes[1] == 'baguette'"}
            - {from: orders, quote: "Voss: one pretzel", holds: "bakes[2] == 'pretzel'"}
            - {from: orders, quote: "Dunn: one doughnut", holds: "bakes[3] == 'doughnut'"}
            - {from: orders, quote: "Abara: one cupcake", holds: "bakes[4] == 'cupcake'"}
          answer: >-
            [bakes[position(faces, face)] for face in ['bowler-glasses', 'bobble-moustache', 'bowler-moustache',
            'bobble-glasses-moustache', 'bobble-glasses']]
      - id: chocolates
        title: Chocolate box
        type: grid
        text: 'The gift tag says: "Press every one that Mrs Bunce would take, and no others."'
        labels:
          - {id: square-zigzag, alt: "Square, with a zigzag", art: art/midnight-bakery/chocolates/square-zigzag.svg}
          - {id: square-swirl, alt: "Square, with a spiral", art: art/midnight-bakery/chocolates/square-swirl.svg}
          - {id: round-dots, alt: "Round, with three dots", art: art/midnight-bakery/chocolates/round-dots.svg}
          - {id: round-zigzag, alt: "Round, with a zigzag", art: art/midnight-bakery/chocolates/round-zigzag.svg}
          - {id: round-stripes, alt: "Round, with two stripes", art: art/midnight-bakery/chocolates/round-stripes.svg}
          - {id: square-dots, alt: "Square, with three dots", art: art/midnight-bakery/chocolates/square-dots.svg}
          - {id: square-swirl, alt: "Square, with a spiral", art: art/midnight-bakery/chocolates/square-swirl.svg}
          - {id: square-zigzag, alt: "Square, with a zigzag", art: art/midnight-bakery/chocolates/square-zigzag.svg}
          - {id: round-zigzag, alt: "Round, with a zigzag", art: art/midnight-bakery/chocolates/round-zigzag.svg}
          - {id: round-dots, alt: "Round, with three dots", art: art/midnight-bakery/chocolates/round-dots.svg}
          - {id: round-dots, alt: "Round, with three dots", art: art/midnight-bakery/chocolates/round-dots.svg}
          - {id: square-stripes, alt: "Square, with two stripes", art: art/midnight-bakery/chocolates/square-stripes.svg}
        answer: ".x.x .xx. x.x."
        then: {give: bag, say: "The tray lifts. Under it is a paper bag, covered in doodles. A lamp wakes on the cake stand."}
        explanation: >-
          The scorched card takes every spiral, a zigzag only on a round chocolate, and three dots only just below a
          spiral.
        proof:
          unknowns:
            swirl: [always, never, round, square, below]
            zigzag: [always, never, round, square, below]
            dots: [always, never, round, square, below]
            stripes: [always, never, round, square, below]
            top1: [swirl, zigzag, dots, stripes]
            top2: [swirl, zigzag, dots, stripes]
            top3: [swirl, zigzag, dots, stripes]
            top4: [swirl, zigzag, dots, stripes]
            top5: [swirl, zigzag, dots, stripes]
            top6: [swirl, zigzag, dots, stripes]
            top7: [swirl, zigzag, dots, stripes]
            top8: [swirl, zigzag, dots, stripes]
            top9: [swirl, zigzag, dots, stripes]
            top10: [swirl, zigzag, dots, stripes]
            top11: [swirl, zigzag, dots, stripes]
            top12: [swirl, zigzag, dots, stripes]
            shape1: [round, square]
            shape2: [round, square]
            shape3: [round, square]
            shape4: [round, square]
            shape5: [round, square]
            shape6: [round, square]
            shape7: [round, square]
            shape8: [round, square]
            shape9: [round, square]
            shape10: [round, square]
            shape11: [round, square]
            shape12: [round, square]
          facts:
            - {from: weakness, quote: "A snail-shell curl: Always.", holds: swirl == 'always'}
            - {from: weakness, quote: "A row of sharp teeth: Only on a round one.", holds: zigzag == 'round'}
            - {from: weakness, quote: "Three spots: Only if it sits just below", holds: dots == 'below'}
            - {from: weakness, quote: "A pair of slanting lines: Never. That is marzipan.", holds: stripes == 'never'}
            - {from: chocolates, quote: "Square, with a zigzag", holds: shape1 == 'square' and top1 == 'zigzag'}
            - {from: chocolates, quote: "Square, with a spiral", holds: shape2 == 'square' and top2 == 'swirl'}
            - {from: chocolates, quote: "Round, with three dots", holds: shape3 == 'round' and top3 == 'dots'}
            - {from: chocolates, quote: "Round, with a zigzag", holds: shape4 == 'round' and top4 == 'zigzag'}
            - {from: chocolates, quote: "Round, with two stripes", holds: shape5 == 'round' and top5 == 'stripes'}
            - {from: chocolates, quote: "Square, with three dots", holds: shape6 == 'square' and top6 == 'dots'}
            - {from: chocolates, quote: "Square, with a spiral", holds: shape7 == 'square' and top7 == 'swirl'}
            - {from: chocolates, quote: "Square, with a zigzag", holds: shape8 == 'square' and top8 == 'zigzag'}
            - {from: chocolates, quote: "Round, with a zigzag", holds: shape9 == 'round' and top9 == 'zigzag'}
            - {from: chocolates, quote: "Round, with three dots", holds: shape10 == 'round' and top10 == 'dots'}
            - {from: chocolates, quote: "Round, with three dots", holds: shape11 == 'round' and top11 == 'dots'}
            - {from: chocolates, quote: "Square, with two stripes", holds: shape12 == 'square' and top12 == 'stripes'}
          answer: >-
            ['x' if rule[tops[i]] in ['always', shapes[i]] or (rule[tops[i]] == 'below' and i > 3 and rule[tops[i - 4]]
            == 'always') else '.' for rule in [{'swirl': swirl, 'zigzag': zigzag, 'dots': dots, 'stripes': stripes}] for
            tops in [[top1, top2, top3, top4, top5, top6, top7, top8, top9, top10, top11, top12]] for shapes in
            [[shape1, shape2, shape3, shape4, shape5, shape6, shape7, shape8, shape9, shape10, shape11, shape12]] for i
            in range(12)]
      - id: cake
        title: Cake stand
        type: slices
        text: >-
          One candle stands at the slice on the right. A card leans on the glass: "Just as it was on my birthday. No two
          slices alike."
        labels:
          - {id: plain, alt: A plain slice, art: art/midnight-bakery/piping/plain.svg}
          - {id: candle, alt: The slice with the candle, art: art/midnight-bakery/piping/candle.svg}
          - {id: plain, alt: A plain slice, art: art/midnight-bakery/piping/plain.svg}
          - {id: plain, alt: A plain slice, art: art/midnight-bakery/piping/plain.svg}
          - {id: plain, alt: A plain slice, art: art/midnight-bakery/piping/plain.svg}
          - {id: plain, alt: A plain slice, art: art/midnight-bakery/piping/plain.svg}
        symbols:
          - {id: loop, alt: A line with one loop, art: art/midnight-bakery/piping/loop.svg, colour: "#fbe3c0"}
          - {id: waves, alt: Two waves, art: art/midnight-bakery/piping/waves.svg, colour: "#fbe3c0"}
          - {id: horns, alt: A stem that curls both ways, art: art/midnight-bakery/piping/horns.svg, colour: "#fbe3c0"}
          - {id: loops, alt: A line with two loops, art: art/midnight-bakery/piping/loops.svg, colour: "#fbe3c0"}
          - {id: wave, alt: One wave between two dots, art: art/midnight-bakery/piping/wave.svg, colour: "#fbe3c0"}
          - {id: fern, alt: A stem that curls one way, art: art/midnight-bakery/piping/fern.svg, colour: "#fbe3c0"}
        answer: waves horns loop fern wave loops
        nearMisses: {wave loops waves horns loop fern: "The right ring of piping, but turned. Where is the candle?"}
        then: {set: b_done, say: "The candle lights, and something heavy shifts inside the door."}
        explanation: >-
          The birthday sketch gives five slices, clockwise from the candle. No two are alike, so the eaten slice had the
          two waves.
        proof:
          unknowns:
            candle: 0..5
            slice0: [loop, waves, horns, loops, wave, fern]
            slice1: [loop, waves, horns, loops, wave, fern]
            slice2: [loop, waves, horns, loops, wave, fern]
            slice3: [loop, waves, horns, loops, wave, fern]
            slice4: [loop, waves, horns, loops, wave, fern]
            slice5: [loop, waves, horns, loops, wave, fern]
          facts:
            - {from: cake, quote: A plain slice; The slice with the candle; A plain slice, holds: candle == 1}
            - {from: cake, quote: No two slices alike, holds: "distinct(slice0, slice1, slice2, slice3, slice4, slice5)"}
            - {from: sketch, quote: a fountain that falls to each side, holds: slice0 == 'horns'}
            - {from: sketch, quote: a thread that curls over itself once, holds: slice1 == 'loop'}
            - {from: sketch, quote: a fountain that falls to one side only, holds: slice2 == 'fern'}
            - {from: sketch, quote: a single ripple with a berry on each side, holds: slice3 == 'wave'}
            - {from: sketch, quote: a thread that curls over itself twice, holds: slice4 == 'loops'}
          answer: "[[slice0, slice1, slice2, slice3, slice4, slice5][(i - candle) % 6] for i in range(6)]"

    beats:
      - id: till
        title: Open the till
        lock: till
        hints:
          - Start by describing the bread rack. Come back to the till once you can put names to faces.
          - >-
            The standing orders say what each name buys. Describe each face by its hat, its eyes and its lip, and ask
            who it is.
          - "On the till, join the faces, from the top, to: doughnut, cupcake, baguette, croissant, pretzel."
      - id: chocolates
        title: Open the chocolate box
        lock: chocolates
        need: till
        hints:
          - Your latest find fits nothing in here, so talk that through first. Then describe the chocolates.
          - "Go through the chocolates one by one. Say the topping, the shape and what lies just above, and ask: yes or no?"
          - >-
            In the chocolate box, press the second and fourth in the top row, the second and third in the middle row,
            and the first and third in the bottom row.
      - id: cake
        title: Decorate the tart
        lock: cake
        need: chocolates
        hints:
          - Your latest find fits nothing in here, so talk that through first. Then describe the cake stand.
          - >-
            Start at the candle, and work round clockwise together. If one slice stays a mystery, it takes the piping
            that is left over.
          - >-
            On the cake stand, clockwise from the top: two waves; a stem that curls both ways; a line with one loop; a
            stem that curls one way; one wave between two dots; a line with two loops.
      - id: bolt
        title: Throw your bolt
        need: [a_done, b_done]
        done: bolt_b
        hints: [Every lock is open. One thing is left., The bolt will slide now., Tap the door to throw your bolt.]
