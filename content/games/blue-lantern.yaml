# What really happened, Montreal, February 1953. Spoilers from here on.
#
#   Tuesday    The Professor plays a new waltz, named from a whisper on the club telephone.
#              Hal Prentiss, whose whisper it was, takes it for blackmail.
#   Thursday   Hal orders a cream overcoat, the only colour that will show in the lane.
#   Saturday   He leaves it on the Professor's hook, number 3. It is moved to 6, 7 and 4.
#   Interval   Odile and Junior hear that the Professor will sleep in the kitchen.
#   Last set   Royal Maddox plays his feature and walks off, meaning to skip town.
#              As the drum solo starts he takes the cream coat, seen by Vesta and Mickey.
#              All five suspects go upstairs, each with a drink.
#              From room 2, Hal drops the doorstop on the coat, and hauls it back on a cord.

id: blue-lantern
engine: story
category: murder-mystery
title: The Last Set at the Blue Lantern
tagline: The horn player walked off in the middle of the set. He got as far as the lane.
estimatedMinutes: 45
difficulty: 2
players: {min: 2, max: 2}
cover: art/blue-lantern/cover.svg
theme:
  primary: "#7db8ff"
  accent: "#f5c469"
  background: "#080f24"
  headingFont: Playfair Display
roles:
  A:
    name: The Cabbie
    blurb: Up to your axles in snow outside. Twenty years of faces in a mirror have taught you who won't pay.
  B:
    name: The Night Nurse
    blurb: You were the fare. People tell you things, and you can tell where it really hurts.
intro: |
  **Montreal, February 1953.**

  They call me the Professor. I play piano at the Blue Lantern while the real band is resting, and I have been blind since I was four.

  I'd had a good Saturday: six dollars in the jar, a present from an admirer, and pea soup in the kitchen, where I fell asleep. When I woke, the snow had shut the city, and Royal Maddox, the finest tenor saxophone north of Harlem, was lying in the lane with his head broken.

  The police would come behind the plough, at dawn, and arrest the nearest musician. I needed two pairs of eyes. The storm sent me you.

  Keep your screens to yourselves. Do for each other what people do for me: **say what you see**.

suspects:
  - id: junior
    name: Junior Sealy
    role: The trumpet player
    description: Twenty-two. Wrote the band's three best tunes, and found out from the record label that Royal had.
  - id: odile
    name: Odile Fortin
    role: The owner
    description: Madame to you. Mortgaged the Lantern to pay Royal a year in advance, eleven weeks ago.
  - id: mickey
    name: Mickey Doyle
    role: The manager
    description: Takes ten per cent of Royal's money and all of his abuse. Has insured him for more than he earns.
  - id: hal
    name: Hal Prentiss
    role: The columnist
    description: Writes "After Dark" for the Herald, and types with a limp since Royal shut his hand in a piano.
  - id: vesta
    name: Vesta Coles
    role: The singer
    description: Mrs Maddox, on paper. Sings the ones about no-good men with her eyes open.

chapters:
  - id: pickup
    title: Pickup Notes
    narrative: |
      You carried him in between you and laid him on the bar. Then one of you went back and found a suitcase, tucked behind the ash cans where a man could grab it on his way past.

      It had a checked belt round it, and a lock with four wheels, lettered A to G.

      "That's a tune," I said. "Royal never could remember anything else. He couldn't read a note, either, so he'll have drawn it."
    clues:
      A:
        - id: fife-chart
          title: Pasted inside his locker
          type: diagram
          picture:
            src: art/blue-lantern/chart.svg
            alt: >-
              A chart of seven fingerings for a five-hole fife. A band of thread is wound between the second and third
              holes from the mouth end. Reading from the mouth end:
              A is open, shut, thread, open, shut, shut. B is open, shut, thread, shut, shut, shut.
              C is all five shut. D is shut, shut, thread, shut, shut, open. E is shut, shut, thread, open, shut, open.
              F is shut, open, thread, shut, shut, open. G is open, shut, thread, shut, open, shut.
          body: His father cut him a cane fife when he was six, and drew him this. There isn't another like it.
        - id: junior-on-royal
          title: Junior, not looking at the bar
          type: transcript
          body: |
            "Superstitious? He'd start a tune any place, but he had to **finish with every finger down**. Said it kept the luck from leaking out.

            "I was on the stand the whole set, mister. Ask anyone."
      B:
        - id: beer-mat
          title: A beer mat, from his sock
          type: photo
          picture:
            src: art/blue-lantern/mat.svg
            alt: >-
              Four pencilled sticks on a round beer mat, with arrows leading clockwise from each to the next.
              Each has five holes and a band of thread. From left to right:
              the top stick is shut, shut, open, thread, shut, open. The right stick is shut, shut, thread, shut, shut, shut.
              The bottom stick is shut, open, thread, shut, shut, open. The left stick is open, shut, shut, thread, shut, shut.
          body: Four sticks, chasing each other round. He drew them facing whichever way he pleased.
        - id: bar-notes
          title: On the back of an order pad
          type: report
          body: |
            Male, about 45. One blow, square on the crown. Nobody is that tall: it came from above.

            Band tuxedo. Cream overcoat, very good, short in the arms.

            Left glove is scraped with brick dust. It's so dark out there that he was feeling his way along the wall.
    lock:
      id: suitcase-lock
      prompt: Which four notes open Royal's suitcase?
      inputType: code
      format: 4 letters, each from A to G
      answers: [FDAC]
      nearMisses:
        FBEC: Right start, right finish. Two of those sticks are facing the other way.
        ACFD: Those are the notes, but he would never have ended there.
        ECFB: Mind the thread, and think how he liked to finish.
      hints:
        - You are both looking at the same instrument. Describe it hole by hole, and don't leave out the thread.
        - The mouth is at the end with two holes before the thread. The arrows give the order, and Royal's superstition tells you which note is last.
        - The stick with every hole shut is C, and comes last. So start at the bottom, with F, and read the next two from right to left.
      explanation: |
        The thread is two holes from the mouth, so the top and left sticks must be read from right to left. Clockwise from the top, the notes are A, C, F and D. Royal always finished with every finger down, which is C. The tune is F, D, A, C.
      successText: |
        Four shirts. The band's wages. What was left of Madame's advance. A stack of tunes in Junior's writing, a letter from a bigger manager, and one ticket for the night train to New York.

        "One," said Vesta.

        You read the rest out for me, and I listened to five people being surprised. I have a good ear. It was like hearing five people clap on the wrong beat.
      keyName: Suitcase Key
      proof:
        # A fingering is spelt from the mouth end: x for a shut hole, o for an open one.
        unknowns:
          top: &fingerings [oxoxx, oxxxx, xxxxx, xxxxo, xxoxo, xoxxo, oxxox]
          right: *fingerings
          bottom: *fingerings
          left: *fingerings
          scale: {order: [oxoxx, oxxxx, xxxxx, xxxxo, xxoxo, xoxxo, oxxox]}
          last: 0..3
        facts:
          - {from: beer-mat, quote: "the top stick is shut, shut, open, thread, shut, open", holds: "top == 'oxoxx'"}
          - {from: beer-mat, quote: "The right stick is shut, shut, thread, shut, shut, shut", holds: "right == 'xxxxx'"}
          - {from: beer-mat, quote: "The bottom stick is shut, open, thread, shut, shut, open", holds: "bottom == 'xoxxo'"}
          - {from: beer-mat, quote: "The left stick is open, shut, shut, thread, shut, shut", holds: "left == 'xxxxo'"}
          - from: fife-chart
            quote: "Reading from the mouth end"
            holds: "join(scale, ' ') == 'oxoxx oxxxx xxxxx xxxxo xxoxo xoxxo oxxox'"
          - {from: junior-on-royal, quote: "finish with every finger down", holds: "[top, right, bottom, left][last] == 'xxxxx'"}
        answer: "join(['ABCDEFG'[position(scale, [top, right, bottom, left][(last + n) % 4])] for n in [1, 2, 3, 4]])"

  - id: changes
    title: The Changes
    narrative: |
      There is no clock in the Blue Lantern. Madame says they make people go home. In here a thing happens *during* something, and that's all the time there is.

      Junior and Vesta swore they had never left the stand. Hal, Mickey and Madame swore they had never taken their eyes off it. The rhythm section had run for the last streetcar, and I had slept through the lot.

      The band had six numbers on the list and played five, once each, in whatever order Royal had felt like. I wanted that set back, the way it went down.
    clues:
      A:
        - id: set-list
          title: Taped to the music stand
          type: table
          body: |
            | No. | Tune | Feel | Feature |
            |---|---|---|---|
            | 1 | Snow on St Antoine | slow | Vesta |
            | 2 | Redcap | waltz | Junior |
            | 3 | Last Car to Lachine | fast | drums |
            | 4 | Ask Me Tuesday | fast | Vesta |
            | 5 | Small Change | fast | Royal |
            | 6 | Nobody's Umbrella | slow | Royal |
        - id: from-the-cab
          title: What you saw from the cab
          type: note
          body: |
            Stuck right across the street, nothing to look at but the glass over their door. It changes with each number. It went **blue, amber, red, blue, amber**, and then out.

            During the red there was a thump from the lane. Took it for snow off a roof.
        - id: cook
          title: The cook
          type: transcript
          body: |
            "I hear nothing, I have the fan. Before the last set I tell the Professor: nobody walks home in this, you sleep by my stove. Madame is here counting eggs, she says *bon*. Junior fetches him a blanket. After that, not a cat."
      B:
        - id: light-cues
          title: By the lighting switches
          type: document
          body: |
            **WHAT COLOUR FOR WHAT**

            Ask Me Tuesday: amber
            Last Car to Lachine: red
            Nobody's Umbrella: blue
            Redcap: amber
            Small Change: red
            Snow on St Antoine: blue

            Do NOT be artistic. *O.F.*
        - id: powder-room
          title: Mrs Gittens, powder room
          type: transcript
          body: |
            "Eleven years I've had that band through a wall, dear, and never learned the name of one tune.

            "Mr Maddox only took the one feature, which isn't like him, and he'd got it over with before Miss Vesta sang a note.

            "And there was the waltz. I do my ankles to the waltz. That came straight after one of her songs, because I was still blowing my nose.

            "The rest is just noise to me. Is it true about his head?"
    lock:
      id: set-lock
      prompt: Which five numbers made up the last set, and in what order?
      inputType: code
      format: 5 digits, their numbers on the set list, first tune first
      answers: ["64312"]
      nearMisses:
        "64512": That gives Royal two features. Did he take two?
        "12364": The colours fit, and so does the waltz. But who went first, Royal or Vesta?
        "62314": The colours fit. What came just before the waltz?
      hints:
        - One witness saw the set without hearing it, and one heard it without seeing it. Give every tune its colour and its feature.
        - Each colour belongs to two tunes. Blue came up twice, so both blue tunes were played, and one of those is Royal's. What does that leave for the red?
        - The red was the drum number. Royal's slow one opened the set, since it came before Vesta sang. The waltz is the amber that follows her blue song.
      explanation: |
        Both blue tunes were played, so Royal's one feature was Nobody's Umbrella (6), and the red tune was Last Car to Lachine (3). He played before Vesta sang, so 6 was the first blue and Snow on St Antoine (1) the second. The waltz, Redcap (2), followed a song of hers, so it was the last amber. That leaves Ask Me Tuesday (4) in second place.
      successText: |
        So Royal played one ballad, laid down his horn and went to pack. And the thump in the lane came during *Last Car to Lachine*.

        I laughed out loud. That is nine minutes of solo drums. The whole band walks off for it. Strong men go and telephone their mothers. I've gone home by the lane at the first cymbal every night for nine years, and I'm famous for it.

        Nobody was on that stand but the drummer, and nobody alive has watched him all the way through.
      keyName: Bandstand Key
      proof:
        # Tunes go by their numbers on the list. The sixth of `played` is the one left out.
        unknowns:
          played: {order: [t1, t2, t3, t4, t5, t6]}
          waltz: &tunes [t1, t2, t3, t4, t5, t6]
          slowSong: *tunes
          fastSong: *tunes
          slowSax: *tunes
          fastSax: *tunes
          glow1: &colours [blue, amber, red]
          glow2: *colours
          glow3: *colours
          glow4: *colours
          glow5: *colours
        facts:
          - from: set-list
            quote: "| 2 | Redcap | waltz | Junior |"
            holds: "waltz == 't2' and slowSong == 't1' and fastSong == 't4' and slowSax == 't6' and fastSax == 't5'"
          - from: from-the-cab
            quote: "blue, amber, red, blue, amber"
            holds: "glow1 == 'blue' and glow2 == 'amber' and glow3 == 'red' and glow4 == 'blue' and glow5 == 'amber'"
          - from: light-cues
            quote: "WHAT COLOUR FOR WHAT"
            holds: >-
              glow1 == ['blue', 'amber', 'red', 'amber', 'red', 'blue'][int(played[0][1]) - 1]
              and glow2 == ['blue', 'amber', 'red', 'amber', 'red', 'blue'][int(played[1][1]) - 1]
              and glow3 == ['blue', 'amber', 'red', 'amber', 'red', 'blue'][int(played[2][1]) - 1]
              and glow4 == ['blue', 'amber', 'red', 'amber', 'red', 'blue'][int(played[3][1]) - 1]
              and glow5 == ['blue', 'amber', 'red', 'amber', 'red', 'blue'][int(played[4][1]) - 1]
          - {from: powder-room, quote: "only took the one feature", holds: "played[5] in [slowSax, fastSax]"}
          - from: powder-room
            quote: "before Miss Vesta sang a note"
            holds: >-
              min(position(played, slowSax), position(played, fastSax))
              < min(position(played, slowSong), position(played, fastSong))
          - from: powder-room
            quote: "straight after one of her songs"
            holds: "position(played, waltz) - 1 in [position(played, slowSong), position(played, fastSong)]"
        answer: "join([tune[1] for tune in played[:5]])"

  - id: house
    title: Counting the House
    narrative: |
      What falls on a man in that lane has to come from our upstairs, and there is one staircase.

      About three o'clock I sat down to play, to keep my hands from thinking. When I felt in the tip jar afterwards there were two cocktail napkins in it. People who put writing in a blind man's jar want it read aloud by somebody else.

      Neither was signed. But everyone in this place has a regular table, and no two tables get the same view.
    clues:
      A:
        - id: floor-plan
          title: The fire inspector's plan
          type: map
          picture:
            src: art/blue-lantern/floor.svg
            alt: >-
              The club from above, as a grid of five rows and five columns. The stage is along the top, the bar on the left wall
              and the stairs on the right. Every place in the grid is an unnumbered table, except for three pillars:
              row 1 column 2, row 1 column 4, and row 4 column 3. One step above row 1, the stage has three empty risers,
              at columns 1, 3 and 5. The telephone is on the left wall, level with row 4.
              The street door is one step below row 5, at column 5. The cloakroom is one step below row 5, at column 1.
          body: Circles are tables. The three black squares are pillars.
        - id: stage-hand
          title: Chalked behind the stage
          type: note
          body: |
            To whoever sets up. Three risers, one each for piano, bass and drums.

            The bass goes **between the other two**, as they are not speaking.

            Keep the drummer as **far from the bar** as the building allows. You know why. If he asks, it's the acoustics.
      B:
        - id: napkins
          title: Two napkins
          type: letter
          body: |
            *In eyebrow pencil:*
            Ask Vesta why she went upstairs in the drum solo. I had nothing else to look at, with the Bishop dead between me and the drummer, and the Widow dead between me and the street door.

            *In ink:*
            The boy Junior went up. From my seat the Landlord hides the piano and the Widow hides the telephone, but I see the stairs fine.
        - id: new-waiters
          title: For new waiters
          type: document
          body: |
            Table 1 is by the stage, at the bar end. Count along that row, **back along the next**, and so on, like ploughing. Pillars are not tables. There is no table 13.

            The pillars have names, so that you can say what you walked into. The Landlord and the Bishop share a row, the Landlord nearer the drink. The Widow stands alone.
    lock:
      id: tables-lock
      prompt: At which two tables were the napkins' writers sitting?
      inputType: code
      format: Two table numbers, the one who wrote in pencil first
      answers: ["10 15", "10 and 15"]
      nearMisses:
        "10 14": You have the right seats. Madame is as superstitious as anyone.
        "15 10": The right tables. Pencil first.
        "10 18": The first is right. The numbers run back along every second row.
      hints:
        - Put names to the three pillars and players on the three risers. Then take the napkins one at a time.
        - If a pillar hides something, then the thing, the pillar and the seat are in a straight line. Each napkin gives two lines, and they cross at a table.
        - The pencil sat in the third row, second from the bar. The ink sat in the fourth row, farthest from the bar. Now count as a waiter would, and skip 13.
      explanation: |
        The piano is at the bar end of the stage and the drums at the other. The Landlord and the Bishop are the pillars in the front row, and the Widow is the one behind.

        The line from the drums through the Bishop meets the line from the street door through the Widow in row 3, second from the bar. The line from the piano through the Landlord meets the line from the telephone through the Widow at the far end of row 4. The rows are numbered 1 to 3, back 4 to 8, then 9, 10, 11, 12, 14, and back from 15. So the tables are 10 and 15.
      successText: |
        Ten is Madame's. Fifteen is Hal's.

        "Sure I went up," said Vesta. "I go up to not hear the drums. And I heard Madame's keys go by right after me."

        "I passed Mickey on the landing," said Junior.

        "Only because Prentiss was breathing down my neck," said Mickey.

        That made five. They had each gone up alone, with a drink, and shut a door, and not one would say which. They all had reason enough. I remember thinking it was only a matter of finding who hated Royal most.
      keyName: Stair Key
      proof:
        # Columns count from the bar and rows from the stage. A place is its count along the waiters' path.
        unknowns:
          nearX: 1..5
          farX: 1..5
          pairY: 1..5
          loneX: 1..5
          loneY: 1..5
          bishopX: 1..5
          landlordX: 1..5
          drumsX: 1..5
          pianoX: 1..5
          doorX: 1..5
          phoneY: 1..5
          x1: 1..5
          y1: 1..5
          x2: 1..5
          y2: 1..5
          pencil: 1..23
          ink: 1..23
        facts:
          - from: floor-plan
            quote: "row 1 column 2, row 1 column 4, and row 4 column 3"
            holds: "nearX == 2 and farX == 4 and pairY == 1 and loneX == 3 and loneY == 4"
          - {from: floor-plan, quote: "The telephone is on the left wall, level with row 4", holds: "phoneY == 4"}
          - {from: floor-plan, quote: "The street door is one step below row 5, at column 5", holds: "doorX == 5"}
          - {from: stage-hand, quote: "far from the bar", holds: "drumsX == 5 and pianoX == 1"}
          - {from: new-waiters, quote: "the Landlord nearer the drink", holds: "landlordX == nearX and bishopX == farX"}
          - from: napkins
            quote: "the Bishop dead between me and the drummer"
            holds: "y1 > pairY and (x1 - drumsX) * pairY == (bishopX - drumsX) * y1"
          - from: napkins
            quote: "the Widow dead between me and the street door"
            holds: "y1 < loneY and (x1 - doorX) * (6 - loneY) == (loneX - doorX) * (6 - y1)"
          - from: napkins
            quote: "the Landlord hides the piano"
            holds: "y2 > pairY and (x2 - pianoX) * pairY == (landlordX - pianoX) * y2"
          - from: napkins
            quote: "the Widow hides the telephone"
            holds: "x2 > loneX and (y2 - phoneY) * loneX == (loneY - phoneY) * x2"
          - from: new-waiters
            quote: "back along the next"
            holds: >-
              pencil != 13 and pencil - (pencil > 13) == 5 * (y1 - 1) + (x1 if y1 % 2 else 6 - x1) - 2
          - from: new-waiters
            quote: "There is no table 13"
            holds: >-
              ink != 13 and ink - (ink > 13) == 5 * (y2 - 1) + (x2 if y2 % 2 else 6 - x2) - 2
              - (y2 > loneY or (y2 == loneY and y2 % 2 == 1))
        answer: "join(pencil, ' ', ink)"

  - id: hooks
    title: Borrowed Time
    narrative: |
      It was Vesta who said it, looking at him on the bar. "He never even owned that coat. Eighteen years, and he goes out in something he stole."

      A small thing. But somebody was going to want it back, and nobody had asked.

      The regular hat-check girl had mumps. Her cousin Fleurette had been filling in, and had kept everybody happy by never leaving anything where it was. I asked you to follow that coat home, mostly to give you something to do.
    clues:
      A:
        - id: coat-rail
          title: The cloakroom, as it is now
          type: photo
          picture:
            src: art/blue-lantern/rail.svg
            alt: >-
              Nine numbered hooks, each with a coat. Hook 1: a plain coat with a pair of skates. Hook 2: a checked coat with a belt.
              Hook 3: a plain coat, dripping, above a radiator. Hook 4: a plain coat with a striped scarf.
              Hook 5: a checked coat with no belt. Hook 6: a plain coat with an umbrella.
              Hook 7: a plain coat with a spotted scarf. Hook 8: a plain coat with a belt. Hook 9: a fur.
          body: No customer has been able to leave, so nothing has been touched since the last set.
        - id: busboy
          title: Ti-Paul, the busboy
          type: transcript
          body: |
            "I minded it for her five minutes, **between the first set and the second**, and I only did one thing. The doctor wanted his coat where he could see it, so I traded it with the cream one. Hook for hook, the way she does.

            "Don't tell her. She thinks she has a system."
      B:
        - id: fleurette
          title: Fleurette explains her system
          type: transcript
          body: |
            "I only ever swap two, so it can't go wrong. The cream one was there when I came.

            "**First set**, I swapped it with the judge's wife's fur.

            "**Second set**, she smelt her fur cooking, so I swapped that with a wet one. Then I swapped the cream with the undertaker's.

            "**Drum solo**, Mr Maddox put on the cream one, and left his own on its hook! With Miss Vesta calling him a thief, and Mr Doyle hanging on the sleeve. I was so upset that I swapped the one he'd left with its neighbour, one number higher."
        - id: faces
          title: Snowed in with you
          type: note
          body: |
            Dr Amyot, asleep. Came out prepared for rain, and won't be told.

            An undertaker. Never without a scarf, and never stripes: he was once taken for a barber.

            A goalie, straight from practice.

            Royal's own coat was checked. You've seen its belt, round the suitcase.
    lock:
      id: coat-lock
      prompt: On which four hooks has the cream coat hung tonight?
      inputType: code
      format: 4 digits, earliest hook first
      answers: ["3674"]
      nearMisses:
        "9674": Nearly. The fur is on that hook now, but it has moved since. Why did it have to?
        "4763": That is the night backwards. Earliest first.
        "3675": That is where Royal's coat hangs now. Is it where he left it?
        "3671": Two coats are checked. Where is Royal's belt?
        "3644": Two coats have scarves. Which would the undertaker wear?
      hints:
        - Between you, you know of every swap. Put them in order, and work out whose coat is whose.
        - After a swap, the other coat hangs where the cream one had been. So each of those coats marks one of its hooks, unless it was moved again.
        - The cream coat gave its hook to the fur, the doctor, the undertaker and Royal, in that order. The middle two are still there. The fur was moved because it was over the radiator, and Royal's has gone up by one.
      explanation: |
        Each coat that was swapped with the cream one took its hook. First was the fur, which began to cook, so that hook was 3, over the radiator, where the wet coat is now. Next was the doctor's, with the umbrella, on 6. Then came the undertaker's, with the spotted scarf, on 7. Last was Royal's own, checked and beltless. It is on 5 now, but Fleurette had moved it up from 4.
      successText: |
        "It started on three," you said. "Over the radiator. Whose is three?"

        I asked you to let me feel the sleeve.

        Three is mine. I had found a new overcoat on it that evening, and my old one gone. My present from an admirer. I had stroked it for some time. It never crossed my mind to ask what colour it was.

        Cream: the one thing that would show in that lane from an upstairs window. Going home at the first cymbal, with a hand on the wall.

        Nobody had meant to kill Royal Maddox at all.
      keyName: Cloakroom Key
      proof:
        unknowns:
          first: 1..9
          second: 1..9
          third: 1..9
          fourth: 1..9
          radiator: 1..9
          spotted: 1..9
          umbrella: 1..9
          beltless: 1..9
          doctor: 1..9
          undertaker: 1..9
          royal: 1..9
        facts:
          - {from: coat-rail, quote: "Hook 3: a plain coat, dripping, above a radiator", holds: "radiator == 3"}
          - {from: coat-rail, quote: "Hook 7: a plain coat with a spotted scarf", holds: "spotted == 7"}
          - {from: coat-rail, quote: "Hook 6: a plain coat with an umbrella", holds: "umbrella == 6"}
          - {from: coat-rail, quote: "Hook 5: a checked coat with no belt", holds: "beltless == 5"}
          - {from: faces, quote: "never stripes", holds: "undertaker == spotted"}
          - {from: faces, quote: "prepared for rain", holds: "doctor == umbrella"}
          - {from: faces, quote: "You've seen its belt, round the suitcase", holds: "royal == beltless"}
          - {from: fleurette, quote: "she smelt her fur cooking", holds: "first == radiator"}
          - {from: busboy, quote: "I traded it with the cream one", holds: "second == doctor"}
          - {from: fleurette, quote: "I swapped the cream with the undertaker's", holds: "third == undertaker"}
          - {from: fleurette, quote: "its neighbour, one number higher", holds: "fourth == royal - 1"}
        answer: "join(first, second, third, fourth)"

  - id: last-call
    title: Last Call
    narrative: |
      Somebody put a glass in my hand, and I found I didn't care to drink it.

      I had known those five for years. I knew their footsteps. They had all been kind to me, one way and another, and one of them had gone into a shop and guessed my size.

      You went upstairs. Five rooms look on the lane, and in each one somebody had finished a drink and forgotten the glass. I sat with my back against the wall until you came down.
    clues:
      A:
        - id: glasses
          title: One from each room
          type: photo
          picture:
            src: art/blue-lantern/glasses.svg
            alt: >-
              Five empty glasses, tagged with room numbers. Room 1: a short glass with a slice of lemon.
              Room 2: a stemmed glass with an olive. Room 3: a tall glass with a slice of lemon.
              Room 4: a stemmed glass with a slice of lemon. Room 5: a tall glass with an olive.
          body: Drained, all five, and any lipstick wiped off. They were poured during the last set.
        - id: tabs
          title: Off the spike by the till
          type: log
          body: |
            Saturday's tabs. The barman says that each of these five has a usual, and sticks to it like a religion. He doesn't say which. That's his religion.

            | Who | Drinks | Owes |
            |---|---|---|
            | Hal | 4 | $3.60 |
            | Junior | 2 | $1.00 |
            | Mickey | 3 | $2.10 |
            | Odile | 2 | $1.60 |
            | Vesta | 3 | $1.80 |
      B:
        - id: drinks-card
          title: The drinks card
          type: table
          body: |
            | Drink | Glass | With | Price |
            |---|---|---|---|
            | Milk Train | short | lemon | 40¢ |
            | Windsor | tall | lemon | 50¢ |
            | Snowplough | tall | cherry | 60¢ |
            | Deacon | stemmed | olive | 60¢ |
            | Night Porter | short | cherry | 70¢ |
            | Burgundy | stemmed | cherry | 80¢ |
            | Alibi | stemmed | lemon | 90¢ |
        - id: barman-note
          title: Left for the day man
          type: note
          body: |
            Order cherries!! Ran out before the last set.

            Whatever takes a cherry got **lemon**. So then whatever takes lemon got an **olive**, or the waiters couldn't tell them apart. Olives stayed olives. Nobody noticed. Twenty years I've wasted.
    lock:
      id: rooms-lock
      prompt: Which room was each of them in? Take them in this order. Hal, Junior, Mickey, Odile, Vesta.
      inputType: code
      format: 5 digits, one room number for each
      answers: ["25143"]
      nearMisses:
        "31542": You have listed the people room by room. Give Hal's room first, then Junior's, and so on.
        "43152": That is what the card says. Was the barman following the card?
        "43512": That is what the card says. Was the barman following the card?
      hints:
        - A glass leads to a drink, a drink to a price, and a price to a tab. But look at when these were poured.
        - Work out what each person pays for one drink. In the last set, lemon in a glass means that the card says cherry, and an olive means that it says lemon or olive.
        - Hal pays 90¢, Junior 50¢, Mickey 70¢, Odile 80¢ and Vesta 60¢. The tall glass with lemon is a Snowplough, so the stemmed glass with the olive has to be the Alibi.
      explanation: |
        By the last set, lemon stood in for cherry and olive for lemon. So room 1 had a Night Porter (70¢, Mickey), room 3 a Snowplough (60¢, Vesta), room 4 a Burgundy (80¢, Odile) and room 5 a Windsor (50¢, Junior). Room 2 had a Deacon or an Alibi, and the only tab left is Hal's, at 90¢.
      successText: |
        Mickey in one, Hal in two, Vesta in three, Madame in four, Junior in five.

        "But why you?" you said. "What did you ever do to anybody?"

        So I had to tell you. The pipe from the telephone runs behind my piano. I get whispers out of it, no voices, only a few words, and when I need a name for a new tune I help myself. I had announced five that week, one a night, with a big smile.

        I thought I was being whimsical. Somebody thought I was naming a price.
      keyName: Upstairs Key
      proof:
        # `drinkers` runs from room 1 to room 5.
        unknowns:
          look1: &looks [shortLemon, shortOlive, tallLemon, tallOlive, stemLemon, stemOlive]
          look2: *looks
          look3: *looks
          look4: *looks
          look5: *looks
          cherries: [in, out]
          dimes1: 4..9
          dimes2: 4..9
          dimes3: 4..9
          dimes4: 4..9
          dimes5: 4..9
          drinkers: {order: [hal, junior, mickey, odile, vesta]}
        facts:
          - from: glasses
            quote: "Room 1: a short glass with a slice of lemon"
            holds: >-
              look1 == 'shortLemon' and look2 == 'stemOlive' and look3 == 'tallLemon'
              and look4 == 'stemLemon' and look5 == 'tallOlive'
          - {from: barman-note, quote: "Ran out before the last set", holds: "cherries == 'out'"}
          - from: drinks-card
            quote: "| Milk Train | short | lemon | 40¢ |"
            holds: >-
              all(served in ([['shortOlive', 4], ['tallOlive', 5], ['tallLemon', 6], ['stemOlive', 6],
              ['shortLemon', 7], ['stemLemon', 8], ['stemOlive', 9]] if cherries == 'out'
              else [['shortLemon', 4], ['tallLemon', 5], ['stemOlive', 6], ['stemLemon', 9]])
              for served in [[look1, dimes1], [look2, dimes2], [look3, dimes3], [look4, dimes4], [look5, dimes5]])
          - from: tabs
            quote: "| Hal | 4 | $3.60 |"
            holds: >-
              dimes1 == 5 + position(['junior', 'vesta', 'mickey', 'odile', 'hal'], drinkers[0])
              and dimes2 == 5 + position(['junior', 'vesta', 'mickey', 'odile', 'hal'], drinkers[1])
              and dimes3 == 5 + position(['junior', 'vesta', 'mickey', 'odile', 'hal'], drinkers[2])
              and dimes4 == 5 + position(['junior', 'vesta', 'mickey', 'odile', 'hal'], drinkers[3])
              and dimes5 == 5 + position(['junior', 'vesta', 'mickey', 'odile', 'hal'], drinkers[4])
        answer: "join([position(drinkers, name) + 1 for name in ['hal', 'junior', 'mickey', 'odile', 'vesta']])"

finale:
  type: accusation
  title: Out Chorus
  narrative: |
    I could hear the plough on St Antoine, six blocks off. One of you took a last look at the lane, and one went through Madame's desk.

    Whatever hit Royal went out of a window on a cord and was hauled back in. The snow had all but stopped by then, so the wall would remember.

    And here's a thing I worked out for myself. Anyone who knew where I was, or who was in that coat, would have left the window shut. People had been telling you who knew what all night.

    I sat down at the piano and asked you what to play.
  prompt: Who killed Royal Maddox, with what, and to keep what quiet?
  clues:
    A:
      - id: lane-wall
        title: The wall, from the lane
        type: photo
        picture:
          src: art/blue-lantern/wall.svg
          alt: >-
            Five unnumbered windows, with a ledge of icicles running below them. From left to right:
            the first has curtains and whole glass, a swept sill and whole icicles.
            The second has a blind and a cracked pane, a snowy sill and broken icicles.
            The third is bare with whole glass, and has a snowy sill and whole icicles.
            The fourth has a blind and whole glass, a swept sill and whole icicles.
            The fifth has curtains and a cracked pane, a swept sill and broken icicles.
        body: He staggered, and you two trampled the rest, so there's no saying where he was hit.
      - id: landing
        title: Heavy things on the landing
        type: table
        body: |
          The roof drips on some of them.

          | Thing | Base | State |
          |---|---|---|
          | Ashtray | round | wet |
          | Bust | six-sided | dusty |
          | Doorstop | six-sided | wet |
          | Lamp | square | dusty |
          | Stage weight | square | wet |
          | Trophy | round | dusty |
      - id: gift-card
        title: Deep in the cream coat's pocket
        type: letter
        body: |
          *A card, typed:* For the Professor, who gave me such a turn with his new waltz.

          *A shop ticket:* One overcoat. Ordered Thursday morning. Cash, no name.
    B:
      - id: repairs
        title: Madame's list of repairs
        type: document
        body: |
          Upstairs. And get the doors numbered in some kind of order.

          **Room 1.** Blind sticks. Glass good.
          **Room 2.** Wash curtains. Pane cracked.
          **Room 3.** Nothing to cover the window. Glass good.
          **Room 4.** Moth in curtains. Glass good.
          **Room 5.** Blind torn. Pane cracked.
      - id: second-look
        title: A second look at him
        type: report
        body: |
          The mark has two straight edges, meeting at a corner much wider than the corner of a book. No dust in it.

          Splinters of icicle in his hatband. Whatever hit him came down through them, and then lay in the snow.
      - id: new-tunes
        title: The Professor's new tunes
        type: log
        body: |
          As he gives them to you, with his head in his hands.

          **Monday.** *Two Sets of Books*, a blues.
          **Tuesday.** *Somebody Else's Name*, a waltz.
          **Wednesday.** *Still Married in Buffalo*, a stomp.
          **Thursday.** *What the Sergeant Pays Me*, a blues.
          **Friday.** *Those Pearls Are Paste*, a waltz.
  questions:
    - id: who
      label: Who was at the window?
      options:
        - {id: junior, label: Junior Sealy}
        - {id: odile, label: Odile Fortin}
        - {id: mickey, label: Mickey Doyle}
        - {id: hal, label: Hal Prentiss}
        - {id: vesta, label: Vesta Coles}
      answer: hal
    - id: how
      label: What was dropped?
      options:
        - {id: ashtray, label: The marble ashtray}
        - {id: bust, label: The bust of Beethoven}
        - {id: doorstop, label: The iron doorstop}
        - {id: lamp, label: The brass lamp}
        - {id: weight, label: The stage weight}
        - {id: trophy, label: The dance trophy}
      answer: doorstop
    - id: why
      label: What did the killer think the Professor knew about?
      options:
        - {id: name, label: A stolen name}
        - {id: pearls, label: Pearls swapped for fakes}
        - {id: books, label: Crooked accounts}
        - {id: marriage, label: A secret marriage}
        - {id: police, label: Informing for the police}
      answer: name
  maxAttempts: 2
  hints:
    - Find the window from outside, and then find it from inside. Match the wound to the landing, and the card to the week's tunes.
    - The window was opened, which swept its sill, and the weight broke the icicles below it. The weapon came back wet. The tune had been played before the coat was ordered. As a check, reread the cook and Fleurette.
    - The window has curtains and a cracked pane. The weapon is wet and six-sided. The tune is the waltz that came before Thursday.
  explanation: |
    **Who, by the window.** Only one window has both a swept sill and broken icicles. It has curtains and a cracked pane, so it is room 2, where Hal left his glass.

    **Who, by what they knew.** Odile and Junior heard the cook tell the Professor to sleep in the kitchen. Vesta and Mickey watched Royal put on the coat. Only Hal knew neither.

    **How.** A corner wider than a square's means a six-sided base, and the thing had lain in the snow. The bust is dusty. The doorstop is wet.

    **Why.** The card speaks of a new waltz, and the coat was ordered on Thursday morning, before Friday's was played. That leaves Tuesday's, *Somebody Else's Name*.
  successEnding: |
    I played the waltz. I had got as far as the bridge when a chair went back at table fifteen.

    "Hal Prentiss was next to me in the boat at Dieppe," he said. "He had a clean record and a job waiting, and I had a charge sheet. He wasn't using them. Ten years, Professor. How much did you want?"

    I told him I had only liked the way it scanned.

    He was still sitting there when the police came, and for once they left with the right man. Madame got her money back and Junior got his tunes. Vesta took the ticket to New York, and you have probably got her records.

    You two dug out the cab and drove me home. I've had a new number in the book ever since, for four hands. People ask where I got the title, and I say that for once I came by it honestly. It's called *Say What You See*.
  failEnding: |
    The police came in stamping their feet, listened to you for as long as it took to get their gloves off, and took Junior.

    He got out in the spring, for lack of evidence, with his lip ruined. I gave in my notice. I play in a hotel in Halifax now, old tunes only, and I buy my own clothes.
  reveal: |
    **It was Hal Prentiss**, or the man who had been using that name since Dieppe. He whispered about it on our telephone, and on Tuesday he heard me announce ***Somebody Else's Name***. On Thursday he ordered a coat, and thanked me on the card for the **waltz**.

    He hung it on **hook three**. He knew I went home by the lane at the first cymbal, so he took his Alibi up to **room 2**, with the curtains and the cracked pane, and tied a cord to the **iron doorstop**. A cream coat came along below with one hand on the wall. The doorstop went down through the **icicles** and came back **wet**.

    Madame and Junior knew I was asleep by the stove. Vesta and Mickey had seen Royal steal the coat. Hal, who was paid to know everything, was the only one who knew neither.

    As for my other four tunes: Mickey keeps the books, Vesta has a husband in Buffalo, the sergeant pays Junior to keep him posted, mostly on the hockey, and Madame's pearls went to meet the payroll. They heard their titles too, and all they did was tip me.

    Royal Maddox stole from everyone he ever met. The last thing he stole was mine, and I have never been able to hold it against him.
  proof:
    unknowns:
      cover: [curtains, blind, bare]
      pane: [whole, cracked]
      room: 1..5
      who: [hal, junior, mickey, odile, vesta]
      base: [round, square, six]
      state: [wet, dusty]
      how: [ashtray, bust, doorstop, lamp, weight, trophy]
      feel: [blues, waltz, stomp]
      night: 1..5
      why: [books, marriage, name, police, pearls]
    facts:
      - from: lane-wall
        quote: "The fifth has curtains and a cracked pane, a swept sill and broken icicles"
        holds: "cover == 'curtains' and pane == 'cracked'"
      - from: repairs
        quote: "Wash curtains. Pane cracked"
        holds: >-
          [room, cover, pane] in [[1, 'blind', 'whole'], [2, 'curtains', 'cracked'], [3, 'bare', 'whole'],
          [4, 'curtains', 'whole'], [5, 'blind', 'cracked']]
      - from: rooms-lock
        quote: "Mickey in one, Hal in two, Vesta in three, Madame in four, Junior in five"
        holds: "who == ['mickey', 'hal', 'vesta', 'odile', 'junior'][room - 1]"
      - {from: cook, quote: "you sleep by my stove", holds: "who not in ['odile', 'junior']"}
      - {from: fleurette, quote: "Miss Vesta calling him a thief", holds: "who not in ['vesta', 'mickey']"}
      - {from: second-look, quote: "much wider than the corner of a book", holds: "base == 'six'"}
      - {from: second-look, quote: "then lay in the snow", holds: "state == 'wet'"}
      - from: landing
        quote: "| Doorstop | six-sided | wet |"
        holds: >-
          [how, base, state] in [['ashtray', 'round', 'wet'], ['bust', 'six', 'dusty'], ['doorstop', 'six', 'wet'],
          ['lamp', 'square', 'dusty'], ['weight', 'square', 'wet'], ['trophy', 'round', 'dusty']]
      - {from: gift-card, quote: "his new waltz", holds: "feel == 'waltz'"}
      - {from: gift-card, quote: "Ordered Thursday morning", holds: "night < 4"}
      - from: new-tunes
        quote: "Somebody Else's Name, a waltz"
        holds: >-
          [night, feel, why] in [[1, 'blues', 'books'], [2, 'waltz', 'name'], [3, 'stomp', 'marriage'],
          [4, 'blues', 'police'], [5, 'waltz', 'pearls']]
    answer: {who: who, how: how, why: why}
