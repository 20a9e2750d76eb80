id: deep-lab-nereid
engine: story
category: escape-room
title: "Submerged: Deep Lab Nereid"
tagline: A hundred and forty metres down, the lights go out. One voice knows the way.
estimatedMinutes: 45
difficulty: 4
players: {min: 2, max: 2}
cover: art/deep-lab-nereid/cover.svg
theme:
  primary: "#62d9d0"
  accent: "#ffc15e"
  background: "#05141b"
  headingFont: Inter
rules:
  timeLimitMinutes: 70
  timeLimitLabel: Water level
roles:
  A:
    name: Diver
    blurb: You were on the port side when it happened. You know the water.
  B:
    name: Technician
    blurb: You were on the starboard side when it happened. You know the machinery.
intro: |
  *The Porcupine Bank, west of Ireland. 19 November 1976. Three in the morning.*

  There is a gale up top, and the support ship has run for Galway. Three people are left in Deep Lab Nereid: you two, and Dr Oona Tierney, who listens to whales. She has been blind since she was nine. She has labelled everything in the place, and corrected most of it.

  The seabed moves.

  It lasts eleven seconds. When it stops, the floor is a slope, the lights are out, and there is a steel wall between you. Something cold is finding its way into your socks.

  The escape bell is at the far end of the lab. The water will be there in **seventy minutes**, and every hint costs two.

  **You each see different things. Don't show your screen: say what you see.** Have a pencil ready.

chapters:
  - id: lights-out
    title: Ankle Deep
    narrative: |
      Black. Not night-black. Black like the inside of a stone.

      A telephone growls. It is the kind that needs no current, and you each find one by falling over it.

      "Tierney here. Count yourselves. Two? Good. I'm in the bell already, perfectly comfortable, so don't waste any fuss on me. I gather it's dark. You'll find that's less of a tragedy than you think. Put out your hands."
    clues:
      A:
        - id: lighting-tape
          title: What your fingers find
          type: diagram
          picture:
            src: art/deep-lab-nereid/tape.svg
            alt: >-
              A strip of tape with its top right corner clipped. It has four groups of dents, each group two places wide
              and three high. From the left. First: top left, top right, middle right. Second: middle left, top right.
              Third: top left, middle left, middle right. Fourth: middle left and all three on the right.
          body: A strip of plastic tape, wired to the mesh door of the cage you have been thrown into. The marks are little pits.
        - id: lighting-drill
          title: The drill, as you remember it
          type: transcript
          body: |
            **Instructor:** Emergency lights. Nine fuses, no two marked alike. The tape gives you four of them, in order.
            **You:** And if we can't read Braille?
            **Instructor:** Can you count to six?
      B:
        - id: fuse-rack
          title: What your fingers find
          type: diagram
          picture:
            src: art/deep-lab-nereid/fuses.svg
            alt: >-
              Nine numbered fuses, with raised dots on their caps, two places wide and three high.
              1: top left, middle left, middle right. 2: top left, middle right. 3: middle left and all three on the right.
              4: top left, top right, middle right. 5: its cap has broken off. 6: middle left, top right.
              7: top left, middle left, top right. 8: all three on the left and middle right. 9: both top and both middle.
          body: The fuse rack. You know the slot numbers by heart.
        - id: christmas-card
          title: Her Christmas card, in your pocket
          type: letter
          body: |
            ⠕⠕⠝⠁

            You had it by heart before the lights went:

            *That's my name. The dots stand UP, you'll notice, towards the reader, like anything with manners. On my labels I clip the top corner at the end where you start. Learn it. You may be glad to.*
    lock:
      id: emergency-lights
      prompt: Which fuses bring up the emergency lights?
      inputType: code
      format: 4 digits, in order
      answers: ["8527"]
      nearMisses:
        "4613": Nothing. Those match what the Diver feels. Is the Diver feeling bumps?
        "3164": You are starting at the right end. But from behind, each group is back to front as well.
        "7258": The right fuses. Which end does the tape start?
      hints:
        - Tell each other what the marks feel like, as well as where they are. One of you has bumps, and the other does not.
        - The Diver is behind the tape. So it starts at the Diver's right, and in every group the left and right columns change places. One group will match no cap at all.
        - Turned round, the first group is all three on the left and middle right, which is fuse 8. The second matches no cap, so it must be the fuse that has lost its own.
      explanation: |
        Braille stands up towards its reader, so the pits are the back of the tape. The clipped corner shows that it starts at the Diver's right, and each group must be mirrored.

        That gives fuse **8**; a pattern that no cap has, and so the capless **5**; then **2** and **7**.
      successText: |
        Red light. You preferred the dark. The water is black and brisk, and has the chessboard.

        "Was that the lights? I'll take your word." There is an odd ring to her voice, as if the bell were bigger than you remember. "Now. At that rate you have ten minutes. Let's get you some more."
      keyName: Fuse Key
      proof:
        # Each group is named for the Braille letter that it makes. f is as felt, and g is as meant.
        unknowns:
          marks: [bumps, pits]
          side: [front, back]
          f1: [d, e, f, g, h, i, j, r, w]
          f2: [d, e, f, g, h, i, j, r, w]
          f3: [d, e, f, g, h, i, j, r, w]
          f4: [d, e, f, g, h, i, j, r, w]
          n1: 1..9
          n2: 1..9
          n3: 1..9
          n4: 1..9
        facts:
          - {from: lighting-tape, quote: "The marks are little pits", holds: "marks == 'pits'"}
          - {from: lighting-tape, quote: "four groups of dents", holds: "[f1, f2, f3, f4] == ['d', 'i', 'h', 'w']"}
          - {from: lighting-drill, quote: "The tape gives you four of them", holds: "distinct([n1, n2, n3, n4])"}
          - {from: christmas-card, quote: "The dots stand UP", holds: "(side == 'back') == (marks == 'pits')"}
          - from: fuse-rack
            quote: Nine numbered fuses
            holds: >-
              n1 == 1 + (position('jirfhedwg', f4) if side == 'back' else position('hewdjifrg', f1))
              and n2 == 1 + (position('jirfhedwg', f3) if side == 'back' else position('hewdjifrg', f2))
              and n3 == 1 + (position('jirfhedwg', f2) if side == 'back' else position('hewdjifrg', f3))
              and n4 == 1 + (position('jirfhedwg', f1) if side == 'back' else position('hewdjifrg', f4))
        answer: "join([n1, n2, n3, n4])"

  - id: the-manifold
    title: Knee Deep
    narrative: |
      The pump works. It cannot push against the sea, not at this depth. It can only move water from one part of Nereid to another.

      "Send it to the hold," says Tierney. "It runs under the whole lab, and there's nothing in it but my hydrophones."

      You ask if she is sure. There is a very short pause.

      "I've done the sum twice."
    clues:
      A:
        - id: pipe-plan
          title: The pipe plan
          type: map
          picture:
            src: art/deep-lab-nereid/pipes.svg
            alt: >-
              Pipes with nine numbered valves. From the pump, valve 6 leads to a left junction and valve 2 to a right
              junction. From the left junction, valve 4 leads to the batteries and valve 9 to a centre junction. From
              the right junction, valve 5 leads to the centre junction. From the centre, valve 1 leads to the hold and
              valve 8 to a lower junction. From the lower junction, valve 3 leads to the hold and valve 7 to the bell.
          body: Water will go either way through an open valve, uphill or down.
        - id: defect-book
          title: The defect book
          type: log
          body: |
            **2 Oct.** New valves fitted. Lowest tender. All the same make, and the handles are not to be taken at face value.

            **30 Oct.** No. 4 seized wide open. Reported.

            **14 Nov.** Reported that it was reported.
      B:
        - id: valve-wall
          title: The valves
          type: photo
          picture:
            src: art/deep-lab-nereid/valves.svg
            alt: >-
              Nine numbered valves, each with a handle that lies either along its pipe or across it. 1: along, with a
              rag tied on. 2: across. 3: along. 4: across, with a rag tied on. 5: across. 6: across. 7: along. 8: along.
              9: across.
          body: Each is either fully open or fully shut. The pipes go into the wall and tell you nothing.
        - id: pump-plate
          title: Riveted to the pump
          type: document
          body: |
            **BEFORE STARTING**

            Sea water in the BATTERIES makes chlorine.
            Sea water in the BELL makes a bucket.
            Neither is to get a drop.

            *In your own writing, from last week:* Rag = won't budge. Don't try. I have the knuckles to prove it.
    lock:
      id: bilge-pump
      prompt: Which valves must be moved, so that the pump fills the hold and does no harm?
      inputType: code
      format: The number of every valve that you move, lowest first
      answers: ["3689"]
      nearMisses:
        "368": The hold would fill, and you would smell chlorine. Water can reach a junction from below as well.
        "257": You are reading the handles as any sane person would. Check them against a valve whose state you know.
        "2358": Those are the ones that should end up open, apart from the seized one. Which have to be moved?
      hints:
        - First find out which way a handle lies when its valve is open. One valve's state is on record. Then find out which valves cannot be moved.
        - Valve 4 is open and lies across, so across is open. It cannot be shut, so the junction above it must be kept dry from both sides. Valve 1 is stuck shut, so the water must go the long way.
        - The water goes through 2, 5, 8 and 3. Valves 6, 9 and 7 must be shut. Now see which of those seven are wrong at present.
      explanation: |
        Valve 4 is seized open and its handle lies across, so across means open. Valve 1 is therefore stuck shut.

        To keep the batteries dry, **6** and **9** must both be shut. The only way left to the hold is 2, 5, 8, 3, of which **3** and **8** need opening. Valve 7, to the bell, is shut already.
      successText: |
        The pump takes hold at ten past three. The water at your knees hesitates, and goes on rising, but slowly now. Under the floor there is a long noise like a bath filling.

        On the telephone, a sharp breath.

        "Nothing. Cold seat. Get along, the pair of you."
      keyName: Valve Key
      proof:
        # 1 is open, or wet. n is how a valve is now, and w is how it is wanted.
        unknowns:
          across: 0..1
          n1: 0..1
          n2: 0..1
          n3: 0..1
          n4: 0..1
          n5: 0..1
          n6: 0..1
          n7: 0..1
          n8: 0..1
          n9: 0..1
          w1: 0..1
          w2: 0..1
          w3: 0..1
          w4: 0..1
          w5: 0..1
          w6: 0..1
          w7: 0..1
          w8: 0..1
          w9: 0..1
          centre: 0..1
          batteries: 0..1
          bell: 0..1
          hold: 0..1
        facts:
          - {from: the-manifold, quote: "Send it to the hold", holds: "hold == 1"}
          - {from: defect-book, quote: "No. 4 seized wide open", holds: "n4 == 1 and w4 == 1"}
          - {from: valve-wall, quote: "4: across, with a rag tied on", holds: "n2 == across and n4 == across and n5 == across and n6 == across and n9 == across"}
          - {from: valve-wall, quote: "1: along, with a rag tied on", holds: "n1 != across and n3 != across and n7 != across and n8 != across"}
          - {from: pump-plate, quote: "won't budge", holds: "w1 == n1 and w4 == n4"}
          - {from: pump-plate, quote: "Neither is to get a drop", holds: "batteries == 0 and bell == 0"}
          - from: pipe-plan
            quote: Pipes with nine numbered valves
            holds: >-
              centre == max(w6 * w9, w2 * w5) and batteries == w4 * max(w6, centre * w9)
              and hold == centre * max(w1, w8 * w3) and bell == centre * w8 * w7
        answer: "join([i for i, n, w in zip(range(1, 10), [n1, n2, n3, n4, n5, n6, n7, n8, n9], [w1, w2, w3, w4, w5, w6, w7, w8, w9]) if n != w])"

  - id: dead-mans-handles
    title: Thigh Deep
    narrative: |
      Six compartments a side, and every door has slammed. They were designed by a man who did not trust divers to go anywhere alone.

      You unhook the telephones and pay out the flex behind you. The two sides meet at the laboratory, right aft.

      "Say it all through before you touch anything," says Tierney. Her teeth are clicking. She says it is the line.
    clues:
      A:
        - id: port-plan
          title: The port side
          type: map
          picture:
            src: art/deep-lab-nereid/port.svg
            alt: >-
              Six compartments, each with a handle of some shape. Forward: Cage (you are here, star) and Stores (star).
              Amidships: Showers (circle) and Darkroom (square). Aft: Laundry (triangle) and Lab (circle).
              Each door has a letter and a shape. K, circle: Cage to Stores. T, circle: Cage to Showers.
              M, triangle: Stores to Darkroom. B, triangle: Showers to Darkroom. R, square: Showers to Laundry.
              F, star: Darkroom to Lab. H, square: Laundry to Lab.
        - id: flood-board
          title: The flood board
          type: report
          body: |
            PORT: all passable.
            STARBOARD: one compartment full to the roof. Amidships, outboard. Do not open.

            **In a flood, every door bolts itself behind you, for good.**
      B:
        - id: starboard-plan
          title: The starboard side
          type: map
          picture:
            src: art/deep-lab-nereid/starboard.svg
            alt: >-
              Six compartments, each with a handle of some shape, inboard ones first. Forward: Pumps (you are here, circle)
              and Bunks (star). Amidships: Mess (triangle) and Library (star). Aft: Sickbay (triangle) and Lab (square).
              Each door has a number and a shape. 4, star: Pumps to Bunks. 9, star: Pumps to Mess.
              2, triangle: Bunks to Library. 7, square: Mess to Library. 5, square: Mess to Sickbay.
              3, circle: Library to Lab. 8, circle: Sickbay to Lab.
        - id: interlock-plate
          title: The maker's plate
          type: document
          body: |
            **THE BUDDY DOOR.** *Nobody Goes Alone.*

            A door opens only while a colleague on the other side of the habitat holds a handle of the same shape.

            One handle in every compartment. One person moves at a time.
    lock:
      id: bulkheads
      prompt: Which doors get you both to the Lab, in the order that they are opened?
      inputType: code
      format: 8 doors, letters and digits as they come
      answers: ["K9M5B8RH"]
      nearMisses:
        "K9M7F3": That is the quick way, and it takes one of you through a compartment that is full to the roof.
        "KMBRH958": The right doors. Give them in the order that they are opened, whoever opens them.
      hints:
        - Say which shape of handle is in your compartment. That tells your partner which of their doors will open. Then find which starboard compartment is out of bounds.
        - The Library is flooded, so the Technician has only one way to the Lab, and needs a star, a square and a circle in that order. The Diver must supply them, even if it means going the long way.
        - It begins K, 9, M, 5. The Diver then doubles back through the Darkroom's side door, to hold a circle for the Technician's last door, and finishes by way of the Laundry.
      explanation: |
        The Library is flooded, so the Technician must take doors 9, 5 and 8.

        The Technician's circle opens **K**. The Stores' star opens **9**. The Mess's triangle opens **M**. The Darkroom's square opens **5**. The Sickbay's triangle opens **B**. The Showers' circle opens **8**. From the Lab, the Technician's square opens **R** and **H**.

        The Technician cannot go first: the Mess has no circle to let the Diver out of the Cage.
      successText: |
        The last door bolts itself. There is still a glass partition down the middle of the Lab, but you can see each other through it, grey-faced and filthy. You have never liked the look of anyone so much.

        "Both there? Good children." She has begun to leave gaps between her words. "Nearly done."
      keyName: Bulkhead Key
      proof:
        # Doors count KTMBRFH then 4927538 from 0. After each move, a and b are the two compartments, counted along the rows.
        # s is the shape used: 0 circle, 1 triangle, 2 square, 3 star. In a table of moves, 9 is no way through.
        unknowns:
          flooded: 1..4
          d1: 0..13
          d2: 0..13
          d3: 0..13
          d4: 0..13
          d5: 0..13
          d6: 0..13
          d7: 0..13
          d8: 0..13
          a1: 0..5
          a2: 0..5
          a3: 0..5
          a4: 0..5
          a5: 0..5
          a6: 0..5
          a7: 0..5
          a8: 0..5
          b1: 0..5
          b2: 0..5
          b3: 0..5
          b4: 0..5
          b5: 0..5
          b6: 0..5
          b7: 0..5
          b8: 0..5
          s1: 0..3
          s2: 0..3
          s3: 0..3
          s4: 0..3
          s5: 0..3
          s6: 0..3
          s7: 0..3
          s8: 0..3
        facts:
          - {from: flood-board, quote: "Amidships, outboard", holds: "flooded == 3"}
          - {from: flood-board, quote: "every door bolts itself behind you", holds: "distinct([d1, d2, d3, d4, d5, d6, d7, d8])"}
          - {from: dead-mans-handles, quote: "The two sides meet at the laboratory", holds: "a8 == 5 and b8 == 5"}
          - from: port-plan
            quote: "K, circle: Cage to Stores"
            holds: >-
              a1 == (int(split('1299999 0939999 9093499 9912959 9999295 9999934')[0][d1]) if d1 < 7 else 0)
              and a2 == (int(split('1299999 0939999 9093499 9912959 9999295 9999934')[a1][d2]) if d2 < 7 else a1)
              and a3 == (int(split('1299999 0939999 9093499 9912959 9999295 9999934')[a2][d3]) if d3 < 7 else a2)
              and a4 == (int(split('1299999 0939999 9093499 9912959 9999295 9999934')[a3][d4]) if d4 < 7 else a3)
              and a5 == (int(split('1299999 0939999 9093499 9912959 9999295 9999934')[a4][d5]) if d5 < 7 else a4)
              and a6 == (int(split('1299999 0939999 9093499 9912959 9999295 9999934')[a5][d6]) if d6 < 7 else a5)
              and a7 == (int(split('1299999 0939999 9093499 9912959 9999295 9999934')[a6][d7]) if d7 < 7 else a6)
              and a8 == (int(split('1299999 0939999 9093499 9912959 9999295 9999934')[a7][d8]) if d8 < 7 else a7)
          - from: port-plan
            quote: "each with a handle of some shape"
            holds: >-
              s1 == int('0011232'[d1] if d1 < 7 else '330210'[0])
              and s2 == int('0011232'[d2] if d2 < 7 else '330210'[a1])
              and s3 == int('0011232'[d3] if d3 < 7 else '330210'[a2])
              and s4 == int('0011232'[d4] if d4 < 7 else '330210'[a3])
              and s5 == int('0011232'[d5] if d5 < 7 else '330210'[a4])
              and s6 == int('0011232'[d6] if d6 < 7 else '330210'[a5])
              and s7 == int('0011232'[d7] if d7 < 7 else '330210'[a6])
              and s8 == int('0011232'[d8] if d8 < 7 else '330210'[a7])
          - from: starboard-plan
            quote: "4, star: Pumps to Bunks"
            holds: >-
              b1 == (int(split('1299999 0939999 9093499 9912959 9999295 9999934')[0][d1 - 7]) if d1 > 6 else 0) and b1 != flooded
              and b2 == (int(split('1299999 0939999 9093499 9912959 9999295 9999934')[b1][d2 - 7]) if d2 > 6 else b1) and b2 != flooded
              and b3 == (int(split('1299999 0939999 9093499 9912959 9999295 9999934')[b2][d3 - 7]) if d3 > 6 else b2) and b3 != flooded
              and b4 == (int(split('1299999 0939999 9093499 9912959 9999295 9999934')[b3][d4 - 7]) if d4 > 6 else b3) and b4 != flooded
              and b5 == (int(split('1299999 0939999 9093499 9912959 9999295 9999934')[b4][d5 - 7]) if d5 > 6 else b4) and b5 != flooded
              and b6 == (int(split('1299999 0939999 9093499 9912959 9999295 9999934')[b5][d6 - 7]) if d6 > 6 else b5) and b6 != flooded
              and b7 == (int(split('1299999 0939999 9093499 9912959 9999295 9999934')[b6][d7 - 7]) if d7 > 6 else b6) and b7 != flooded
              and b8 == (int(split('1299999 0939999 9093499 9912959 9999295 9999934')[b7][d8 - 7]) if d8 > 6 else b7) and b8 != flooded
          - from: interlock-plate
            quote: "holds a handle of the same shape"
            holds: >-
              s1 == int('3312200'[d1 - 7] if d1 > 6 else '031312'[0])
              and s2 == int('3312200'[d2 - 7] if d2 > 6 else '031312'[b1])
              and s3 == int('3312200'[d3 - 7] if d3 > 6 else '031312'[b2])
              and s4 == int('3312200'[d4 - 7] if d4 > 6 else '031312'[b3])
              and s5 == int('3312200'[d5 - 7] if d5 > 6 else '031312'[b4])
              and s6 == int('3312200'[d6 - 7] if d6 > 6 else '031312'[b5])
              and s7 == int('3312200'[d7 - 7] if d7 > 6 else '031312'[b6])
              and s8 == int('3312200'[d8 - 7] if d8 > 6 else '031312'[b7])
        answer: "join(['KTMBRFH4927538'[d] for d in [d1, d2, d3, d4, d5, d6, d7, d8]])"

  - id: pruetts-relations
    title: Waist Deep
    narrative: |
      The bell hatch needs its crank. The crank is in Dr Pruett's safe, because people kept borrowing it, and Dr Pruett is in Galway having a tooth out.

      He could never remember a combination, so he keeps it in jars.

      "He's spent six years with those shrimps," says Tierney, slowly. "He has his own words for them. I'm afraid he thinks of them as... people he knows."
    clues:
      A:
        - id: four-jars
          title: The shelf marked SAFE
          type: photo
          picture:
            src: art/deep-lab-nereid/jars.svg
            alt: >-
              Four shrimps in jars. First: eyes flat on the head, big claws, banded back, forked tail.
              Second: eyes on stalks, big claws, spotted back, round tail. Third: eyes flat, no claws, spotted back,
              forked tail. Fourth: eyes on stalks, big claws, banded back, round tail.
          body: "The slide has shuffled them. The shelf edge says: *As one meets them on the way down.*"
        - id: pruett-key
          title: Pruett's key to the species
          type: document
          body: |
            **1.** Married? See 2. If not, 3.
            **2.** Devout? See 4. If not, 5.
            **3.** Solvent? See 6. If not, 7.
            **4.** Musical: *Pruett's Folly.* If not, *Ghost Flea.*
            **5.** Solvent: *Little Bailiff.* If not, *Glass Louse.*
            **6.** Devout: *Iron Prawn.* If not, *Night Porter.*
            **7.** Musical: *Pale Rower.* If not, *Sea Button.*
      B:
        - id: pruett-sketches
          title: Pruett's sketchbook
          type: diagram
          picture:
            src: art/deep-lab-nereid/sketches.svg
            alt: >-
              Four shrimps with captions. Eyes on stalks, no claws, banded back, forked tail: married, musical.
              Eyes on stalks, no claws, spotted back, round tail: married, devout. Eyes flat on the head, big claws,
              spotted back, forked tail: musical, devout, solvent. Eyes flat, no claws, banded back, round tail:
              nothing, poor soul.
          body: Each word stands for one thing you can see. He has given each creature every word that it deserves.
        - id: pruett-catalogue
          title: The catalogue
          type: table
          body: |
            | Species | No. | Lives at |
            |---|---|---|
            | Ghost Flea | 8 | 60 m |
            | Glass Louse | 6 | 20 m |
            | Iron Prawn | 4 | 110 m |
            | Little Bailiff | 3 | 135 m |
            | Night Porter | 5 | 120 m |
            | Pale Rower | 2 | 35 m |
            | Pruett's Folly | 1 | 90 m |
            | Sea Button | 9 | 75 m |
    lock:
      id: pruetts-safe
      prompt: What is the combination of Dr Pruett's safe?
      inputType: code
      format: 4 digits
      answers: ["2853"]
      nearMisses:
        "5823": The right four creatures, but the jars have been shuffled. In what order would you meet them?
        "3582": The right four creatures. You are going down, not coming up.
      hints:
        - One of you has the questions, and the other can work out what the words mean. Compare the sketches that have a word with those that do not.
        - Married is eyes on stalks, musical is a forked tail, devout is spots, and solvent is big claws. Take each jar through the key from question 1, and look up its name.
        - The jars hold a Night Porter, a Ghost Flea, a Pale Rower and a Little Bailiff. Put their numbers in order of depth, shallowest first.
      explanation: |
        The sketches show that married means stalked eyes, musical a forked tail, devout spots and solvent big claws.

        The key then names the jars: Night Porter, Ghost Flea, Pale Rower, Little Bailiff. On the way down you meet the Rower (**2**) at 35 m, the Flea (**8**) at 60, the Porter (**5**) at 120 and the Bailiff (**3**) at 135.
      successText: |
        The crank. It winds back the partition, and you go up the ladder together, telling her about the shrimps to keep her talking.

        "Bailiffs," she says dreamily. "Is that what they are. There's one has me by the ear."

        You stop. Then you wind the hatch open very fast.

        The bell is dry, lit and empty. Its telephone is on the hook.

        She went down to the hold at five to three, to see to a hydrophone. She has been there all along. She told you which valves.
      keyName: Specimen Key
      proof:
        # Features count stalks, claws, spots, fork from 0. Species count from 0 in the key's order.
        unknowns:
          married: 0..3
          devout: 0..3
          solvent: 0..3
          musical: 0..3
          sorted_by: [shelf, shallowest, deepest]
          j1: 0..7
          j2: 0..7
          j3: 0..7
          j4: 0..7
          n1: 1..9
          n2: 1..9
          n3: 1..9
          n4: 1..9
        facts:
          - {from: pruett-sketches, quote: "musical, devout, solvent", holds: "[married, solvent, devout, musical] == [0, 1, 2, 3]"}
          - {from: four-jars, quote: "As one meets them on the way down", holds: "sorted_by == 'shallowest'"}
          - from: pruett-key
            quote: Married? See 2
            holds: >-
              [j1, j2, j3, j4] == [((1 - has[musical] if has[devout] else 3 - has[solvent]) if has[married]
              else (5 - has[devout] if has[solvent] else 7 - has[musical]))
              for has in [[0, 1, 0, 1], [1, 1, 1, 0], [0, 0, 1, 1], [1, 1, 0, 0]]]
          - from: pruett-catalogue
            quote: Lives at
            holds: >-
              [n1, n2, n3, n4] == [[1, 8, 3, 6, 4, 5, 2, 9][j] for depth, j in
              sorted([[[90, 60, 135, 20, 110, 120, 35, 75][j] * {'shelf': 0, 'shallowest': 1, 'deepest': -1}[sorted_by] + i / 10, j]
              for i, j in enumerate([j1, j2, j3, j4])])]
        answer: "join([n1, n2, n3, n4])"

  - id: three-ears
    title: Chest Deep
    narrative: |
      "There's a rack across my leg," says Tierney. "It's not a thing two people could shift in time, and the water had to go somewhere. One from three leaves two. Get in the bell."

      You ask her where in the hold she is.

      "I shan't tell you." And she hangs up.

      But she has spent two years wiring that hold for sound, and she cannot stop herself coughing. Somewhere down there, too, a hatch has sprung and is banging. You stop the pump. You switch on her recorder.
    clues:
      A:
        - id: pen-traces
          title: The pen recorder
          type: diagram
          picture:
            src: art/deep-lab-nereid/traces.svg
            alt: >-
              Three strips of paper, each with three unlabelled pens and ticks from 0 to 9.
              Strip marked Tuesday's test: top pen kicks at 6 and 8, middle at 2 and 8, bottom at 4 and 8.
              The cough: top at 1 and 4, middle at 1 and 6, bottom at 1 and 2.
              The hatch: top at 7 and 9, middle at 5 and 9, bottom at 3 and 9.
        - id: recorder-lid
          title: Typed inside the lid
          type: document
          body: |
            One pen to each ear. Sound creeps along the girders, never cornerwise, at one bay to the tick.

            The paper has no idea when a noise was made, only when it arrived. Attend to the gaps between the pens.
      B:
        - id: hold-plan
          title: The hold
          type: map
          picture:
            src: art/deep-lab-nereid/hold.svg
            alt: >-
              Twenty-five bays, five by five, with forward at the top. From the left, the first row is 41, 42, 43, 44, 45.
              Second: 50, 49, 48, 47, 46. Third: 51, 52, 53, 54, 55. Fourth: 60, 59, 58, 57, 56.
              Fifth: 61, 62, 63, 64, 65. There are three hydrophones: Matthew in 41, Mark in 45 and Luke in 61.
        - id: tierney-notebook
          title: Her notebook, typed
          type: log
          body: |
            **Monday.** John has died. Shall manage with three. Somebody has swapped the pen leads about again.

            **Tuesday.** Test: had the Technician drop a spanner in bay 42. Did it beautifully. A natural.

            **Wednesday.** When all three pens kick together it is only the thermostat, not the Second Coming.
    lock:
      id: hold-search
      prompt: In which bay is Dr Tierney, and in which is the sprung hatch?
      inputType: code
      format: Two bay numbers, hers first
      answers: ["56 47"]
      nearMisses:
        "4756": The right bays. Hers first.
        "6459": Right distances, wrong ears. Use the test to see which pen is Mark and which is Luke.
      hints:
        - Before you can place a new sound, you need to know which pen is which hydrophone. One sound on those strips came from a known bay.
        - The spanner was 1 bay from Matthew, 3 from Mark and 5 from Luke, so the pens are Luke, Matthew, Mark from the top. Ignore the kick that they share. The gap between Matthew and Mark gives a sound's column, and the gap between Matthew and Luke its row.
        - The cough is 4 bays nearer to Mark than to Matthew, and 2 nearer to Luke than to Matthew. The hatch is 2 nearer to Mark than to Matthew, and 2 further from Luke than from Matthew.
      explanation: |
        The kick on all three pens is the thermostat. Bay 42 is 1, 3 and 5 bays from Matthew, Mark and Luke, so the middle pen is Matthew, the bottom Mark and the top Luke.

        The cough reaches Mark, then Luke 2 ticks later, then Matthew 2 after that. Only bay **56** fits, at 3, 5 and 7 bays. The hatch reaches Mark, Matthew and Luke at gaps of 2. Only bay **47** fits, at 2, 4 and 6.
      successText: |
        The Diver goes down through the hatch on a hose, and swims three bays blind, counting girders by hand. It is less of a tragedy than you would think.

        There is a hand's breadth of air under the roof, and a face in it.

        "I gave you," says the face, "a perfectly clear instruction."

        She was right that two people could not lift the rack. She had not thought of the crank, a rope, and a Technician hanging off the other end.
      keyName: Listening Key
      proof:
        # The ears are in the order of the pens, from the top. Rows and columns count from 0.
        unknowns:
          ears: {order: [matthew, mark, luke]}
          test_row: 0..4
          test_column: 0..4
          her_row: 0..4
          her_column: 0..4
          hatch_row: 0..4
          hatch_column: 0..4
          her: 41..65
          hatch: 41..65
        facts:
          - {from: tierney-notebook, quote: "drop a spanner in bay 42", holds: "test_row == 0 and test_column == 1"}
          - from: pen-traces
            quote: top pen kicks at 6 and 8, middle at 2 and 8, bottom at 4 and 8
            holds: "len({t - {'matthew': test_row + test_column, 'mark': test_row + 4 - test_column, 'luke': 4 - test_row + test_column}[e] for t, e in zip([6, 2, 4], ears)}) == 1"
          - from: pen-traces
            quote: top at 1 and 4, middle at 1 and 6, bottom at 1 and 2
            holds: "len({t - {'matthew': her_row + her_column, 'mark': her_row + 4 - her_column, 'luke': 4 - her_row + her_column}[e] for t, e in zip([4, 6, 2], ears)}) == 1"
          - from: pen-traces
            quote: top at 7 and 9, middle at 5 and 9, bottom at 3 and 9
            holds: "len({t - {'matthew': hatch_row + hatch_column, 'mark': hatch_row + 4 - hatch_column, 'luke': 4 - hatch_row + hatch_column}[e] for t, e in zip([7, 5, 3], ears)}) == 1"
          - from: hold-plan
            quote: Twenty-five bays, five by five
            holds: >-
              her == 41 + 5 * her_row + (4 - her_column if her_row % 2 else her_column)
              and hatch == 41 + 5 * hatch_row + (4 - hatch_column if hatch_row % 2 else hatch_column)
        answer: "join([her, hatch])"

finale:
  type: escape
  title: Chin Deep
  narrative: |
    Three in the bell, and the sea coming up the ladder behind you.

    The bell will not let go until each mask has been set for its wearer's oxygen. Too little, and what you breathed in the hold will fizz in your blood on the way up. There is one bottle, and no margin for being generous.

    "It won't stretch to three," says Tierney, from inside all the blankets. "I worked it out. Set two."

    You tell her that you would like to check her arithmetic.
  prompt: Set three masks, and drop the ballast.
  clues:
    A:
      - id: excursion-table
        title: Nereid excursion table
        type: table
        body: |
          Depth in metres down the side. Minutes in the hold's water along the top.

          ```
               10  20  40  60
          142   A   B   C   D
          145   B   D   E   F
          148   C   E   F   G
          151   D   F   G   H
          154   E   G   H   J
          ```
      - id: dive-slate
        title: Your wrist slate
        type: note
        body: |
          O.T. (63 last birthday) in the water from the minute our pump started, 03:10. Never moved.

          Me in at 03:41. Went all the way to her.

          Technician in at 03:50. Stayed in the hatch bay, on the rope.

          All out together, 04:02.
    B:
      - id: mask-card
        title: Screwed to the oxygen bottle
        type: document
        body: |
          Go by the deepest bay reached. Between two figures on the table, take the greater, however near the less. Persons over sixty go one letter further on.

          ```
          Letter   A   B   C   D   E
          Mask    10  14  19  26  33

          Letter   F   G   H   J   K
          Mask    41  52  64  77  85
          ```
      - id: tilt-gauge
        title: The tilt gauge
        type: report
        body: |
          **ATTITUDE:** down by the stern. Level from side to side.

          **HOLD, FORWARD ROW OF BAYS:** 140 m.

          **HOLD, AFTERMOST ROW:** 152 m.

          **HULL:** straight, so far.
  lock:
    id: oxygen-masks
    prompt: What are the mask settings for the Diver, the Technician and Dr Tierney?
    inputType: code
    format: Three numbers of 2 digits, in that order
    answers: ["52 26 77"]
    nearMisses:
      "522664": Two are right. She would not thank you for mentioning it, but how old is she?
      "412677": Two are right. Count the Diver's minutes again. One over is over.
      "521477": Two are right. How deep is the hatch bay, and which line of the table does that call for?
    hints:
      - Each person needs a depth and a time. The depths come from the two bays that you found with the pen recorder, and the plan of the hold is in the evidence locker.
      - Five rows run from 140 m to 152 m, so each is 3 m deeper than the last. Round every depth and time up to the next figure on the table, find the letter, and then remember who is over sixty.
      - The Diver had 21 minutes at 149 m, the Technician 12 at 143 m, and Dr Tierney 52 at 149 m. That is G, D and H, and hers moves on by one.
    explanation: |
      The rows of bays lie at 140, 143, 146, 149 and 152 m. The hatch (bay 47) is in the second row and Dr Tierney (bay 56) in the fourth.

      The Diver's 149 m and 21 minutes round up to 151 and 40: G, **52**. The Technician's 143 m and 12 minutes round up to 145 and 20: D, **26**. Dr Tierney's 149 m and 52 minutes round up to 151 and 60: H, and at 63 she moves on to J, **77**.
    successText: |
      Fifty-two, twenty-six, seventy-seven. A hundred and fifty-five. You read her the figure stamped on the bottle, which is a hundred and sixty.

      There is a silence.

      "I may have carried a one," says Dr Tierney.

      You pull the lever.
    proof:
      # Letters count from 0 for A. Each person's row and column are those of the table.
      unknowns:
        her_depth: 140..154
        hatch_depth: 140..154
        diver_minutes: 1..60
        technician_minutes: 1..60
        her_minutes: 1..60
        her_age: 40..80
        diver: 0..9
        technician: 0..9
        tierney: 0..9
        mask1: 10..99
        mask2: 10..99
        mask3: 10..99
      facts:
        - {from: tilt-gauge, quote: "AFTERMOST ROW: 152 m", holds: "her_depth == 140 + 3 * 3 and hatch_depth == 140 + 3"}
        - {from: dive-slate, quote: "All out together, 04:02", holds: "diver_minutes == 21 and technician_minutes == 12 and her_minutes == 52"}
        - {from: dive-slate, quote: "63 last birthday", holds: "her_age == 63"}
        - from: excursion-table
          quote: Depth in metres down the side
          holds: >-
            diver == int(split('0123 1345 2456 3567 4678')[(her_depth - 140) // 3][sum([diver_minutes > m for m in [10, 20, 40]])])
            and technician == int(split('0123 1345 2456 3567 4678')[(hatch_depth - 140) // 3][sum([technician_minutes > m for m in [10, 20, 40]])])
            and tierney == int(split('0123 1345 2456 3567 4678')[(her_depth - 140) // 3][sum([her_minutes > m for m in [10, 20, 40]])])
        - from: mask-card
          quote: Persons over sixty go one letter further on
          holds: >-
            mask1 == [10, 14, 19, 26, 33, 41, 52, 64, 77, 85][diver]
            and mask2 == [10, 14, 19, 26, 33, 41, 52, 64, 77, 85][technician]
            and mask3 == [10, 14, 19, 26, 33, 41, 52, 64, 77, 85][tierney + int(her_age > 60)]
      answer: "join([mask1, mask2, mask3])"
  successEnding: |
    The ballast drops. Nereid's red windows sink away beneath you, and go out one at a time.

    Nobody speaks. The masks are not made for it. At about ninety metres Tierney takes a hand of yours, one each, and puts them flat against the steel, and holds them there until you feel it: a long, slow shudder, and then another. A fin whale, a great way off, asking if there is anybody about.

    The ship finds you at first light. Then it is six days in a pressure chamber on deck, with one pack of cards, which she has marked.

    Her report to the inquiry runs to forty pages, and spares nobody. Of the rescue it says only that two junior staff disregarded a direct instruction, and that she recommends they be kept together, as it would be unfair to inflict them on anyone else.

    A card comes every Christmas. There is never any print in it, and by now you do not need any.

    ⠞⠓⠗⠑⠑

    *Three.*
  failEnding: |
    The water takes the last of the red lights.

    Somewhere a float lifts, a pin drops, and the lab does the one thing that it was built to do without being asked. It blows its tanks. Nereid comes up like a cow getting out of a ditch, and lies on the swell with its doors bolted and three people breathing the tops of three compartments.

    They cut you out at noon. It is a month in a pressure chamber, and none of you will dive again.

    "Next time," says Tierney, from the next bunk, "talk *faster*."
