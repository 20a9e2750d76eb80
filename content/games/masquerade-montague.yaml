# What really happened, Twelfth Night 1817. Spoilers from here on.
#
#   Doctor Pell holds letters that would hang Lord Montague, and has offered them to his sister, Mrs Ormerod.
#   At nine       Montague is the Sun, his wife the Heron, Devereux the Moth, Miss Iveson the Owl,
#                 Pell the Fox and Mrs Ormerod the Hare. Cloak, fan and dance card go with the mask.
#   Minuet ends   Mrs Ormerod changes with Lady Montague, and is the Heron.
#   Cotillion     She changes with Pell, so that she knows him for the Heron. She is the Fox.
#   Reel          She changes with Devereux and is the Moth, who is engaged to the Heron for the waltz.
#   Quadrille     She signals to the Heron. Montague reads the fan, suspects his wife, and afterwards
#                 makes Pell change with him.
#   Waltz         She takes a bodkin from the Museum, goes through the walls to the Gallery, and stabs the
#                 Heron from behind. She lifts the mask, tips the body down the chute, and puts the bodkin back.
#   Midnight      The candles are put out for the unmasking. She drops two masks on the floor.

id: masquerade-montague
engine: story
category: murder-mystery
title: The Masquerade at Montague House
tagline: Six masks, five dances, and not a word spoken until midnight. One of them never speaks again.
estimatedMinutes: 65
difficulty: 4
players: {min: 2, max: 2}
cover: art/masquerade-montague/cover.svg
theme:
  primary: "#c9a7f5"
  accent: "#f0cd7a"
  background: "#140d26"
  headingFont: Playfair Display
roles:
  A:
    name: Chaperone
    blurb: You have sat against the wall at four hundred balls. People forget that you are there, and that you can draw.
  B:
    name: Footman
    blurb: You are called James, because footmen are. You found the body, and somebody will have to hang.
intro: |
  **Derbyshire, Twelfth Night, 1817.**

  Lord Montague invited two hundred persons to his masquerade, and the snow, which had more feeling, prevented all but the five who were already in the house.

  He was not a man to waste an orchestra. Six masks were given out in secret, with six black cloaks that reached the floor. It was forbidden to speak. His lordship was the Sun, as he had always supposed.

  At midnight the candles were put out for the unmasking, and somebody screamed in the laundry. When the lights came back there were six masks on the floor, and five faces.

  The magistrate will be dug out by morning, and he prefers to hang servants. One of you knows the family, and the other the house. **Keep your screens to yourselves**, and be shockingly indiscreet.

suspects:
  - id: lady
    name: Lady Montague
    role: The wife
    description: Was married for her fortune at nineteen, and has had eleven years in which to admire what he did with it.
  - id: captain
    name: Captain Devereux
    role: The heir
    description: Came through Waterloo without a scratch, and has been losing ground at cards ever since.
  - id: miss
    name: Miss Iveson
    role: The ward
    description: Is to be married in April to a gentleman with a canal. She has been told that she will grow fond of the canal.
  - id: doctor
    name: Doctor Pell
    role: The physician
    description: Has attended the family for twenty years, and survived most of it. Was under notice to quit at Lady Day.
  - id: mrs
    name: Mrs Ormerod
    role: The widowed sister
    description: Has a room in her brother's house, and is reminded at every meal what it would let for.

chapters:
  - id: the-bonds
    title: In Which Three Dead Men Owe Money
    narrative: |
      Lord Montague came down the patent linen chute, of which he had been so proud, and was discovered among the tablecloths, in his cloak, without his mask, and stabbed in the back.

      The family agree that he had not an enemy in the world. They agree so promptly that the Chaperone asks for her salts, and goes down to the laundry instead, where she finds the Footman already through one pocket and beginning on the next.

      It contains three bonds for very large sums. The signatures have been cut off, but nobody thought to remove the seals.
    clues:
      A:
        - id: pedigree
          title: The flyleaf of the family Bible
          type: document
          body: |
            Old Sir Guy's children, and theirs, each in order of birth.

            **Roland**, father of Peregrine (the late lord), Hugh, Clara and Felix.
            **Anne**, who kept parrots.
            **Jasper**, father of Lucy, Conrad, Giles and Walter.
            **Edmund**, father of Simon, Dorcas, Ralph, Tobias and Oliver.
            **Miles**, father of Barnaby, Julia, Arthur and Nigel.
        - id: herald
          title: From a herald who once admired you
          type: letter
          body: |
            Dear Madam,

            The Montagues difference their arms in a manner entirely their own. They have four marks, for a first, second, third and fourth son. Every grandson of Sir Guy bears two: his father's mark, and the one he has earned by his own place among his brothers.

            I forget which mark is which, and which goes uppermost. Daughters, I need hardly say, are not counted.

            Ever your slave,
            Portcullis
      B:
        - id: seals
          title: The three bonds
          type: photo
          picture:
            src: art/masquerade-montague/seals.svg
            alt: >-
              Three wax seals, each a shield with one mark above another. The first bond has a ring above a star.
              The second has a cross above a ring. The third has a crescent above a cross.
          body: Each is endorsed in his lordship's hand, *To be called in tomorrow, upon the heirs.*
        - id: spoons
          title: Two christening spoons
          type: diagram
          picture:
            src: art/masquerade-montague/spoons.svg
            alt: >-
              Two silver spoons, each engraved with a name and a shield. Ralph has a star above a ring.
              Felix has a ring above a crescent.
          body: Every boy in the family was given one, with his own shield on it. The rest went to the pawnshop. I have polished these two every Friday for six years, and never thought I should be glad of it.
    lock:
      id: seal-lock
      prompt: Whose seals are on the first, second and third bonds?
      inputType: text
      format: 3 Christian names, in that order
      answers: [Walter Oliver Barnaby, Walter Oliver and Barnaby]
      nearMisses:
        Giles Tobias Barnaby: You have been counting the ladies, which no herald ever did.
        Ralph Nigel Barnaby: Two of those shields are upside down. Is the father's mark the upper or the lower?
      hints:
        - Two shields have names on them already. Find those two boys in the family, and say exactly where each comes.
        - Give each boy two numbers, counting sons only, for his father's place and his own. The spoons have one mark in common, and the boys have one number in common.
        - The father's mark is the lower. The crescent is a first son, the star a second, the ring a third and the cross a fourth. So the first bond belongs to the third son of a second son.
      explanation: |
        Leaving out daughters, Ralph is the second son of a third son, and Felix the third son of a first. They share the number three and the ring. Ralph has it from his father and bears it below, so the father's mark is the lower. The star is then two, the crescent one, and the cross four.

        Ring above star is Jasper's third son, Walter. Cross above ring is Edmund's fourth, Oliver. Crescent above cross is Miles's first, Barnaby.
      successText: |
        All three are in the vault, but a debt is the one thing in a family that never dies. Walter's descended to Lady Montague, Oliver's to the Captain, and Barnaby's to Miss Iveson. Each had declared, not an hour since, that money was never mentioned between them.

        Doctor Pell is pleased to observe that he was not in his lordship's debt, until he is asked about the dispensary accounts. Mrs Ormerod says that she and her brother never quarrelled, and the Footman, who swept up the tureen, looks at the ceiling.

        Five mourners, then; and every one of them the better for it.
      keyName: Seal Key
      proof:
        # A grandson is numbered 4 x his father's place + his own, both counted from 0.
        unknowns:
          marks: {order: [crescent, star, ring, cross]}
          fatherMark: [upper, lower]
          ralph: 0..15
          felix: 0..15
          bond1: 0..15
          bond2: 0..15
          bond3: 0..15
          name1: &grandsons [Peregrine, Hugh, Felix, Conrad, Giles, Walter, Simon, Ralph, Tobias, Oliver, Barnaby, Arthur, Nigel]
          name2: *grandsons
          name3: *grandsons
        facts:
          - {from: herald, quote: "Daughters, I need hardly say, are not counted", holds: "ralph == 4 * 2 + 1 and felix == 2"}
          - from: spoons
            quote: "Ralph has a star above a ring"
            holds: "marks[ralph // 4] + marks[ralph % 4] == ('ringstar' if fatherMark == 'lower' else 'starring')"
          - from: spoons
            quote: "Felix has a ring above a crescent"
            holds: "marks[felix // 4] + marks[felix % 4] == ('crescentring' if fatherMark == 'lower' else 'ringcrescent')"
          - from: seals
            quote: "The first bond has a ring above a star"
            holds: "marks[bond1 // 4] + marks[bond1 % 4] == ('starring' if fatherMark == 'lower' else 'ringstar')"
          - from: seals
            quote: "The second has a cross above a ring"
            holds: "marks[bond2 // 4] + marks[bond2 % 4] == ('ringcross' if fatherMark == 'lower' else 'crossring')"
          - from: seals
            quote: "The third has a crescent above a cross"
            holds: "marks[bond3 // 4] + marks[bond3 % 4] == ('crosscrescent' if fatherMark == 'lower' else 'crescentcross')"
          - from: pedigree
            quote: "each in order of birth"
            holds: >-
              name1 == split('Peregrine Hugh Felix - Conrad Giles Walter - Simon Ralph Tobias Oliver Barnaby Arthur Nigel -')[bond1]
              and name2 == split('Peregrine Hugh Felix - Conrad Giles Walter - Simon Ralph Tobias Oliver Barnaby Arthur Nigel -')[bond2]
              and name3 == split('Peregrine Hugh Felix - Conrad Giles Walter - Simon Ralph Tobias Oliver Barnaby Arthur Nigel -')[bond3]
        answer: "join([name1, name2, name3], ' ')"

  - id: the-bells
    title: In Which a Ghost Rings for Nothing
    narrative: |
      Eight rooms on the upper floor have a hatch to the linen chute. The housemaids have been round all eight, and being excellent servants, have left nothing whatever to be seen.

      But the hall boy is under the kitchen table, and will not come out. Late in the evening, he says, the bells began ringing one after another, from rooms with nobody in them, and it was the Grey Priest.

      Montague House was built by a family with priests to hide, and its walls are a yard thicker than they need be. Somebody went in at one room and came out at another, behind his lordship's back.
    clues:
      A:
        - id: wall-plan
          title: The bell-hanger's plan
          type: map
          picture:
            src: art/masquerade-montague/walls.svg
            alt: >-
              A square passage runs round the middle of the floor, and numbered bell wires cross it: wire 2 on its north side,
              4 on the east, 2 again on the south and 7 on the west. From each corner two short passages lead to secret doors,
              each crossed by one wire. North-west corner: Library by wire 6, Gallery by wire 3. North-east corner: Chapel by wire 5,
              Saloon by wire 1. South-east corner: Museum by wire 5, Nursery by wire 8. South-west corner: Boudoir by wire 6, Study by wire 3.
          body: The pale ways are inside the walls. Each arrow is a secret door, and each number a bell wire.
        - id: girlhood
          title: What you did in 1764
          type: note
          body: |
            I went through those walls once, with a curate. The wires are strung across at the height of the chin, and one **cannot pass a wire without ringing its bell**. We were met by the entire household.

            The doors are panels, and swing out into the rooms. A chair would be enough to hold one shut.
        - id: wound
          title: The wound (to be kept)
          type: report
          body: |
            I have looked for myself, since the Doctor is a party.

            One blow, from behind. The hole is three-cornered. A guard has left a bruise, so the blade went in its whole length, and by my knitting needle that is five inches.
      B:
        - id: bell-board
          title: The bells, as the boy saw them
          type: diagram
          picture:
            src: art/masquerade-montague/bells.svg
            alt: >-
              Eight numbered bells, each with a pendulum. 1 Museum is still. 2 Study swings a little. 3 Nursery swings widest of all.
              4 Gallery is still. 5 Saloon barely stirs. 6 Chapel is still. 7 Library swings wide, second only to the Nursery.
              8 Boudoir swings a middling amount.
          body: He looked up when the last had rung, and it is printed on his soul. Each rang once. A ring sets the pendulum going full tilt, and they all die down alike.
        - id: servants-hall
          title: In the servants' hall
          type: transcript
          body: |
            **FIRST HOUSEMAID:** They wasn't all the ghost. The Boudoir was me. I'd dropped the coals and wanted a hand.

            **PORTER:** Don't talk to me of hands. Everything out of the ballroom had to go upstairs, and who took it? Forty chairs in the Saloon, stacked tight round every wall. Sofas the same in the Study. Carpets in the middle of the Library floor, and the harp in the middle of the Nursery.

            **FIRST HOUSEMAID:** And all for six.
    lock:
      id: wall-lock
      prompt: From which room did the murderer enter the walls, and in which did they come out?
      inputType: text
      format: 2 rooms, in that order
      answers: [Museum Gallery, Museum to Gallery, Museum and Gallery, The Museum the Gallery]
      nearMisses:
        Gallery Museum: The right walk, backwards. Which pendulum has had longest to die down?
        Chapel Study: Those wires are right, but could both of those doors be opened tonight?
        Saloon Nursery: Those bells rang, but nobody was in those rooms. It was the wires that were touched.
      hints:
        - The bells give a list of numbers, and the numbers give a walk. First agree which bells belong on the list.
        - The pendulum that swings least was rung first. Leave out the bell that a living housemaid rang. Two walks fit what remains, and one of them ends at a door that would not open.
        - The wires were 5, 2, 7 and 3, in that order. The Study had sofas round every wall, so take the other walk.
      explanation: |
        From the faintest swing to the widest, the bells are 5, 2, 8, 7 and 3. Number 8 was the housemaid. Two walks cross wires 5, 2, 7 and 3: from the Chapel by the north side to the Study, and from the Museum by the south side to the Gallery. The panels swing into the rooms, and the Study's was blocked by sofas.
      successText: |
        In the **Gallery**, one chair has been drawn up to the fire, with its back to the panelling. He sat and watched the door, and was visited by the wall.

        The murderer set out from the **Museum**, where four generations of Montagues have put whatever they brought home sharp. A masquerade cloak has no pockets, so the weapon was surely picked up there; but everything is in its place, and everything has been wiped.

        The hall boy is told that it was no ghost, but only a murderer, and comes out quite comforted.
      keyName: Priest's Key
      proof:
        # Doors are numbered clockwise from the Library, two to a corner; sides clockwise from the north.
        unknowns:
          wire1: 1..8
          wire2: 1..8
          wire3: 1..8
          wire4: 1..8
          entered: 0..7
          left: 0..7
          turn: [clockwise, anticlockwise]
          blocked: [saloonAndStudy, none]
        facts:
          - {from: bell-board, quote: "5 Saloon barely stirs", holds: "wire1 == 5 and wire2 == 2 and wire4 == 3"}
          - {from: servants-hall, quote: "The Boudoir was me", holds: "wire3 == 7"}
          - {from: servants-hall, quote: "stacked tight round every wall. Sofas the same in the Study", holds: "blocked == 'saloonAndStudy'"}
          - from: girlhood
            quote: "A chair would be enough to hold one shut"
            holds: "blocked == 'none' or (entered not in [3, 7] and left not in [3, 7])"
          - from: wall-plan
            quote: "each crossed by one wire"
            holds: "wire1 == [6, 3, 5, 1, 5, 8, 6, 3][entered] and wire4 == [6, 3, 5, 1, 5, 8, 6, 3][left]"
          - from: wall-plan
            quote: "wire 2 on its north side"
            holds: >-
              wire2 == [2, 4, 2, 7][(entered // 2 + (0 if turn == 'clockwise' else 3)) % 4]
              and wire3 == [2, 4, 2, 7][(entered // 2 + (1 if turn == 'clockwise' else 2)) % 4]
              and left // 2 == (entered // 2 + 2) % 4
        answer: "join([split('Library Gallery Chapel Saloon Museum Nursery Boudoir Study')[door] for door in [entered, left]], ' ')"

  - id: the-fan
    title: In Which Nothing Is Said, at Some Length
    narrative: |
      A man does not leave his own ball to sit in a gallery unless he has been asked. Yet nobody spoke all night.

      Nobody needed to. With every mask went a conversation fan, all six of one pattern, and the gentlemen had learned them as fast as the ladies.

      Part way through the evening the Chaperone was put behind a screen, on account of the draught. She could see nothing over the top of it but one raised fan; and being left with no other occupation, she took it down.
    clues:
      A:
        - id: fan-sketches
          title: On the back of your hymn sheet
          type: photo
          picture:
            src: art/masquerade-montague/signs.svg
            alt: >-
              Sketches of a fan, seen from its plain side. At supper: 2 leaves open, upright, snap; then 5 leaves, upside down, snap.
              Over the screen, in order: 2 leaves, sideways, snap; 4 leaves, upright, no snap; 3 leaves, upright, snap;
              6 leaves, sideways, snap; 1 leaf, upside down, no snap; 5 leaves, upside down, snap.
          body: The first two are a different fan, which I saw addressed to a footman at supper.
        - id: fan-manners
          title: Hints to Young Ladies, page 40
          type: document
          body: |
            The fan is opened leaf by leaf, always from the same end, and the word is found upon **the last leaf opened**. There being three words to a leaf, she shows which she intends by holding it upright, sideways or upside down. Makers differ in these particulars.

            Each word is closed with a snap. Without the snap, a lady is merely warm.
      B:
        - id: fan-face
          title: One of the fans, spread out
          type: diagram
          picture:
            src: art/masquerade-montague/fan.svg
            alt: >-
              A fan of seven leaves, each with a word at the rim, the middle and the heart. From left to right:
              Dawn, Bring, Wait. Letters, Midnight, Sign. Ice, Danger, Money. Will, Alone, Waltz. Never, Hide, Ring.
              Key, Agreed, More. Refused, Burn, Reel.
          body: I never learned the way of it. At supper one of them flapped at me twice, and Mr Butler hissed that it meant **more ice**, and was I a fool?
        - id: fan-mending
          title: The sewing maid's book
          type: log
          body: |
            *Jan. 5th.* Six fans looked over. Five perfect.

            One had the leaf with NEVER on it worn right through, it being Miss Iveson's last year. Cut that leaf out and sewed its neighbours together. It will not show.

            *Jan. 6th, 1 o'clock.* Picked up the mended one just in front of the old lady's screen, where Mr Butler saw it waved about. So it has had some use, for it lay shut all through supper.
    lock:
      id: fan-lock
      prompt: What did the fan say over the screen?
      inputType: text
      format: 4 words, in the order that they were made
      answers: [Agreed Waltz Bring Letters]
      nearMisses:
        Agreed Ring Midnight Ice: That is what a perfect fan would have said. Was this one perfect?
      hints:
        - One of you saw two signs at supper, and the other knows what they meant. Begin there.
        - The supper signs show which end the leaves are counted from, and which way of holding it goes with which row. Then ask which sketches are words at all, and whether this fan had all its leaves.
        - Count from the right, passing over the leaf with NEVER. Upright is the heart, sideways the middle and upside down the rim. The first word is Agreed.
      explanation: |
        MORE is on the second leaf from the right, at the heart, and ICE on the fifth, at the rim. So leaves count from the right, upright means the heart, upside down the rim, and sideways the middle.

        Only the four signs with a snap are words, and this fan had lost its third leaf. Two leaves sideways is AGREED, three upright WALTZ, six sideways BRING, and five upside down LETTERS.
      successText: |
        **Agreed. Waltz. Bring letters.** The place did not need naming, for the Gallery had the only good fire upstairs.

        It is now perfectly clear. Lord Montague had somebody's letters, and had named a price; somebody agreed to it, and paid him during the waltz, in another coin. It is so like him that the Chaperone wonders she did not think of it at once.

        It is a little odd that there were no letters on the body, and no ash in the grate. But nothing remains except to learn whom the Sun was to have waltzed with.
      keyName: Ivory Key
      proof:
        # Leaves are numbered from the left, from 0. Rows: 0 rim, 1 middle, 2 heart.
        unknowns:
          opensFrom: [left, right]
          upright: 0..2
          sideways: 0..2
          inverted: 0..2
          supper1: 1..7
          supper2: 1..7
          missing: 0..6
          count1: 1..6
          count2: 1..6
          count3: 1..6
          count4: 1..6
          word1: &words [Dawn, Bring, Wait, Letters, Midnight, Sign, Ice, Danger, Money, Will, Alone, Waltz, Never, Hide, Ring, Key, Agreed, More, Refused, Burn, Reel]
          word2: *words
          word3: *words
          word4: *words
        facts:
          - {from: fan-manners, quote: "three words to a leaf", holds: "distinct(upright, sideways, inverted)"}
          - {from: fan-sketches, quote: "2 leaves open, upright, snap; then 5 leaves", holds: "supper1 == 2 and supper2 == 5"}
          - {from: fan-manners, quote: "Without the snap, a lady is merely warm", holds: "count1 == 2 and count2 == 3 and count3 == 6 and count4 == 5"}
          - from: fan-face
            quote: "it meant more ice"
            holds: "supper1 == (2 if opensFrom == 'right' else 6) and supper2 == (5 if opensFrom == 'right' else 3) and upright == 2 and inverted == 0"
          - {from: fan-mending, quote: "Cut that leaf out", holds: "missing == 4"}
          - from: fan-face
            quote: "each with a word at the rim, the middle and the heart"
            holds: >-
              [word1, word2, word3, word4] == [
              split('Dawn Bring Wait Letters Midnight Sign Ice Danger Money Will Alone Waltz Never Hide Ring Key Agreed More Refused Burn Reel')[
              3 * [leaf for leaf in range(7) if leaf != missing][-n if opensFrom == 'right' else n - 1] + row]
              for n, row in [[count1, sideways], [count2, upright], [count3, sideways], [count4, inverted]]]
        answer: "join([word1, word2, word3, word4], ' ')"

  - id: the-cards
    title: In Which Everybody Dances with Everybody
    narrative: |
      The masks were the **Sun, Fox, Hare, Heron, Moth and Owl**. A dance card was sewn to the cuff of every cloak, with its partners already written in.

      The five survivors, on being asked for theirs, find that they have all absently put them on the fire. The Chaperone is obliged to own that during the waltz she was resting her eyes.

      There remains the card on the dead man's cuff, which has been through a copper of wet tablecloths.
    clues:
      A:
        - id: ball-rules
          title: His lordship's regulations
          type: document
          body: |
            **BY ORDER**

            I. There will be five dances, and three couples in each.

            II. Every mask is engaged to every other mask **once, and once only**. Nobody being able to tell who is a lady, nobody need mind.

            III. The cards are made out, and there is no appeal.

            IV. Enjoyment is expected.
        - id: wallflower
          title: A letter to your sister, unfinished
          type: letter
          body: |
            My dear Sophy,

            I am placed where I see one couple in three. In the cotillion it was the Hare, being steered into the furniture by the Moth. Through the hinge of my screen I had a glimpse of the quadrille, and of the Fox standing on the Owl.

            The two birds looked very well together. I cannot tell you in which dance, but I know that I had not yet had my supper, for I remember thinking of them roasted.
      B:
        - id: card-scraps
          title: One wet card, and two from the grate
          type: photo
          picture:
            src: art/masquerade-montague/cards.svg
            alt: >-
              The dead man's card lists Minuet, Cotillion, Reel, Supper, Quadrille, Waltz. Its heading and every partner are washed out,
              except that the Cotillion is with Owl. A burnt scrap headed Fox shows only that the Reel is with Moth.
              Another burnt scrap, with no heading, shows Quadrille with Moth and Waltz with Owl.
          body: I got the two scraps out with the sugar tongs.
        - id: bandmaster
          title: The leader of the band
          type: transcript
          body: |
            "We played them in the order on the card, with supper where it says, and no partners for that. Did they keep to their cards? They didn't dare do otherwise. I've played for the militia, and it was freer.

            "Except the waltz. Only two couples stood up for that. Which? My friend, I have been looking at the same eight bars since Michaelmas. I count feet."
    lock:
      id: card-lock
      prompt: What were the five partners written on the dead man's card?
      inputType: text
      format: 5 masks, from the minuet to the waltz
      answers: [Fox Owl Sun Hare Moth]
      nearMisses:
        Fox Owl Heron Hare Moth: That would be the Sun's card, if the birds had danced after supper. What are you taking for granted?
      hints:
        - Draw up five dances with three couples each, and fill in only what you have evidence for. That includes whose card this is.
        - Only two masks could have had the Owl for the cotillion, and the same two could own the scrap with no heading. One had the Owl early, and the other at the very end. Which of them is a bird?
        - The Heron had the Owl before supper, so the headless scrap is the Sun's, and the dead man's card is the Heron's. It ends with Hare and Moth.
      explanation: |
        In the cotillion the Hare had the Moth, and the Fox had the Owl only in the quadrille. So the dead man, who had the Owl for the cotillion, was the Sun or the Heron. The headless scrap cannot be the Fox's or the Hare's either, so it is the other of those two, and waltzed with the Owl. The birds danced before supper. Therefore the scrap is the Sun's, and the dead man's card is the Heron's.

        That leaves Heron and Hare in the quadrille. In the waltz, Hare and Moth cannot meet again, nor Fox and Moth, so the Moth has the Heron. The Fox had the Moth for the reel, so the Heron had the Sun then, and the Fox for the minuet.
      successText: |
        The dead man was engaged to dance with the Sun. **He did not die as the Sun at all, but as the Heron.**

        | Dance | Couples |
        |---|---|
        | Minuet | Heron & Fox, Sun & Hare, Owl & Moth |
        | Cotillion | Heron & Owl, Sun & Fox, Hare & Moth |
        | Reel | Heron & Sun, Fox & Moth, Owl & Hare |
        | Quadrille | Heron & Hare, Sun & Moth, Fox & Owl |
        | Waltz | Heron & Moth, Sun & Owl, Fox & Hare |

        One couple missed the waltz, so **the Moth killed the Heron**. And his lordship brought no letters because he had none. He had read a fan that was meant for another, and borrowed that person's mask to see what it was about.

        Five people had reason to murder Lord Montague, and it is all beside the point. He was killed by mistake.
      keyName: Ballroom Key
      proof:
        # Each unknown is the dance, 1 to 5, in which that couple stood up.
        unknowns:
          sunFox: 1..5
          sunHare: 1..5
          sunHeron: 1..5
          sunMoth: 1..5
          sunOwl: 1..5
          foxHare: 1..5
          foxHeron: 1..5
          foxMoth: 1..5
          foxOwl: 1..5
          hareHeron: 1..5
          hareMoth: 1..5
          hareOwl: 1..5
          heronMoth: 1..5
          heronOwl: 1..5
          mothOwl: 1..5
          dead: 0..5
          supperAfter: 1..4
        facts:
          - from: the-cards
            quote: "with its partners already written in"
            holds: >-
              distinct(sunFox, sunHare, sunHeron, sunMoth, sunOwl) and distinct(sunFox, foxHare, foxHeron, foxMoth, foxOwl)
              and distinct(sunHare, foxHare, hareHeron, hareMoth, hareOwl) and distinct(sunHeron, foxHeron, hareHeron, heronMoth, heronOwl)
              and distinct(sunMoth, foxMoth, hareMoth, heronMoth, mothOwl) and distinct(sunOwl, foxOwl, hareOwl, heronOwl, mothOwl)
          - {from: wallflower, quote: "In the cotillion it was the Hare", holds: "hareMoth == 2"}
          - {from: wallflower, quote: "the Fox standing on the Owl", holds: "foxOwl == 4"}
          - {from: wallflower, quote: "I had not yet had my supper", holds: "heronOwl <= supperAfter"}
          - {from: card-scraps, quote: "Reel, Supper, Quadrille", holds: "supperAfter == 3"}
          - {from: card-scraps, quote: "the Cotillion is with Owl", holds: "[sunOwl, foxOwl, hareOwl, heronOwl, mothOwl, 0][dead] == 2"}
          - {from: card-scraps, quote: "the Reel is with Moth", holds: "foxMoth == 3"}
          - from: card-scraps
            quote: "Quadrille with Moth and Waltz with Owl"
            holds: "[4, 5] in [[sunMoth, sunOwl], [foxMoth, foxOwl], [hareMoth, hareOwl], [heronMoth, heronOwl]]"
        answer: >-
          join([split('Sun Fox Hare Heron Moth Owl')[position([
          [0, sunFox, sunHare, sunHeron, sunMoth, sunOwl], [sunFox, 0, foxHare, foxHeron, foxMoth, foxOwl],
          [sunHare, foxHare, 0, hareHeron, hareMoth, hareOwl], [sunHeron, foxHeron, hareHeron, 0, heronMoth, heronOwl],
          [sunMoth, foxMoth, hareMoth, heronMoth, 0, mothOwl], [sunOwl, foxOwl, hareOwl, heronOwl, mothOwl, 0]
          ][dead], dance)] for dance in [1, 2, 3, 4, 5]], ' ')

  - id: the-bean
    title: In Which One Witness Is Perfectly Unreliable
    narrative: |
      Who, then, was meant to die? The person with the letters. The bedrooms are searched, and a packet of somebody else's correspondence is found in every one. It is that sort of family.

      None of the five will say what mask they wore. Four servants helped to dress them: **Nokes, Anatole, Sam and Biddy**.

      Unhappily it is Twelfth Night, and one of those four has had the bean in the cake. Whoever has the bean must keep it secret, and **say nothing but what is false** until cock-crow, or have seven years' bad luck. A murder is not thought sufficient excuse. The other three are truthful.
    clues:
      A:
        - id: masks
          title: The five masks
          type: photo
          picture:
            src: art/masquerade-montague/masks.svg
            alt: >-
              Five masks. The Fox is fur, hung with bells. The Hare is fur, hung with tassels. The Heron is feathers, with a beak,
              hung with tassels. The Moth is silk wings, hung with tassels. The Owl is feathers, with a beak, hung with bells.
          body: Drawn as they lay. The Sun began the evening on his lordship, and these on the other five.
        - id: upper-servants
          title: The upper servants, in your sitting room
          type: transcript
          body: |
            They carried the boxes to the bedroom doors, and looked inside.

            **NOKES, the lady's maid:** The mask for the Chinese Room had feathers, ma'am. The one for the Yellow Room had fur.

            **ANATOLE, the hairdresser:** For the Tower, madame, a mask without a beak. For the Blue Room, a creature that can fly.
      B:
        - id: bedrooms
          title: The housekeeper's slate
          type: table
          body: |
            | Room | Who |
            |---|---|
            | Chinese | Lady Montague |
            | Blue | Mrs Ormerod |
            | Yellow | Miss Iveson |
            | Tower | Doctor Pell |
            | Garret | Captain Devereux |

            *Tuesday.* Doctor cannot manage the Tower stairs, and has changed with the Captain.
            *Thursday.* Mrs O. says yellow makes her bilious.
            *Friday.* Mrs O. had the last word with his lordship, and is put in the Yellow. Miss I. to have hers.
        - id: lower-servants
          title: The lower servants, on the back stairs
          type: transcript
          body: |
            They tied the strings from behind, and saw only what dangled.

            **SAM, the page:** The Doctor's had bells on. Her ladyship's had tassels.

            **BIDDY, the under-housemaid:** Mrs Ormerod's had bells on. The Captain's had bells on.

            Both look as if butter would not melt, and both have crumbs on them.
    lock:
      id: bean-lock
      prompt: Which servant has the bean? Who began the evening as the Heron, and who as the Moth?
      inputType: text
      format: 3 names, being the servant, then the Heron's surname, then the Moth's
      answers:
        - Biddy Montague Devereux
        - Biddy Lady Montague Captain Devereux
        - Biddy Lady Montague Devereux
        - Biddy Montague Captain Devereux
      nearMisses:
        Sam Montague Devereux: If Sam lies, Biddy is truthful, and the Captain wore bells. Did he?
        Biddy Montague Pell: Are you sure who was sleeping in the Tower?
      hints:
        - Turn rooms into people, and trimmings into masks. Then count the bells.
        - Two servants between them put bells on more masks than have any, so one of those two is lying and the other pair can be trusted. Try each in turn, remembering that both of the liar's remarks are false.
        - If Biddy were truthful, Mrs Ormerod would be the Fox and the Captain the Owl; but the Captain is in the Tower, whose mask had no beak. So both of them wore tassels, and so did Lady Montague, with feathers.
      explanation: |
        Sam and Biddy put bells on three people, and only the Fox and the Owl have them. One of the two is lying, so Nokes and Anatole are truthful. After the changes of room, they say that Lady Montague had feathers, Mrs Ormerod fur, the Captain no beak, and Miss Iveson something that flies.

        If Biddy were truthful, Mrs Ormerod would be the Fox, leaving the Captain the Owl, which has a beak. So Biddy lies. Mrs Ormerod has fur and tassels, and is the Hare. Lady Montague has feathers and tassels, and is the Heron. The Captain has the last tassels, and is the Moth.
      successText: |
        Asked whether she has the bean, **Biddy** says "No, ma'am," and curtsies, and it falls out of her apron.

        So the evening began thus. **Lady Montague was the Heron, Captain Devereux the Moth, Miss Iveson the Owl, Doctor Pell the Fox and Mrs Ormerod the Hare.**

        The Footman is for locking up the Captain directly. The Chaperone lays her fan on his sleeve.

        "That is how they began, James. We know of one who changed. Did you never wonder why that closet door was banging all night?"
      keyName: Twelfth Night Key
      proof:
        unknowns:
          liar: [Nokes, Anatole, Sam, Biddy]
          # Who wore the Fox, Hare, Heron, Moth and Owl.
          wore: {order: [Montague, Devereux, Iveson, Pell, Ormerod]}
          chinese: &guests [Montague, Devereux, Iveson, Pell, Ormerod]
          yellow: *guests
          tower: *guests
          blue: *guests
          bells1: 0..4
          bells2: 0..4
        facts:
          - {from: masks, quote: "The Fox is fur, hung with bells", holds: "bells1 == 0 and bells2 == 4"}
          - {from: bedrooms, quote: "has changed with the Captain", holds: "chinese == 'Montague' and tower == 'Devereux'"}
          - {from: bedrooms, quote: "is put in the Yellow", holds: "yellow == 'Ormerod' and blue == 'Iveson'"}
          - from: upper-servants
            quote: "The mask for the Chinese Room had feathers"
            holds: "(position(wore, chinese) in [2, 4]) == (liar != 'Nokes') and (position(wore, yellow) in [0, 1]) == (liar != 'Nokes')"
          - from: upper-servants
            quote: "a mask without a beak"
            holds: "(position(wore, tower) in [0, 1, 3]) == (liar != 'Anatole') and (position(wore, blue) in [2, 3, 4]) == (liar != 'Anatole')"
          - from: lower-servants
            quote: "The Doctor's had bells on"
            holds: "('Pell' in [wore[bells1], wore[bells2]]) == (liar != 'Sam') and ('Montague' in [wore[bells1], wore[bells2]]) == (liar == 'Sam')"
          - from: lower-servants
            quote: "Mrs Ormerod's had bells on"
            holds: "('Ormerod' in [wore[bells1], wore[bells2]]) == (liar != 'Biddy') and ('Devereux' in [wore[bells1], wore[bells2]]) == (liar != 'Biddy')"
        answer: "join([liar, wore[2], wore[3]], ' ')"

finale:
  type: accusation
  title: In Which Everybody Is Unmasked
  narrative: |
    There are shovels in the avenue. The cock has not yet crowed, but he is clearing his throat.

    Off the ballroom is a closet with two doors. After each of the first four dances, one mask went in from the ballroom and one from the back stairs, and **each came out in the other's mask and cloak**. All five suspects swear that they never set foot in it.

    The Moth struck at the Heron during the waltz. So who was the Moth by then? And who had been the Heron during the quadrille, when the fan was raised?

    You will want your evidence locker.
  prompt: Who killed Lord Montague, with what, and why?
  clues:
    A:
      - id: intervals
        title: The rest of your letter to Sophy
        type: letter
        body: |
          Somebody bolts into that closet after every dance.

          After the minuet, when they brought the negus, the Sun was deserted by its partner in that way. After the cotillion we had ices, and it was the Owl who was left standing.

          After the reel I saw the Fox go in, and nearly dropped my soup. After the quadrille came tea, and the Moth was left to drink it alone, its partner having gone the way of the others.
      - id: rings
        title: What you saw when the gloves came off
        type: note
        body: |
          All five wear a dead Montague's signet, and have not had it off in years. One inherits so little else.

          Lady Montague has Felix's.
          The Captain has Conrad's.
          Miss Iveson has Simon's.
          The Doctor has Giles's, in lieu of a fee.
          Mrs Ormerod has Hugh's.
    B:
      - id: back-door
        title: Who went in by the back stairs
        type: transcript
        body: |
          Each was passing with a tray, and saw one mask go in.

          **ANATOLE:** When I carried the soup, it was the Moth.
          **NOKES:** The Heron, when I went up with the tea.
          **BIDDY, who had the ices:** It was the Owl. It wasn't the Fox.
          **SAM:** I had the negus, and it was the Heron, and I never drank any.
      - id: wax
        title: From the lid of the Gallery hatch
        type: photo
        picture:
          src: art/masquerade-montague/wax.svg
          alt: A splash of candle wax, with the print of a signet ring in it. The shield has a star above a crescent.
        body: The maids missed this. Somebody heaved up the lid with a bare fist while the wax was soft. His lordship wore no ring.
      - id: inventory
        title: The cleaning list
        type: table
        body: |
          | Piece | Kept in | Blade, in inches |
          |---|---|---|
          | Bodkin | Museum | three-cornered, 5 |
          | Dagger | Museum | square, 5 |
          | Dirk | Museum | flat, 5 |
          | Lancet | Chapel | flat, 5 |
          | Paper-knife | Study | three-cornered, 5 |
          | Skewer | Museum | flat, 9 |
          | Stiletto | Museum | three-cornered, 9 |
  questions:
    - id: who
      label: Who struck the blow?
      options:
        - {id: lady, label: Lady Montague}
        - {id: captain, label: Captain Devereux}
        - {id: miss, label: Miss Iveson}
        - {id: doctor, label: Doctor Pell}
        - {id: mrs, label: Mrs Ormerod}
      answer: mrs
    - id: how
      label: With what?
      options:
        - {id: knife, label: The Bishop's paper-knife}
        - {id: stiletto, label: The Doge's stiletto}
        - {id: skewer, label: The Armada skewer}
        - {id: dirk, label: The Admiral's dirk}
        - {id: dagger, label: The Pasha's dagger}
        - {id: bodkin, label: The Queen of Scots' bodkin}
        - {id: lancet, label: The Abbot's lancet}
      answer: bodkin
    - id: why
      label: Whom was it meant to silence?
      options:
        - {id: lady, label: "Lady Montague, who has letters about a child"}
        - {id: captain, label: "Captain Devereux, who has letters about a duel"}
        - {id: miss, label: "Miss Iveson, who has letters about a will"}
        - {id: doctor, label: "Doctor Pell, who has letters about a voyage"}
        - {id: mrs, label: "Mrs Ormerod, who has letters about a marriage"}
      answer: doctor
  maxAttempts: 2
  hints:
    - Each of you knows one half of every exchange, and the refreshments will pair them. The table of dances says who deserted whom. Biddy still has the bean.
    - Write down who began in which mask, and make the four exchanges in order. Check your Moth against the wax, by way of the spoons and the family Bible. For the weapon, go back to the wound.
    - The exchanges were Hare with Heron, Heron with Fox, Fox with Moth, and Sun with Heron. One person was in the first three. The blade was three-cornered, five inches long, and came from the Museum.
  explanation: |
    **The exchanges.** Negus, after the minuet: the Sun's partner was the Hare, who changed with the Heron. Ices, after the cotillion: the Owl's partner was the Heron, who changed with the Fox, since Biddy says not. Soup: Fox with Moth. Tea: the Moth's partner was the Sun, who changed with the Heron.

    **Who.** Mrs Ormerod began as the Hare, and became Heron, Fox and Moth in turn. The wax agrees: a star above a crescent is the second son of a first son, Hugh, whose ring she wears.

    **Why.** Doctor Pell began as the Fox, had the Heron from her after the cotillion, and wore it until Lord Montague took it after the quadrille.

    **How.** Only the bodkin is three-cornered, five inches long and kept in the Museum.
  successEnding: |
    Mrs Ormerod hears it through without once correcting them, which nobody has ever known her to do.

    "He carried me on his back to see the ice on the mill pond," she says. "I was four. He was odious even then. I have never been able to care so much for anybody agreeable."

    And, presently: "I only lifted the mask to be sure."

    She goes down to meet the magistrate herself, in her own face. Doctor Pell is found in the stable yard, trying to start a horse, and goes with her. In the confusion three bonds and five packets of letters fall into the fire, where the Footman is some time in failing to rescue them.

    The cock crows. Biddy bursts into tears, and tells everyone how much she has always liked them.

    "You will be wanting a new place, James," says the Chaperone. "I keep a small house at Buxton, where nothing ever happens. I think that between us we might cure it."

    "It's Tom, ma'am."

    "Is it? How much there still is to find out."
  failEnding: |
    The magistrate listens to two theories, and a clock. He then takes up the Footman, as he had meant to do before he left home.

    That the prisoner got out of Derby gaol in a bombazine gown, on the arm of an elderly lady who was heard to call him Sophy, is a story to which no sensible person gives credit. But Montague House is shut up, and one of the five has never since been able to hear a waltz.
  reveal: |
    **It was Mrs Ormerod**, the only one of the five who would not have hurt him for the world.

    In 1809 Lord Montague insured a ship, and arranged for her to sink. **Doctor Pell** had the letters that would hang him, and offered them to his sister, who had nothing to pay with.

    She spent the ball arranging the masks. She got the Heron from Lady Montague and pressed it on the Doctor, so that she would know him. Then she got the Moth from the Captain, because the **dance cards** gave Moth and Heron the waltz together, and no partner would miss them. The Captain would have hanged sooner than name a lady, and the Doctor could not speak without explaining his trade.

    In the quadrille she raised her **mended fan**. But her brother read it too, supposed that it was some intrigue of his wife's, and ordered the Heron into the closet. That was the one exchange she did not know of.

    She took **the bodkin** from the Museum, and went through the walls, ringing **four bells** as she passed. There was a black cloak by the fire, and a long beak.

    Afterwards she heaved up the hatch, and left in the wax **a star above a crescent**: the ring of Hugh, the first brother she lost.
  proof:
    # Masks: 0 Sun, 1 Fox, 2 Hare, 3 Heron, 4 Moth, 5 Owl. A mask is followed back through the exchanges to its first wearer.
    unknowns:
      front1: 0..5
      front2: 0..5
      front3: 0..5
      front4: 0..5
      back1: 0..5
      back2: 0..5
      back3: 0..5
      back4: 0..5
      moth3: 0..5
      moth2: 0..5
      moth1: 0..5
      moth0: 0..5
      heron2: 0..5
      heron1: 0..5
      heron0: 0..5
      who: [lady, captain, miss, doctor, mrs]
      why: [lady, captain, miss, doctor, mrs]
      trays: {order: [negus, ices, soup, tea]}
      signet: [crescentUnderStar, starUnderCrescent, crescentUnderRing, ringUnderCrescent, starUnderStar]
      section: [threeCornered, square, flat]
      inches: [5, 9]
      how: [bodkin, dagger, dirk, lancet, knife, skewer, stiletto]
    facts:
      - {from: intervals, quote: "Somebody bolts into that closet after every dance", holds: "front1 == 2 and front2 == 3 and front3 == 1 and front4 == 0"}
      - {from: intervals, quote: "when they brought the negus", holds: "join(trays, ' ') == 'negus ices soup tea'"}
      - from: back-door
        quote: "Each was passing with a tray"
        holds: "[back1, back2, back3, back4] == [{'negus': 3, 'ices': 1, 'soup': 4, 'tea': 3}[tray] for tray in trays]"
      - from: card-lock
        quote: "the Moth killed the Heron"
        holds: >-
          moth3 == (back4 if front4 == 4 else front4 if back4 == 4 else 4)
          and moth2 == (back3 if front3 == moth3 else front3 if back3 == moth3 else moth3)
          and moth1 == (back2 if front2 == moth2 else front2 if back2 == moth2 else moth2)
          and moth0 == (back1 if front1 == moth1 else front1 if back1 == moth1 else moth1)
      - from: card-lock
        quote: "a fan that was meant for another"
        holds: >-
          heron2 == (back3 if front3 == 3 else front3 if back3 == 3 else 3)
          and heron1 == (back2 if front2 == heron2 else front2 if back2 == heron2 else heron2)
          and heron0 == (back1 if front1 == heron1 else front1 if back1 == heron1 else heron1)
      - from: bean-lock
        quote: "Lady Montague was the Heron, Captain Devereux the Moth"
        holds: "who == split('lord doctor mrs lady captain miss')[moth0] and why == split('lord doctor mrs lady captain miss')[heron0]"
      - {from: wax, quote: "a star above a crescent", holds: "signet == 'crescentUnderStar'"}
      - from: rings
        quote: "All five wear a dead Montague's signet"
        holds: >-
          signet == {'lady': 'crescentUnderRing', 'captain': 'starUnderCrescent', 'miss': 'ringUnderCrescent',
          'doctor': 'starUnderStar', 'mrs': 'crescentUnderStar'}[who]
      - {from: wound, quote: "The hole is three-cornered", holds: "section == 'threeCornered' and inches == 5"}
      - {from: inventory, quote: "| Paper-knife | Study |", holds: "how not in ['lancet', 'knife']"}
      - from: inventory
        quote: "| Bodkin | Museum | three-cornered, 5 |"
        holds: >-
          [how, section, inches] in [['bodkin', 'threeCornered', 5], ['dagger', 'square', 5], ['dirk', 'flat', 5],
          ['lancet', 'flat', 5], ['knife', 'threeCornered', 5], ['skewer', 'flat', 9], ['stiletto', 'threeCornered', 9]]
    answer: {who: who, how: how, why: why}
