# What really happened, Gannet Sands fort, 14 August 1967. Spoilers from here on.
#
#   Kit Valentine means to be murdered on air and become a legend. He lengthens the delay loop
#   to 86 seconds for a head start, wires five rooms to a recorder to hear himself mourned,
#   and calls a boat by coded dedications. He gives back four secrets and keeps Benny's.
#
#   0.00   Kit plays the shot from disc, and leaves. Benny, whose headphones in the mess are
#          plugged straight into the desk, hears him go.
#   1.26   The shot goes out. The five scatter to search, one to a room.
#   3.56   In the paint store, Benny starts the fire pump. Its outfall sweeps Kit off the
#          south net. Listeners note a hum 2.30 after the shot that they heard.
#   Later  Trudi cuts the log tape, the Major invents raiders, Benny shelves the discs,
#          Dilys hides the room tape and Sandy takes down the loop.

id: dead-air
engine: story
category: murder-mystery
title: Dead Air
tagline: Four million people heard the shot. Twenty years later, two of them start listening.
estimatedMinutes: 50
difficulty: 3
players: {min: 2, max: 2}
cover: art/dead-air/cover.svg
theme:
  primary: "#ff9670"
  accent: "#ffe08a"
  background: "#150f1f"
  headingFont: JetBrains Mono
roles:
  A:
    name: The Restorer
    blurb: You have the police boxes, a razor blade and very good ears. You know what was taped.
  B:
    name: The Listener
    blurb: You were fourteen, under the blankets, writing it all down. You know what went out.
intro: |
  *[Gulls. A jingle, badly worn: "Ray-dee-oh HAL-cyon!"]*

  **PRESENTER:** The fourteenth of August, 1967. At midnight a new law will silence the pop pirates. On a rusting army fort nine miles off Essex, Kit Valentine is saying goodbye.

  *[A door. Footsteps. A shot. Glass.]*

  **PRESENTER:** Then eleven minutes of nothing at all. He was found on the sands two days later, drowned. The coroner decided that raiders had fired, missed, and chased him over the rail.

  It is now 1987. For this series we have found two people who have never met, each with half of that night. We have asked them to keep their screens to themselves, and do what radio does. **Describe it.**

suspects:
  - id: benny
    name: Benny Larkin
    role: The breakfast DJ
    description: Now hosts a quiz on Saturday nights. Kit took his slot, his catchphrase and, once, his trousers.
  - id: dilys
    name: Dilys Penhale
    role: The newsreader
    description: Now a magistrate. Wrote every one of Kit's famous ad-libs, and was thanked for none.
  - id: major
    name: Major Rex Cathcart
    role: The owner
    description: Now lives in Jersey. Would have been bankrupt at one minute past midnight.
  - id: sandy
    name: Sandy Muir
    role: The engineer
    description: Now mends televisions. Lost two fingers to one of Kit's practical jokes.
  - id: trudi
    name: Trudi Vos
    role: The record librarian
    description: Now grows tulips. Was engaged to Kit, and had just found out about the other two who were.

chapters:
  - id: episode-one
    title: "Episode One: Splices"
    narrative: |
      **PRESENTER:** There were five other people on the fort, and they have the best alibi in England. When the shot came they were side by side in the mess, in five pairs of headphones, listening to the show.

      So nobody looked very hard at the station's own recording. It went into a police box, and stayed there.

      *[A reel, spinning up. Three soft bumps.]*

      **PRESENTER:** That is the sound of sticky tape going past. Somebody has been at the last hour of Kit Valentine with a razor.
    clues:
      A:
        - id: log-tape
          title: The station's tape, as found
          type: log
          body: |
            ```
            Kit says hello
            MARMALADE MORNING
            ///// splice /////
            UMBRELLA FOR TWO
            ///// splice /////
            LAST BUS TO NOWHERE
            ///// splice /////
            Kit says goodbye
            The shot. Tape ends.
            ```
            Neat work. Each cut takes out a whole record, and whatever he said over it.
        - id: last-chart
          title: The Halcyon Hot Nine
          type: document
          body: |
            *There was never the money for ten.*

            **1** Marmalade Morning
            **2** Paintbox Pauline
            **3** Don't Wait Up
            **4** Clockwork Heart
            **5** Last Bus to Nowhere
            **6** Weathercock Girl
            **7** The Lighthouse Keeper
            **8** The House That Jill Built
            **9** Umbrella for Two
      B:
        - id: diary-records
          title: Your diary, 14 August
          type: note
          body: |
            LAST NIGHT EVER. Shall never smile again. Too upset for titles. Heard:

            the breakfast one
            the one where she turns with the wind
            the wind-up one (D)
            the rain one
            the bricks and mortar one
            the one where he just gets his ride home
            the one with all the colours
        - id: diary-key
          title: Inside the cover
          type: letter
          body: |
            PRIVATE. This means you, Graham.

            **(K)** means Kit laughed.
            **(S)** means I sang.
            **(D)** means Dad came up, so I had to turn the dial to the BBC till he went, and put what they were playing.
    lock:
      id: cuts-lock
      prompt: Which three records went out on Radio Halcyon, but have been cut from the tape?
      inputType: code
      format: 3 digits, their chart positions, in the order played
      answers: ["682"]
      nearMisses:
        "648": One of those was on the radio that night, but not on Halcyon.
        "482": One of those was on the radio that night, but not on Halcyon.
        "268": The right three. Give them in the order he played them.
      hints:
        - Go down the diary together, putting a title to each line.
        - Cross off what is still on the tape. That leaves four, and one of them has a letter beside it.
        - Clockwork Heart was on the BBC. The first cut is Weathercock Girl.
      explanation: |
        The breakfast, rain and ride-home records are still on the tape. The wind-up one, Clockwork Heart, was on the BBC. That leaves Weathercock Girl (6), The House That Jill Built (8) and Paintbox Pauline (2).
      successText: |
        *[A greenhouse. Rain on glass.]*

        **TRUDI:** I told the police I never touched it. Well, they didn't ask nicely.

        **PRESENTER:** Why those three?

        **TRUDI:** It wasn't the records. It was the dedications. He had some way of talking to a boat with them, for his cigarettes and so on. I never knew how. I thought, he is dead, they needn't call him a smuggler too.

        **PRESENTER:** She burned the pieces. She had not reckoned on a child with a torch.
      keyName: Splicing Block
      proof:
        unknowns:
          wind: 1..9
          windUp: 1..9
          bricks: 1..9
          colours: 1..9
          first: 1..9
          second: 1..9
          third: 1..9
          elsewhere: 1..9
        facts:
          - {from: last-chart, quote: "6 Weathercock Girl", holds: "wind == 6 and windUp == 4 and bricks == 8 and colours == 2"}
          - {from: log-tape, quote: "Each cut takes out a whole record", holds: "distinct(first, second, third, 1, 9, 5)"}
          - {from: diary-key, quote: "turn the dial to the BBC", holds: "elsewhere == windUp"}
          - from: diary-records
            quote: "the one where she turns with the wind"
            holds: "first in [wind, windUp] and first != elsewhere and second == bricks and third == colours"
        answer: "join(first, second, third)"

  - id: episode-two
    title: "Episode Two: This One's For"
    narrative: |
      *[Kit, from an old show: "...and this one's for you, my darling, and all who sail in you."]*

      **PRESENTER:** The fort had no telephone. Its only way of speaking to the shore was to tell four million people at once.

      Kit's boatman, Alf Cutter, is dead, and never explained. But on the last night Kit slipped him three words, one to a record, in front of everybody.
    clues:
      A:
        - id: song-sheets
          title: Four choruses, from Kit's locker
          type: document
          body: |
            **Marmalade Morning**
            Bring me some coffee and bring me some ham
            Tea and tobacco and strawberry jam
            Sugar and brandy and butter and bread
            And leave them all here by the bed

            **Weathercock Girl**
            North on a Monday and east before noon
            West with the milkman and home with the moon
            Down she goes south when the swallows all call
            Up, round and nowhere at all

            **The House That Jill Built**
            Jill built a ladder and Jill built a stair
            A rope and a net and a chute to nowhere
            A hatch in the ceiling, a chain on the door
            And Jack never calls any more

            **Paintbox Pauline**
            Red for her letters and blue for her shoes
            Green for the fellow she wanted to lose
            White in the morning and amber at night
            Nothing in yellow looks right
        - id: postbag
          title: That night's request cards
          type: photo
          body: |
            Four postcards in a rubber band, with a slip: *Every real request. Any others, he made up. T.V.*

            From Harwich, with a fish in crayon.
            From Clacton, signed Ronald.
            From Deal, signed by two sisters.
            From Southend, just lipstick.
      B:
        - id: diary-dedications
          title: Your diary, over the page
          type: note
          body: |
            NONE for me, AGAIN.

            **Wind one.** For Sue at number 2, and her 1 goldfish. And for Auntie Vi and her 4 cats, at number 3.

            **Bricks one.** For Nurse Dot at number 2, and her 5 lodgers. And for Big Ron at number 1, and his 4 pigeons.

            **Colours one.** For the Misses Pym at number 1, and their 6 hens. And for Grandad and his 3 ferrets, at number 4.
        - id: widow-letter
          title: From Mrs Cutter, in answer to yours
          type: letter
          body: |
            Dear Madam,

            Alf used to sit by the wireless with some song sheets, running his finger along. The people weren't real, he said.

            I remember Marmalade Morning for a Mrs Gull at number 2 and her 3 children, and off he went for **tobacco**. Another week it was the same record, for Uncle Ted and his 4 budgies at number 1, and that was **coffee**.

            The last night there was something to fetch off. All he knew was that it **wouldn't go in a pocket, and would sink like a stone**. He came home without it, and sold the boat.
    lock:
      id: message-lock
      prompt: What three words did Kit send to his boatman?
      inputType: text
      format: 3 words, in the order sent
      answers: [south net yellow]
      nearMisses:
        west ladder blue: You have the method. But those people were real, and only wanted a record.
        west net blue: You have the method. Now find out which of those people really wrote in.
        south net morning: Two are right. Which of Grandad's numbers is his house?
      hints:
        - Start with the two old orders. Find tobacco and coffee in their song, and compare their places with the numbers. Then ask who really sent a card.
        - The house number is a line of the chorus, and the other number is a word in that line. Only the invented people count.
        - Auntie Vi, Nurse Dot and Grandad sent no cards. Take line 3 word 4, line 2 word 5, and line 4 word 3.
      explanation: |
        Tobacco is line 2, word 3, and coffee is line 1, word 4. So the house gives the line, and the household the word. Sue, Big Ron and the Misses Pym sent real cards. Auntie Vi gives SOUTH, Nurse Dot gives NET and Grandad gives YELLOW.
      successText: |
        **PRESENTER:** The scramble net on the south leg. Show a yellow lamp. So there *was* a boat that night, and Kit had called it himself.

        *[A terrace. Ice in a glass.]*

        **THE MAJOR:** There you are, then. Raiders. Fell out over the swag.

        **PRESENTER:** You told the inquest that you saw them. Six men in balaclavas.

        **THE MAJOR:** One was insured against raiders. One may have rounded up.

        **PRESENTER:** From what?

        **THE MAJOR:** Well, from none. But dash it, we all *heard* the fellow come in.
      keyName: Yellow Lamp
      proof:
        unknowns:
          lineIs: [house, household]
          tobaccoLine: 1..4
          forWind: [sue, vi]
          forBricks: [dot, ron]
          forColours: [pym, grandad]
          line1: 1..4
          word1: 1..9
          line2: 1..4
          word2: 1..10
          line3: 1..4
          word3: 1..9
          first: [north, east, west, south, up, down, home, nowhere]
          second: [ladder, stair, rope, net, chute, hatch, chain, door]
          third: [red, blue, green, white, amber, yellow, morning, night]
        facts:
          - {from: song-sheets, quote: "Tea and tobacco and strawberry jam", holds: "tobaccoLine == 2"}
          - {from: widow-letter, quote: "at number 2 and her 3 children", holds: "tobaccoLine == (2 if lineIs == 'house' else 3)"}
          - {from: postbag, quote: "Every real request", holds: "forWind != 'sue' and forBricks != 'ron' and forColours != 'pym'"}
          - from: diary-dedications
            quote: "Auntie Vi and her 4 cats, at number 3"
            holds: "([line1, word1] if lineIs == 'house' else [word1, line1]) == ([3, 4] if forWind == 'vi' else [2, 1])"
          - from: diary-dedications
            quote: "Nurse Dot at number 2, and her 5 lodgers"
            holds: "([line2, word2] if lineIs == 'house' else [word2, line2]) == ([2, 5] if forBricks == 'dot' else [1, 4])"
          - from: diary-dedications
            quote: "Grandad and his 3 ferrets, at number 4"
            holds: "([line3, word3] if lineIs == 'house' else [word3, line3]) == ([4, 3] if forColours == 'grandad' else [1, 6])"
          - from: song-sheets
            quote: "Down she goes south"
            holds: >-
              [first, line1, word1] in [['north', 1, 1], ['east', 1, 6], ['west', 2, 1], ['home', 2, 6],
              ['down', 3, 1], ['south', 3, 4], ['up', 4, 1], ['nowhere', 4, 4]]
          - from: song-sheets
            quote: "A rope and a net"
            holds: >-
              [second, line2, word2] in [['ladder', 1, 4], ['stair', 1, 9], ['rope', 2, 2], ['net', 2, 5],
              ['chute', 2, 8], ['hatch', 3, 2], ['chain', 3, 7], ['door', 3, 10]]
          - from: song-sheets
            quote: "Nothing in yellow looks right"
            holds: >-
              [third, line3, word3] in [['red', 1, 1], ['blue', 1, 6], ['green', 2, 1], ['white', 3, 1],
              ['morning', 3, 4], ['amber', 3, 6], ['night', 3, 8], ['yellow', 4, 3]]
        answer: "join(first, ' ', second, ' ', third)"

  - id: episode-three
    title: "Episode Three: Noises Off"
    narrative: |
      *[A door. Footsteps. A shot. Glass. Again, at half speed. Again, at a quarter.]*

      **PRESENTER:** We had meant this episode to be about the man who came through that door. We asked for the famous eight seconds to be cleaned up, in case he could be heard breathing.

      At two in the morning, our Restorer rang our Listener at home, and said: *Why would a gunshot tick?*
    clues:
      A:
        - id: eight-seconds
          title: The eight seconds, drawn out
          type: diagram
          picture:
            src: art/dead-air/sounds.svg
            alt: >-
              Four sounds on a time line, each with regular ticks beneath it. The door comes first, with ticks far apart.
              The footsteps begin before the door ends, with ticks close together. The shot begins before the footsteps end,
              with ticks close together. The glass begins after the footsteps end and before the shot ends, with ticks close together.
          body: The marks under each sound are faint ticks, which start and stop with it.
        - id: bench-notes
          title: Your bench notes
          type: report
          body: |
            I know that tick. It's a scratch, coming round **once every turn**. A clean disc has none, and a slow disc ticks less often than a fast one. There are two speeds here.

            The studio had plenty of turntables, but only one copy of anything, and a disc can't be **in two places at once**.
      B:
        - id: effects-discs
          title: Lot 31, which you bought
          type: table
          body: |
            Halcyon's sound effects, from the closing-down sale. Speeds are in turns a minute.

            | Disc | Speed | State | Has |
            |---|---|---|---|
            | 1 | 33 | scratched | door, glass |
            | 2 | 78 | scratched | steps, shot |
            | 3 | 33 | clean | door, shot |
            | 4 | 78 | clean | steps, glass |
            | 5 | 78 | scratched | shot, glass |
            | 6 | 33 | scratched | steps, shot |
            | 7 | 78 | scratched | door, steps |
            | 8 | 33 | scratched | steps, glass |
            | 9 | 78 | scratched | door, gulls |
        - id: diary-goodbye
          title: Your diary, the last page
          type: note
          body: |
            His goodbye, EVERY WORD. He thanked his mum. He said sorry to the fish. Then a bump and a little gap. He left his socks to the Postmaster General. He said he'd haunt the medium wave.

            Then the door and oh I can't.
    lock:
      id: discs-lock
      prompt: From which discs did the door, the footsteps, the shot and the glass come?
      inputType: code
      format: 4 digits, one disc for each sound, in that order
      answers: ["1725"]
      nearMisses:
        "1225": The ticks all fit. But the shot begins before the footsteps have finished.
        "1255": The ticks all fit. But the glass begins before the shot has died away.
        "1755": The ticks all fit. But the glass begins before the shot has died away.
      hints:
        - The ticks tell you a disc's state and its speed. Say which sounds overlap, too.
        - All four discs are scratched, and only the door's is slow. Sounds that overlap are on different discs. Begin with the glass, and work backwards.
        - Only disc 5 is a scratched 78 with glass. So the shot is not on 5, and the footsteps are not on the same disc as the shot.
      explanation: |
        Every sound ticks, so every disc is scratched. The door's is slow, which makes it disc 1. The others are 78s. The glass can only be disc 5. The shot overlaps it, so it is on disc 2, and the footsteps overlap the shot, so they are on disc 7.
      successText: |
        **PRESENTER:** Our Listener had owned the murder for twenty years, in a box under the stairs. On those four sleeves are cue marks, in Kit Valentine's green ink.

        *[A dressing room.]*

        **BENNY:** They were still going round when we got the door open. I put them away. I've always said the studio was just as he left it, and I'm sorry. But anyone could see what he'd been after, love. Shot on air. He'd be a legend. Who was I to spoil it?

        **PRESENTER:** There was no gunman. When the shot went out, Kit was alive and on his way to a boat. He died in the silence afterwards, when the best alibi in England had taken off its headphones and run five different ways.
      keyName: Gramophone Needle
      proof:
        unknowns:
          door: 1..9
          steps: 1..9
          shot: 1..9
          glass: 1..9
          doorTicks: &ticks [none, slow, fast]
          stepsTicks: *ticks
          shotTicks: *ticks
          glassTicks: *ticks
        facts:
          - from: eight-seconds
            quote: "The door comes first, with ticks far apart"
            holds: "doorTicks == 'slow' and stepsTicks == 'fast' and shotTicks == 'fast' and glassTicks == 'fast'"
          - {from: bench-notes, quote: "in two places at once", holds: "door != steps and steps != shot and shot != glass"}
          - from: effects-discs
            quote: "| 1 | 33 | scratched | door, glass |"
            holds: "[door, doorTicks] in [[1, 'slow'], [3, 'none'], [7, 'fast'], [9, 'fast']]"
          - from: effects-discs
            quote: "| 7 | 78 | scratched | door, steps |"
            holds: "[steps, stepsTicks] in [[2, 'fast'], [4, 'none'], [6, 'slow'], [7, 'fast'], [8, 'slow']]"
          - from: effects-discs
            quote: "| 2 | 78 | scratched | steps, shot |"
            holds: "[shot, shotTicks] in [[2, 'fast'], [3, 'none'], [5, 'fast'], [6, 'slow']]"
          - from: effects-discs
            quote: "| 5 | 78 | scratched | shot, glass |"
            holds: "[glass, glassTicks] in [[1, 'slow'], [4, 'none'], [5, 'fast'], [8, 'slow']]"
        answer: "join(door, steps, shot, glass)"

  - id: episode-four
    title: "Episode Four: The Mourners"
    narrative: |
      **PRESENTER:** After last week's programme a parcel came, with a magistrates' court postmark.

      **DILYS:** I said there was no other tape. I have been expecting to be struck by lightning ever since. He'd wired the intercom to a recorder, you see. Five rooms, five tracks. He wanted to hear us grieve. And what I said, when I thought I was alone, was "Good".

      **PRESENTER:** She has since wiped every voice. What remains is five empty-sounding rooms, and nothing to say which is which.
    clues:
      A:
        - id: patch-panel
          title: Police photograph 14
          type: photo
          picture:
            src: art/dead-air/patch.svg
            alt: >-
              A panel of sockets. The top row is A, B, C, D, E, F. The middle row is G, H, J, K, L, M.
              The bottom row is tracks 1 to 5, directly below G, H, J, K and L. Cords join track 1 to C, track 2 to F,
              track 4 to H, track 5 to K, A to M, and E to G. A cord from B hangs down beside track 3, with its plug lying loose.
              Track 3's socket is empty.
          body: "The maker's plate reads: *A track with no plug in it is fed from the socket directly above.*"
        - id: fault-card
          title: Police photograph 15 (a card on the wall)
          type: table
          body: |
            *The Army wired this place so that any deck gear can be started from any room. DON'T. It goes straight into the transmitter, with no delay, and the whole of Europe knows that instant. S.M.*

            | Gear | Noise | Signal |
            |---|---|---|
            | Chute | crackle | drops |
            | Crane | whine | flutters |
            | Fire pump | hum | drops |
            | Foghorn | crackle | flutters |
            | Searchlight | hum | flutters |
            | Winch | whine | drops |
      B:
        - id: socket-list
          title: From "Build Your Own Halcyon"
          type: diagram
          body: |
            A fan club booklet. You never did.

            ```
            WHAT IS BEHIND EACH SOCKET

            A  room 6       G  room 5
            B  room 4       H  room 3
            C  wire to M    J  wire to E
            D  room 7       K  room 2
            E  wire to J    L  room 8
            F  room 1       M  wire to C
            ```
            A wire only carries the sound to another socket. Look for a cord there, and keep going.
        - id: sandy-reply
          title: A reply that you treasured
          type: letter
          body: |
            Gannet Sands, July 1967

            Dear Miss,

            You are the only person who has ever written to the engineer. Yes, the booklet is right, or was. We had the sea in last month, and when I put things back I got **the mess and the washroom** the wrong way about. I have left them so.

            The rooms are 1 mess, 2 galley, 3 paint store, 4 office, 5 bunk room, 6 library, 7 washroom, 8 sick bay.

            No, I cannot get you any of his hair.

            S. Muir
    lock:
      id: tracks-lock
      prompt: Which room was recorded on each of tracks 1 to 5?
      inputType: code
      format: 5 digits, the room numbers, track 1 first
      answers: ["67532"]
      nearMisses:
        "61532": That is what the booklet says. Was it still right in August?
        "67432": Look closely at track 3. Is that cord plugged in?
        "61432": Two are wrong. One cord is not plugged in, and one line of the booklet is out of date.
      hints:
        - One of you has the front of the panel, and the other the back. Take a track at a time, and pass it to and fro until it reaches a room.
        - Track 3 has no plug, so it starts from J. Two of the rooms have changed sockets since the booklet was printed.
        - Track 1 runs C, M, A. Track 3 runs J, E, G. Track 2 ends at F, which is now the washroom.
      explanation: |
        Track 1 goes by cord to C, by wire to M and by cord to A: room 6. Track 2 goes to F, which since the flood has been room 7. Track 3 has no plug, so it is fed from J, which is wired to E, whose cord goes to G: room 5. Track 4 goes to H, room 3, and track 5 to K, room 2.
      successText: |
        **PRESENTER:** Track 1 is the library, 2 the washroom, 3 the bunk room, 4 the paint store and 5 the galley. The very five that the Major had always said were to be searched, if ever raiders came. Kit knew his audience.

        *[Hiss. Then, in an iron room: clack.]*

        **PRESENTER:** On every track, somebody throws one switch. Four of them are turning on the light.

        The fifth is starting something on deck, above a man who is forty feet up a wet net in the dark.
      keyName: Patch Cord
      proof:
        unknowns:
          start1: &sockets [A, B, C, D, E, F, G, H, J, K, L, M]
          start2: *sockets
          start3: *sockets
          start4: *sockets
          start5: *sockets
          cordFromM: *sockets
          cordFromE: *sockets
          behindF: 1..8
          room1: 1..8
          room2: 1..8
          room3: 1..8
          room4: 1..8
          room5: 1..8
        facts:
          - from: patch-panel
            quote: "Cords join track 1 to C, track 2 to F"
            holds: "start1 == 'C' and start2 == 'F' and start4 == 'H' and start5 == 'K'"
          - {from: patch-panel, quote: "A to M, and E to G", holds: "cordFromM == 'A' and cordFromE == 'G'"}
          - {from: patch-panel, quote: "fed from the socket directly above", holds: "start3 == 'J'"}
          - {from: sandy-reply, quote: "the mess and the washroom the wrong way about", holds: "behindF == 7"}
          - from: socket-list
            quote: "WHAT IS BEHIND EACH SOCKET"
            holds: >-
              room1 == [6, 4, 0, 8 - behindF, 0, behindF, 5, 3, 0, 2, 8, 0][position(split('A B C D E F G H J K L M'),
              cordFromM if start1 == 'C' else cordFromE if start1 == 'J' else start1)]
              and room3 == [6, 4, 0, 8 - behindF, 0, behindF, 5, 3, 0, 2, 8, 0][position(split('A B C D E F G H J K L M'),
              cordFromM if start3 == 'C' else cordFromE if start3 == 'J' else start3)]
          - from: socket-list
            quote: "K room 2"
            holds: >-
              room2 == [6, 4, 0, 8 - behindF, 0, behindF, 5, 3, 0, 2, 8, 0][position(split('A B C D E F G H J K L M'), start2)]
              and room4 == [6, 4, 0, 8 - behindF, 0, behindF, 5, 3, 0, 2, 8, 0][position(split('A B C D E F G H J K L M'), start4)]
              and room5 == [6, 4, 0, 8 - behindF, 0, behindF, 5, 3, 0, 2, 8, 0][position(split('A B C D E F G H J K L M'), start5)]
        answer: "join(room1, room2, room3, room4, room5)"

  - id: episode-five
    title: "Episode Five: Nearly Live"
    narrative: |
      *[A workshop. Several televisions, all tuned to the snooker.]*

      **SANDY:** Nothing he said went straight out. Not after the business with the bishop. It went on to a loop of tape and came off again a wee bit later, so I could stop it. Ten seconds.

      **PRESENTER:** And that night?

      **SANDY:** I told the police ten. But he'd strung it all round the wall, to give himself a start. I took it down. I thought they'd say I was in on it. I did take a snap first. It was a lovely bit of threading.
    clues:
      A:
        - id: loop-snap
          title: Sandy's snap
          type: photo
          picture:
            src: art/dead-air/loop.svg
            alt: >-
              A closed loop of tape runs along the joins of a tiled wall, through three machines. From the machine at top left,
              which has a dial and a handle, it runs 7 tiles right, 4 down, 4 left and 2 down to a machine with a dial and no handle.
              It then runs 3 tiles left to a machine with a handle and no dial, and 6 up to where it began.
              At each of the three corners that have no machine, all on the first stretch, it goes round a cotton reel.
          body: The tape follows the joins between the tiles, with a cotton reel wherever he ran out of machines. Nothing shows which way it ran.
        - id: loop-tin
          title: The loop itself, in a tobacco tin
          type: report
          body: |
            Sandy lent me one of the machines to play it on. The speed lever has two pictures. At the hare, Kit is a chipmunk. At the **tortoise**, he is himself.

            It has one lumpy join, which would have knocked a sentence out of the broadcast whenever it came round.
      B:
        - id: three-graces
          title: "Fan club newsletter: Meet the Machines!"
          type: transcript
          body: |
            **Who keeps Kit clean, Sandy?**
            Faith, Hope and Charity. Faith wipes the tape. Next it comes to Hope, who records him. Then Charity plays him to the nation, and it's back to Faith.

            **How do you tell them apart?**
            Hope and Charity have dials. Faith and Charity have handles.

            **And what's your favourite colour?**
            I have work to do.
        - id: club-quiz
          title: "Fan club newsletter: Did You Know?"
          type: document
          body: |
            That the fort has 4 legs and 212 rats?

            That Sandy times his tape against the studio wall? At the tortoise it takes **4 seconds** to pass a tile, and **6 more** whenever it has to go round a cotton reel! The hare is twice as quick!

            That Kit has never learned to swim? Stay away from the edge, Kit!
    lock:
      id: delay-lock
      prompt: That night, how long after Kit made a sound did it go out?
      inputType: number
      format: A number of seconds
      answers: ["86"]
      nearMisses:
        "36": That is the short way between them. Which machine does the tape meet just before it is recorded on?
        "43": The right stretch of tape, at the wrong speed.
        "122": That is the whole loop. A sound rides only part of the way round.
        "68": That is the tiles. Does anything else hold the tape up on its way?
        "17": That is how many tiles. How long does each one take?
      hints:
        - Name the three machines first. A sound gets on to the tape at one of them, and gets off at another.
        - The tape goes from Faith to Hope to Charity, and that gives its direction. Count the tiles and the reels from Hope to Charity without passing Faith.
        - Hope has a dial and no handle. From there it is 2, 4, 4 and 7 tiles to Charity, round three reels, at the tortoise's pace.
      explanation: |
        Faith has only a handle, Hope only a dial and Charity both. The tape runs from Faith to Hope, so it goes on from Hope the long way round: 2 + 4 + 4 + 7 is 17 tiles. At the tortoise each takes 4 seconds, which makes 68. Three cotton reels, at 6 seconds each, bring it to 86.
      successText: |
        **PRESENTER:** A minute and twenty-six seconds. By the time the nation heard him shot, Kit was over the rail.

        **SANDY:** There's one more thing. The headphones in the mess all came off the transmitter, same as anyone at home. But when I tidied up, one pair had been moved over. Straight into the studio desk, where you get the microphone even when it's off the air.

        **PRESENTER:** Whose?

        **SANDY:** They were all in a heap by then. But somebody heard that shot early. And heard him laugh, and say where he was going, and what he was taking with him. And sat there with the rest of us, waiting to look surprised.
      keyName: Tape Loop
      proof:
        unknowns:
          recorder: &machines [dial, handle, both]
          player: *machines
          wiper: *machines
          speed: [hare, tortoise]
          perTile: 1..10
          perReel: 1..10
          tiles: 1..30
          reels: 0..5
        facts:
          - from: three-graces
            quote: "Hope and Charity have dials. Faith and Charity have handles"
            holds: "recorder == 'dial' and player == 'both' and wiper == 'handle'"
          - {from: club-quiz, quote: "4 seconds to pass a tile", holds: "perTile == (4 if speed == 'tortoise' else 2)"}
          - {from: club-quiz, quote: "6 more whenever it has to go round", holds: "perReel == (6 if speed == 'tortoise' else 3)"}
          - {from: loop-tin, quote: "At the tortoise, he is himself", holds: "speed == 'tortoise'"}
          - from: loop-snap
            quote: "7 tiles right, 4 down, 4 left and 2 down"
            holds: "distinct(recorder, player, wiper) and tiles == (17 if wiper == 'handle' else 3 if wiper == 'both' else 6)"
          - {from: loop-snap, quote: "all on the first stretch", holds: "reels == (3 if wiper == 'handle' else 0)"}
        answer: "tiles * perTile + reels * perReel"

finale:
  type: accusation
  title: "Episode Six: Live"
  narrative: |
    **PRESENTER:** Good evening. There is no tape tonight, and no delay. The five survivors of Radio Halcyon are with me in the studio, in five pairs of headphones.

    For eleven minutes after the shot, the transmitter went on sending out silence. But silence can be listened to, and all round the North Sea there were people who did.

    Our Restorer and our Listener are behind the glass. They have met at last, and have not stopped talking. In a moment the red light will come on in front of them.
  prompt: Who killed Kit Valentine, with what, and to keep what from reaching the shore?
  clues:
    A:
      - id: room-tape
        title: The five tracks
        type: log
        body: |
          The counter starts at the moment when Kit **played** the shot in the studio.

          | Track | Switch thrown at |
          |---|---|
          | 1 | 2 min 30 |
          | 2 | 4 min 23 |
          | 3 | 3 min 05 |
          | 4 | 3 min 56 |
          | 5 | 2 min 57 |
      - id: last-words
        title: Statements, taken that morning
        type: transcript
        body: |
          Each was asked what they remembered of his goodbye. All five remarks are on the studio's own tape, which is made before the loop.

          **BENNY:** He said he'd miss the tinned peaches.
          **DILYS:** He apologised to the fish.
          **THE MAJOR:** Left his socks to the Government.
          **SANDY:** He thanked his mother.
          **TRUDI:** He said that he would haunt us.
      - id: pension
        title: In Kit's green ink
        type: note
        body: |
          MY PENSION. Who's been naughty, and where I keep the proof. Give four back, I'm not a monster. Take the best.

          Bribes for airplay: pill bottle, corked.
          Rigged prize draw: inside the beach ball.
          Cut a rival ship adrift: brass shell case, the long one.
          Spying for the Post Office: my lighter.
          Ignored a mayday: the big vacuum flask.
    B:
      - id: reception-reports
        title: Reception reports, from your collection
        type: letter
        body: |
          *All timed from the moment when they **heard** the shot.*

          **Bergen.** I watched only my meter. At 1 min 39 the signal flutters. At 2 min 30 it drops.

          **Ostend.** I have no meter. A whine at 1 min 39, a hum at 2 min 30, a crackle at 2 min 57.

          **Clacton.** Clean as a whistle but for once, two and a half minutes in, when I said "Hello" to the wife.
      - id: club-rule
        title: The Medium Wave Circle advises
        type: document
        body: |
          Do not blame the station for every noise. Unless **everyone** who was listening noticed something, it was the weather, a trawler or your own refrigerator.
      - id: cutting
        title: From your scrapbook
        type: report
        body: |
          **POP FORT FIVE HUNTED KILLERS ALONE**

          Major Cathcart took the washroom, he told the inquest, and Miss Vos the galley. Mr Larkin searched the paint store, Mr Muir the library and Miss Penhale the bunk room. Each saw the others go in. They broke into the studio afterwards.
  questions:
    - id: who
      label: Who threw the switch?
      options:
        - {id: benny, label: Benny Larkin}
        - {id: dilys, label: Dilys Penhale}
        - {id: major, label: Major Rex Cathcart}
        - {id: sandy, label: Sandy Muir}
        - {id: trudi, label: Trudi Vos}
      answer: benny
    - id: how
      label: What knocked Kit off the net?
      options:
        - {id: foghorn, label: A blast of the foghorn}
        - {id: pump, label: The jet from the fire pump}
        - {id: searchlight, label: The searchlight in his eyes}
        - {id: crane, label: The swinging crane}
        - {id: winch, label: The winch that holds the net}
        - {id: chute, label: A load from the rubbish chute}
      answer: pump
    - id: why
      label: What was Kit taking ashore the proof of?
      options:
        - {id: spying, label: Spying for the Post Office}
        - {id: adrift, label: A rival ship cut adrift}
        - {id: bribes, label: Bribes for airplay}
        - {id: mayday, label: A mayday ignored}
        - {id: draw, label: A rigged prize draw}
      answer: adrift
  maxAttempts: 2
  hints:
    - Find the one disturbance that every listener noticed, and look back at the card on the wall. Reread the diary's last page, and Mrs Cutter's letter.
    - The listeners started their watches 1 min 26 after the counter did. Separately, one of the five remembers a remark that never went out. And only one hiding place fits what Alf was told.
    - The hum and the drop came at 3 min 56 on the counter. Nobody at home heard about the peaches. The parcel was big, and would not float.
  explanation: |
    **How.** Only at 2 min 30 did all three listeners notice something: a hum, and a drop. On Sandy's card that is the fire pump.

    **Who, by the switch.** The shot reached the listeners 1 min 26 late, but the pump reached them at once. So it started at 3 min 56 on the counter. That is track 4, the paint store, which Benny searched.

    **Who, by the headphones.** The diary has four of the five remarks, and a gap where the join in the loop came round. Only someone listening to the desk could have heard about the peaches, and Benny did.

    **Why.** Alf was to fetch something too big for a pocket, which would sink. The pill bottle and lighter are small, and the ball and flask would float. That leaves the shell case.
  successEnding: |
    **BENNY:** Peaches. *[He laughs.]* Twenty years I've been careful, and it's peaches.

    *[Four seconds.]*

    **BENNY:** It was only an anchor chain. I thought they'd drift about a bit and lose a day's advertising. I didn't know there was a lad asleep in the bows. And there's Kit in my ears, ever so pleased, saying, "Come on, Benny's little secret, you're going to keep me in Rio." I just wanted him to drop it. I thought, if he's wet, he'll drop it.

    **DILYS:** Benjamin, I advise you to stop talking.

    **BENNY:** I can't, love. It'd be dead air.

    *[A door. Footsteps. Real ones.]*

    **PRESENTER:** We have time for one record. It is for a girl of fourteen, under the blankets, who never got a dedication. And for the friend who believed her diary.

    *[Music: "Umbrella for Two".]*
  failEnding: |
    **PRESENTER:** I'm being told that we must apologise for those remarks, and for the earlier ones.

    *[Five pairs of headphones, being put down.]*

    **ANNOUNCER:** That was the last in the series. The tapes have been returned to the police. And now, a little earlier than advertised, the shipping forecast.
  reveal: |
    **It was Benny Larkin.** He had cut a rival station's ship adrift, and a deckhand had died. Kit kept the proof in a **brass shell case**, too big for a pocket and sure to sink, and meant to live on it.

    Kit staged his own murder from **four scratched discs**, and called a boat to the **south net**. But Benny, hunting for a clue to where the proof was hidden, had plugged his headphones into the desk. He heard everything **86 seconds** early, including a line about **tinned peaches** that the join in the loop kept from everyone else.

    Sent to the **paint store**, he threw a switch at **3 min 56**. Two and a half minutes after they heard the shot, Bergen saw the signal drop, Ostend heard a hum and Clacton spoke to his wife. It was the **fire pump**, and Kit could not swim.

    Trudi cut the tape for love, the Major lied for the insurance, Dilys for shame and Sandy for fear. Benny put the discs away because, as long as the shot was real, he had an alibi.

    Four million people did hear Kit Valentine murdered. It was just not the part they thought.
  proof:
    unknowns:
      heardAt: 0..300
      delay: 0..180
      track: 1..5
      room: [library, washroom, bunks, paint, galley]
      unheard: [peaches, fish, socks, mother, haunting]
      who: [benny, dilys, major, sandy, trudi]
      noise: [crackle, whine, hum]
      signal: [drops, flutters]
      how: [chute, crane, pump, foghorn, searchlight, winch]
      size: [small, big]
      inWater: [floats, sinks]
      why: [bribes, draw, adrift, spying, mayday]
    facts:
      - from: reception-reports
        quote: "a hum at 2 min 30"
        holds: "[heardAt, noise] in [[99, 'whine'], [150, 'hum'], [177, 'crackle']] and (signal == 'drops') == (heardAt == 150)"
      - {from: club-rule, quote: "everyone who was listening noticed something", holds: "heardAt == 150"}
      - {from: delay-lock, quote: "A minute and twenty-six seconds", holds: "delay == 86"}
      - {from: room-tape, quote: "| 4 | 3 min 56 |", holds: "heardAt + delay == [150, 263, 185, 236, 177][track - 1]"}
      - from: tracks-lock
        quote: "Track 1 is the library, 2 the washroom, 3 the bunk room, 4 the paint store and 5 the galley"
        holds: "room == ['library', 'washroom', 'bunks', 'paint', 'galley'][track - 1]"
      - from: cutting
        quote: "Mr Larkin searched the paint store"
        holds: >-
          [who, room] in [['major', 'washroom'], ['trudi', 'galley'], ['benny', 'paint'], ['sandy', 'library'], ['dilys', 'bunks']]
      - {from: diary-goodbye, quote: "His goodbye, EVERY WORD", holds: "unheard not in ['mother', 'fish', 'socks', 'haunting']"}
      - from: last-words
        quote: "All five remarks are on the studio's own tape"
        holds: >-
          [who, unheard] in [['benny', 'peaches'], ['dilys', 'fish'], ['major', 'socks'], ['sandy', 'mother'], ['trudi', 'haunting']]
      - from: fault-card
        quote: "| Fire pump | hum | drops |"
        holds: >-
          [how, noise, signal] in [['chute', 'crackle', 'drops'], ['crane', 'whine', 'flutters'], ['pump', 'hum', 'drops'],
          ['foghorn', 'crackle', 'flutters'], ['searchlight', 'hum', 'flutters'], ['winch', 'whine', 'drops']]
      - {from: widow-letter, quote: "wouldn't go in a pocket, and would sink like a stone", holds: "size == 'big' and inWater == 'sinks'"}
      - from: pension
        quote: "brass shell case, the long one"
        holds: >-
          [why, size, inWater] in [['bribes', 'small', 'floats'], ['draw', 'big', 'floats'], ['adrift', 'big', 'sinks'],
          ['spying', 'small', 'sinks'], ['mayday', 'big', 'floats']]
    answer: {who: who, how: how, why: why}
