# What really happened, Saturday 21 March 1936. Spoilers from here on.
#
#   6.00   Lime is spilt on the office step. Gotthard Rehn sees Nance, Bruno, Lionel,
#          Thekla and Dolf in turn, and tells each whom he has written to about them.
#   8.05   Fresh candles are lit on the cellar stair. Later Gotthard goes down to taste.
#   9.21   Lionel pulls the switch in the cooperage. The cellar fan stops, and so do the
#          lamps in the pickers' huts and the weighbridge clock.
#   9.29   The gas reaches the second step; at 9.41, the fifth. Meanwhile Lionel reads
#          his own letter and burns all five in the office stove.
#   9.58   Lionel puts the switch back. The clock goes on from 9.21, 37 minutes slow.
#   10.11  Bruno, Lionel, Nance and Thekla are weighed. Their ticket is stamped 9.34.
#   12.10  Bruno finds the body at cask 52 and carries it up to the yard.

id: vineyard-hollow
engine: story
category: murder-mystery
title: Death at Vineyard Hollow
tagline: The last grapes are in, the fiddles are out, and the master is late for his own toast.
estimatedMinutes: 45
difficulty: 2
players: {min: 2, max: 2}
cover: art/vineyard-hollow/cover.svg
theme:
  primary: "#e58aa5"
  accent: "#f2c36b"
  background: "#1a0c18"
  headingFont: Playfair Display
roles:
  A:
    name: Inspector
    blurb: Up from Adelaide with a camera and a notebook. You notice everything, and know nobody.
  B:
    name: Estate Insider
    blurb: Book-keeper at the Hollow for twenty-six years. You know everybody, and what they cost.
intro: |
  **South Australia, March 1936.**

  Harvest night at Vineyard Hollow has three rules. Every watch goes into a crock by the door, so that nobody can say it is getting late. Everyone dances. And at midnight old Gotthard Rehn climbs on a barrel and tells the company what he thinks of them.

  This year he had promised something special.

  This year the barrel stood empty. They found him in the yard under the loft ladder, with his hat on his chest, and the whole valley has already agreed that he fell.

  One of you knows murder. The other knows the Hollow. Keep your screens to yourselves, and **describe everything**.

suspects:
  - id: bruno
    name: Bruno Pohl
    role: The cellarmaster
    description: Has made the wine for thirty years and never seen his name on a label. Was to be pensioned off at Easter, without the pension.
  - id: dolf
    name: Dolf Rehn
    role: The nephew
    description: Owns a fast car and part of a slow horse. Expects a thousand pounds in the will, and has spent it already.
  - id: lionel
    name: Lionel Askwith
    role: The shipper
    description: Went to London once to sell the Hollow's wine, and came home with the accent. Gotthard had been asking about a cheaper man.
  - id: nance
    name: Nance Tregear
    role: The neighbour
    description: Farms downstream, on whatever water Gotthard's dam lets by. Has sued him three times and dines with him every Sunday.
  - id: thekla
    name: Thekla Rehn
    role: The daughter
    description: Runs two hundred acres of vines on a housemaid's wage. Has been told it will all be hers one day, every day for twenty years.

chapters:
  - id: the-yard
    title: A Very Tidy Fall
    narrative: |
      The Inspector's car comes down the hill at two in the morning, through air that smells like jam. The book-keeper is waiting at the gate with a lantern.

      Bruno Pohl says that he found the old man just as he lies. But there is no bruise on him, his heels are scuffed, and men who fall off ladders seldom put their hats on their chests.

      Every harvest night Gotthard went alone from cask to cask, tasting. Find out where he stopped.
    clues:
      A:
        - id: tallies
          title: From his apron
          type: photo
          picture:
            src: art/vineyard-hollow/tallies.svg
            alt: >-
              Three wooden tallies on strings, and two loose ends. The top tally is whole, its string knotted,
              and is carved leaf, leaf, leaf, with 75 pencilled on it. The middle tally has no knot, is carved leaf, moon, moon,
              and is snapped off in a V-shaped notch. The bottom tally has its string knotted, is carved leaf, moon,
              and is snapped off in a square step. One loose end has a square-stepped edge and is carved dot, dot, dot.
              The other has a V-shaped point and is carved moon, dot.
          body: Three wooden tallies. Two snapped under him as he went down; the ends were in the same pocket.
        - id: first-look
          title: Notebook, 2.20 a.m.
          type: report
          body: |
            Male, 74. No wound. Lips blue. Knees wet, though the yard is bone dry.

            Apron: tallies, tasting cup.
            Waistcoat: five matches, tied up in red thread. No pipe, no tobacco.
            Coat: ear trumpet.

            Somebody has combed his beard.
      B:
        - id: cask-heads
          title: Two casks in the yard
          type: diagram
          picture:
            src: art/vineyard-hollow/casks.svg
            alt: >-
              Two cask heads, each with carved marks and a painted number.
              Leaf, moon is number 33. Moon, dot, dot is number 14.
          body: Our first cooper could add but not write, so all ninety casks are numbered in carvings. Only these two have had the figure painted on as well. Gotthard knew what each mark was worth, and liked being the only one.
        - id: his-round
          title: How he did his round
          type: note
          body: |
            Each cask has a tally on a nail, carved to match. He'd pocket the tally, taste, spit, complain, and **knot the string when he had finished** with that cask. Then on to the next, in no order known to God.
    lock:
      id: cask-lock
      prompt: At which cask did Gotthard Rehn die?
      inputType: code
      format: The cask's number, 2 digits
      answers: ["52"]
      nearMisses:
        "41": The right tally, but not all of it.
        "50": Try those two pieces together again. Do the edges really meet?
        "75": He was at that cask tonight, and walked away from it.
        "42": He was at that cask tonight, and walked away from it.
      hints:
        - Tell each other what you can see, down to the string. The same three shapes turn up on both sides.
        - Each shape is worth a fixed amount, and a cask's number is their total. The pencilled tally gives you one shape, and the casks give the others. Only one tally belongs to a cask that he had not finished, and it needs mending first.
        - A leaf is 25, a moon 8 and a dot 3. Add up the tally with no knot, together with the pointed end that fits it.
      explanation: |
        On the whole tally three leaves make 75, so a leaf is 25. On the casks, leaf and moon make 33, so a moon is 8; and a moon and two dots make 14, so a dot is 3. Gotthard knotted a string when he had finished, so he died at the cask whose tally has no knot. Its notch takes the pointed end: leaf, moon, moon, moon, dot, which is 52.
      successText: |
        Cask 52 is in the Deep Cellar, where the new wine is working. His stool is still beside it, on its side.

        Bruno Pohl sits down on the stair. "Vat gas," he says. "It comes off the ferment. You can't see it or smell it. We have an electric fan to draw it off, and the fan is my job, so I carried him up. I thought they'd say I had let it stop."

        "And had you?"

        "That's what I can't make out. When I found him, it was running."
      keyName: Cellar Key
      proof:
        unknowns:
          leaf: 1..30
          moon: 1..15
          dot: 1..5
          bare: [top, middle, bottom]
          tally: [top, middle, bottom]
          leaves: 0..3
          moons: 0..3
          dots: 0..3
        facts:
          - {from: tallies, quote: "leaf, leaf, leaf, with 75 pencilled on it", holds: "3 * leaf == 75"}
          - {from: cask-heads, quote: "Leaf, moon is number 33", holds: "leaf + moon == 33"}
          - {from: cask-heads, quote: "Moon, dot, dot is number 14", holds: "moon + dot + dot == 14"}
          - from: tallies
            quote: "is carved leaf, leaf, leaf"
            holds: "tally != 'top' or (leaves == 3 and moons == 0 and dots == 0)"
          - from: tallies
            quote: "The other has a V-shaped point and is carved moon, dot"
            holds: "tally != 'middle' or (leaves == 1 and moons == 3 and dots == 1)"
          - from: tallies
            quote: "has a square-stepped edge and is carved dot, dot, dot"
            holds: "tally != 'bottom' or (leaves == 1 and moons == 1 and dots == 3)"
          - {from: tallies, quote: "The middle tally has no knot", holds: "bare == 'middle'"}
          - {from: his-round, quote: "knot the string when he had finished", holds: "tally == bare"}
        answer: "leaves * leaf + moons * moon + dots * dot"

  - id: the-step
    title: Nobody Called
    narrative: |
      Fans do not stop, kill a man and start again. By breakfast it is murder, and the five people who would be better off for it are sitting in the dining room, not eating.

      Gotthard spent the early evening in his office, and left by the inside door. All five are certain that they never went near him.

      But at six o'clock the painter dropped a bucket of lime on the office step, and the step remembers five callers, one at a time.
    clues:
      shared:
        - id: statements
          title: What they say
          type: transcript
          body: |
            **BRUNO:** I was at the press. I've told one lie and I didn't care for it.
            **DOLF:** Under my car, all evening. Ask the car.
            **LIONEL:** Asleep on the veranda. Anyone will tell you it's very like me.
            **NANCE:** I speak to that man on Sundays and through a solicitor.
            **THEKLA:** I had sixty pickers to feed, Inspector. When do you suppose?
      A:
        - id: porch-boots
          title: The boot porch
          type: photo
          picture:
            src: art/vineyard-hollow/boots.svg
            alt: >-
              Five pairs of boots on a row of numbered pegs, soles showing, with the door just past peg 5.
              Peg 1: studded sole, ring on the heel. Peg 2: zigzag sole, horseshoe on the heel.
              Peg 3: studded sole, horseshoe on the heel. Peg 4: zigzag sole, ring on the heel.
              Peg 5: straight bars on sole and heel.
          body: House boots, lent to all comers at vintage. One of each pair is shown. There is lime on every one.
        - id: boot-boy
          title: Wally, who does the boots
          type: transcript
          body: |
            "They each had a pair and stuck to it. Mr Pohl takes the peg by the door, always. Mrs Tregear bagged the pair that's just back from the cobbler. Don't ask me which, I only clean them.

            "Miss Thekla won't wear studs. Mr Dolf had the peg next to hers. And Mr Askwith had what was left."
      B:
        - id: lime-prints
          title: The office step
          type: diagram
          picture:
            src: art/vineyard-hollow/prints.svg
            alt: >-
              Five boot prints in two heaps, with one wheel track running through both. In the upper heap,
              a studded print with a ring heel lies on top of a zigzag print with a horseshoe heel, and both
              lie on top of the wheel track. In the lower heap, a print of straight bars lies under a zigzag print
              with a ring heel, and on top of a studded print with a horseshoe heel. The wheel track cuts across
              all three prints of the lower heap.
          body: I drew this before Cook could get at it with a broom. The stripe is the supper barrow, which went by just once.
        - id: cobbler-bill
          title: Cobbler's account
          type: document
          body: |
            **E. ZILM, BOOTS AND HARNESS**

            *4 January.* One pair house boots, zigzag soles. Laces only, by post. 4d.

            *19 March.* One pair house boots, studded. New horseshoe irons to heels. Returned Friday. 2s 6d.

            An early settlement would astonish.
    lock:
      id: callers-lock
      prompt: In what order did Bruno, Dolf, Lionel, Nance and Thekla call at the office?
      inputType: text
      format: 5 letters, the initials of their first names, earliest caller first
      answers: [NBLTD, Nance Bruno Lionel Thekla Dolf]
      nearMisses:
        DTLBN: That is the evening backwards. What lies on top came last.
        TDNBL: Each heap is right. Now ask which came before the barrow, and which after.
        DBLTN: Two of them are in each other's boots. Which pair was mended?
      hints:
        - One of you can put the boots in order, and the other can put people in the boots. Describe heels as well as soles.
        - Whatever lies on top was made later, and that goes for the wheel track too. To fill the pegs, first find out which pair came back from the cobbler.
        - "The prints run: studs and horseshoe, bars, zigzag and ring, then the barrow, then zigzag and horseshoe, studs and ring. Nance had peg 3, which leaves only one place for Thekla with Dolf beside her."
      explanation: |
        The cobbler mended the studded pair with horseshoe heels, so Nance had peg 3. Bruno had peg 5. Thekla wore zigzags, on peg 2 or 4, and only peg 2 has a free neighbour: Dolf had peg 1, and Lionel peg 4.

        The barrow ran over the lower heap, so those prints came first. From the bottom up they are Nance, Bruno and Lionel. After the barrow came Thekla, and on top of her print, Dolf.
      successText: |
        Five liars, and it is not yet nine in the morning. Shown the drawing, they all remember at once.

        He had sent for them one by one. To each he showed a sealed, stamped letter, and said who it was for and what was in it. *It goes on Monday,* he said. *Enjoy the dancing.*

        None of them can recall what their own letter was about. And the post tray is empty.

        Dolf was the last one in. Cook heard him from across the yard: "You won't live to post it!"
      keyName: Office Key
      proof:
        unknowns:
          mended: [studRing, zigShoe, studShoe, zigRing, bars]
          prints: {order: [studRing, zigShoe, studShoe, zigRing, bars]}
          pegs: {order: [studRing, zigShoe, studShoe, zigRing, bars]}
          wearers: {order: [B, D, L, N, T]}
        facts:
          - {from: cobbler-bill, quote: "studded. New horseshoe irons to heels", holds: "mended == 'studShoe'"}
          - from: lime-prints
            quote: "a studded print with a ring heel lies on top of a zigzag print with a horseshoe heel"
            holds: "position(prints, 'zigShoe') < position(prints, 'studRing')"
          - from: lime-prints
            quote: "a print of straight bars lies under a zigzag print"
            holds: "position(prints, 'studShoe') < position(prints, 'bars') < position(prints, 'zigRing')"
          - from: lime-prints
            quote: "The wheel track cuts across"
            holds: "position(prints, 'zigRing') < position(prints, 'zigShoe')"
          - from: porch-boots
            quote: "Peg 1: studded sole, ring on the heel"
            holds: "join(pegs) == join(['studRing', 'zigShoe', 'studShoe', 'zigRing', 'bars'])"
          - {from: boot-boy, quote: "Mr Pohl takes the peg by the door", holds: "wearers[4] == 'B'"}
          - from: boot-boy
            quote: "the pair that's just back from the cobbler"
            holds: "position(wearers, 'N') == position(pegs, mended)"
          - from: boot-boy
            quote: "Miss Thekla won't wear studs"
            holds: "all(wearers[i] != 'T' or pegs[i] not in ['studRing', 'studShoe'] for i in [0, 1, 2, 3, 4])"
          - from: boot-boy
            quote: "Mr Dolf had the peg next to hers"
            holds: "position(wearers, 'D') - position(wearers, 'T') in [-1, 1]"
        answer: "join([wearers[i] for sole in prints for i in [0, 1, 2, 3, 4] if pegs[i] == sole])"

  - id: the-stair
    title: What the Candles Saw
    narrative: |
      Someone waited until Gotthard was down among the casks, stopped the fan, and let the new wine do the rest. A man less deaf would have noticed the quiet.

      When? Every watch on the place was in a crock. But cellarmen have always kept candles burning on the stair, because a flame dies in bad air, and nobody has touched them since.

      They are the only witnesses so far who have not lied.
    clues:
      A:
        - id: stair-candles
          title: The cellar stair
          type: photo
          picture:
            src: art/vineyard-hollow/stair.svg
            alt: >-
              Six steps rise from the cellar floor, with dead, banded candles on four of them. Counting up from the floor:
              step 1 has a candle with 7 bands left and wax run down one side. Step 2 has a clean candle with 3 bands left.
              Step 3 is bare. Step 4 has a candle with 5 bands left and wax run down one side.
              Step 5 has a clean candle with 2 bands left. Step 6 is bare.
          body: Four candles, all out. They are made in bands, light and dark by turns.
        - id: surgeon
          title: Police surgeon
          type: report
          body: |
            Suffocated by carbonic acid gas, some time between supper and midnight. No drug, no blow. He was sitting low, and would have felt only sleepy.

            You ask about the candles. A flame drowned by gas goes quietly and leaves the candle clean. One that has run down the side was blown out by a draught, and tells you nothing except that the door is badly hung.
        - id: coats
          title: Their coats (for the file)
          type: table
          body: |
            As worn on Saturday night. Half the estate was wet paint, and each has picked up one colour.

            | Coat | Paint |
            |---|---|
            | Bruno | black |
            | Dolf | red |
            | Lionel | green |
            | Nance | blue |
            | Thekla | white |
      B:
        - id: cellar-notice
          title: Nailed to the cellar door
          type: document
          body: |
            **MIND THE GAS**

            If the fan stops, the gas starts up from the floor THAT INSTANT. It takes the same time to climb each step, and puts out each candle on reaching that candle's step.

            Use only the proper candles. A new one has TEN BANDS and burns TWO HOURS.

            If they go out, so do you.
            *G. Rehn*
        - id: candle-slate
          title: The candle boy's slate
          type: log
          body: |
            SATURDAY

            New candles all up the stair, lit just as the short bell left off.

            New candles agen, lit just as the long bell left off.

            Next lot not done. Was dancing. Sorry.
        - id: parish-leaflet
          title: From Pastor Lehmann
          type: letter
          body: |
            Dear friends,

            On Saturday the evening bell will be rung at six as usual, for five minutes. The harvest bell will be rung from a quarter to eight, for twenty minutes.

            I shall time both exactly, there having been remarks.
    lock:
      id: fan-lock
      prompt: At what time did the fan stop?
      inputType: code
      format: A time that evening, hours and minutes, such as 7:05
      answers: ["9:21", "09:21", "21:21", "9:21 pm", "09:21 pm"]
      nearMisses:
        "9:29": A candle died then. The gas had already been climbing for a while.
        "21:29": A candle died then. The gas had already been climbing for a while.
        "9:41": A candle died then. The gas had already been climbing for a while.
        "21:41": A candle died then. The gas had already been climbing for a while.
        "9:25": Very close. Count the steps again.
        "21:25": Very close. Count the steps again.
        "9:01": Good working, but when exactly were the candles lit?
        "7:21": Good working, but those candles were changed.
      hints:
        - A candle is a clock that stops when it goes out. Agree when these were lit, how long a band lasts, and which of them can be trusted.
        - Work out when each clean candle died. The gap between them tells you how long the gas takes over one step. Then walk it back down to the floor.
        - They were lit at 8:05 and a band lasts 12 minutes. The candle on step 2 burned seven bands and the one on step 5 burned eight, so the gas climbs a step in 4 minutes. The fan stopped two steps before the lower one died.
      explanation: |
        The last candles were lit as the long bell ended, at 8:05. Ten bands in two hours is 12 minutes a band. The two with wax down the side were blown out, and do not count.

        The clean candle on step 2 burned seven bands and died at 9:29. The one on step 5 burned eight and died at 9:41. Three steps in 12 minutes is 4 minutes a step, so the gas left the floor 8 minutes before 9:29, at 9:21.
      successText: |
        The fan stopped at 9.21, and was still off at 9.41. Whoever stopped it had to be there, later still, to start it again.

        Then Thekla remembers the weighing, and Nance finds the ticket in her glove. Each harvest night the house party strolls down to the weighbridge, ten minutes from anywhere, to be weighed for luck. Bruno, Lionel, Nance and Thekla turned up by ones, stood on the plate together, and did not part until they had walked back and heard the fan humming.

        The ticket is stamped **9.34**. None of those four can have started that fan again.

        Dolf never came. The Inspector arrests him before lunch.
      keyName: Stair Key
      proof:
        unknowns:
          bands: 7..16
          minutesPerBand: 5..30
          lowStep: 1..5
          highStep: 2..6
          lowLeft: 1..9
          highLeft: 1..9
          bell: [short, long]
          lit: 1080..1260
        facts:
          - {from: cellar-notice, quote: "TEN BANDS and burns TWO HOURS", holds: "bands == 10 and minutesPerBand * 10 == 120"}
          - from: cellar-notice
            quote: "It takes the same time to climb each step"
            holds: "lowStep < highStep and lowLeft > highLeft"
          - {from: candle-slate, quote: "New candles agen, lit just as the long bell left off", holds: "bell == 'long'"}
          - from: parish-leaflet
            quote: "from a quarter to eight, for twenty minutes"
            holds: "lit == (20 * 60 + 5 if bell == 'long' else 18 * 60 + 5)"
          - {from: surgeon, quote: "leaves the candle clean", holds: "lowStep in [2, 5] and highStep in [2, 5]"}
          - {from: stair-candles, quote: "Step 2 has a clean candle with 3 bands left", holds: "lowStep == 2 and lowLeft == 3"}
          - {from: stair-candles, quote: "Step 5 has a clean candle with 2 bands left", holds: "highStep == 5 and highLeft == 2"}
        answer: >-
          clock(lit + (bands - lowLeft) * minutesPerBand
          - lowStep * (lowLeft - highLeft) * minutesPerBand // (highStep - lowStep))

  - id: the-weighbridge
    title: An Open and Shut Case
    narrative: |
      Dolf is locked in the apple store, shouting that he spent the evening in his car with a suitcase, trying to find the nerve to run away. It is so like him that it is worrying.

      The Inspector is packing. The book-keeper is paying off the carters, and would be done by now if two of them were not arguing about their hours.

      It is only a matter of a shilling. But their hours come from the clock that stamped the ticket, and a book-keeper does not let a shilling go.
    clues:
      A:
        - id: ford-log
          title: Constable Mudge at the ford
          type: log
          body: |
            Laden carts going up the valley, to the Hollow or beyond. My watch is never wrong.

            | Time | Drawn by | Grapes |
            |---|---|---|
            | 8.34 | grey | white |
            | 8.52 | mule | red |
            | 9.09 | black | red |
            | 9.19 | grey | red |
            | 9.31 | mule | red |
            | 9.56 | piebald | red |
            | 10.08 | black | white |
            | 10.17 | mule | white |
        - id: blacksmith
          title: The smith at the ford
          type: transcript
          body: |
            "Quiet night. Only the one job. That fellow who took the first load of white grapes up, he was back before nine leading his horse, dead lame. It's in my shed yet. I lent him my piebald to finish with.

            "Faster? No. Horse or mule, a laden cart goes at a walk. You could set your watch by them."
      B:
        - id: bridge-roll
          title: The weighbridge roll
          type: table
          body: |
            Everything that came on to the plate after half past eight.

            | Stamp | Carter | Load |
            |---|---|---|
            | 8.40 | Noack | white |
            | 8.58 | Heppner | red |
            | 9.15 | Obst | red |
            | 9.25 | Noack | red |
            | 9.34 | (house party) | four persons |
            | 9.46 | Heppner | white |
        - id: pay-window
          title: At the pay window
          type: note
          body: |
            Three carters, and a beast each from our stable: the grey, the black and the mule. Only Heppner can make the mule go. Obst hasn't been near the grey since it bit him. All our grapes come up by way of the ford.

            The clock is shut in an iron case. You pull a lever and it stamps. I tested it against the post office at nine, by telephone, and it was **dead right**. So why is my stomach turning over?
    lock:
      id: ticket-lock
      prompt: What was the true time when the house party was weighed?
      inputType: code
      format: A time that evening, hours and minutes, such as 7:05
      answers: ["10:11", "22:11", "10:11 pm"]
      nearMisses:
        "9:34": So says the stamp. Are you sure that it was the same cart, and not only the same colour of horse?
        "21:34": So says the stamp. Are you sure that it was the same cart, and not only the same colour of horse?
        "10:05": Close. A cart does not reach the weighbridge the moment it leaves the ford.
        "22:05": Close. A cart does not reach the weighbridge the moment it leaves the ford.
        "8:57": The right amount, in the wrong direction.
      hints:
        - You each have a record of the same carts, though not every cart on the road was bound for the Hollow. Match them up, starting with the earliest.
        - The early loads show how long it takes from the ford to the weighbridge. Use that to find when the later loads really arrived, and mind which animal each man was driving by then.
        - The trip takes 6 minutes. Noack's second load was behind the piebald, so it arrived at 10:02 and was stamped 9:25. Heppner's last load is out by just as much, and so is the ticket between them.
      explanation: |
        Heppner had the mule, so Obst had the black and Noack the grey. Their first loads passed the ford at 8:34, 8:52 and 9:09, and each was stamped 6 minutes later.

        The grey at 9:19 looks like Noack's second load, but his grey was lame in the smith's shed. He passed at 9:56 behind the piebald and arrived at 10:02, when the clock said 9:25. Heppner's white grapes arrived at 10:23, when it said 9:46. The clock was 37 minutes slow both before and after the ticket, so 9:34 was really 10:11.
      successText: |
        **Eleven minutes past ten.** The clock was right at a quarter past nine, and by ten it had lost thirty-seven minutes.

        That is time enough to stop a fan, wait, start it again and stroll down to be weighed for luck. Four perfect alibis have gone like dew off a tin roof. Dolf is let out of the apple store, no more innocent than before, but with company.

        The Inspector goes to see who has been at the clock. The iron case is rusted shut, and a spider has been living across the keyhole since Christmas.

        Nobody has touched it.
      keyName: Weighbridge Key
      proof:
        unknowns:
          firstStamp: 510..540
          firstAtFord: 495..540
          road: 1..20
          laterBeast: [grey, black, mule, piebald]
          laterAtFord: 540..630
          slow: -45..60
        facts:
          - {from: bridge-roll, quote: "| 8.40 | Noack | white |", holds: "firstStamp == 8 * 60 + 40"}
          - {from: ford-log, quote: "| 8.34 | grey | white |", holds: "firstAtFord == 8 * 60 + 34"}
          - {from: pay-window, quote: "dead right", holds: "firstAtFord + road == firstStamp"}
          - {from: blacksmith, quote: "I lent him my piebald", holds: "laterBeast == 'piebald'"}
          - from: ford-log
            quote: "| 9.56 | piebald | red |"
            holds: "laterBeast != 'piebald' or laterAtFord == 9 * 60 + 56"
          - {from: bridge-roll, quote: "| 9.25 | Noack | red |", holds: "laterAtFord + road == 9 * 60 + 25 + slow"}
        answer: "clock(21 * 60 + 34 + slow)"

  - id: the-desk
    title: Five for Dinner
    narrative: |
      Five suspects again, and five missing letters. What did the old man know?

      He kept a private book, and in it he never called anybody by name. They were all birds. The bottom drawer of his desk has a lock with five brass rings, each with a bird engraved above it and the alphabet round its rim.

      "He had it made specially," says the book-keeper. "He said that anyone who really knew his friends could open it, so it was perfectly safe."
    clues:
      A:
        - id: private-book
          title: His private book, last Sunday
          type: note
          body: |
            The usual five to dinner. Mutton.

            Put **Plover** next to me, on the side where the trumpet is no use. A restful meal.

            **Magpie** had the sun full in the face, and was too proud to ask for the blind.

            **Wagtail** took the decanter from **Galah** and passed it to **Crow** a good deal lighter.

            Not one of them asked how I was. Shall miss them.
        - id: doctor-letter
          title: Folded into the book
          type: letter
          body: |
            North Terrace, 2 March

            Dear Rehn,

            You asked for it without sugar. The ear that was towards the cask when it burst is past help. Keep the trumpet for the right, which may last as long as you need it.

            That brings me to your heart. You will see this vintage in. I should not order corks for another.

            If you have anything to settle with anyone, settle it.

            H. Marchbank
      B:
        - id: table-plan
          title: Last Sunday's table
          type: map
          picture:
            src: art/vineyard-hollow/table.svg
            alt: >-
              A plan of the dining room from above: a round table with six evenly spaced chairs, all facing the middle.
              Gotthard sits at the top. Clockwise from him are Nance at upper right, Dolf at lower right, Thekla at the bottom,
              Bruno at lower left and Lionel at upper left. A window looking to the dam is directly behind Lionel.
              A window looking to the church is directly behind Nance. The door is behind Thekla.
          body: I write out the place cards, and eat in the kitchen, where it's friendlier.
        - id: maid-rules
          title: For the new maid
          type: note
          body: |
            Dinner is at sunset. The sun comes up behind the church and goes down over the dam, and the blinds are not to be drawn, as he has paid for the view.

            The decanter starts with the master. He hands it to whoever is at his **good ear**, and it carries on round that way. Don't help.
        - id: painter-bill
          title: Painter's bill (to be filed)
          type: table
          body: |
            Saturday. Pump green, benches red, veranda white, gates black, drays blue. Doors from the same tins:

            | Door | Same as |
            |---|---|
            | Sluice hut | gates |
            | Turbine shed | benches |
            | Stables | drays |
            | Cooperage | pump |
            | Still-house | veranda |
            | Press-house | gates |

            Wet till Monday. They all stick: nobody will get in without putting a shoulder to it.
    lock:
      id: drawer-lock
      prompt: The rings are marked Crow, Galah, Magpie, Plover, Wagtail. Who is each bird?
      inputType: text
      format: 5 letters, the initials of their first names, in the order of the rings
      answers: [TLDNB, Thekla Lionel Dolf Nance Bruno]
      nearMisses:
        LTDNB: Nearly. Which way round does the decanter go?
      hints:
        - Everything he wrote about the birds happened at one meal. Ask what each remark says about where that bird was sitting.
        - Settle which ear is which, and remember that his left is not yours when he faces you. The sun dazzles whoever sits opposite the window. The other three sit in a row.
        - Plover is on his left, which is Nance. Magpie faces the window on the dam. The decanter goes first to Lionel and carries on round, through Galah, Wagtail and Crow in that order.
      explanation: |
        The trumpet served his right ear, so Plover sat on his left: Nance. The sun sets over the dam, and the chair facing that window is Dolf's, so he is Magpie. The decanter set off towards the good ear and went from Lionel to Bruno to Thekla, who are therefore Galah, Wagtail and Crow.
      successText: |
        The drawer slides open. Thekla is Crow, Lionel is Galah, Dolf is Magpie, Nance is Plover and Bruno is Wagtail.

        Inside lie a child's drawing of a bunch of grapes, three writs tied up like love letters, and one sheet of foolscap. The Inspector reads it, and then calls the five in, one at a time, and says a single word to each.

        They go in indignant. They come out looking as if they had missed a stair.

        Any one of them might have killed to stop that post.
      keyName: Desk Key
      proof:
        # Both orders run round the table from Gotthard's left hand to his right.
        unknowns:
          goodEar: [left, right]
          decanter: [left, right]
          sunWindow: [dam, church]
          dazzled: 0..4
          birds: {order: [crow, galah, magpie, plover, wagtail]}
          diners: {order: [B, D, L, N, T]}
        facts:
          - {from: doctor-letter, quote: "Keep the trumpet for the right", holds: "goodEar == 'right'"}
          - {from: maid-rules, quote: "it carries on round that way", holds: "decanter == goodEar"}
          - {from: maid-rules, quote: "goes down over the dam", holds: "sunWindow == 'dam'"}
          - from: table-plan
            quote: "A window looking to the dam is directly behind Lionel"
            holds: "dazzled == (1 if sunWindow == 'dam' else 3)"
          - {from: table-plan, quote: "Clockwise from him are Nance", holds: "join(diners) == 'NDTBL'"}
          - from: private-book
            quote: "on the side where the trumpet is no use"
            holds: "birds[0 if goodEar == 'right' else 4] == 'plover'"
          - {from: private-book, quote: "had the sun full in the face", holds: "birds[dazzled] == 'magpie'"}
          - from: private-book
            quote: "took the decanter from"
            holds: >-
              position(birds, 'wagtail') - position(birds, 'galah')
              == position(birds, 'crow') - position(birds, 'wagtail')
              == (1 if decanter == 'left' else -1)
        answer: >-
          join([diners[i] for bird in ['crow', 'galah', 'magpie', 'plover', 'wagtail']
          for i in [0, 1, 2, 3, 4] if birds[i] == bird])

finale:
  type: accusation
  title: The Midnight Toast
  narrative: |
    Sunday evening. The lanterns are still up, and the five are waiting in the barn, round an empty barrel.

    Two things have come to light. The fan can be stopped from any of six places. And the missing letters are in the office stove, which was seen smoking before anyone knew that Gotthard was dead. There was no use in burning them while he lived to write them again.

    So the killer opened one door, and one envelope. Either will give you a name, and some of what you need is already in your evidence locker.
  prompt: Who killed Gotthard Rehn, how, and why?
  clues:
    A:
      - id: wiring
        title: The electrician's plan
        type: diagram
        picture:
          src: art/vineyard-hollow/wiring.svg
          alt: >-
            One line runs from the dam to the cellar fan through six cut-offs, in this order: sluice hut, turbine shed,
            stables, cooperage, still-house, press-house. Four branches leave it. The branch to the kitchen wireless leaves between
            turbine shed and stables. The branch to the hen house leaves between stables and cooperage. The branch to the
            pickers' huts leaves between cooperage and still-house. The branch to the weighbridge clock leaves between
            still-house and press-house.
        body: The Hollow makes its own current. Each cut-off is behind its own door, and kills everything below it.
      - id: stove
        title: From the office stove
        type: photo
        picture:
          src: art/vineyard-hollow/envelope.svg
          alt: >-
            A scorched square envelope, slit along the top, with its address burnt away. It bears three stamps,
            all whole: 2d, 2d and 1d.
        body: Four letters were burnt still sealed. This one had been slit and read first. A murderer in a hurry does not stop to read about other people.
      - id: foolscap
        title: The sheet in the drawer
        type: document
        body: |
          **Crow** sold my brandy out of bond. Write to Mr Quill.
          **Galah** put my name to a bank guarantee. Write to Mr Sayce.
          **Magpie** broke the postman's leg with that car and drove on. Write to Mr Dunne.
          **Plover** lit the fire of '31. Write to Mr Orchard.
          **Wagtail** has had the pickers' sick fund. Write to Mr Venn.
    B:
      - id: kitchen-talk
        title: What they are saying in the kitchen
        type: transcript
        body: |
          **COOK:** I had the dance band on the wireless from eight till eleven and never missed a bar. To think I was humming.

          **ELSIE:** I was in the hen house all night with the hatching. Nineteen chicks, and I saw every one come out, under that electric lamp. Never a flicker.

          **MRS OBST:** All right for some. Down at the pickers' huts I'd just got the baby in the tub, not half past nine, and I finished him by feel. Over half an hour before the bulb came back. I think I did one end twice.
      - id: post-book
        title: My post book
        type: log
        body: |
          Five letters, given to me sealed on Saturday, stamped, and left in his tray. I didn't know the names and he didn't explain.

          | To | Envelope | Postage |
          |---|---|---|
          | Mr Dunne | long | 5d |
          | Mr Orchard | square | 3d |
          | Mr Quill | long | 3d |
          | Mr Sayce | square | 5d |
          | Mr Venn | square | 4d |
  questions:
    - id: who
      label: Who killed him?
      options:
        - {id: bruno, label: Bruno Pohl}
        - {id: dolf, label: Dolf Rehn}
        - {id: lionel, label: Lionel Askwith}
        - {id: nance, label: Nance Tregear}
        - {id: thekla, label: Thekla Rehn}
      answer: lionel
    - id: how
      label: How was the fan stopped?
      options:
        - {id: sluice, label: By shutting off the water at the sluice hut}
        - {id: stables, label: By drawing the fuse in the stables}
        - {id: still, label: By pulling the plug in the still-house}
        - {id: press, label: By tripping the cut-out in the press-house}
        - {id: cooperage, label: By pulling the switch in the cooperage}
        - {id: turbine, label: By throwing the lever in the turbine shed}
      answer: cooperage
    - id: why
      label: What was the killer hiding?
      options:
        - {id: fund, label: Theft from the sick fund}
        - {id: fire, label: A fire that was no accident}
        - {id: brandy, label: Smuggled brandy}
        - {id: road, label: A motor accident}
        - {id: forgery, label: A forged signature}
      answer: forgery
  maxAttempts: 3
  hints:
    - The fan was not the only thing that stopped. Find out what else did, and what did not. Then describe the envelope closely.
    - The cut lies between the last thing that kept going and the first that failed. That door was wet, so look back at the painter's bill and the coats. The envelope leads to an addressee, the addressee to a bird, and the bird to a name.
    - The hen house stayed lit and the huts went dark, and the door between them was painted green. The square envelope with fivepence on it was for Mr Sayce, and concerned Galah.
  explanation: |
    **How.** The hen house kept its light and the pickers' huts lost theirs. The only cut-off between those branches is in the cooperage.

    **Who, by the door.** The cooperage was painted from the same tin as the pump, which is green, and could not be opened without a shoulder. Only Lionel's coat has green on it.

    **Who and why, by the envelope.** The opened letter was square and carried 5d, so it was the one to Mr Sayce. That concerned Galah, who is Lionel, and a forged guarantee.
  successEnding: |
    Lionel Askwith looks at the shoulder of his coat for some time.

    "I was going to pay it back," he says. "One good year in London would have done it. I did think it handsome of Providence, about the clock."

    When the car has gone, the book-keeper goes to roll the barrel away, and finds the old man's speech underneath, where he had left it ready.

    *Friends. I have had a fright this month, and tonight I have given each of you one, as I do not see why I should be the only one. Here are five letters. Put right what is in them. And here are five matches.*

    The Inspector looks at the four who are left, folds a certain sheet of foolscap very small, and mentions that nobody will have time to read it before the spring. Thekla unties the red thread, keeps one match and hands three round. Then she sends Bruno for a jug, and asks him how he would like his name spelt on the label.

    It is going to be a remarkable year.
  failEnding: |
    The Inspector's third theory is heard in the same silence as the first two. On Tuesday the coroner finds that Gotthard Rehn died of bad air and obstinacy.

    The Hollow is sold that winter. Each Christmas afterwards the book-keeper receives a case of very good wine, with no card, and does not drink it.
  reveal: |
    **It was Lionel Askwith.** He had forged Gotthard's name on a bank guarantee, and on Saturday evening, as the prints in the lime showed, he was the third to be called in and shown a letter.

    At **9.21**, by the candles, he shouldered open the **cooperage** door and pulled the switch. The hen house, higher up the line, stayed lit. Everything lower down stopped: the bulb over Mrs Obst's baby, the cellar fan, and **the weighbridge clock**.

    While the gas climbed the stair he burned the five letters, but he had to read his own first. It was the **square envelope with fivepence on it**, which the post book sends to Mr Sayce and the old man's list pins on **Galah**.

    At 9.58 he put the switch back. The clock took up where it had left off, thirty-seven minutes slow, and stamped him an alibi that he had never thought of. Only the smith's **piebald** gave it away. Nobody touched the clock: the murder itself had stopped it.

    And he wore the door to the weighing: **green paint**, from the same tin as the pump.

    Bruno moved the body out of fright, and combed its beard out of love. Dolf only shouted. As for the **five matches** in the waistcoat of a man who did not smoke, Gotthard had meant to hand them out at midnight, one with each letter. Lionel had only to wait.
  proof:
    unknowns:
      hens: [lit, dark]
      huts: [lit, dark]
      how: [sluice, turbine, stables, cooperage, still, press]
      paint: [black, red, green, blue, white]
      who: [bruno, dolf, lionel, nance, thekla]
      shape: [long, square]
      pence: 3..5
      addressee: [dunne, orchard, quill, sayce, venn]
      bird: [crow, galah, magpie, plover, wagtail]
      why: [brandy, fire, forgery, road, fund]
    facts:
      - {from: kitchen-talk, quote: "Never a flicker", holds: "hens == 'lit'"}
      - {from: kitchen-talk, quote: "Over half an hour before the bulb came back", holds: "huts == 'dark'"}
      - from: wiring
        quote: "The branch to the hen house leaves between stables and cooperage"
        holds: "(hens == 'dark') == (how in ['sluice', 'turbine', 'stables'])"
      - from: wiring
        quote: "pickers' huts leaves between cooperage and still-house"
        holds: "(huts == 'lit') == (how in ['still', 'press'])"
      - {from: wiring, quote: "The branch to the weighbridge clock leaves between", holds: "how != 'press'"}
      - from: painter-bill
        quote: "Doors from the same tins"
        holds: >-
          [how, paint] in [['sluice', 'black'], ['turbine', 'red'], ['stables', 'blue'],
          ['cooperage', 'green'], ['still', 'white'], ['press', 'black']]
      - from: coats
        quote: "each has picked up one colour"
        holds: >-
          [who, paint] in [['bruno', 'black'], ['dolf', 'red'], ['lionel', 'green'],
          ['nance', 'blue'], ['thekla', 'white']]
      - {from: stove, quote: "A scorched square envelope", holds: "shape == 'square'"}
      - {from: stove, quote: "2d, 2d and 1d", holds: "pence == 2 + 2 + 1"}
      - from: post-book
        quote: "Five letters, given to me sealed"
        holds: >-
          [addressee, shape, pence] in [['dunne', 'long', 5], ['orchard', 'square', 3],
          ['quill', 'long', 3], ['sayce', 'square', 5], ['venn', 'square', 4]]
      - from: foolscap
        quote: "put my name to a bank guarantee. Write to Mr Sayce"
        holds: >-
          [bird, why, addressee] in [['crow', 'brandy', 'quill'], ['galah', 'forgery', 'sayce'],
          ['magpie', 'road', 'dunne'], ['plover', 'fire', 'orchard'], ['wagtail', 'fund', 'venn']]
      - from: drawer-lock
        quote: "Thekla is Crow, Lionel is Galah, Dolf is Magpie, Nance is Plover and Bruno is Wagtail"
        holds: >-
          [who, bird] in [['thekla', 'crow'], ['lionel', 'galah'], ['dolf', 'magpie'],
          ['nance', 'plover'], ['bruno', 'wagtail']]
    answer: {who: who, how: how, why: why}
