# Leith, 1989. Spoilers from here on.
#
#   Mr Lauder, manager of the Kestrel Bank, has hidden the shipyard's pension fund in the boxes of three dead clients.
#   One of the three is Mags Imrie, who is not dead. She has been the bank's tea lady for a year, and already knows
#   every answer. She has set the bullion lift so that it opens only to a pair who did the whole job together.

id: kestrel-heist
engine: story
category: escape-room
title: The Kestrel Bank Job
tagline: One of you is in the bank. One of you is in the van. The brains of the outfit is on cassette.
estimatedMinutes: 60
difficulty: 5
players: {min: 2, max: 2}
cover: art/kestrel-heist/cover.svg
theme:
  primary: "#7cc4f5"
  accent: "#f5c451"
  background: "#08121f"
  headingFont: JetBrains Mono
roles:
  A:
    name: The Inside
    blurb: Soft shoes, small torch. You can see everything, and have no idea what it means.
  B:
    name: The Van
    blurb: A flask, a radio and six weeks of the bank's rubbish. You know what it all means, and cannot see a thing.
intro: |
  **Leith, November 1989.** A cassette, with PLAY ME on it in eyebrow pencil.

  "Is it going? It's going. Right.

  "You don't know me. Call me Mags. When Rennick's shipyard shut, nine hundred men went to collect their pensions and were told there'd been a movement in the markets. There had. It moved up Constitution Street in a holdall, and into the Kestrel Bank.

  "I'm seventy-eight, with a hip. So it's you two.

  "The police try the doors in **seventy-five minutes**. One of you goes in, one stays in the van, and **neither sees what the other sees**. Forget nothing, not even what you think you've finished with. And if you need to ask me for help it'll cost you, for I'm slow to come to the point.

  "Stop the tape at each door. Don't eat in the van."

rules:
  timeLimitMinutes: 75
  timeLimitLabel: Until the patrol
  hintPenaltySeconds: 120

chapters:
  - id: staff-door
    title: "Track 1: The Staff Door"
    narrative: |
      "It's ten past two on **Saturday morning**, and one of you has come up through the coal hole into the guards' tea room. Don't touch the biscuits. They count them.

      "The door to the bank proper has a new code every night. Very modern. Only, no guard could ever remember it, so they've made it out of the one thing they can.

      "There's six of them, and three on at a time. I've never met a system yet that was a match for the people who work it."
    clues:
      A:
        - id: badge-board
          title: Screwed to the wall
          type: document
          body: |
            **THE DOOR CODE** is the badge numbers of the men actually at the three posts: **Desk, then Rounds, then Vault.** Do not write this down.

            | Guard | Badge |
            |---|---|
            | Baird | 47 |
            | Costa | 82 |
            | Frew | 19 |
            | Lamb | 63 |
            | Nair | 35 |
            | Okoro | 58 |
        - id: fridge-notes
          title: Stuck to the fridge
          type: note
          body: |
            *Friday dinnertime.* It's two girls! The proud father is off till Monday. The Piper will stand in for him, whatever the post. 50p each for a card.

            I am NOT going down that Vault again, it has mice. Any night it's my turn, I change with whoever has the Desk. This is agreed. *The Goalie*

            Whoever has my spoon, I know.
      B:
        - id: rota
          title: From the bins, half a rota
          type: table
          body: |
            **THIS WEEK'S NIGHTS**, 10 p.m. to 6 a.m., by the day on which they start. The same pattern since 1974.

            | Night | Desk | Rounds | Vault |
            |---|---|---|---|
            | Sun | Lamb | Frew | Costa |
            | Mon | Frew | Costa | Nair |
            | Tue | Costa | Nair | Baird |
            | Wed | Nair | Baird | Okoro |

            The rest is under a teabag, and has dissolved.
        - id: guard-cards
          title: Six weeks of following them home
          type: report
          body: |
            **Baird.** Goes out on Sundays in a kilt, with a long box. Neighbours have complained.
            **Costa.** Once scored twice for Raith Rovers. Mentions it.
            **Frew.** Once let in nine for Stenhousemuir. Does not.
            **Lamb.** Seen buying a cot, going white, and buying another.
            **Nair.** Plays the accordion. Four grown sons.
            **Okoro.** Studying law. Bachelor. Has a spoon he seems proud of.
    lock:
      id: door-lock
      prompt: What is the door code tonight?
      inputType: code
      format: 6 digits
      answers: ["194758"]
      nearMisses:
        "471982": That will be right tomorrow night. When did this shift begin?
        "584719": Somebody is not where the rota puts him. There are mice.
        "586319": So says the rota. The fridge says otherwise.
        "196358": One of those men is at home, getting no sleep.
      hints:
        - Work out which night's shift this is, and who ought to be on it. Then find out who really is.
        - Each night the men move up one post, and the six come round in a fixed order. Carry that on past Wednesday. Then put names to the father, the Piper and the Goalie.
        - It is Friday's shift, which should be Okoro, Lamb and Frew. Baird is standing in for Lamb, and Frew has changed with the Desk.
      explanation: |
        At ten past two on Saturday morning, it is Friday's shift. The men come round in the order Lamb, Frew, Costa, Nair, Baird, Okoro, so Thursday is Baird, Okoro and Lamb, and Friday is Okoro, Lamb and Frew.

        Lamb has had twins, and Baird the piper stands in on Rounds. Frew the goalkeeper will not do the Vault, and changes with Okoro. Frew, Baird and Okoro are 19, 47 and 58.
      successText: |
        Click.

        "That'll be you through. Frew's at the desk with his back to you, watching the snooker. Baird does his rounds by way of the boiler room, where it's warm, and Okoro's on the vault stairs with the law of contract.

        "They're decent men. We'll leave them nothing to be blamed for."
      keyName: Staff Key
      proof:
        unknowns:
          night: [thursday, friday, saturday]
          father: &guards [Baird, Costa, Frew, Lamb, Nair, Okoro]
          piper: *guards
          goalie: *guards
          dueDesk: *guards
          dueRounds: *guards
          dueVault: *guards
          desk: *guards
          rounds: *guards
          vault: *guards
          deskBadge: 10..99
          roundsBadge: 10..99
          vaultBadge: 10..99
        facts:
          - from: staff-door
            quote: "three on at a time"
            holds: "distinct(desk, rounds, vault) and distinct(deskBadge, roundsBadge, vaultBadge)"
          - {from: rota, quote: "by the day on which they start", holds: "night == 'friday'"}
          - from: rota
            quote: "The same pattern since 1974"
            holds: >-
              [dueDesk, dueRounds, dueVault]
              == split({'thursday': 'Baird Okoro Lamb', 'friday': 'Okoro Lamb Frew', 'saturday': 'Lamb Frew Costa'}[night])
          - {from: guard-cards, quote: "Seen buying a cot", holds: "father == 'Lamb' and piper == 'Baird' and goalie == 'Frew'"}
          - {from: fridge-notes, quote: "The Piper will stand in for him", holds: "rounds == (piper if dueRounds == father else dueRounds)"}
          - from: fridge-notes
            quote: "I change with whoever has the Desk"
            holds: >-
              desk == (goalie if dueVault == goalie else piper if dueDesk == father else dueDesk)
              and vault == (dueDesk if dueVault == goalie else piper if dueVault == father else dueVault)
          - from: badge-board
            quote: "Desk, then Rounds, then Vault"
            holds: >-
              deskBadge == {'Baird': 47, 'Costa': 82, 'Frew': 19, 'Lamb': 63, 'Nair': 35, 'Okoro': 58}[desk]
              and roundsBadge == {'Baird': 47, 'Costa': 82, 'Frew': 19, 'Lamb': 63, 'Nair': 35, 'Okoro': 58}[rounds]
              and vaultBadge == {'Baird': 47, 'Costa': 82, 'Frew': 19, 'Lamb': 63, 'Nair': 35, 'Okoro': 58}[vault]
        answer: "join(deskBadge, roundsBadge, vaultBadge)"

  - id: banking-hall
    title: "Track 2: The Banking Hall"
    narrative: |
      "Isn't it lovely? Italian marble, all paid for out of other people's overdrafts.

      "Five rows of slabs between you and the far side, and three cameras. Hear them tick? They all move on the tick, together, and the whole dance begins again when the clock chimes.

      "You'll step on to the first row on the first tick after a chime, and **go forward one row on every tick, straight or slantwise to the next aisle**. No stopping and no going back. I did it once to the Gay Gordons, but you may prefer to count."
    clues:
      A:
        - id: cameras
          title: Through the crack of the door
          type: photo
          picture:
            src: art/kestrel-heist/cameras.svg
            alt: >-
              Three cameras, and what each looks towards on the first two ticks after a chime. One has a round hood and two cables:
              the clock, then the bust. One has a square hood and two cables: the bust, then the lift. One has a round hood,
              a red lamp and one cable: the lift, then the bust.
          body: Two ticks is all I got before I had to duck. Each looks down one whole aisle at a time, at the thing at the end of it.
        - id: mags-cameras
          title: On the back of a bingo card
          type: note
          body: |
            A camera needs one wire to feed it and another to carry the picture away. Count before you worry.

            Banks are mean. If they can buy two and a tin one, they will, and it's the tin one they'll put the wee light on. It'll nod and turn with the best of them, and it sees what a haddock sees.

            *M.*
      B:
        - id: hall-plan
          title: The floor layer's plan
          type: map
          picture:
            src: art/kestrel-heist/hall.svg
            alt: >-
              Four aisles of lettered slabs. From left to right they lead to the palm, the clock, the bust and the lift.
              From the staff door, row 1 is K, T, B, W. Row 2 is F, R, N, D. Row 3 is S, L, H, P. Row 4 is V, C, M, G.
              Row 5 is Z, Q, J, X. Slabs F, P and X are hatched.
          body: Hatched slabs have a pressure pad under them, wired to the police station.
        - id: camera-brochure
          title: Sentinel Systems, spring catalogue
          type: document
          body: |
            Both models move one aisle on every tick, and never rest.

            **THE HARRIER.** In the classic round hood. Works its way across the room, and on reaching the last aisle turns and works its way back.

            **THE MERLIN.** In the new square hood, for the nineties. Works its way across the room, and from the last aisle flies back in a single tick to the first, to go the same way again.

            *Ask about our economy range.*
    lock:
      id: hall-lock
      prompt: Which five slabs take you across the hall unseen?
      inputType: code
      format: 5 letters, from row 1 to row 5
      answers: [KRLVZ]
      nearMisses:
        KRHGX: No camera would see you. It is what's under the last slab.
        KFLVZ: No camera would see you. It is what's under the second slab.
        ZVLRK: That is the way back, and you have not been yet.
      hints:
        - For each camera that matters, you need the aisle that it watches on each of five ticks. The hood says how it carries on.
        - On tick 1 only row 1 matters, on tick 2 only row 2, and so on. Cross off the watched slabs and the pads, and look for a chain through what is left. One camera is tin.
        - The real round camera goes clock, bust, lift, bust, clock. The square one goes bust, lift, palm, clock, bust. Begin in the palm's aisle, and end there.
      explanation: |
        The camera with one cable is a dummy. The real Harrier watches clock, bust, lift, bust, clock. The Merlin watches bust, lift, palm, clock, bust.

        That leaves K or W, then F or R, then L or H, then V or G, then Z or X. F and X have pads. R can be reached only from K, and Z only from V, which can be reached only from L.
      successText: |
        Five steps, and you are behind the palm, with your heart going like a sewing machine.

        "The bust is the founder. He went to prison in 1878, and they've never had anybody since with his flair.

        "Up the stairs, now. Keep to the edges, and mind the ninth."
      keyName: Marble Key
      proof:
        # Aisles count from the palm, 0.
        unknowns:
          round1: 0..3
          round2: 0..3
          square1: 0..3
          square2: 0..3
          round3: 0..3
          round4: 0..3
          round5: 0..3
          square3: 0..3
          square4: 0..3
          square5: 0..3
          step1: 0..3
          step2: 0..3
          step3: 0..3
          step4: 0..3
          step5: 0..3
        facts:
          - from: banking-hall
            quote: "straight or slantwise to the next aisle"
            holds: "abs(step1 - step2) <= 1 and abs(step2 - step3) <= 1 and abs(step3 - step4) <= 1 and abs(step4 - step5) <= 1"
          - from: hall-lock
            quote: "across the hall unseen"
            holds: >-
              step1 not in [round1, square1] and step2 not in [round2, square2] and step3 not in [round3, square3]
              and step4 not in [round4, square4] and step5 not in [round5, square5]
          - {from: mags-cameras, quote: "Count before you worry", holds: "round1 == 1 and round2 == 2"}
          - {from: cameras, quote: "a square hood and two cables: the bust, then the lift", holds: "square1 == 2 and square2 == 3"}
          - {from: hall-plan, quote: "Slabs F, P and X are hatched", holds: "step2 != 0 and step3 != 3 and step5 != 3"}
          - from: camera-brochure
            quote: "turns and works its way back"
            holds: >-
              abs(round1 - round2) == 1 and round3 == (round1 if round2 in [0, 3] else 2 * round2 - round1)
              and round4 == (round2 if round3 in [0, 3] else 2 * round3 - round2)
              and round5 == (round3 if round4 in [0, 3] else 2 * round4 - round3)
          - from: camera-brochure
            quote: "flies back in a single tick to the first"
            holds: >-
              (square2 - square1) % 2 == 1 and square3 == (2 * square2 - square1) % 4
              and square4 == (2 * square3 - square2) % 4 and square5 == (2 * square4 - square3) % 4
        answer: "join('KTBW'[step1], 'FRND'[step2], 'SLHP'[step3], 'VCMG'[step4], 'ZQJX'[step5])"

  - id: master-key
    title: "Track 3: The Broom Cupboard"
    narrative: |
      "The door you want says MR LAUDER, MANAGER. You'll not pick it. It opens to the master key, and he wears that in the bath.

      "But here's a thing about master keys. If one key opens every lock in the building, then every lock in the building knows what it looks like. And nobody guards the broom cupboard.

      "Take the lock off it, open it up over your hankie, and get out your blank and your file. You've only the one blank. Whatever you do, don't sneeze."
    clues:
      A:
        - id: lock-section
          title: The cupboard lock, opened up
          type: diagram
          picture:
            src: art/kestrel-heist/pins.svg
            alt: >-
              Six chambers, with the keyhole at the left. Each holds a pin at the bottom, a wafer on it and a driver on top, stamped with their sizes.
              From the keyhole, as pin, wafer, driver: 2, 3, 4. Then 1, 2, 6. Then 4, a missing wafer, 3. Then 3, 1, 5. Then 1, 4, 4. Then 2, 2, 5.
          body: I sneezed. One wafer has gone down between the floorboards. Before that, all six stacks were exactly the same height.
        - id: key-blank
          title: The packet that the blank came in
          type: document
          body: |
            **SIX-CUT BLANK.** For the use of bona fide locksmiths.

            Cuts are numbered 1 to 6 by depth, and are always quoted **from the handle to the tip**.

            The tip goes in first, and so lies under the chamber farthest from the keyhole. We should not have thought it necessary to say so, but we get letters.
      B:
        - id: soap-keys
          title: The cleaner's three keys
          type: photo
          picture:
            src: art/kestrel-heist/keys.svg
            alt: >-
              Three keys pressed in soap, each with its tip at the left and its handle at the right. From left to right, the first has cuts
              4, 5, 5, 6, 1, 2. The second has 4, 1, 4, 4, 1, 5. The third has 5, 3, 4, 3, 1, 2.
          body: Pressed in soap while she was at the bingo, and measured. One is for the broom cupboard. She has not labelled them, as she knows which.
        - id: locksmith-manual
          title: Locksmithing by Post, lesson nine
          type: letter
          body: |
            Dear Student,

            A chamber with a wafer in it will open to two different cuts: the size of **the pin alone**, or the size of **pin and wafer together**. The driver merely fills up the space.

            In every chamber, one of those two cuts belongs to the door's own key, and the other to the master. They never share. Which has the deeper is varied from chamber to chamber, to baffle the dishonest.

            Your fee for lesson ten is now due.
    lock:
      id: master-lock
      prompt: What are the cuts of the master key?
      inputType: code
      format: 6 digits, from the handle to the tip
      answers: ["236352"]
      nearMisses:
        "216454": You have put a key into that lock handle first.
        "514414": Congratulations. You can now get into the broom cupboard.
        "253632": The right key, from the wrong end.
      hints:
        - Every chamber will take two cuts. Write down all six pairs, and then find which of the three keys this lock would accept.
        - The lost wafer is whatever brings its stack level with the others. Agree which end of a key goes under which chamber before you compare anything. The master takes the cut that the cupboard's key does not.
        - The pairs are 2 or 5, 1 or 3, 4 or 6, 3 or 4, 1 or 5, and 2 or 4. From its handle, the cupboard's key is 5, 1, 4, 4, 1, 4.
      explanation: |
        Every stack comes to 9, so the lost wafer is a 2. From the keyhole, the chambers open to 2 or 5, 1 or 3, 4 or 6, 3 or 4, 1 or 5, and 2 or 4.

        The keys in the soap have their handles on the right, so they must be read from the right. Only the second fits all six chambers: 5, 1, 4, 4, 1, 4. The master has the other cut in each: 2, 3, 6, 3, 5, 2.
      successText: |
        It goes round like a spoon in cream.

        "Put the cupboard lock back. That woman has enough to do.

        "Now. Big desk, no papers. Photo of a yacht. You'll notice the yacht's called *Prudence*, and that he got her the spring the yard shut."
      keyName: Master Key
      proof:
        # Chambers and cuts count from the keyhole and the handle.
        unknowns:
          low1: 1..6
          low2: 1..6
          low3: 1..6
          low4: 1..6
          low5: 1..6
          low6: 1..6
          high1: 1..6
          high2: 1..6
          high3: 1..6
          high4: 1..6
          high5: 1..6
          high6: 1..6
          own1: 1..6
          own2: 1..6
          own3: 1..6
          own4: 1..6
          own5: 1..6
          own6: 1..6
          cut1: 1..6
          cut2: 1..6
          cut3: 1..6
          cut4: 1..6
          cut5: 1..6
          cut6: 1..6
          soap: 0..2
        facts:
          - {from: lock-section, quote: "From the keyhole, as pin, wafer, driver", holds: "[low1, low2, low3, low4, low5, low6] == [2, 1, 4, 3, 1, 2]"}
          - from: lock-section
            quote: "all six stacks were exactly the same height"
            holds: "[high1, high2, high3, high4, high5, high6] == [9 - driver for driver in [4, 6, 3, 5, 4, 5]]"
          - from: soap-keys
            quote: "One is for the broom cupboard"
            holds: "[own1, own2, own3, own4, own5, own6] == digits([216554, 514414, 213435][soap])"
          # Both seats are credited with the method, so that neither is left more answers than it deserves.
          - from: master-key
            quote: "every lock in the building knows what it looks like"
            holds: >-
              sorted([own1, cut1]) == sorted([low1, high1]) and sorted([own2, cut2]) == sorted([low2, high2])
              and sorted([own3, cut3]) == sorted([low3, high3]) and sorted([own4, cut4]) == sorted([low4, high4])
              and sorted([own5, cut5]) == sorted([low5, high5]) and sorted([own6, cut6]) == sorted([low6, high6])
          - from: locksmith-manual
            quote: "They never share"
            holds: "own1 != cut1 and own2 != cut2 and own3 != cut3 and own4 != cut4 and own5 != cut5 and own6 != cut6"
        answer: "join(cut1, cut2, cut3, cut4, cut5, cut6)"

  - id: the-ledger
    title: "Track 4: The Ledger"
    narrative: |
      "There's ninety-nine boxes in that strongroom, and you've time to drill three.

      "Last spring a young auditor came up from London and asked the computer one question. She's in Stornoway now. But her question went in the bin, and so you have it.

      "You can't switch the thing on, it rings a bell. You'll just have to be the computer yourselves. I'm told it's only a matter of doing exactly what you're asked, with no imagination, so think of the Civil Service."
    clues:
      A:
        - id: visits
          title: "In his drawer: the table called VISITS"
          type: table
          body: |
            | box | name | opened | clerk |
            |---|---|---|---|
            | 14 | Gault | 1986 | RS |
            | 27 | Imrie | 1985 | HV |
            | 31 | Moffat | 1988 | HV |
            | 46 | Rennie | 1984 | DK |
            | 52 | Sayle | 1988 | DK |
            | 68 | Tait | 1987 | JM |
            | 73 | Urie | 1983 | HV |
            | 85 | Weir | 1986 | HV |
            | 90 | Yule | 1982 | DK |
        - id: secretary-crib
          title: Taped to the terminal
          type: note
          body: |
            Mr Lauder, AGAIN:

            JOIN pairs up rows from two tables. WHERE keeps only rows that pass every test. > is "later than", and the same year won't do. NULL is a blank, and fails any test. DESC is latest first.

            The STAFF table is me, Jim Muir and Ann Bell. I took Dougal Kerr off it when he emigrated in 1980.

            *Rhona Steele*
      B:
        - id: query
          title: The auditor's question
          type: log
          body: |
            ```
            SELECT box
            FROM visits
            JOIN clients USING (name)
            WHERE opened > died
              AND clerk NOT IN
                (SELECT initials FROM staff)
            ORDER BY died DESC;

            3 rows. Printing...
            ```

            The paper has been torn off there, by somebody in a temper.
        - id: clients
          title: "From the shredder: the table called CLIENTS"
          type: table
          body: |
            Eleven evenings, and two rolls of tape.

            | name | died |
            |---|---|
            | Gault | 1983 |
            | Imrie | 1979 |
            | Moffat | NULL |
            | Rennie | 1987 |
            | Sayle | 1984 |
            | Tait | 1980 |
            | Urie | 1982 |
            | Weir | 1986 |
            | Yule | NULL |
    lock:
      id: query-lock
      prompt: Which three boxes did the computer print?
      inputType: code
      format: 3 box numbers, in the order printed
      answers: ["52 73 27"]
      nearMisses:
        "52 27 73": The right boxes. Which year are they sorted by?
        "27 73 52": The right boxes, the wrong way up.
        "85 73 27": The same year is not a later year. And has Dougal Kerr been in lately?
        "52 14 73": One of those was opened by a real clerk, for a real widow.
      hints:
        - One of you has the question, and the other has what its words mean. Put it into plain English first.
        - It asks for boxes that were opened in a year after the owner died, by a clerk who is not on the staff. Go through the names together, one at a time.
        - Gault, Imrie, Sayle, Tait and Urie were opened after death, and RS and JM are real staff. Sort the other three by year of death, latest first.
      explanation: |
        Moffat and Yule are alive, Rennie's box was opened before he died, and Weir's in the same year. Gault's and Tait's were opened by RS and JM, who are on the staff. That leaves Sayle, who died in 1984, Urie in 1982 and Imrie in 1979: boxes 52, 73 and 27.
      successText: |
        "**Fifty-two, seventy-three, twenty-seven.** Dead folk's boxes, opened by clerks that don't exist. Where better? The dead never ask for a statement.

        "You'll have noticed a Mrs Imrie. Margaret Imrie. Lost off the Arran ferry, with the Flying Squad waiting on the pier.

        "It was a lovely service. I sat at the back.

        "So you'll see it's not altogether charity. That man has been keeping stolen money in **my box**, and he never even asked."
      keyName: Ledger Key
      proof:
        # A year of 9999 stands for NULL, which no visit is later than.
        unknowns:
          row1: &clients [Gault, Imrie, Moffat, Rennie, Sayle, Tait, Urie, Weir, Yule]
          row2: *clients
          row3: *clients
          box1: 1..99
          box2: 1..99
          box3: 1..99
          opened1: 1980..1989
          opened2: 1980..1989
          opened3: 1980..1989
          died1: &years [1979, 1980, 1981, 1982, 1983, 1984, 1985, 1986, 1987, 1988, 9999]
          died2: *years
          died3: *years
          clerks: [onStaff, notOnStaff]
        facts:
          - {from: query-lock, quote: "Which three boxes", holds: "distinct(row1, row2, row3) and distinct(box1, box2, box3)"}
          - from: visits
            quote: "| box | name | opened | clerk |"
            holds: >-
              [box1, box2, box3] == [{'Gault': 14, 'Imrie': 27, 'Moffat': 31, 'Rennie': 46, 'Sayle': 52, 'Tait': 68,
              'Urie': 73, 'Weir': 85, 'Yule': 90}[name] for name in [row1, row2, row3]]
              and [opened1, opened2, opened3] == [{'Gault': 1986, 'Imrie': 1985, 'Moffat': 1988, 'Rennie': 1984, 'Sayle': 1988,
              'Tait': 1987, 'Urie': 1983, 'Weir': 1986, 'Yule': 1982}[name] for name in [row1, row2, row3]]
          - from: secretary-crib
            quote: "The STAFF table is me, Jim Muir and Ann Bell"
            holds: "all((name in ['Gault', 'Tait']) == (clerks == 'onStaff') for name in [row1, row2, row3])"
          - from: clients
            quote: "| name | died |"
            holds: >-
              [died1, died2, died3] == [{'Gault': 1983, 'Imrie': 1979, 'Moffat': 9999, 'Rennie': 1987, 'Sayle': 1984,
              'Tait': 1980, 'Urie': 1982, 'Weir': 1986, 'Yule': 9999}[name] for name in [row1, row2, row3]]
          - {from: query, quote: "WHERE opened > died", holds: "opened1 > died1 and opened2 > died2 and opened3 > died3"}
          - {from: query, quote: "AND clerk NOT IN", holds: "clerks == 'notOnStaff'"}
          - {from: query, quote: "ORDER BY died DESC", holds: "died1 > died2 > died3"}
        answer: "join([box1, box2, box3], ' ')"

  - id: the-strongroom
    title: "Track 5: The Strongroom"
    narrative: |
      "Down Mr Lauder's private stair, which saves troubling Okoro.

      "There she is. Eleven tons, built in Wolverhampton. They said she'd stand up to a direct hit, and in 1941 she did. It took six men and a brass band to open her, until some bright spark had her converted to a wee plastic keypad like you'd get on a microwave.

      "Steel forgets nothing and tells nothing. Plastic's a terrible gossip."
    clues:
      A:
        - id: keypad
          title: The keypad, by torchlight
          type: diagram
          body: |
            ```
            ┌─────┬─────┬─────┐
            │░ 7 ░│  2  │░ 9 ░│
            ├─────┼─────┼─────┤
            │░ 4 ░│  0  │▓ 5 ▓│
            ├─────┼─────┼─────┤
            │░ 1 ░│░ 8 ░│░ 3 ░│
            ├─────┼─────┼─────┤
            │  *  │  6  │  #  │
            └─────┴─────┴─────┘
            ░ worn  ▓ very worn
            ```

            The maker has shuffled the numbers, to be difficult. 7, 9, 4, 1, 8 and 3 are worn, and 5 twice as deeply.
        - id: close-look
          title: With your nose almost on it
          type: report
          body: |
            Mr Lauder has a heavy finger, and he runs it along his parting. Most of the worn keys shine with hair oil.

            The hollows of the top left key, and of the key above the #, have a fur of dust in them. One has a very small dead spider.

            There is no Enter key. It opens on the last digit.
      B:
        - id: video
          title: A security tape, from the skip
          type: photo
          picture:
            src: art/kestrel-heist/tape.svg
            alt: >-
              A video still of a man at the strongroom door, seen from behind. He hangs from the top of the picture, head downwards,
              and the STRONGROOM sign is upside down. Beneath are five arrows, for how his hand moves on the screen between presses:
              right; up; slanting down and left; up; slanting up and right.
          body: Last month, over Lauder's shoulder. His body hides the keys. I can see which way his hand goes on the screen from each press to the next, but not how far.
        - id: engineer-docket
          title: Engineer's docket
          type: document
          body: |
            **SENTINEL SYSTEMS.** Call-out, January 1988.

            1. Changed strongroom code at customer's request. Six digits, as before. Advised new keypad, as the old code still shows. Customer asked what that would cost. Customer declined.

            2. Camera bracket would not fit wall, so fixed it to ceiling, the other way about. Customer says picture is peculiar. Advised turning the television over.
    lock:
      id: keypad-lock
      prompt: What is the strongroom code?
      inputType: code
      format: 6 digits
      answers: ["541958"]
      nearMisses:
        "541951": His hand could have gone that way. But then who wore out the key that you have not used?
        "459149": That follows the hand as the screen shows it, and misses a worn key. Why is Mr Lauder on the ceiling?
        "859145": The right keys, last to first.
      hints:
        - The wear says which keys, and the tape says in what order. Each has something wrong with it.
        - Leave out the keys that nobody has pressed since the code was changed. Turn the picture over, which reverses left and right as well as up and down. Then find the one starting key from which every move lands on a worn one.
        - The keys are 1, 4, 8, 9 and 5 twice. The hand really goes left, down, up and right, down, and then down and left. It starts on 5.
      explanation: |
        The dusty 7 and 3 belong to the old code, which leaves 1, 4, 8, 9 and two presses of 5. The camera is upside down, so the hand really moves left, down, up and right, down, and down and left.

        Only 5 to 4 goes left and can then go down, to 1. Up and right is 9, down is 5 again, and down and left is 8.
      successText: |
        Eleven tons swing open with a sigh, like an aunt sitting down.

        Three boxes, three minutes with the drill. Bearer bonds, in bundles, still in the shipyard's own rubber bands. It all goes into the holdall. It is, you notice, the same holdall.

        Behind you there is another sigh.

        "That'll be the door shutting," says the tape. "It does that. Turn me over."
      keyName: Strongroom Key
      proof:
        # A place on the pad is 3 x its row + its column, from the top left.
        unknowns:
          camera: [upright, inverted]
          place1: 0..11
          place2: 0..11
          place3: 0..11
          place4: 0..11
          place5: 0..11
          place6: 0..11
          digit1: 0..9
          digit2: 0..9
          digit3: 0..9
          digit4: 0..9
          digit5: 0..9
          digit6: 0..9
        facts:
          - from: keypad
            quote: "The maker has shuffled the numbers"
            holds: >-
              str(digit1) == '729405183*6#'[place1] and str(digit2) == '729405183*6#'[place2] and str(digit3) == '729405183*6#'[place3]
              and str(digit4) == '729405183*6#'[place4] and str(digit5) == '729405183*6#'[place5] and str(digit6) == '729405183*6#'[place6]
          - from: close-look
            quote: "have a fur of dust in them"
            holds: >-
              digit1 in [1, 4, 5, 8, 9] and digit2 in [1, 4, 5, 8, 9] and digit3 in [1, 4, 5, 8, 9]
              and digit4 in [1, 4, 5, 8, 9] and digit5 in [1, 4, 5, 8, 9] and digit6 in [1, 4, 5, 8, 9]
          - {from: keypad, quote: "5 twice as deeply", holds: "join(sorted([digit1, digit2, digit3, digit4, digit5, digit6])) == '145589'"}
          - {from: engineer-docket, quote: "fixed it to ceiling, the other way about", holds: "camera == 'inverted'"}
          - from: video
            quote: "right; up; slanting down and left; up; slanting up and right"
            holds: >-
              place1 // 3 == place2 // 3 and place1 != place2 and (place2 < place1) == (camera == 'inverted')
              and place2 % 3 == place3 % 3 and place2 != place3 and (place3 > place2) == (camera == 'inverted')
              and (place4 // 3 - place3 // 3) * (place4 % 3 - place3 % 3) < 0 and (place4 < place3) == (camera == 'inverted')
              and place4 % 3 == place5 % 3 and place4 != place5 and (place5 > place4) == (camera == 'inverted')
              and (place6 // 3 - place5 // 3) * (place6 % 3 - place5 % 3) < 0 and (place6 > place5) == (camera == 'inverted')
        answer: "join(digit1, digit2, digit3, digit4, digit5, digit6)"

finale:
  type: escape
  title: "Side B: The Bullion Lift"
  narrative: |
    "Now don't be cross.

    "I've been the tea lady here for a year. I could have given you every one of those numbers. But I've a firm to leave to somebody, and I've seen too many good jobs end with one partner on a plane and the other in the vault.

    "Behind the shelves there's an old bullion lift that comes up in the lane, beside the van. I've put my own lock on it. It has five parts, one for each of my five banks, **in the order that I did them**. Half of what you need is on the gate, and half is under the driver's seat.

    "It's all things you've seen tonight. But it's only open to two people who are still speaking."
  prompt: Open the bullion lift before the patrol comes.
  clues:
    A:
      - id: gate-labels
        title: Three luggage labels, tied to the gate
        type: note
        body: |
          **AYR.** The last box on the computer's list. In what year did its owner die, so far as the bank knows? Two figures will do.

          **OBAN.** When the next shift comes on, tonight at ten, whose badge will be at the Desk? I want the number.

          **PERTH.** If the tin camera had had an eye in it, on which slab would it first have seen you?
      - id: gate-postcard
        title: A postcard of Oban
        type: letter
        body: |
          Dear Jessie,

          Came here straight from the business at Wick, with no other call between. Weather mixed. Takings fair.

          I often think of Ayr, and how green I was. I'd not even done Perth then.

          Burn this.
          M.
    B:
      - id: seat-labels
        title: Two luggage labels, under the seat
        type: note
        body: |
          **TROON.** One chamber of the broom cupboard's lock had a thicker wafer than any other. How deep did you cut the master key for that chamber?

          **WICK.** Mr Lauder's finger has just pressed the last digit of his code. He's had a good lunch, and it slips down by one key. What's he pressing now?

          I said not to eat in the van.
      - id: seat-cutting
        title: A cutting, soft with handling
        type: report
        body: |
          **"THE DUCHESS" FEARED DROWNED**

          Margaret Imrie, 68, was wanted for five bank robberies, in none of which anybody was so much as spoken to sharply.

          Her second, at Troon, was not noticed for a month. At Wick she left a note apologising for the mess that she had made at Perth.

          "We shall not see her like again," said Chief Inspector Rudd, "and we never saw it the first time."
  lock:
    id: lift-lock
    prompt: What is Mags's combination?
    inputType: code
    format: 7 characters, being the five answers run together, earliest bank first
    answers: [795L647]
    nearMisses:
      795L663: So says the rota. But he is off till Monday.
      795L619: That is who has the Desk now. She asked about the next shift.
      79547L6: Those are her five answers. Was Oban before Wick, or after?
      795V647: It would have seen you there too, but that was the second time.
    hints:
      - Read each other all five labels. Each sends you back to one earlier lock, and mostly to your partner's side of it. The postcard and the cutting give the order.
      - Carry the rota on to Saturday, and mind the fridge. Run the tin camera as you ran the other round one. Look up the owner of box 27, the thickest wafer, and the key below the 8.
      - The order is Ayr, Troon, Perth, Wick, Oban. The bank has Mrs Imrie dead in 79. The thickest wafer is in the fifth chamber. The tin camera looks at the clock on tick 3. Baird is still standing in for Lamb.
    explanation: |
      Troon was second. Ayr came before Perth, Perth before Wick, and Oban straight after Wick, so the order is Ayr, Troon, Perth, Wick, Oban.

      **Ayr.** Box 27 is Imrie's, and the bank has her dead in 1979: **79**.
      **Troon.** The thickest wafer is the 4 in the fifth chamber, where the master's cut is **5**.
      **Perth.** The dummy has a round hood, and goes lift, bust, clock. On tick 3 you stood in the clock's aisle, on **L**.
      **Wick.** The code ends in 8, and the key below that is **6**.
      **Oban.** Saturday's Desk is Lamb's, and Baird stands in: **47**.
    proof:
      unknowns:
        banks: {order: [ayr, troon, perth, wick, oban]}
        owner: [Gault, Imrie, Moffat, Rennie, Sayle, Tait, Urie, Weir, Yule]
        year: 79..89
        thickest: 0..5
        cut: 1..6
        tinFirst: 0..3
        tinSecond: 0..3
        slab: [K, R, L, V, Z]
        below: 0..9
        slip: 0..9
        due: [Baird, Costa, Frew, Lamb, Nair, Okoro]
        badge: [19, 35, 47, 58, 63, 82]
      facts:
        - {from: gate-postcard, quote: "straight from the business at Wick", holds: "position(banks, 'oban') == position(banks, 'wick') + 1"}
        - {from: gate-postcard, quote: "I'd not even done Perth then", holds: "position(banks, 'ayr') < position(banks, 'perth')"}
        - {from: seat-cutting, quote: "Her second, at Troon", holds: "banks[1] == 'troon'"}
        - {from: seat-cutting, quote: "the mess that she had made at Perth", holds: "position(banks, 'perth') < position(banks, 'wick')"}
        - {from: gate-labels, quote: "The last box on the computer's list", holds: "owner == 'Imrie'"}
        - from: clients
          quote: "| Imrie | 1979 |"
          holds: "[owner, year] in [['Gault', 83], ['Imrie', 79], ['Rennie', 87], ['Sayle', 84], ['Tait', 80], ['Urie', 82], ['Weir', 86]]"
        - {from: lock-section, quote: "Then 1, 4, 4", holds: "thickest == 4"}
        - {from: seat-labels, quote: "How deep did you cut the master key for that chamber", holds: "cut == digits(236352)[thickest]"}
        - {from: cameras, quote: "one cable: the lift, then the bust", holds: "tinFirst == 3 and tinSecond == 2"}
        - from: camera-brochure
          quote: "turns and works its way back"
          holds: >-
            abs(tinFirst - tinSecond) == 1 and slab == ['KRLVZ'[tick] for tick in range(5)
            if [0, 1, 2, 3, 2, 1][((tinFirst if tinSecond > tinFirst else 6 - tinFirst) + tick) % 6] == [0, 1, 1, 0, 0][tick]][0]
        - {from: keypad, quote: "│ * │ 6 │ # │", holds: "below == 6"}
        - {from: seat-labels, quote: "it slips down by one key", holds: "slip == below"}
        - {from: rota, quote: "The same pattern since 1974", holds: "due == 'Lamb'"}
        - from: fridge-notes
          quote: "The proud father is off till Monday"
          holds: "badge == {'Baird': 47, 'Costa': 82, 'Frew': 19, 'Lamb': 47, 'Nair': 35, 'Okoro': 58}[due]"
      answer: "join([{'ayr': year, 'troon': cut, 'perth': slab, 'wick': slip, 'oban': badge}[bank] for bank in banks])"
  successEnding: |
    The lift comes up through the pavement like the organ at the Playhouse. Two constables turn into the lane, and see a van pulling out of it, indicating.

    Mr Lauder cannot report the loss of money that he never had. He is still thinking of a way round this when a young woman arrives from Stornoway, with a second question.

    That Friday, nine hundred brown envelopes go through nine hundred doors. There is also a double pram for Lamb, and, for whom it may concern, a spoon.

    You let the tape run on. There is a long hiss, and the chink of a cup.

    "There was a tin at the back of twenty-seven. You'll not have opened it, being nicely brought up. It's two keys. They're for a lock-up in Portobello, and everything I know is in there, in alphabetical order. The door has two keyholes, nine feet apart.

    "I had a partner once. It's the only thing I ever had that I couldn't have stolen.

    "Now how do you stop this th—"
  failEnding: |
    A torch comes down the lane, trying doors. Then a second torch, and a radio, and after a while a great many blue lights.

    The van could go. It is pointing the right way, and the engine is running. It stays where it is.

    At the police station a very old woman is waiting, with a hip, and a solicitor, and a story about two young people from the church who were only looking for her cat. It takes until Monday.

    "You stayed," she says, on the steps. "That's the hard part. The rest is just practice. They've a branch in Dundee."
