# Spoilers from here on. The locks go A, B, A, B, A, B, and each gives up a clue to the next.
id: ghost-light
engine: scene
category: escape-room
title: The Ghost Light
tagline: The theatre is shut, and its leading man has been dead for ninety years. He would like one more run-through.
estimatedMinutes: 20
difficulty: 3
cover: art/ghost-light/cover.svg
theme: {primary: "#f2c572", accent: "#9fdcf5", background: "#1a1226"}
roles:
  A: {name: Understudy, blurb: "You start in the dressing room, among the greasepaint."}
  B: {name: Stagehand, blurb: "You start in the wings, in the half dark."}
intro: |-
  You were the last two in the Alhambra when the lights went down. Now one door stands between you, bolted on both sides, and a beautifully trained voice is clearing its throat in the rafters.

  You can hear each other, and that is all. Say what you see, and keep your screens to yourselves. The door opens when both bolts are thrown.
ending: |-
  The door opens. On the empty stage, a patch of cold air takes eleven curtain calls.

  "Ragged in the middle," it says at last, "but you listened to each other, which is more than I ever did. Leave the light on as you go."

rooms:
  A:
    id: dressing-room
    title: Dressing room
    intro: It smells of greasepaint and lilies. A green lamp shows which lock is awake. Tell each other what you can see.
    outro: Your bolt is back. Somewhere, one pair of hands is clapping.
    exitHint: Your own locks are open. Describe the last thing that you found, and keep talking until both bolts are thrown.

    items:
      - {id: steps, name: Dance card, art: art/ghost-light/dressing-room/steps-item.svg, show: steps}
      - {id: upper, name: Rolled drawing, art: art/ghost-light/dressing-room/upper-item.svg, show: upper}
      - {id: script, name: Last page, art: art/ghost-light/dressing-room/script-item.svg, show: script}

    closeups:
      - id: card
        title: Note on the stool
        text: |-
          Darlings!

          Do not scream. I am Aubrey Vane, and I died here in 1931, in the second act, to the best notices of my career.

          I shall let you go when you have run my last show. The locks wake one at a time. Speak up, and never assume that your left is anybody else's.
      - id: bottles
        title: Scent bottles
        picture:
          src: art/ghost-light/dressing-room/bottles.svg
          alt: >-
            Five bottles of one size, with different stoppers. From the left: a bead with three antennae, filled to the
            fourth mark; a steeple struck through twice, filled to the lowest mark; a bead with a pair of antennae,
            filled to the third mark; a steeple struck through once, full to the top mark; a ring struck through once,
            filled to the second mark.
        text: You tap them with a hairpin, and each rings. The fuller the bottle, the lower its note.
      - id: brass
        title: Brass stencil
        picture:
          src: art/ghost-light/dressing-room/stencil.svg
          alt: >-
            Stamped THIS SIDE OUT along the top. Below are four rows of four places. From the left: Row 1: hole, hole,
            solid, hole. Row 2: solid, hole, hole, hole. Row 3: hole, solid, hole, solid. Row 4: hole, hole, solid,
            hole.
        text: It is made to slide in front of a lamp.
      - id: steps
        title: Dance card
        picture:
          src: art/ghost-light/dressing-room/steps.svg
          alt: >-
            Three rows of three squares, with the footlights along the left edge. Shoe prints mark five steps. 1st: top
            right. 2nd: centre. 3rd: top left. 4th: middle left. 5th: bottom middle.
        text: '"My famous entrance, as seen from the gods, looking straight down. Never bettered."'
      - id: upper
        title: Rolled drawing
        picture:
          src: art/ghost-light/dressing-room/drawing.svg
          alt: >-
            Five crossing lines, each from a picture on the left to a knot. Knots are read from left to right. The moon
            runs to a single loop that stands above the cord. The castle runs to a single loop that hangs below the
            cord. The tree runs to a loop above and then a loop below. The ship runs to two loops, both above. The cloud
            runs to a loop below and then a loop above.
        text: '"What hangs from which knot. Do NOT let the castle down on Mr Vane again."'
      - id: script
        title: Last page
        text: |-
          FINAL TABLEAU

          The KING (crown) faces the footlights.
          The BRIDE (rose) turns her back on the Soldier.
          The SOLDIER (sword) cannot take his eyes off the Fool.
          The FOOL (bell) faces the opposite way to the Bride.
          The GAOLER (key) watches the Ghost.
          The GHOST (skull) begins by facing the same way as the Fool, and then makes a quarter turn to his own right.

          All hold. Curtain.

    scenes:
      - id: dressing-room
        title: Dressing room
        description: A plum-coloured dressing room, with a mirror ringed by bulbs and a wardrobe full of old triumphs.
        art: art/ghost-light/dressing-room/room.svg
        props:
          - {id: card, name: Note on the stool, at: [14, 74, 15, 18], does: {show: card}}
          - id: mirror
            name: Looking glass
            at: [38, 18, 24, 27]
            does: A gentleman in a tall hat is admiring himself over your shoulder. There is nobody behind you.
          - {id: bottles, name: Scent bottles, at: [33, 47, 17, 17], does: {show: bottles}}
          - {id: brass, name: Brass stencil, at: [72, 10, 13, 18], does: {show: brass}}
          - id: trunk
            name: Costume trunk
            at: [62, 69, 33, 29]
            art: art/ghost-light/dressing-room/trunk-awake.svg
            looks: [{when: trunk, art: art/ghost-light/dressing-room/trunk-open.svg}]
            does: [{open: trunk}, {say: "Tights, mostly."}]
          - id: music
            name: Music box
            at: [51, 46, 17, 18]
            looks:
              - {when: music, art: art/ghost-light/dressing-room/music-open.svg}
              - {when: trunk, art: art/ghost-light/dressing-room/music-awake.svg}
            does:
              - {when: not trunk, say: "Five keys, each with a glass ornament. They are dumb until the lamp is lit."}
              - {open: music}
              - {say: "The little dancer goes round and round, looking tired."}
          - id: wardrobe
            name: Wardrobe
            at: [10, 22, 20, 51]
            looks:
              - {when: wardrobe, art: art/ghost-light/dressing-room/wardrobe-open.svg}
              - {when: music, art: art/ghost-light/dressing-room/wardrobe-awake.svg}
            does:
              - {when: not music, say: Sixteen bulbs are set in its front. They are dead until the lamp is lit.}
              - {open: wardrobe}
              - {say: "One tall hat, still warm."}
          - id: dressing-room-door
            name: Door
            at: [70, 30, 18, 39]
            looks: [{when: bolt_a, art: art/ghost-light/dressing-room/bolt-thrown.svg}]
            does:
              - {when: bolt_a, say: Your bolt is thrown.}
              - {when: [a_done, b_done], set: bolt_a, say: "The cold hand lets go, pats yours, and the bolt slides back."}
              - {say: 'A cold hand holds the bolt. "Nobody leaves before the final curtain, darling."'}

    locks:
      - id: trunk
        title: Costume trunk
        type: wheels
        text: 'Painted on the lid: "Every hat has its pose."'
        labels:
          - {id: horned, alt: Horned helmet, art: art/ghost-light/hats/horned.svg}
          - {id: topper, alt: Top hat, art: art/ghost-light/hats/topper.svg}
          - {id: boater, alt: Straw boater, art: art/ghost-light/hats/boater.svg}
          - {id: crown, alt: Crown, art: art/ghost-light/hats/crown.svg}
        symbols:
          - {id: "1", alt: "Left-hand arm up, right-hand arm on hip, kicking to the left", art: art/ghost-light/poses/1.svg}
          - id: "2"
            alt: Left-hand arm straight out, right-hand arm up, kicking to the right
            art: art/ghost-light/poses/2.svg
          - {id: "3", alt: "Left-hand arm on hip, right-hand arm up, kicking to the right", art: art/ghost-light/poses/3.svg}
          - {id: "4", alt: "Left-hand arm up, right-hand arm up, kicking to the left", art: art/ghost-light/poses/4.svg}
          - {id: "5", alt: "Left-hand arm up, right-hand arm on hip, kicking to the right", art: art/ghost-light/poses/5.svg}
          - {id: "6", alt: "Left-hand arm up, right-hand arm straight out, kicking to the left", art: art/ghost-light/poses/6.svg}
          - {id: "7", alt: "Left-hand arm on hip, right-hand arm up, kicking to the left", art: art/ghost-light/poses/7.svg}
          - id: "8"
            alt: Left-hand arm straight out, right-hand arm on hip, kicking to the right
            art: art/ghost-light/poses/8.svg
        answer: "2 5 6 7"
        then:
          give: steps
          say: The lid flies up, and a dance card is pressed into your hand by nobody. A lamp wakes on the music box.
        explanation: The poster shows a dancer in each of the four hats. Each drum takes her pose.
        proof:
          unknowns:
            hats: {order: [topper, crown, cone, horned, boater]}
            topper: 1..8
            crown: 1..8
            cone: 1..8
            horned: 1..8
            boater: 1..8
          facts:
            - from: trunk
              quote: Horned helmet; Top hat; Straw boater; Crown
              holds: "hats[0] == 'horned' and hats[1] == 'topper' and hats[2] == 'boater' and hats[3] == 'crown'"
            - from: poster
              quote: "In the crown: arm on the left bent to the waist, arm on the right raised, leg out to the left"
              holds: crown == 7
            - from: poster
              quote: "In the straw boater: arm on the left raised, arm on the right held level, leg out to the left"
              holds: boater == 6
            - from: poster
              quote: "In the top hat: arm on the left raised, arm on the right bent to the waist, leg out to the right"
              holds: topper == 5
            - from: poster
              quote: "In the pointed hat: arm on the left bent to the waist, arm on the right raised, leg out to the right"
              holds: cone == 3
            - from: poster
              quote: "In the horned helmet: arm on the left held level, arm on the right raised, leg out to the right"
              holds: horned == 2
          answer: >-
            [{'topper': topper, 'crown': crown, 'cone': cone, 'horned': horned, 'boater': boater}[hat] for hat in
            hats[:4]]
      - id: music
        title: Music box
        type: keypad
        columns: 5
        text: 'Engraved on the lid: "Play me out." Each key is a bottle stopper, and rings like its bottle.'
        symbols:
          - {id: ball, alt: A ball with two feelers, art: art/ghost-light/stoppers/ball.svg}
          - {id: spike, alt: A spike with one crossbar, art: art/ghost-light/stoppers/spike.svg}
          - {id: spike2, alt: A spike with two crossbars, art: art/ghost-light/stoppers/spike2.svg}
          - {id: fan, alt: A ball with three feelers, art: art/ghost-light/stoppers/fan.svg}
          - {id: hoop, alt: A hoop with a crossbar, art: art/ghost-light/stoppers/hoop.svg}
        answer: fan hoop ball spike2 spike hoop
        nearMisses: {hoop fan ball spike spike2 fan: '"My song, upside down! The FULL bottle is the LOW one."'}
        then:
          give: upper
          say: The tune plays itself to the end, and the lid lifts on a rolled drawing. A lamp wakes on the wardrobe.
        explanation: >-
          The fuller a bottle, the lower its stopper's note. The song sits on lines 2, 4, 3, 5, 1 and 4, counted from
          the lowest.
        proof:
          unknowns:
            rising: {order: [ball, spike, spike2, fan, hoop]}
            note1: 1..5
            note2: 1..5
            note3: 1..5
            note4: 1..5
            note5: 1..5
            note6: 1..5
          facts:
            - {from: bottles, quote: "a bead with a pair of antennae, filled to the third mark", holds: "rising[2] == 'ball'"}
            - {from: bottles, quote: "a steeple struck through once, full to the top mark", holds: "rising[0] == 'spike'"}
            - {from: bottles, quote: "a steeple struck through twice, filled to the lowest mark", holds: "rising[4] == 'spike2'"}
            - {from: bottles, quote: "a bead with three antennae, filled to the fourth mark", holds: "rising[1] == 'fan'"}
            - {from: bottles, quote: "a ring struck through once, filled to the second mark", holds: "rising[3] == 'hoop'"}
            - from: tune
              quote: the second line, the fourth line, the middle line, the top line, the bottom line, the fourth line
              holds: note1 == 2 and note2 == 4 and note3 == 3 and note4 == 5 and note5 == 1 and note6 == 4
          answer: "[rising[note - 1] for note in [note1, note2, note3, note4, note5, note6]]"
      - id: wardrobe
        title: Wardrobe
        type: grid
        text: >-
          Pencilled beside the bulbs: "My spotlight. Anything cut with holes goes in front of it, the right side out.
          Show me where the light still gets through."
        answer: x..x .x.x ..x. xx..
        nearMisses: {xx.x ..xx x.x. .x.x: '"So close, darling. But I did say the right side OUT."'}
        then:
          give: script
          set: a_done
          say: The bulbs blaze, and a hatch drops open. Under a tall hat lies the last page of a play.
        explanation: >-
          The tin stencil is seen from behind, as its mirror writing shows. Turned over and laid on the brass one, it
          leaves seven holes clear.
        proof:
          unknowns:
            brass11: 0..1
            brass12: 0..1
            brass13: 0..1
            brass14: 0..1
            brass21: 0..1
            brass22: 0..1
            brass23: 0..1
            brass24: 0..1
            brass31: 0..1
            brass32: 0..1
            brass33: 0..1
            brass34: 0..1
            brass41: 0..1
            brass42: 0..1
            brass43: 0..1
            brass44: 0..1
            tin11: 0..1
            tin12: 0..1
            tin13: 0..1
            tin14: 0..1
            tin21: 0..1
            tin22: 0..1
            tin23: 0..1
            tin24: 0..1
            tin31: 0..1
            tin32: 0..1
            tin33: 0..1
            tin34: 0..1
            tin41: 0..1
            tin42: 0..1
            tin43: 0..1
            tin44: 0..1
            tin_face: [out, in]
          facts:
            - from: brass
              quote: "Row 1: hole, hole, solid, hole"
              holds: brass11 == 1 and brass12 == 1 and brass13 == 0 and brass14 == 1
            - from: brass
              quote: "Row 2: solid, hole, hole, hole"
              holds: brass21 == 0 and brass22 == 1 and brass23 == 1 and brass24 == 1
            - from: brass
              quote: "Row 3: hole, solid, hole, solid"
              holds: brass31 == 1 and brass32 == 0 and brass33 == 1 and brass34 == 0
            - from: brass
              quote: "Row 4: hole, hole, solid, hole"
              holds: brass41 == 1 and brass42 == 1 and brass43 == 0 and brass44 == 1
            - {from: tin, quote: "Row 1: hole, hole, solid, hole", holds: tin11 == 1 and tin12 == 1 and tin13 == 0 and tin14 == 1}
            - {from: tin, quote: "Row 2: hole, solid, hole, hole", holds: tin21 == 1 and tin22 == 0 and tin23 == 1 and tin24 == 1}
            - {from: tin, quote: "Row 3: hole, hole, hole, solid", holds: tin31 == 1 and tin32 == 1 and tin33 == 1 and tin34 == 0}
            - {from: tin, quote: "Row 4: solid, hole, hole, hole", holds: tin41 == 0 and tin42 == 1 and tin43 == 1 and tin44 == 1}
            - {from: tin, quote: in mirror writing, holds: tin_face == 'in'}
          answer: >-
            ['x' if a and (turned if tin_face == 'in' else lying) else '.' for a, lying, turned in [[brass11, tin11,
            tin14], [brass12, tin12, tin13], [brass13, tin13, tin12], [brass14, tin14, tin11], [brass21, tin21, tin24],
            [brass22, tin22, tin23], [brass23, tin23, tin22], [brass24, tin24, tin21], [brass31, tin31, tin34],
            [brass32, tin32, tin33], [brass33, tin33, tin32], [brass34, tin34, tin31], [brass41, tin41, tin44],
            [brass42, tin42, tin43], [brass43, tin43, tin42], [brass44, tin44, tin41]]]

    beats:
      - id: trunk
        title: Open the costume trunk
        lock: trunk
        hints:
          - Each drum is marked with a hat. Tell each other about everything you can see.
          - Take one hat at a time. Settle both arms and the kick, and say left and right as you see them on the screen.
          - >-
            Set the costume trunk to: left-hand arm straight out, right-hand arm up, kicking to the right; left-hand arm
            up, right-hand arm on hip, kicking to the right; left-hand arm up, right-hand arm straight out, kicking to
            the left; left-hand arm on hip, right-hand arm up, kicking to the left.
      - id: music
        title: Play the music box
        lock: music
        need: trunk
        hints:
          - Your latest find fits nothing in here, so talk that through first. Then compare the keys with the scent bottles.
          - >-
            Rank the stoppers from the lowest note to the highest: the fullest bottle is lowest. Then ask for a tune, by
            how high each note is.
          - >-
            On the music box, press: a ball with three feelers; a hoop with a crossbar; a ball with two feelers; a spike
            with two crossbars; a spike with one crossbar; a hoop with a crossbar.
      - id: wardrobe
        title: Light the wardrobe
        lock: wardrobe
        need: music
        hints:
          - Your latest find fits nothing in here, so talk that through first. Then look at the brass stencil.
          - >-
            Light passes only where nothing blocks it. Describe the holes row by row, and the lettering too. Which way
            round a thing lies matters.
          - >-
            On the wardrobe, light the first and last of row 1, the second and last of row 2, the third of row 3, and
            the first two of row 4.
      - id: bolt
        title: Throw your bolt
        need: [a_done, b_done]
        done: bolt_a
        hints: [Every lock is open. One thing is left., The bolt will slide now., Tap the door to throw your bolt.]

  B:
    id: wings
    title: Wings
    intro: >-
      Beyond the curtain, nine hundred empty seats are waiting. A green lamp shows which lock is awake. Tell each other
      what you can see.
    outro: Your bolt is back. The curtain stirs, as if someone had just come off.
    exitHint: Your own locks are open. Describe the last thing that you found, and keep talking until both bolts are thrown.

    items:
      - {id: tune, name: Scrap of song, art: art/ghost-light/wings/tune-item.svg, show: tune}
      - {id: tin, name: Tin stencil, art: art/ghost-light/wings/tin-item.svg, show: tin}

    closeups:
      - id: ghostlight
        title: Bare bulb
        text: |-
          A luggage label is tied to the stand.

          Darlings! They leave this burning so that I shall not trip. Aubrey Vane: you will have heard of me.

          I shall let you go when you have run my last show. The locks wake one at a time. Project! And remember that everything in a theatre is facing the wrong way for somebody.
      - id: poster
        title: Follies poster
        picture:
          src: art/ghost-light/wings/poster.svg
          alt: >-
            Five dancers, as you look at them. In the crown: arm on the left bent to the waist, arm on the right raised,
            leg out to the left. In the straw boater: arm on the left raised, arm on the right held level, leg out to
            the left. In the top hat: arm on the left raised, arm on the right bent to the waist, leg out to the right.
            In the pointed hat: arm on the left bent to the waist, arm on the right raised, leg out to the right. In the
            horned helmet: arm on the left held level, arm on the right raised, leg out to the right.
      - id: board
        title: Chalk board
        picture:
          src: art/ghost-light/wings/board.svg
          alt: >-
            Nine numbered squares, with the footlights along the bottom edge. Top row: 7, 2, 9. Middle row: 4, 8, 1.
            Bottom row: 6, 3, 5.
        text: The trapdoors in the stage, seen from above.
      - id: lower
        title: Pinned diagram
        picture:
          src: art/ghost-light/wings/diagram.svg
          alt: >-
            Five crossing lines, each from a knot on the left to a numbered pin. Knots are read from left to right. From
            one bight on top and then one under: to pin 3. From one bight, on top of the line: to pin 5. From two bights
            on top: to pin 1. From one bight, under the line: to pin 4. From one bight under and then one on top: to pin
            2.
        text: '"Which knot is made fast to which pin."'
      - id: tune
        title: Scrap of song
        picture:
          src: art/ghost-light/wings/song.svg
          alt: >-
            Goodnight, Gallery. Six notes on five lines, counted from the bottom. In turn, they sit on: the second line,
            the fourth line, the middle line, the top line, the bottom line, the fourth line.
        text: '"Five pitches were all I ever needed. Higher on the page, higher in the voice."'
      - id: tin
        title: Tin stencil
        picture:
          src: art/ghost-light/wings/stencil.svg
          alt: >-
            Stamped along the top in mirror writing, from right to left: THIS SIDE OUT. Below are four rows of four
            places. From the left, as it lies: Row 1: hole, hole, solid, hole. Row 2: hole, solid, hole, hole. Row 3:
            hole, hole, hole, solid. Row 4: solid, hole, hole, hole.
        text: It is made to slide in front of a lamp. It has rusted into its holder, just as it lies.

    scenes:
      - id: wings
        title: Wings
        description: >-
          The dim wings of a theatre, with ropes rising into the dark, a red curtain and one bare bulb on a stand.
        art: art/ghost-light/wings/room.svg
        props:
          - {id: ghostlight, name: Bare bulb, at: [51, 40, 12, 30], does: {show: ghostlight}}
          - {id: poster, name: Follies poster, at: [32, 13, 20, 20], does: {show: poster}}
          - {id: board, name: Chalk board, at: [33, 35, 16, 20], does: {show: board}}
          - {id: lower, name: Pinned diagram, at: [52, 17, 13, 18], does: {show: lower}}
          - id: desk
            name: Prompt desk
            at: [5, 71, 29, 27]
            art: art/ghost-light/wings/desk-awake.svg
            looks: [{when: desk, art: art/ghost-light/wings/desk-open.svg}]
            does: [{open: desk}, {say: "Cough sweets, and a list of people who have missed cues."}]
          - id: rail
            name: Pin rail
            at: [65, 35, 22, 33]
            looks:
              - {when: rail, art: art/ghost-light/wings/rail-open.svg}
              - {when: desk, art: art/ghost-light/wings/rail-awake.svg}
            does:
              - {when: not desk, say: "Five ropes, hauled tight. They will not give until the lamp is lit."}
              - {open: rail}
              - {say: Everything is flying where it should.}
          - id: toy
            name: Toy theatre
            at: [68, 69, 24, 23]
            looks: [{when: toy, art: art/ghost-light/wings/toy-open.svg}, {when: rail, art: art/ghost-light/wings/toy-awake.svg}]
            does:
              - {when: not rail, say: Six peg dolls stand on a cardboard stage. They will not turn until the lamp is lit.}
              - {open: toy}
              - {say: The dolls hold their pose. One of them may be breathing.}
          - id: wings-door
            name: Door
            at: [12, 30, 18, 39]
            looks: [{when: bolt_b, art: art/ghost-light/wings/bolt-thrown.svg}]
            does:
              - {when: bolt_b, say: Your bolt is thrown.}
              - {when: [a_done, b_done], set: bolt_b, say: "The cold hand lets go, pats yours, and the bolt slides back."}
              - {say: 'A cold hand holds the bolt. "Nobody leaves before the final curtain, darling."'}

    locks:
      - id: desk
        title: Prompt desk
        type: dials
        text: 'Inked on the drawer: "The traps that Mr Vane treads on, in order. Keep them SHUT."'
        answer: "78631"
        nearMisses:
          "98743": 'A sigh from the dark. "That is the dance, darling, but I should be doing it sideways to the audience."'
        then: {give: tune, say: "The drawer slides out, humming. In it is a scrap of song. A lamp wakes on the pin rail."}
        explanation: >-
          The dance card has the footlights on the left, and the chalk board has them at the bottom. Turned to match,
          the five steps fall on 78631.
        proof:
          unknowns:
            step1: 0..8
            step2: 0..8
            step3: 0..8
            step4: 0..8
            step5: 0..8
            traps: {order: ["1", "2", "3", "4", "5", "6", "7", "8", "9"]}
            lights: [left, bottom]
          facts:
            - {from: steps, quote: "1st: top right", holds: step1 == 2}
            - {from: steps, quote: "2nd: centre", holds: step2 == 4}
            - {from: steps, quote: "3rd: top left", holds: step3 == 0}
            - {from: steps, quote: "4th: middle left", holds: step4 == 3}
            - {from: steps, quote: "5th: bottom middle", holds: step5 == 7}
            - {from: steps, quote: footlights along the left edge, holds: lights == 'left'}
            - {from: board, quote: "Top row: 7, 2, 9", holds: "traps[0] == '7' and traps[1] == '2' and traps[2] == '9'"}
            - {from: board, quote: "Middle row: 4, 8, 1", holds: "traps[3] == '4' and traps[4] == '8' and traps[5] == '1'"}
            - {from: board, quote: "Bottom row: 6, 3, 5", holds: "traps[6] == '6' and traps[7] == '3' and traps[8] == '5'"}
          answer: >-
            [traps[(2 - s % 3) * 3 + s // 3 if lights == 'left' else s] for s in [step1, step2, step3, step4, step5]]
      - id: rail
        title: Pin rail
        type: wiring
        text: 'Chalked on the rail: "Each piece of scenery to its own pin."'
        labels:
          - {id: moon, alt: Moon, art: art/ghost-light/scenery/moon.svg}
          - {id: castle, alt: Castle, art: art/ghost-light/scenery/castle.svg}
          - {id: tree, alt: Tree, art: art/ghost-light/scenery/tree.svg}
          - {id: ship, alt: Ship, art: art/ghost-light/scenery/ship.svg}
          - {id: cloud, alt: Cloud, art: art/ghost-light/scenery/cloud.svg}
        symbols: 1..5
        answer: "5 4 3 1 2"
        then:
          give: tin
          say: >-
            A castle and a ship sail down out of the dark, and a tin stencil drops at your feet. A lamp wakes on the toy
            theatre.
        explanation: >-
          The rolled drawing leads from each piece of scenery to a knot, and the pinned diagram from that knot to a pin.
        proof:
          unknowns: {hung: {order: [up, down, both, twin, htob]}, pinned: {order: [up, down, both, twin, htob]}}
          facts:
            - {from: upper, quote: The moon runs to a single loop that stands above the cord, holds: "hung[0] == 'up'"}
            - {from: upper, quote: The castle runs to a single loop that hangs below the cord, holds: "hung[1] == 'down'"}
            - {from: upper, quote: The tree runs to a loop above and then a loop below, holds: "hung[2] == 'both'"}
            - {from: upper, quote: "The ship runs to two loops, both above", holds: "hung[3] == 'twin'"}
            - {from: upper, quote: The cloud runs to a loop below and then a loop above, holds: "hung[4] == 'htob'"}
            - {from: lower, quote: "From one bight on top and then one under: to pin 3", holds: "pinned[2] == 'both'"}
            - {from: lower, quote: "From one bight, on top of the line: to pin 5", holds: "pinned[4] == 'up'"}
            - {from: lower, quote: "From two bights on top: to pin 1", holds: "pinned[0] == 'twin'"}
            - {from: lower, quote: "From one bight, under the line: to pin 4", holds: "pinned[3] == 'down'"}
            - {from: lower, quote: "From one bight under and then one on top: to pin 2", holds: "pinned[1] == 'htob'"}
          answer: "[position(pinned, knot) + 1 for knot in hung]"
      - id: toy
        title: Toy theatre
        type: tiles
        columns: 3
        text: >-
          Six peg dolls, seen from above. Each faces the way of its red point. The footlights run along the bottom edge.
          On the arch: "Places for the final curtain!"
        symbols:
          - {id: key, alt: "Doll with a key, facing left", art: art/ghost-light/dolls/key.svg}
          - {id: bell, alt: "Doll with a bell, facing left", art: art/ghost-light/dolls/bell.svg}
          - {id: crown, alt: "Doll with a crown, facing left", art: art/ghost-light/dolls/crown.svg}
          - {id: skull, alt: "Doll with a skull, facing left", art: art/ghost-light/dolls/skull.svg}
          - {id: sword, alt: "Doll with a sword, facing left", art: art/ghost-light/dolls/sword.svg}
          - {id: rose, alt: "Doll with a rose, facing left", art: art/ghost-light/dolls/rose.svg}
        answer: "3 0 3 1 1 2"
        nearMisses: {"3 0 3 3 1 2": '"Five of them are perfect. But the one with the skull is ME, and that is my left."'}
        then: {set: b_done, say: "A tiny curtain rises. Out in the dark, nine hundred seats tip up, as if for an ovation."}
        explanation: >-
          The last page says who looks at whom, and the toy theatre shows who stands where. The King and the Gaoler face
          down, the Soldier and the Ghost up, the Bride right and the Fool left.
        proof:
          unknowns:
            cast: {order: [key, bell, crown, skull, sword, rose]}
            footlights: 0..3
            key: 0..3
            bell: 0..3
            crown: 0..3
            skull: 0..3
            sword: 0..3
            rose: 0..3
          facts:
            - from: toy
              quote: >-
                Doll with a key, facing left; Doll with a bell, facing left; Doll with a crown, facing left; Doll with a
                skull, facing left; Doll with a sword, facing left; Doll with a rose, facing left
              holds: >-
                cast[0] == 'key' and cast[1] == 'bell' and cast[2] == 'crown' and cast[3] == 'skull' and cast[4] ==
                'sword' and cast[5] == 'rose'
            - {from: toy, quote: The footlights run along the bottom edge, holds: footlights == 2}
            - {from: script, quote: The KING (crown) faces the footlights, holds: crown == footlights}
            - from: script
              quote: The BRIDE (rose) turns her back on the Soldier
              holds: >-
                ([position(cast, 'sword') % 3 - position(cast, 'rose') % 3, position(cast, 'sword') // 3 -
                position(cast, 'rose') // 3] in [[[0, -1]], [[1, 0], [2, 0]], [[0, 1]], [[-1, 0], [-2, 0]]][(rose + 2) %
                4])
            - from: script
              quote: The SOLDIER (sword) cannot take his eyes off the Fool
              holds: >-
                ([position(cast, 'bell') % 3 - position(cast, 'sword') % 3, position(cast, 'bell') // 3 - position(cast,
                'sword') // 3] in [[[0, -1]], [[1, 0], [2, 0]], [[0, 1]], [[-1, 0], [-2, 0]]][sword])
            - {from: script, quote: The FOOL (bell) faces the opposite way to the Bride, holds: bell == (rose + 2) % 4}
            - from: script
              quote: The GAOLER (key) watches the Ghost
              holds: >-
                ([position(cast, 'skull') % 3 - position(cast, 'key') % 3, position(cast, 'skull') // 3 - position(cast,
                'key') // 3] in [[[0, -1]], [[1, 0], [2, 0]], [[0, 1]], [[-1, 0], [-2, 0]]][key])
            - from: script
              quote: >-
                The GHOST (skull) begins by facing the same way as the Fool, and then makes a quarter turn to his own
                right
              holds: skull == (bell + 1) % 4
          answer: >-
            [({'key': key, 'bell': bell, 'crown': crown, 'skull': skull, 'sword': sword, 'rose': rose}[doll] + 1) % 4
            for doll in cast]

    beats:
      - id: desk
        title: Open the prompt desk
        lock: desk
        hints:
          - Start by describing the poster. For the desk, you will need the chalk board and five places on it.
          - >-
            Before you trust "top" or "left", agree where the footlights are. Then give each place by its distance from
            them, and by its side as you face them.
          - Set the prompt desk to 78631.
      - id: rail
        title: Tie off the scenery
        lock: rail
        need: desk
        hints:
          - Your latest find fits nothing in here, so talk that through first. Then look at the pinned diagram.
          - >-
            The diagram takes you from a knot to a pin. Describe each knot from left to right, and find out what hangs
            from it.
          - "On the pin rail, join: the moon to 5, the castle to 4, the tree to 3, the ship to 1, the cloud to 2."
      - id: toy
        title: Set the last scene
        lock: toy
        need: rail
        hints:
          - >-
            Your latest find fits nothing in here, so talk that through first. Then describe who stands where in the toy
            theatre.
          - >-
            Each doll faces the way of its red point. Say what each carries and who its neighbours are, and settle first
            those who look at something.
          - >-
            In the toy theatre, point: the key down, the bell left, the crown down, the skull up, the sword up, the rose
            right.
      - id: bolt
        title: Throw your bolt
        need: [a_done, b_done]
        done: bolt_b
        hints: [Every lock is open. One thing is left., The bolt will slide now., Tap the door to throw your bolt.]
