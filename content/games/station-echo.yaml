id: station-echo
engine: story
category: escape-room
title: "Signal Lost: Station Echo"
tagline: The crew are gone. Their voices are still aboard.
estimatedMinutes: 40
difficulty: 2
players: {min: 2, max: 2}
cover: art/station-echo/cover.svg
theme:
  primary: "#7fd6ff"
  accent: "#ffb56b"
  background: "#0a0f1e"
  headingFont: JetBrains Mono
roles:
  A:
    name: Pilot
    blurb: You fly the tug, carry the plans and take the upper deck.
  B:
    name: Rigger
    blurb: You go out on the rope, carry the tools and take the lower deck.
intro: |
  > **OUTER RELAY COMPANY. WORK ORDER, 9 MARCH 2189.**
  >
  > Station Echo, Saturn, has stopped transmitting. Its boat is missing. So are its three keepers, who are presumed to have wrecked the mast and deserted.
  >
  > 1. Restore the signal.
  > 2. Certify the desertion, so that pay may be stopped.
  >
  > Time allowed: one shift. Meals are not provided.

  It has taken you nineteen days to get here, in a tug the size of a bus shelter. Echo hangs over the rings with every window dark.

  The station's caretaker is a computer, also called Echo. The Company saved money by not giving it a voice. It can only play back things that the crew have said.

  **You each see different things. Don't show your screen: say what you see.**

chapters:
  - id: wipe-your-feet
    title: Wipe Your Feet
    narrative: |
      The Rigger goes across on the rope and lands, boots first, on the hull. The Pilot holds the tug a hundred metres off.

      The airlock has no handle. To keep out salvagers, it opens only to a visitor who walks the hull plates as the station's lamp directs. You are both wondering who is left to work a lamp when it begins, patiently, to blink.

      A woman's voice arrives in your helmets, with somebody washing up behind it. **"Wipe your feet,"** it says.
    clues:
      A:
        - id: dock-lamp
          title: The dock lamp
          type: signal
          signal: ".-/--/-.-/-./..."
          body: Five groups of flashes, a long rest, and the same again. It is aimed at the tug, and cannot be seen from the hull.
        - id: hull-plates
          title: The hull, from the tug
          type: photo
          picture:
            src: art/station-echo/hull.svg
            alt: >-
              Sixteen numbered plates, four by four, with the dish at the top and the tail at the bottom.
              First row: 4, 9 with a porthole, 2, 7 with a vent. Second row: 6 with a vent, 1, 8 with a winch, 3.
              Third row: 0, 5 with a porthole, 7, 9 with a porthole. Fourth row: 3 with a winch, 8, 4 with a vent, 6.
              Everything casts a long shadow to the right.
          body: Your screen adds the plate numbers. It cannot pick out one grey suit on all that grey.
      B:
        - id: lamp-book
          title: The lamp book, on your cuff
          type: table
          body: |
            | Flashes | Meaning |
            |---|---|
            | short short | One plate tailward |
            | short long | One plate dishward |
            | long short | One plate sunward |
            | long long | One plate shadeward |
            | short short short | Same again |
            | long short long | My mistake. Ignore my last |
            | long long long | Go away |
        - id: suit-recorder
          title: Your suit's recorder
          type: transcript
          body: |
            **Suit:** Contact. You are on a bare plate, facing the dish. Your visor has fogged. Sorry.
            **Suit:** Caution: porthole, one plate to your left.
            **Suit:** Caution: porthole, one plate to your right.
            **Suit:** Breakages will be charged.
    lock:
      id: airlock
      prompt: Which plates does the Rigger stand on, from the landing to the last step?
      inputType: code
      format: 4 digits, starting with the plate where the Rigger landed
      answers: ["7816"]
      nearMisses:
        "7838": You landed in the right place, but took a step that the lamp took back.
        "816": Those are the three steps. Put the plate you landed on in front of them.
      hints:
        - One of you can see the lamp, and the other can read it. Call out the flashes one group at a time. Then work out where the Rigger has landed.
        - Only one bare plate has a porthole to left and right when you face the dish. Shadows point away from the sun. One of the five groups cancels the one before it.
        - Start on the third row, third plate along. The lamp comes down to one step towards the dish, then two towards the sun, which is on the left.
      explanation: |
        Facing the dish, only plate **7** in the third row has a porthole on each side. The shadows fall to the right, so sunward is left.

        The lamp says: dishward, shadeward, my mistake, sunward, same again. That is one step up, to **8**, and two to the left, to **1** and **6**.
      successText: |
        The airlock opens. The Pilot docks, and you go in together, by torchlight. Three mugs are clipped to the wall: ACHEBE, TAM and DOC.

        The lamp was a recording too, mistake and all. Somebody once sent it in a hurry, and Echo kept it.

        **"Oh, thank God,"** says a young man, from the ceiling. It was originally about a delivery of coffee. **"Oh, thank God. Oh, thank God."**
      keyName: Airlock Key
      proof:
        # Plates are counted from 0, along the rows.
        unknowns:
          flashes: {order: [sl, ll, lsl, ls, sss]}
          portholes: [beside, ahead, none]
          m1: [dish, tail, sun, shade]
          m2: [dish, tail, sun, shade]
          m3: [dish, tail, sun, shade]
          p0: 0..15
          p1: 0..15
          p2: 0..15
          p3: 0..15
          d0: 0..9
          d1: 0..9
          d2: 0..9
          d3: 0..9
        facts:
          - {from: dock-lamp, quote: "Five groups of flashes", holds: "flashes == ['sl', 'll', 'lsl', 'ls', 'sss']"}
          - {from: lamp-book, quote: "Ignore my last", holds: "flashes != ['sl', 'll', 'lsl', 'ls', 'sss'] or [m1, m2, m3] == ['dish', 'sun', 'sun']"}
          - {from: suit-recorder, quote: "porthole, one plate to your left", holds: "portholes == 'beside'"}
          - {from: hull-plates, quote: "5 with a porthole, 7, 9 with a porthole", holds: "(portholes == 'beside') == (p0 == 10)"}
          - from: hull-plates
            quote: a long shadow to the right
            holds: >-
              p1 == p0 + {'dish': -4, 'tail': 4, 'sun': -1, 'shade': 1}[m1]
              and p2 == p1 + {'dish': -4, 'tail': 4, 'sun': -1, 'shade': 1}[m2]
              and p3 == p2 + {'dish': -4, 'tail': 4, 'sun': -1, 'shade': 1}[m3]
          - from: hull-plates
            quote: Sixteen numbered plates
            holds: >-
              d0 == int('4927618305793846'[p0]) and d1 == int('4927618305793846'[p1])
              and d2 == int('4927618305793846'[p2]) and d3 == int('4927618305793846'[p3])
        answer: "join([d0, d1, d2, d3])"

  - id: not-now-tam
    title: Not Now, Tam
    narrative: |
      Nobody has wrecked the mast. It has been switched off, along with nearly everything else, and the station is at thirty below.

      There is a breaker board on each deck. The Pilot climbs and the Rigger descends, and you report that you will have the mast back in five minutes.

      **"Not now, Tam,"** says Commander Achebe. Then, in a gentle old man's voice: **"I wouldn't, if I were you."**

      Old computers do get muddled in the cold.
    clues:
      A:
        - id: upper-board
          title: The upper board
          type: diagram
          picture:
            src: art/station-echo/breakers.svg
            alt: >-
              Four breakers, each with two cables that wander down to the rooms. Breaker 14 feeds Mast and Air.
              Breaker 38 feeds Garden and Bunks. Breaker 57 feeds Sickbay and Bunks. Breaker 82 feeds Air and Office.
              The Galley has no cable from this board.
          body: All four are off.
        - id: cold-start
          title: Cold start card
          type: document
          body: |
            **Echo has seven rooms and two boards. It will not start unless:**

            Every dry room has power.

            No room is fed by two breakers at once.

            No power at all reaches a room where water has been spilt, frozen or otherwise.

            *In marker pen:* They mean it. Ask my eyebrows. Tam
      B:
        - id: lower-board
          title: The lower board, as labelled by Tam
          type: table
          body: |
            | Breaker | Feeds |
            |---|---|
            | 23 | Galley, Office, Sickbay |
            | 46 | Garden, Mast |
            | 69 | Bunks, Office |
            | 75 | Air, Garden, Sickbay |

            All four are off.
        - id: damage-report
          title: Echo's damage report
          type: report
          body: |
            Water tank: split by frost. Contents went to one room.

            Room sensor: under ice. Cannot say which.

            Also seen in the ice: one sock, one ladle, a colander, most of a lasagne.

            Beans: alive. Have been given my share of the heating.
    lock:
      id: main-bus
      prompt: Which breakers bring the station back to life?
      inputType: code
      format: Their numbers, lowest first, run together
      answers: ["465782"]
      nearMisses:
        "142338": That feeds all seven rooms once each, and there is a nasty fizzing from one of them. Should all seven have power?
        "578246": The right breakers. Put the lowest number first.
      hints:
        - You have four breakers each, and you will need some from both boards. First settle which rooms should have power at all.
        - The ladle and the lasagne are in the Galley, so it must stay dead. Each of the other six rooms needs exactly one breaker. Start with the Sickbay, and try each breaker that could feed it.
        - Feed the Sickbay together with the Bunks. That leaves one way to feed the Office, and then one way to feed the Mast.
      explanation: |
        The water is in the Galley, which rules out breaker 23. The other six rooms must each be fed once.

        If 75 fed the Sickbay it would also take Air and Garden, and nothing could then feed the Mast. So **57** feeds Sickbay and Bunks, **82** feeds Air and Office, and **46** feeds Garden and Mast.
      successText: |
        Lights, fans, warmth. Overhead the mast winds itself up to a roar that you can feel in your teeth, and begins passing on three weeks of share prices.

        That is item one on the work order. You allow yourselves to feel competent.

        **"Shh,"** says Echo. It has forty-one recordings of people saying that, and it plays you all of them.
      keyName: Breaker Key
      proof:
        # u and l are the upper and lower breakers, 1 for on. The feeds are counted for each board.
        unknowns:
          wet: [air, bunks, galley, garden, mast, office, sickbay]
          u1: 0..1
          u2: 0..1
          u3: 0..1
          u4: 0..1
          l1: 0..1
          l2: 0..1
          l3: 0..1
          l4: 0..1
          up_air: 0..2
          up_bunks: 0..2
          up_galley: 0..2
          up_garden: 0..2
          up_mast: 0..2
          up_office: 0..2
          up_sickbay: 0..2
          air: 0..4
          bunks: 0..4
          galley: 0..4
          garden: 0..4
          mast: 0..4
          office: 0..4
          sickbay: 0..4
        facts:
          - {from: damage-report, quote: "a colander, most of a lasagne", holds: "wet == 'galley'"}
          - from: cold-start
            quote: Every dry room has power
            holds: >-
              air == int(wet != 'air') and bunks == int(wet != 'bunks') and galley == int(wet != 'galley')
              and garden == int(wet != 'garden') and mast == int(wet != 'mast') and office == int(wet != 'office')
              and sickbay == int(wet != 'sickbay')
          - from: upper-board
            quote: Breaker 14 feeds Mast and Air
            holds: >-
              up_air == u1 + u4 and up_bunks == u2 + u3 and up_galley == 0 and up_garden == u2
              and up_mast == u1 and up_office == u4 and up_sickbay == u3
          - from: lower-board
            quote: Galley, Office, Sickbay
            holds: >-
              air == up_air + l4 and bunks == up_bunks + l3 and galley == up_galley + l1
              and garden == up_garden + l2 + l4 and mast == up_mast + l2 and office == up_office + l1 + l3
              and sickbay == up_sickbay + l1 + l4
        answer: "join([n for n, on in zip([14, 23, 38, 46, 57, 69, 75, 82], [u1, l1, u2, l2, u3, l3, l4, u4]) if on])"

  - id: three-calendars
    title: Three Calendars
    narrative: |
      Item two is a form. It wants the day on which the keepers took the boat, and the day on which they switched off the mast. Then it wants your signatures.

      The cold has wiped the station's clock, so you go through the cabins for anything with a date on it. It appears that three people lived here for seven months without once agreeing what day it was.

      **"Go on, then, read it,"** says Tam. **"I've got nothing to hide."**
    clues:
      A:
        - id: commander-log
          title: Commander Achebe's log
          type: log
          body: |
            **Station day 203.** Inspected the bunks. Regret it.

            **Station day 206.** Lights failed for the whole of supper.

            **Station day 209.** Grit cracked a porthole. Patched.

            *The later pages have been taken out, neatly, with a ruler.*
        - id: garden-book
          title: Doc's garden book
          type: note
          body: |
            **Bean day 5.** A shoot!

            **Bean day 8.** Since this morning I wear a hat. I bear nobody a grudge.

            **Bean day 12.** Ore barge in trouble, two aboard. Company says it is not our barge.

            **Bean day 14.** We take the boat in an hour, all the same. Sprinkler is on a timer: tomorrow, then every third day.
      B:
        - id: bunk-wall
          title: On the wall of Tam's bunk
          type: note
          body: |
            **58 days to go.** Changed a fuse. Nobody clapped.

            **54 to go.** Ate noodles I couldn't see. Big improvement.

            **51 to go.** Bang, hiss, glue.

            **49 to go.** Turns out cutting hair is a skill. Sorry, Doc.

            **46 to go.** Taught Echo to burp.
        - id: chore-roll
          title: Echo's chore roll
          type: report
          body: |
            *One line a day, oldest at the top. Both ends are torn off.*

            ```
            Dusted.
            Sprinkler on timer, 2nd run.
            Dusted. Heard something.
            MAST SWITCHED OFF.
            ```
    lock:
      id: desertion-form
      prompt: On which station day did the boat leave, and on which was the mast switched off?
      inputType: code
      format: Two station days of 3 digits each, the boat's first
      answers: ["217 223"]
      nearMisses:
        "217222": The boat is right. When did the sprinkler first run, and when did it run for the second time?
        "217225": The boat is right. The timer's first run was the very next day.
        "217221": The boat is right, and that is the sprinkler's second run. Read on down the roll.
        "223217": The right days. The form wants the boat first.
      hints:
        - Each diary counts from its own starting point. Read them to each other, and listen for the same event told twice.
        - The dark supper ties Tam's countdown to station days. The haircut then ties Tam's days to Doc's. The sprinkler ties Doc's days to the chore roll.
        - The haircut was on station day 211, which is bean day 8. The boat left six days later. The sprinkler ran the day after that and again three days on, and the mast went off two days after that second run.
      explanation: |
        The unseen noodles (54 to go) are the dark supper of day 206. The haircut (49 to go) is five days later, on day 211, and it is why Doc takes to a hat on bean day 8. The boat leaves on bean day 14, which is day **217**.

        The sprinkler runs on days 218 and 221. Two lines further down the roll, the mast goes off: day **223**.
      successText: |
        You fill in both boxes, and then you look at them.

        The keepers did not desert. They went to fetch two people off a barge. And they cannot have switched off the mast, because by then they had been gone six days, and there was nobody here but Echo.

        *Heard something.*

        It was never broken. It had gone quiet in order to listen, and you have spent the last hour shouting share prices over whatever it was listening to.

        The Rigger is already running for the breaker.
      keyName: Logbook Key
      proof:
        unknowns:
          supper: 190..240
          haircut: 190..240
          boat: 190..240
          second_run: 190..240
          mast: 190..240
        facts:
          - {from: commander-log, quote: "Station day 206. Lights failed", holds: "supper == 206"}
          - {from: bunk-wall, quote: "49 to go. Turns out cutting hair is a skill", holds: "haircut == supper + 54 - 49"}
          - {from: garden-book, quote: "Bean day 14. We take the boat", holds: "boat == haircut + 14 - 8"}
          - {from: garden-book, quote: "tomorrow, then every third day", holds: "second_run == boat + 4"}
          - {from: chore-roll, quote: "Heard something. MAST SWITCHED OFF", holds: "mast == second_run + 2"}
        answer: "join([boat, mast])"

  - id: something-heard
    title: Something Heard
    narrative: |
      The mast runs down. In the hush you can hear the beans dripping.

      **"Thank you,"** says Doc. **"That's much better. Now, where does it hurt?"**

      Whatever Echo was holding on to, it has lost it, and there are ten thousand channels to search. But it made two recordings before you arrived: one from the aerial on the dish, and one from the aerial on the tail. It puts one on each deck's screen. Neither looks like anything at all.
    clues:
      A:
        - id: dish-tape
          title: The dish aerial's recording
          type: diagram
          picture:
            src: art/station-echo/dish-tape.svg
            alt: >-
              Five frames in order. Four show the seven bars of a digital 8, with only some lit.
              First: top, upper left, lower right. Second: upper left, middle, lower right, bottom.
              Third: a starburst. Fourth: top, upper right, middle. Fifth: upper right, middle, lower left, bottom.
        - id: aerial-note
          title: Taped under the screen
          type: note
          body: |
            Commander, it is NOT aliens.

            Our own racket (fridge, fans, you) gets into both aerials alike. Anything from far away is so thin that each scrap lands on one aerial or the other, never both.

            So if they agree about something, it's the fridge.

            Tam
      B:
        - id: tail-tape
          title: The tail aerial's recording
          type: diagram
          picture:
            src: art/station-echo/tail-tape.svg
            alt: >-
              Five frames in order. Four show the seven bars of a digital 8, with only some lit.
              First: top, upper left, upper right, lower left, lower right. Second: a starburst.
              Third: upper left, upper right, lower right, bottom. Fourth: top, upper left, middle, lower right.
              Fifth: upper left, upper right, middle, bottom.
        - id: beacon-leaflet
          title: A leaflet from the empty boat bay
          type: document
          body: |
            **SO YOU ARE ADRIFT**

            Relax! Your beacon is already sending a starburst, then the four figures of your channel, round and round without a break.

            Rescuers may tune in at any point, so no two recordings need start alike.

            Range: modest.
    lock:
      id: receiver
      prompt: Which channel is the boat on?
      inputType: code
      format: 4 digits
      answers: ["5032"]
      nearMisses:
        "9898": You have lined them up and laid one over the other. Now take out the fridge.
        "3250": The right figures. Where does the message begin?
        "2503": The right figures. Where does the message begin?
      hints:
        - The two recordings are of the same four figures, but they start at different places. You will want something to draw on.
        - Line the recordings up on the starburst, and go round to the start when you run off the end. For each pair of frames, draw the bars that only one of you has. Leave out any that you both have.
        - Pair the Pilot's fourth frame with the Rigger's third. You both have the upper right bar, so it goes, and what is left is a 5. Then pair fifth with fourth, first with fifth, and second with first.
      explanation: |
        The message starts after the starburst, so the Pilot's frames go 4, 5, 1, 2 and the Rigger's go 3, 4, 5, 1. A bar in both is the station's own noise. A bar in only one is real.

        The shared bars are the upper right; the middle; the upper left; and the upper left with the lower right. What remains reads **5032**.
      successText: |
        Hiss. More hiss. And then a voice you know well, saying something that you have never heard it say.

        "...day twenty-five in the boat. Five aboard, all living. Engine gone, radio won't receive. Air until about breakfast tomorrow." A cough. "Tam would like it recorded that he is bored."

        Echo plays the word **"living"** once, quietly, to itself.
      keyName: Channel Key
      proof:
        # A frame is a sum of bars: top 1, upper right 2, lower right 4, bottom 8, lower left 16, upper left 32, middle 64.
        # x and y are the frames that follow the starburst, and `first` is the one that begins the message.
        unknowns:
          first: 0..3
          shared: [kept, dropped]
          x1: 0..127
          x2: 0..127
          x3: 0..127
          x4: 0..127
          y1: 0..127
          y2: 0..127
          y3: 0..127
          y4: 0..127
          d1: 0..9
          d2: 0..9
          d3: 0..9
          d4: 0..9
        facts:
          - {from: beacon-leaflet, quote: "a starburst, then the four figures", holds: "first == 0"}
          - {from: dish-tape, quote: "Fourth: top, upper right, middle", holds: "[x1, x2, x3, x4] == [67, 90, 37, 108]"}
          - {from: tail-tape, quote: "Third: upper left, upper right, lower right, bottom", holds: "[y1, y2, y3, y4] == [46, 101, 106, 55]"}
          - {from: aerial-note, quote: "if they agree about something, it's the fridge", holds: "shared == 'dropped'"}
          - from: aerial-note
            quote: each scrap lands on one aerial or the other
            holds: >-
              y1 == x1 ^ [63, 6, 91, 79, 102, 109, 125, 7, 127, 111][d1]
              and y2 == x2 ^ [63, 6, 91, 79, 102, 109, 125, 7, 127, 111][d2]
              and y3 == x3 ^ [63, 6, 91, 79, 102, 109, 125, 7, 127, 111][d3]
              and y4 == x4 ^ [63, 6, 91, 79, 102, 109, 125, 7, 127, 111][d4]
        answer: "join([d1, d2, d3, d4][first:] + [d1, d2, d3, d4][:first])"

  - id: any-way-up
    title: Any Way Up
    narrative: |
      Your tug is down to its last cupful of fuel. The boat will have to come to you, on its steering jets, and the people in it have no idea which way that is. They need a light to aim at.

      The Company calls to ask why the share prices have stopped. Echo answers for you, with Tam's burp.

      The Pilot goes up to the telescope, and the Rigger down to the big lamp. It throws a very narrow beam, and there is a great deal of sky.
    clues:
      A:
        - id: telescope-plate
          title: Today's telescope picture
          type: photo
          picture:
            src: art/station-echo/plate.svg
            alt: >-
              A patch of sky, four squares by four, with rows counted from the top and columns from the left.
              Row 1, column 2: a hazy cloud. Row 2, column 2: a big spiked star. Row 2, column 4: a pair of twin stars.
              The boat is marked twice: at 00:00 in row 3, column 1, and at 06:00 in row 4, column 2.
          body: Two exposures on one picture. The speck that moved is the boat.
        - id: eyepiece-label
          title: A label on the telescope
          type: document
          body: |
            The station turns, so pictures may come out sideways or upside down. They are never mirrored.

            One square here is one square on any Company chart.

            A boat without an engine keeps its course and its speed.
      B:
        - id: aiming-chart
          title: The aiming chart
          type: map
          picture:
            src: art/station-echo/chart.svg
            alt: >-
              A chart of eight squares by eight. Columns from the left are K, L, M, N, P, Q, R, S. Rows from the top
              are 31 to 38. Big spiked stars: L32, Q33, L37, R37. Pairs of twin stars: L34, Q35, N37, Q38.
              Hazy clouds: M31, R33, L38, S37.
        - id: lamp-rota
          title: Chalked on the big lamp
          type: note
          body: |
            She takes all day to charge, and she's good for two shots. First at 18:00 sharp. Second six hours after.

            Set BOTH squares beforehand, because the dial gets too hot to touch.

            Aim where the thing is going to be, not where it was. (Doc, this means you.)
    lock:
      id: big-lamp
      prompt: At which two squares should the lamp be aimed?
      inputType: code
      format: Two squares, each a letter and 2 digits, first shot first
      answers: ["L35 K36"]
      nearMisses:
        "M34 L35": The right line across the sky. Check what time the first shot is.
        "N33 P32": That group of stars is the mirror image of the one in the picture. There is another.
        "P32 N33": That is where the boat was this morning. Where will it be?
        "K36 L35": The right squares. Put the first shot first.
      hints:
        - Find the telescope's three landmarks on the chart. Describe them by how they stand to each other, since left and up may not mean the same to you both.
        - Stand on the big star and face the twins, two squares off. The cloud is at your left hand. Only one star on the chart fits. The boat moves one square diagonally every six hours.
        - The big star is Q33, and the picture needs a quarter turn clockwise. The boat was in P32 at 00:00 and N33 at 06:00. Carry that line on to 18:00 and to midnight.
      explanation: |
        In the picture, someone on the big star who faces the twins has the cloud at their left hand. That is true of Q33. The star at L37 has it on the right, and the other two have the wrong spacing.

        Turned to fit, the picture puts the boat in P32 at 00:00 and N33 at 06:00. It reaches M34 at noon, **L35** at 18:00 and **K36** at midnight.
      successText: |
        At six the lamp fires, and every light in the station dips. Nothing. At midnight it fires again, and you sit on your separate decks and do not say anything.

        "Light to port," says the Commander's voice, very tired. "Same as last week's. Don't get up, anybody. It will only be the ice."
      keyName: Star Key
      proof:
        # Offsets are from the big star: `ahead` towards the twins, and `left` of that line. Columns and rows count from 0.
        unknowns:
          cloud: [left, right, diagonal]
          star: [l32, q33, l37, r37]
          ahead: -3..3
          left: -3..3
          drift_ahead: -1..1
          drift_left: -1..1
          steps: 1..4
          column1: 0..7
          row1: 0..7
          column2: 0..7
          row2: 0..7
        facts:
          - {from: telescope-plate, quote: "Row 1, column 2: a hazy cloud", holds: "cloud == 'left'"}
          - {from: telescope-plate, quote: "at 06:00 in row 4, column 2", holds: "ahead == 0 and left == -2"}
          - {from: eyepiece-label, quote: "keeps its course and its speed", holds: "drift_ahead == 1 and drift_left == -1"}
          - {from: lamp-rota, quote: "First at 18:00 sharp", holds: "steps == 2"}
          - {from: aiming-chart, quote: "Hazy clouds: M31, R33, L38, S37", holds: "star == {'left': 'q33', 'right': 'l37', 'diagonal': 'l32'}[cloud]"}
          - from: aiming-chart
            quote: "Pairs of twin stars: L34, Q35"
            holds: >-
              (star != 'q33' or column1 == 5 + left + steps * drift_left)
              and (star != 'q33' or row1 == 2 + ahead + steps * drift_ahead)
          - from: lamp-rota
            quote: Second six hours after
            holds: "(star != 'q33' or column2 == column1 + drift_left) and (star != 'q33' or row2 == row1 + drift_ahead)"
        answer: "join(['KLMNPQRS'[column1], 31 + row1, 'KLMNPQRS'[column2], 31 + row2])"

finale:
  type: escape
  title: Say Something New
  narrative: |
    The rings are full of ice, and ice reflects. For weeks the boat has been flashing its lamps and getting its own words back. When Echo answered, it could only send their own words too. They have one burst left in the jets, and they will not spend it on a reflection.

    "Usual test, Tam," says the Commander. "Send it any word you like. If it sends back a rhyme, it's somebody."

    Far out, two sparks begin to blink. The red one can be seen only from the upper deck, and the green one only from the lower. For a reply you have only the little dock lamp, but at least they are now looking your way.
  prompt: Read the boat's two lamps.
  clues:
    A:
      - id: red-lamp
        title: The red lamp
        type: signal
        signal: "-./--/--/--/../.-"
        body: Six groups of two flashes, then a long rest.
      - id: card-top
        title: The top half of a torn card
        type: diagram
        body: |
          ```
          TAM'S TWO-LAMP ALPHABET
          +---+---+---+---+
          | L | O | F | T |
          +---+---+---+---+
          | M | I | C | E |
          +-/\/\/\/\/\/\/-+
          ```
      - id: green-practice
        title: Doc's homework
        type: note
        body: |
          My turn on the GREEN lamp. To send **FILE**, my part was:

          short short
          short long
          long long
          long short

          Tam says I have the wrists for it.
    B:
      - id: green-lamp
        title: The green lamp
        type: signal
        signal: "--/.-/-./-./-./.."
        body: Six groups of two flashes, then a long rest.
      - id: card-bottom
        title: The bottom half of a torn card
        type: diagram
        body: |
          ```
          +-/\/\/\/\/\/\/-+
          | H | A | N | D |
          +---+---+---+---+
          | S | P | R | Y |
          +---+---+---+---+
          One lamp gives the row,
          the other the column.
          ```
      - id: red-practice
        title: The Commander's homework
        type: note
        body: |
          RED lamp. My share of **CART**:

          short short
          long long
          short long
          long short

          Full marks. Naturally.
  lock:
    id: last-signal
    prompt: What word is the boat sending?
    inputType: text
    format: One word of 6 letters
    answers: [ladder]
    nearMisses:
      lander: Very close. Watch the green lamp's third group again.
      madder: That would do as a reply, but check the first letter of what they sent.
    hints:
      - Put the card back together on paper, four letters by four. Each of you has the homework for the lamp that the other can see.
      - CART has one letter in each row, so its four groups name the four rows. FILE has one letter in each column, and names those. Then take the two lamps a group at a time, red for the row and green for the column.
      - "Red, from the top row down: long short, short short, long long, short long. Green, from the left column: long long, short long, short short, long short. The first letter is in row 1, column 1."
    explanation: |
      The card's rows are LOFT, MICE, HAND and SPRY. CART uses rows 2, 3, 4 and 1, which gives the red lamp's four groups. FILE uses columns 3, 2, 1 and 4, which gives the green lamp's. It cannot be the other way round: each word would then need one group twice.

      The red lamp sends rows 1, 3, 3, 3, 2, 4. The green sends columns 1, 2, 4, 4, 4, 3. That spells **LADDER**.
    successText: |
      Ladder. You have both been awake for twenty hours. "Adder," says one of you. "Bladder," says the other, and reaches for the switch.

      But the dock lamp is already moving.
    proof:
      # The words stand for the many of six letters that a seat cannot rule out. Rows and columns count from 0.
      # Each seat is granted the whole of its homework's meaning, which in play needs both halves of the card.
      unknowns:
        word: [ladder, basket, budget, gadget, garnet, handle, saddle, paddle, bubble, puzzle, launch, tanner,
               bottle, little, cookie, mobile, toffee, coffee, follow, mellow, cobble, wobble, goblet, locket]
        red: {order: [ss, sl, ls, ll]}
        green: {order: [ss, sl, ls, ll]}
        r1: 0..3
        r2: 0..3
        r3: 0..3
        r4: 0..3
        r5: 0..3
        r6: 0..3
        c1: 0..3
        c2: 0..3
        c3: 0..3
        c4: 0..3
        c5: 0..3
        c6: 0..3
      facts:
        - {from: red-practice, quote: "My share of CART", holds: "red == ['ls', 'ss', 'll', 'sl']"}
        - {from: green-practice, quote: "To send FILE", holds: "green == ['ll', 'sl', 'ss', 'ls']"}
        - {from: red-lamp, quote: "Six groups of two flashes", holds: "red[r1] == 'ls' and red[r2] == 'll' and red[r3] == 'll' and red[r4] == 'll' and red[r5] == 'ss' and red[r6] == 'sl'"}
        - {from: green-lamp, quote: "Six groups of two flashes", holds: "green[c1] == 'll' and green[c2] == 'sl' and green[c3] == 'ls' and green[c4] == 'ls' and green[c5] == 'ls' and green[c6] == 'ss'"}
        - from: card-top
          quote: M | I | C | E
          holds: >-
            (word[0] == 'loftmice'[4 * r1 + c1] if r1 < 2 else word[0] not in 'loftmice')
            and (word[1] == 'loftmice'[4 * r2 + c2] if r2 < 2 else word[1] not in 'loftmice')
            and (word[2] == 'loftmice'[4 * r3 + c3] if r3 < 2 else word[2] not in 'loftmice')
            and (word[3] == 'loftmice'[4 * r4 + c4] if r4 < 2 else word[3] not in 'loftmice')
            and (word[4] == 'loftmice'[4 * r5 + c5] if r5 < 2 else word[4] not in 'loftmice')
            and (word[5] == 'loftmice'[4 * r6 + c6] if r6 < 2 else word[5] not in 'loftmice')
        - from: card-bottom
          quote: H | A | N | D
          holds: >-
            (word[0] == 'handspry'[4 * r1 - 8 + c1] if r1 > 1 else word[0] not in 'handspry')
            and (word[1] == 'handspry'[4 * r2 - 8 + c2] if r2 > 1 else word[1] not in 'handspry')
            and (word[2] == 'handspry'[4 * r3 - 8 + c3] if r3 > 1 else word[2] not in 'handspry')
            and (word[3] == 'handspry'[4 * r4 - 8 + c4] if r4 > 1 else word[3] not in 'handspry')
            and (word[4] == 'handspry'[4 * r5 - 8 + c5] if r5 > 1 else word[4] not in 'handspry')
            and (word[5] == 'handspry'[4 * r6 - 8 + c6] if r6 > 1 else word[5] not in 'handspry')
      answer: word
  successEnding: |
    It comes over the speakers as it goes out by lamp. There is a click in the middle, where Echo has cut two recordings and joined them. The front is Doc, on the morning the first bean came up. The back is the end of Tam asking for a ladder.

    **"Glad,"** says Echo, **"der."**

    Nobody aboard has ever said that. It is the first word Echo has had of its own.

    For eleven seconds there is only hiss. Then: "That's not ice," says the Commander. "Tam, that's not *ice*. Burn everything."

    They dock at ten past six, with frost on the inside of the windows: three keepers, two bargees, and a smell that you will all be too polite to mention. Doc goes straight to the beans. The Commander stands in the airlock with one hand flat against the wall, for longer than it takes to get her balance.

    There is still the form. Under *Keepers absent from their post* you write *None*, which is now true. Under *Cause of lost signal* you write *Listening*.

    **"Wipe your feet,"** says Echo, and everybody does.
