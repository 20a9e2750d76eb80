id: clockmakers-attic
engine: story
category: escape-room
title: The Clockmaker's Attic
tagline: One attic, one wall, and a clock that will not go for one person.
estimatedMinutes: 30
difficulty: 1
players: {min: 2, max: 2}
cover: art/clockmakers-attic/cover.svg
theme:
  primary: "#e9b863"
  accent: "#8fcfc2"
  background: "#17120f"
  headingFont: Playfair Display
roles:
  A:
    name: Clocksmith
    blurb: You take Nora's side of the attic, where everything has a hook and every hook has a number.
  B:
    name: Dial Painter
    blurb: You take Wilf's side of the attic, where nothing has been put away since 1919.
intro: |
  *October 1962. A card in a shop window in Market Orley:*

  > **WANTED, Sunday, two persons on speaking terms, to start a clock. No experts.**

  Nora Pellow looks you over as if you had been brought in for repair. For forty-one years, she says, she made the works and her husband painted the faces, up in the attic, with a wall down the middle for the good of the marriage. Wilf spent his last summer building a clock into that wall. He died two years ago, and it has never ticked.

  "It does nothing unless there is somebody on each side. I don't have people in. But the auctioneer comes tomorrow, and I should like to know what the old fool was up to."

  She stays at the foot of the stairs. At the top are two narrow doors. You take one each, you sit down on two worn stools, and behind you, very politely, two bolts slide home.

  **You each see different things. Don't show your screen: say what you see.**

chapters:
  - id: sunday-rounds
    title: Sunday Rounds
    narrative: |
      Dust, linseed oil and a slant of afternoon sun. The clock goes from floor to rafters, half on each side of the wall, with four small doors up its front. You cannot see each other, but the boards are thin.

      "Has it locked you in?" calls Mrs Pellow, from two floors down. "He did say it might."

      On the lowest door Wilf has painted: *Do the Sunday winding, and tell me which keys you used.*
    clues:
      A:
        - id: key-board
          title: Nora's key board
          type: photo
          picture:
            src: art/clockmakers-attic/key-board.svg
            alt: >-
              Nine brass keys on numbered hooks. 1: heart-shaped handle, two teeth. 2: round handle, three teeth.
              3: diamond handle, one tooth. 4: round handle, one tooth. 5: diamond handle, two teeth.
              6: heart handle, three teeth. 7: diamond handle, three teeth. 8: heart handle, one tooth.
              9: round handle, two teeth.
          body: Nine keys, nine hooks, and not a speck of dust. Somebody still comes up here to polish them.
        - id: sunday-list
          title: Pinned above the bench
          type: note
          body: |
            **SUNDAY WINDING, our own five**

            The Admiral is in dry dock. Leave him.
            The Bishop does not work Sundays.

            That leaves the Invalid, the Lodger and the Sergeant.

            The Invalid straight after the Sergeant, who will have woken her anyway.
            Never the Lodger last. He sulks.

            And put the keys BACK, Wilfred.
      B:
        - id: clock-shelf
          title: The family shelf
          type: photo
          picture:
            src: art/clockmakers-attic/clock-shelf.svg
            alt: >-
              Five clocks, each with a key painted beside it. A clock with a sailing ship on top: heart-shaped
              handle, two teeth. A clock under a glass dome: heart handle, one tooth. A twin-bell alarm clock:
              round handle, three teeth. A clock shaped like a church: round handle, one tooth. A cuckoo clock:
              diamond handle, three teeth.
          body: Wilf could never remember which key was whose, so he painted their portraits on the wall.
        - id: first-letter
          title: An envelope marked "Whoever"
          type: letter
          body: |
            Dear Whoever,

            So she has let somebody in. Well done, you. Meet the family.

            The Admiral has never left his ship, nor the Bishop his church. The Lodger puts his head out every hour to complain. The Invalid must be kept from draughts. The Sergeant gets the whole street out of bed.

            Wilf
      shared:
        - id: attic-plan
          title: The attic, chalked on the wall
          type: map
          body: |
            ```
            +-----------+-+-----------+
            |        THE CLOCK        |
            |           | |           |
            |  NORA     | |     WILF  |
            |  (works)  | |   (faces) |
            |           | |           |
            |  stool    slot   stool  |
            +--door-----+-+-----door--+
                      stairs
            ```
    lock:
      id: lowest-door
      prompt: Which keys do the Sunday winding, and in what order?
      inputType: code
      format: 3 digits, one for each key
      answers: ["728"]
      nearMisses:
        "287": The right three keys, but somebody on that shelf is now sulking. Check the order.
        "782": The right three keys. Check who comes straight after whom.
      hints:
        - Start by saying what is in front of you. The same five names turn up on both sides of the wall.
        - The Clocksmith works out which three clocks are wound, and in what order. The Dial Painter finds each clock and describes its key, handle and teeth. The Clocksmith finds its hook.
        - The order is Lodger, Sergeant, Invalid, which is cuckoo, alarm, glass dome. Find the hooks for the diamond with three teeth, the round with three, and the heart with one.
      explanation: |
        Nora's list leaves out the Admiral and the Bishop. The Invalid comes straight after the Sergeant and the Lodger is never last, so the order is Lodger, Sergeant, Invalid.

        By Wilf's letter those are the cuckoo clock, the alarm clock and the clock under the dome. Their keys are the diamond with three teeth (hook 7), the round with three (hook 2) and the heart with one (hook 8): **728**.
      successText: |
        The door drops open on a small brass key and a label: *There. You talked. That's all there is to it, really.*

        One after another, three clocks that have been silent for two years clear their throats and begin to tick.

        "That's the Lodger," says Mrs Pellow, far below. Then, after a while: "He's still slow."
      keyName: Sunday Key
      proof:
        unknowns:
          rounds: {order: [lodger, sergeant, invalid]}
          lodger: [ship, dome, alarm, church, cuckoo]
          sergeant: [ship, dome, alarm, church, cuckoo]
          invalid: [ship, dome, alarm, church, cuckoo]
          lodger_key: [heart1, heart2, heart3, round1, round2, round3, diamond1, diamond2, diamond3]
          sergeant_key: [heart1, heart2, heart3, round1, round2, round3, diamond1, diamond2, diamond3]
          invalid_key: [heart1, heart2, heart3, round1, round2, round3, diamond1, diamond2, diamond3]
          lodger_hook: 1..9
          sergeant_hook: 1..9
          invalid_hook: 1..9
        facts:
          - {from: sunday-list, quote: "The Invalid straight after the Sergeant", holds: "position(rounds, 'invalid') == position(rounds, 'sergeant') + 1"}
          - {from: sunday-list, quote: "Never the Lodger last", holds: "rounds[2] != 'lodger'"}
          - {from: first-letter, quote: "puts his head out every hour", holds: "lodger == 'cuckoo'"}
          - {from: first-letter, quote: "gets the whole street out of bed", holds: "sergeant == 'alarm'"}
          - {from: first-letter, quote: "kept from draughts", holds: "invalid == 'dome'"}
          - {from: clock-shelf, quote: "cuckoo clock: diamond handle, three teeth", holds: "lodger != 'cuckoo' or lodger_key == 'diamond3'"}
          - {from: clock-shelf, quote: "alarm clock: round handle, three teeth", holds: "sergeant != 'alarm' or sergeant_key == 'round3'"}
          - {from: clock-shelf, quote: "glass dome: heart handle, one tooth", holds: "invalid != 'dome' or invalid_key == 'heart1'"}
          - from: key-board
            quote: Nine brass keys on numbered hooks
            holds: "lodger_key == ['heart2', 'round3', 'diamond1', 'round1', 'diamond2', 'heart3', 'diamond3', 'heart1', 'round2'][lodger_hook - 1]"
          - from: key-board
            quote: Nine brass keys on numbered hooks
            holds: "sergeant_key == ['heart2', 'round3', 'diamond1', 'round1', 'diamond2', 'heart3', 'diamond3', 'heart1', 'round2'][sergeant_hook - 1]"
          - from: key-board
            quote: Nine brass keys on numbered hooks
            holds: "invalid_key == ['heart2', 'round3', 'diamond1', 'round1', 'diamond2', 'heart3', 'diamond3', 'heart1', 'round2'][invalid_hook - 1]"
          - {from: sunday-rounds, quote: "which keys you used", holds: "distinct([lodger_hook, sergeant_hook, invalid_hook])"}
        answer: "join([lodger_hook if c == 'lodger' else sergeant_hook if c == 'sergeant' else invalid_hook for c in rounds])"

  - id: contrary-motion
    title: Contrary Motion
    narrative: |
      The Sunday Key lets down a panel on each side, and there are the works: brass wheels, wandering from one half of the attic to the other and back. Three big ones stand in the wall itself, so that you each see half. You are both facing the same way, and clockwise for one is clockwise for the other.

      "Those are *my* wheels," says Mrs Pellow. She seems to have got as far as the first landing. "He took them on market days and thought I didn't count."

      The handle is padlocked. The second door says: *Nora's rule. Never turn anything until you know what it will do.*
    clues:
      A:
        - id: bench-works
          title: The works, Nora's side
          type: diagram
          picture:
            src: art/clockmakers-attic/works-left.svg
            alt: >-
              Three wheels stand in the wall: Faith, Hope and Charity. Faith's teeth meet a dial wheel with 1 on the
              left, 6 on the right and 4 at the bottom. That meets a small wheel, joined to Hope by a crossed belt.
              Lower down, Charity meets a plain wheel, which meets a dial wheel with 7 on the left, 4 on the right and
              2 at the bottom. Both hands point straight up, at 0.
          body: |
            The figures stay still.
            Each hand turns with its wheel.
        - id: bench-book
          title: Nora's bench book, 1960
          type: log
          body: |
            **3 May.** Nine wheels missing. W. whistling.

            **19 May.** W. asks, casually, about gearing. Told him: where teeth meet teeth, the two wheels turn opposite ways. Like us, he says, and look how we get along.

            **2 June.** He has fitted a handle. Being left-handed, he has made it turn anticlockwise.

            **8 June.** W. had to rest on the stairs. Says he was admiring them.
      B:
        - id: easel-works
          title: The works, Wilf's side
          type: diagram
          picture:
            src: art/clockmakers-attic/works-right.svg
            alt: >-
              Three wheels stand in the wall: Faith, Hope and Charity. The handle's wheel meets a dial wheel with 3 on
              the left, 5 on the right and 8 at the bottom. That meets a plain wheel, which meets Faith. Lower down, a
              straight belt joins Hope to a small wheel, which meets a dial wheel with 2 on the left, 9 on the right
              and 7 at the bottom. That meets a plain wheel, which meets Charity. Both hands point straight up, at 0.
          body: |
            The figures stay still.
            Each hand turns with its wheel.
        - id: belting-box
          title: The lid of a cardboard box
          type: document
          body: |
            **TUCKER'S PATENT BELTING**
            *"It Never Lets Go"*

            Fitted STRAIGHT, both wheels turn the same way.
            Fitted CROSSED, they turn opposite ways.

            *Underneath, in pencil:* One push of the handle = a quarter turn of every hand. Only took me eleven goes. Could have asked N., but she'd have been so nice about it.
    lock:
      id: second-door
      prompt: After one push of the handle, what will the four dials read?
      inputType: code
      format: 4 digits, in the order that the movement reaches the dials
      answers: ["5194"]
      nearMisses:
        "3627": Every hand has gone the wrong way, so your method is sound. Are you sure which way the handle turns?
        "5127": All is well as far as the belts. Have a word with each other about those.
        "5914": The right figures. The movement goes to and fro through the wall, so take them in the order it gets there.
        "1459": The right figures. The movement starts at the handle, and goes to and fro through the wall.
      hints:
        - Find the handle, and find out which way it turns. Then follow the movement with a finger, and call out whenever it goes through the wall.
        - Wheels that touch turn opposite ways. A straight belt keeps the direction and a crossed belt reverses it. A hand that goes clockwise ends on its right-hand figure, and one that goes anticlockwise on its left.
        - Faith turns clockwise, Hope anticlockwise and Charity clockwise. The dials go Wilf's upper, Nora's upper, Wilf's lower, Nora's lower, and only the second of them turns anticlockwise.
      explanation: |
        The handle turns anticlockwise (the bench book), and each hand moves a quarter turn (the box lid).

        1. On Wilf's side the first dial goes clockwise, to **5**. Two wheels on, so does Faith.
        2. On Nora's side Faith turns the second dial anticlockwise, to **1**. The small wheel goes clockwise, and the crossed belt sends Hope anticlockwise.
        3. The straight belt takes Wilf's small wheel anticlockwise too, so the third dial goes clockwise, to **9**. Two wheels on, so does Charity.
        4. Two wheels on from Charity, the last dial also goes clockwise, to **4**.
      successText: |
        The padlock falls off and the handle goes over. A shiver runs through the brass, into the wall and out, in and out, like a needle through a hem. Four hands swing just where you said they would.

        The second key has a label too: *She's usually right, you know. Don't tell her. It's all that keeps her going.*

        "No rattle," says Mrs Pellow. "He set those properly." She sounds put out. "He must have been *listening*."
      keyName: Going Key
      proof:
        unknowns:
          handle: [clockwise, anticlockwise]
          quarters: 1..3
          crossed: [keeps, reverses]
          faith: [clockwise, anticlockwise]
          hope: [clockwise, anticlockwise]
          charity: [clockwise, anticlockwise]
          first: 0..9
          second: 0..9
          third: 0..9
          fourth: 0..9
        facts:
          - {from: bench-book, quote: "he has made it turn anticlockwise", holds: "handle == 'anticlockwise'"}
          - {from: belting-box, quote: "a quarter turn of every hand", holds: "quarters == 1"}
          - {from: belting-box, quote: "Fitted CROSSED, they turn opposite ways", holds: "crossed == 'reverses'"}
          - {from: easel-works, quote: "The handle's wheel meets a dial wheel", holds: "first == [0, 5, 8, 3][quarters if handle == 'anticlockwise' else 4 - quarters]"}
          - {from: easel-works, quote: "a plain wheel, which meets Faith", holds: "faith != handle"}
          - {from: bench-works, quote: "Faith's teeth meet a dial wheel", holds: "second == [0, 6, 4, 1][quarters if faith == 'anticlockwise' else 4 - quarters]"}
          - {from: bench-works, quote: "joined to Hope by a crossed belt", holds: "(hope == faith) == (crossed == 'keeps')"}
          - {from: easel-works, quote: "straight belt joins Hope to a small wheel", holds: "third == [0, 9, 7, 2][quarters if hope == 'anticlockwise' else 4 - quarters]"}
          - {from: easel-works, quote: "a plain wheel, which meets Charity", holds: "charity != hope"}
          - {from: bench-works, quote: "Charity meets a plain wheel", holds: "fourth == [0, 4, 2, 7][quarters if charity == 'clockwise' else 4 - quarters]"}
        answer: "join([first, second, third, fourth])"

  - id: the-aunts
    title: The Aunts
    narrative: |
      The Going Key opens a shutter on Wilf's side. Behind it hang eight bells, muffled in eight grey socks. Wires run from their hammers, through the wall, to a barrel studded with pins, like the inside of a giant's musical box.

      "So there *are* bells," says Mrs Pellow. A stair creaks, a good deal nearer than the landing. "He told me that crate was turpentine. It went *bong* all the way up the stairs."

      The third door has five wheels of letters, and says: *I have taught them one word.*
    clues:
      A:
        - id: barrel-rubbing
          title: A rubbing of the chime barrel
          type: diagram
          picture:
            src: art/clockmakers-attic/barrel.svg
            alt: >-
              A sheet with eight tracks across and twelve rows down, marked with round and square pins. From the top:
              row 1, square on track 3. Row 2, empty. Row 3, square on track 4. Row 4, round on 2. Row 5, round on 4.
              Row 6, round on 5. Row 7, round on 7. Row 8, round on 8. Row 9, square on 6. Row 10, square on 2.
              Row 11, empty. Row 12, square on 8.
          body: |
            Still curled from being wrapped
            round the barrel.
        - id: nora-report
          title: Examination of W.'s clock
          type: report
          body: |
            **By N. Pellow. Christmas Day, 1960.**

            Barrel has eight tracks, a wire to each. By his chalk marks, track 1 rings the highest note, and so on down the scale to track 8, the deepest.

            It plays down my rubbing, row by row, and from the bottom straight on to the top again, being round. No mark to show where it begins.

            Workmanship: amateur, but careful. He has used my good pliers.

            The wires go through to his side. To learn more I should have to go in there.

            Examination ends.
        - id: card-list
          title: Inside the cupboard door
          type: note
          body: |
            **CHRISTMAS CARDS, his side**

            Mrs Bunn (Clara)
            Mrs Dimmock (Rose)
            Mrs Fudge (Ivy)
            Mrs Gedge (Agnes)
            Mrs Judd (Hilda)
            Mrs Lumb (Prue)
            Mrs Wick (Maud)

            No robins for Mrs Gedge. She thinks they are looking at her.
      B:
        - id: founder-bill
          title: The bell founder's bill
          type: table
          body: |
            **Gadd & Daughter, July 1960.** Eight bells.

            | Bell | Weight | Bell | Weight |
            |---|---|---|---|
            | Enid | 3 lb | Tabitha | 16 lb |
            | Nell | 9 lb | Mrs Dimmock | 21 lb |
            | Olive | 18 lb | Mrs Gedge | 14 lb |
            | Sybil | 11 lb | Mrs Lumb | 5 lb |

            *Olive cracked in the cooling. We have recast her at 7 lb and trust she will suit. Crate labelled as requested.*
        - id: sock-note
          title: Tucked into a sock
          type: note
          body: |
            Dear Whoever,

            These are named for my aunts, who also all talked at once. As in life, the heavier the aunt, the deeper the voice. Each signs with the initial of her first name, though with three of them I never dared use it.

            The barrel is second-hand. I filed its old round pins too short to ring, and put in square ones of my own.

            If you can't tell where a tune begins, it's after the longest silence. I find that's true of most things.

            W.
    lock:
      id: third-door
      prompt: What word do the bells ring?
      inputType: text
      format: One word, 5 letters
      answers: [apron]
      nearMisses:
        gldon: The right bells in the right order. But those three ladies had first names, and somebody sent them cards.
        onapr: The right bells in the right ring, but you have come in halfway through the tune. Where does it begin?
        tprns: Your tracks are right, but one of the bells is not where you think. Read the small print.
        nstpr: One of the bells is not where you think, and the tune does not begin at the top of the page.
        pnstr: Those pins are there all right, but would they make any sound?
        oteas: The right pins, but your scale is upside down.
      hints:
        - Not every pin rings, and the tune does not start at the top. Each of you has been told something that the other needs.
        - The Clocksmith reads out the tracks of the square pins, starting after their longest gap and going round from bottom to top. The Dial Painter lines up the bells from lightest (track 1) to heaviest, minding the small print. The Christmas list has the missing first names.
        - The tracks are 6, 2, 8, 3, 4. From track 1 the bells are Enid, Mrs Lumb (Prue), Olive, Nell, Sybil, Mrs Gedge (Agnes), Tabitha, Mrs Dimmock (Rose). Take the initials of their first names.
      explanation: |
        Only the square pins ring. Their longest silence ends at the ninth row, so the tune starts there and carries on round the barrel: tracks 6, 2, 8, 3, 4.

        Track 1 is the highest bell, which is the lightest. With Olive recast at 7 lb, the scale is Enid, Mrs Lumb, Olive, Nell, Sybil, Mrs Gedge, Tabitha, Mrs Dimmock. Nora's Christmas list supplies the first names, so the barrel rings Agnes, Prue, Rose, Olive, Nell: **APRON**.
      successText: |
        Up go eight socks on eight strings, and five notes walk out across the roofs of Market Orley.

        "That's what he whistled," says Mrs Pellow. "All that summer. I asked him to stop."

        The third door is empty. But Wilf's painting apron is hanging on its nail, still holding the shape of him, and in the pocket are half a peppermint, a key and a label: *She won't have moved this. That's how I knew it would be safe.*
      keyName: Chiming Key
      proof:
        # The Dial Painter is granted that the married aunts' initials are some order of A, P and R, and the words are those
        # that all eight initials can make. In play neither seat can narrow it so far.
        unknowns:
          pins: [round, square]
          married: {order: [a, p, r]}  # Mrs Gedge, Mrs Lumb, Mrs Dimmock
          start: 1..12
          track_one: [highest, deepest]
          t1: 1..8
          t2: 1..8
          t3: 1..8
          t4: 1..8
          t5: 1..8
          word: [apron, arose, arson, aspen, aster, atone, earns, nears, notes, onset, opens, opera, paste, pants, parse, parts, pears, pores, ports, poser, prone, prose, rants, rates, roast, ropes, snare, snore, snort, spare, spear, spent, spore, sport, stare, stern, stone, store, strap, taper, tapes, tears, tenor, tones, traps]
        facts:
          - {from: sock-note, quote: "put in square ones of my own", holds: "pins == 'square'"}
          - {from: card-list, quote: "Mrs Gedge (Agnes)", holds: "married[0] == 'a'"}
          - {from: card-list, quote: "Mrs Lumb (Prue)", holds: "married[1] == 'p'"}
          - {from: card-list, quote: "Mrs Dimmock (Rose)", holds: "married[2] == 'r'"}
          - {from: nora-report, quote: "track 1 rings the highest", holds: "track_one == 'highest'"}
          - from: barrel-rubbing
            quote: marked with round and square pins
            holds: "start in ([1, 3, 9, 10, 12] if pins == 'square' else [4, 5, 6, 7, 8])"
          - {from: sock-note, quote: "after the longest silence", holds: "start == (9 if pins == 'square' else 4)"}
          - from: barrel-rubbing
            quote: eight tracks across and twelve rows down
            holds: >-
              [t1, t2, t3, t4, t5] == [t for t in [([3, 0, 4, 0, 0, 0, 0, 0, 6, 2, 0, 8] if pins == 'square'
              else [0, 0, 0, 2, 4, 5, 7, 8, 0, 0, 0, 0])[(start - 1 + i) % 12] for i in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]] if t > 0]
          - {from: founder-bill, quote: "recast her at 7 lb", holds: "word[0] == join('e', married[1], 'ons', married[0], 't', married[2])[t1 - 1 if track_one == 'highest' else 8 - t1]"}
          - {from: founder-bill, quote: "recast her at 7 lb", holds: "word[1] == join('e', married[1], 'ons', married[0], 't', married[2])[t2 - 1 if track_one == 'highest' else 8 - t2]"}
          - {from: founder-bill, quote: "recast her at 7 lb", holds: "word[2] == join('e', married[1], 'ons', married[0], 't', married[2])[t3 - 1 if track_one == 'highest' else 8 - t3]"}
          - {from: founder-bill, quote: "recast her at 7 lb", holds: "word[3] == join('e', married[1], 'ons', married[0], 't', married[2])[t4 - 1 if track_one == 'highest' else 8 - t4]"}
          - {from: founder-bill, quote: "recast her at 7 lb", holds: "word[4] == join('e', married[1], 'ons', married[0], 't', married[2])[t5 - 1 if track_one == 'highest' else 8 - t5]"}
        answer: word

  - id: two-faces
    title: Two Faces
    narrative: |
      The Chiming Key fits a long, shallow drawer. It slides out on both sides of the wall at once.

      "What has he got in there?" The voice is on the attic stairs now. You tell her it seems to be something about a portrait.

      "Not of me. I never sat for him. I hadn't the time, and he wasn't allowed on my side while I was working."

      The fourth door is a clock face with loose hands. *Set me to the best minute of the day,* it says. *I have made a note of it.*
    clues:
      A:
        - id: wedding-clock
          title: The wedding clock
          type: photo
          picture:
            src: art/clockmakers-attic/wedding-clock.svg
            alt: >-
              A round clock, upright on a stand, with no hands and with pictures in place of numbers. Clockwise from
              the top: sun at twelve, moon at one, star at two, heart at three, sun at four, moon at five, heart at
              six, sun at seven, star at eight, moon at nine, heart at ten, star at eleven.
          body: |
            Right way up on its stand. Her ticket reads: "Works by me, face by W., 1919. Short hand jumps on the stroke, so it always points squarely at the hour. Hands removed Sept. 1960."
        - id: ruby-interview
          title: A cutting from the Orley Advertiser
          type: transcript
          body: |
            **FORTY YEARS, AND A WALL BETWEEN THEM**

            **Reporter:** So you never see each other at work?
            **Mrs Pellow:** Never.
            **Mr Pellow:** Hardly ever.
            **Reporter:** And that mirror, up in the rafters over the wall?
            **Mrs Pellow:** His. It's for shaving.
            **Reporter:** But Mr Pellow has a beard.
            **Mr Pellow:** I like to keep the option open.
      B:
        - id: pencil-drawing
          title: An unfinished drawing
          type: photo
          picture:
            src: art/clockmakers-attic/drawing.svg
            alt: >-
              A woman with a pencil in her hair smiles down at a round clock, held askew. Behind her, a calendar
              says JUNE in back-to-front letters. The clock has twelve marks and no numbers. Taking the top of the page
              as twelve o'clock, the short hand points to three and the long hand to eleven. Only two marks have
              their pictures: a star at seven and a moon at eight.
          body: Soft pencil, much handled. She has no idea that anyone is looking.
        - id: drawer-letter
          title: Clipped to the drawing
          type: letter
          body: |
            Dear Whoever,

            I have painted four thousand faces and only ever cared for one.

            This is her winding our wedding clock. She holds it any way up but the right one. I did it from my own stool, never mind how, and put down exactly what I saw, correcting nothing.

            I meant to fill in the rest of the dial, but my eye kept wandering.

            Wilf
    lock:
      id: fourth-door
      prompt: What time is it, really, in the portrait?
      inputType: code
      format: "H:MM, on a 12-hour clock"
      answers: ["6:50", "06:50", "18:50", "6:50 am", "6:50 pm", "06:50 am", "06:50 pm", "ten to seven"]
      nearMisses:
        "4:00": That would be right if he had been looking straight at her. How did he see her from his own stool?
        "04:00": That would be right if he had been looking straight at her. How did he see her from his own stool?
        "3:55": That takes the top of the page for twelve. Where is twelve really?
        "9:05": You have seen his trick, but the top of the page is not twelve. Where is twelve really?
        "8:20": You have the right place on the dial. Now check which way round you are counting.
        "10:30": Close. Check which hand is which, and which way round you are counting.
        "5:50": The minutes are right. On this clock the short hand points squarely at the hour, however many minutes have gone.
      hints:
        - Wilf drew Nora without leaving his side of the wall. How? And what would that do to the picture?
        - He saw her in a mirror, so clockwise in the drawing is anticlockwise in life. The moon and star are neighbours in two places on the real dial. Settle which pair he drew, then count from it to each hand.
        - In life the star comes just after the moon, so the moon he drew is one o'clock. On the real dial, the short hand is five marks clockwise from there and the long hand is three marks anticlockwise.
      explanation: |
        Wilf drew what he saw in the mirror in the rafters, which is why the calendar is back to front. Going clockwise, his drawing has the star and then the moon, so the real dial has the moon and then the star. That happens only at one and two o'clock.

        In the drawing the short hand is five marks anticlockwise from the moon, so in life it is five clockwise, on six. The long hand is three clockwise, so in life it is three anticlockwise, on ten. The time is **6:50**.
      successText: |
        Ten to seven. The door opens, and drawings come sliding out over your feet: on bill-heads, on envelopes, on the backs of spoiled dials. Nora with a plait. Nora in the blackout. Nora in her first spectacles. There are hundreds, and it is ten to seven in every one.

        *The only minute she ever kept still,* says the label on the key.

        You push the one with the plait under the attic door. It is taken gently out of your fingers from the other side.

        "He told me he came up early for the light," she says.
      keyName: Looking-Glass Key
      proof:
        # The offsets are marks clockwise from the moon, as drawn.
        unknowns:
          seen: [direct, mirror]
          moon: 1..12
          star_offset: 1..11
          short_offset: 0..11
          long_offset: 0..11
        facts:
          - {from: ruby-interview, quote: "that mirror, up in the rafters", holds: "seen == 'mirror'"}
          - {from: pencil-drawing, quote: "back-to-front letters", holds: "seen == 'mirror'"}
          - {from: pencil-drawing, quote: "a star at seven and a moon at eight", holds: "star_offset == 11"}
          - {from: pencil-drawing, quote: "the short hand points to three", holds: "short_offset == 7"}
          - {from: pencil-drawing, quote: "the long hand to eleven", holds: "long_offset == 3"}
          - {from: wedding-clock, quote: "moon at one", holds: "moon in [1, 5, 9]"}
          - {from: wedding-clock, quote: "star at two", holds: "(moon + (star_offset if seen == 'direct' else 12 - star_offset)) % 12 in [2, 8, 11]"}
        answer: >-
          clock(((moon + (short_offset if seen == 'direct' else 12 - short_offset) - 1) % 12 + 1) * 60
          + (moon + (long_offset if seen == 'direct' else 12 - long_offset)) % 12 * 5)

finale:
  type: escape
  title: The Last Word
  narrative: |
    The light is going. The Looking-Glass Key opens a cubbyhole beside each stool, next to a slot in the wall that has been worn as smooth as a spoon.

    "That was for when the lathe was running," says Mrs Pellow. She is sitting on the top stair, with her back against the doors. "And for things one didn't care to say aloud."

    Under the great dial are six rollers of words, and a last line of paint: *I never once had the last word, Nora. May I?*
  prompt: Put one conversation back together, and give Wilf the last word.
  clues:
    A:
      - id: wilf-slips
        title: Slips on a spike, in Wilf's writing
        type: table
        body: |
          | On the front | On the back |
          |---|---|
          | Can't get the parts, for either. Who will you talk to, after? | CUPS |
          | Seven feet, with the hood on. Will it come up the stairs? | YOUR |
          | Old Amory has had his stethoscope on me. It's the mainspring. Are you cross? | NOW |
          | I did, and the rope broke. Who is going to tell him? | HAT |
          | Until the swifts go, about. What would you like for our anniversary? | THREE |
      - id: slot-rules
        title: A card tacked up by the slot
        type: document
        body: |
          **RULES OF THE SLOT, 1919**

          1. Turn and turn about. One slip each.
          2. Answer the question you were asked before you ask your own.
          3. No drawings.
          4. Nobody goes down to supper on a quarrel.

          *Signed, N. Pellow. Signed under protest (rule 3), W. Pellow.*
    B:
      - id: nora-slips
        title: Slips in a tin, in Nora's writing
        type: table
        body: |
          | On the front | On the back |
          |---|---|
          | Not round the bend, it won't. Why not use the hoist? | BEST |
          | Nobody. I have had the real thing and shan't start again with amateurs. | DOWN |
          | Another forty years, or else a clock that never needs winding. Can you manage that? | YELLOW |
          | The Vicar is sending us his grandfather. How big is the case? | PUT |
          | Furious. How long does he give it? | FETCH |
      - id: last-letter
        title: The last envelope
        type: letter
        body: |
          Dear Whoever,

          We kept them all. I have been through hers and mine and written on the backs.

          Begin where I told her what the doctor said. Go on until there is no question left to answer. Then turn them over.

          It was the only time I knew her to be wrong.

          Wilf
  lock:
    id: great-dial
    prompt: What is Wilf's last word to Nora?
    inputType: text
    format: A sentence of 6 words
    answers: [now fetch three yellow cups down, now fetch 3 yellow cups down]
    nearMisses:
      now fetch your yellow cups down: One slip has strayed in from a different conversation. Does each one really answer the one before?
      put your best hat: That is the sad affair of the Vicar's clock. You want the other conversation.
      now put your best hat on: Two conversations have got tangled. Does each slip really answer the one before?
    hints:
      - You each hold one half of two different conversations. One of you knows where the right one starts, and the other is holding that slip.
      - Start with the slip about the stethoscope, and read it aloud. The other finds the slip that answers its question, and reads that aloud. Carry on for six slips, then read their backs in order.
      - "The slips begin: Old Amory; Furious; Until the swifts go; Another forty years; Can't get the parts; Nobody. Say the word on the back of each."
    explanation: |
      The letter says to begin with the doctor, and the rules say that each slip answers the one before.

      1. "Old Amory has had his stethoscope on me... Are you cross?" **NOW**
      2. "Furious. How long does he give it?" **FETCH**
      3. "Until the swifts go... What would you like for our anniversary?" **THREE**
      4. "Another forty years, or else a clock that never needs winding..." **YELLOW**
      5. "Can't get the parts, for either. Who will you talk to, after?" **CUPS**
      6. "Nobody." **DOWN**

      The other four slips concern the Vicar's grandfather clock, which did not survive.
    successText: |
      You say it aloud, a word each, through the wall. Two winding keys rise out of the case, one on each side, too far apart for any one pair of arms.

      You count to three, and turn them together.
    proof:
      # Each place ranges over one seat's five slips. A seat cannot in fact see the other's words at all.
      unknowns:
        opening: [doctor, vicar, stairs, hoist, anniversary]
        w1: [cups, your, now, hat, three]
        w2: [best, down, yellow, put, fetch]
        w3: [cups, your, now, hat, three]
        w4: [best, down, yellow, put, fetch]
        w5: [cups, your, now, hat, three]
        w6: [best, down, yellow, put, fetch]
      facts:
        - {from: last-letter, quote: "what the doctor said", holds: "opening == 'doctor'"}
        - {from: slot-rules, quote: "One slip each", holds: "distinct([w1, w3, w5]) and distinct([w2, w4, w6])"}
        - {from: wilf-slips, quote: "had his stethoscope on me", holds: "(opening == 'doctor') == (w1 == 'now')"}
        - {from: nora-slips, quote: "Furious", holds: "(w1 == 'now') == (w2 == 'fetch')"}
        - {from: wilf-slips, quote: "Until the swifts go", holds: "(w2 == 'fetch') == (w3 == 'three')"}
        - {from: nora-slips, quote: "Another forty years", holds: "(w3 == 'three') == (w4 == 'yellow')"}
        - {from: wilf-slips, quote: "Can't get the parts, for either", holds: "(w4 == 'yellow') == (w5 == 'cups')"}
        - {from: nora-slips, quote: "Nobody. I have had the real thing", holds: "(w5 == 'cups') == (w6 == 'down')"}
      answer: "join([w1, w2, w3, w4, w5, w6])"
  successEnding: |
    *Tick,* says Nora's side. *Tock,* says Wilf's.

    The bolts slide back. Mrs Pellow gets up off the top stair, stands for a moment with her hand on the wrong door, and goes into her husband's half of the attic. She sits on his stool. She looks up, and finds the mirror, and sees her own bench in it, and the place where she would be.

    A small brass plate has turned over beneath the dial. She wipes her spectacles and reads it out.

    > **She asked for a clock that never needs winding.**
    >
    > **This one needs it every Sunday, and it takes two.**

    "I could alter that," she says. "It would be an afternoon's work." The clock ticks. She does not reach for a screwdriver.

    "The yellow cups are for visitors," she says at last. She counts you, and then, with some surprise, herself. "They're on top of the dresser, so one of you will have to stand on a chair. And the other can run round and tell the auctioneer that he's been misinformed."

    Halfway down the stairs she stops, without turning round.

    "Next week, come at four. I shall make a cake. It won't be good; I am out of practice."

    Overhead, all eight aunts start talking at once.
