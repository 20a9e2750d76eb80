id: alchemists-vault
engine: story
category: escape-room
title: The Alchemist's Vault
tagline: Six doors, one night, and a fortune that somebody has counted before you.
estimatedMinutes: 50
difficulty: 3
players: {min: 2, max: 2}
cover: art/alchemists-vault/cover.svg
theme:
  primary: "#e6c35c"
  accent: "#8fdc9a"
  background: "#150f1c"
  headingFont: Playfair Display
roles:
  A:
    name: Assayer
    blurb: You weigh things, bite them, and say what they are worth. You take the left-hand aisle.
  B:
    name: Scrivener
    blurb: You write it down, and read whatever is left lying about. You take the right-hand aisle.
intro: |
  *Prague, the eve of St Martin, 1611.*

  For twenty years Magister Corvinus Faba has been making gold for the Emperor, and Baron Lenz, the Treasurer, has been locking it up under the Castle. Tomorrow the Emperor would like to see it. Tonight, as it happens, nobody can find the Magister. Nor can they find Widow Hrach, who does his floors.

  The Baron needs an inventory by dawn. Out of sixty clerks he has picked you two, the most junior, having first asked whether you have any family in town. It is a great honour.

  He lights you down the steps himself, and has you sign for the contents in advance, to save time. Then he locks the door behind you, so that you shall not be disturbed.

  **You each see different things. Don't show your screen: say what you see.** A scrap of paper will be useful.

chapters:
  - id: ten-knobs
    title: In Which Things Are Called by Their Names
    narrative: |
      *Item, one cellar, very long, divided down the middle by shelves. Item, one crocodile, stuffed. Item, gold: none as yet.*

      You take an aisle each, and call to one another through the jars. Both aisles end at the same iron door.

      The Magister's signs are on everything, and they are not in any book that you were beaten for not reading. Fortunately, somebody has had to dust in here, and has left notes.
    clues:
      A:
        - id: door-knobs
          title: Your half of the door
          type: photo
          picture:
            src: art/alchemists-vault/knobs.svg
            alt: >-
              Ten numbered knobs, each with a sign. 0: square with a bar through it. 1: triangle with horns.
              2: circle with a bar. 3: diamond with horns. 4: square standing on a cross. 5: triangle with a bar.
              6: diamond on a cross. 7: circle on a cross. 8: square with horns. 9: circle with horns.
          body: Ten knobs, all polished alike.
        - id: door-verse
          title: Cut into the lintel
          type: document
          body: |
            First, what the hearth has left of the tree.
            Next, what the sailor can't drink of the sea.
            Third, what falls from the locksmith's file.
            Last, what the soup has had in it a while,
            that the dog has been watching, and hopes will be free.
      B:
        - id: five-jars
          title: The only jars with labels
          type: photo
          picture:
            src: art/alchemists-vault/jars.svg
            alt: >-
              Five jars, each with a sign and a label. Diamond with a bar through it: ground salt.
              Triangle standing on a cross: burnt iron. Circle with horns: drowned wood.
              Square on a cross: burnt bone. Square with a bar: ground bone.
          body: The labels are in a round, cross hand.
        - id: dusting-note
          title: For whoever does the dusting
          type: note
          body: |
            Do not be frightened of the signs. The whole of the Great Art is four stuffs (wood, salt, iron, bone) and three things to do to them (burn, grind, drown).

            Anything that has been put in water, he calls drowned. It is just cooking, with nothing to eat after.

            B. Hrach, widow
    lock:
      id: iron-door
      prompt: Which knobs open the iron door, and in what order?
      inputType: code
      format: 4 digits
      answers: ["7358"]
      nearMisses:
        "7354": Three are right. The last thing has been in the soup, and not in the fire.
        "7350": Three are right. The last thing has been in the soup, and nobody has ground it.
      hints:
        - The lintel asks for four things. None of them is in a labelled jar, but the jars show how any sign is put together.
        - A sign's shape is the stuff, and its extra mark is what has been done to it. Turn each riddle into one stuff and one treatment, and build its sign.
        - You want burnt wood, drowned salt, ground iron and drowned bone. Wood is the circle and burning is the cross, so begin with the circle on a cross.
      explanation: |
        The two bones share a square, and the two burnt things share a cross, so shape is stuff and mark is treatment. Wood is a circle, salt a diamond and iron a triangle. A bar is grinding and horns are drowning.

        Ash is burnt wood (**7**), brine is drowned salt (**3**), filings are ground iron (**5**), and a soup bone is drowned bone (**8**).
      successText: |
        The door swings open without a sound. It has been oiled, and lately.

        On the other side is a mat, and on the mat is a note. *Two of you, I expect. Young? He always said he would pick young ones. Keep going, and do not dawdle.*

        The Scrivener enters it as *Item, one mat.*
      keyName: Iron Key
      proof:
        # Stuffs count wood, salt, iron, bone from 0. Treatments count burn, drown, grind.
        unknowns:
          shapes: {order: [circle, diamond, triangle, square]}
          marks: {order: [cross, horns, bar]}
          s1: 0..3
          s2: 0..3
          s3: 0..3
          s4: 0..3
          t1: 0..2
          t2: 0..2
          t3: 0..2
          t4: 0..2
          k1: 0..9
          k2: 0..9
          k3: 0..9
          k4: 0..9
        facts:
          - {from: door-verse, quote: "what the hearth has left of the tree", holds: "s1 == 0 and t1 == 0"}
          - {from: door-verse, quote: "what the sailor can't drink", holds: "s2 == 1 and t2 == 1"}
          - {from: door-verse, quote: "what falls from the locksmith's file", holds: "s3 == 2 and t3 == 2"}
          - {from: door-verse, quote: "what the soup has had in it", holds: "s4 == 3 and t4 == 1"}
          - {from: five-jars, quote: "Five jars, each with a sign and a label", holds: "shapes == ['circle', 'diamond', 'triangle', 'square']"}
          - {from: five-jars, quote: "Square on a cross: burnt bone", holds: "marks == ['cross', 'horns', 'bar']"}
          - from: door-knobs
            quote: Ten numbered knobs
            holds: >-
              shapes[s1][0] + marks[t1][0] == split('sb th cb dh sc tb dc cc sh ch')[k1]
              and shapes[s2][0] + marks[t2][0] == split('sb th cb dh sc tb dc cc sh ch')[k2]
              and shapes[s3][0] + marks[t3][0] == split('sb th cb dh sc tb dc cc sh ch')[k3]
              and shapes[s4][0] + marks[t4][0] == split('sb th cb dh sc tb dc cc sh ch')[k4]
        answer: "join([k1, k2, k3, k4])"

  - id: the-elixir
    title: In Which a Recipe Is Read from the Wrong End
    narrative: |
      *Item, one furnace, with a loaf in it. Item, one bed, the Magister's, never slept in. Item, one stool, the Widow's, worn to a shine. Item, gold: see above.*

      The second door has a funnel where its keyhole should be. It will open for the Elixir of Life, freshly mixed.

      The recipe has been torn out of the book. There remains only the last batch, standing just as it was left.
    clues:
      A:
        - id: elixir-bench
          title: The bench
          type: photo
          picture:
            src: art/alchemists-vault/bench.svg
            alt: >-
              A tall glass with four layers of sediment. From the top: needles, pearls, stars, scales.
              Five numbered bottles. 6: circle on a cross, corked. 2: diamond with horns, corked.
              7: triangle with horns, its cork lying beside it. 9: triangle with a bar, corked.
              4: square with horns, corked.
          body: Four layers have settled in the glass, each as sharp as a ruled line.
        - id: elixir-label
          title: Tied to the glass
          type: document
          body: |
            **ELIXIR VITAE.** *Confers life everlasting. Also shifts candle grease.*

            Made in five pourings, one after another. A bottle may be called on twice.

            Every pouring but the first quarrels with the one just before it, and something sinks.

            ON NO ACCOUNT SHAKE.
      B:
        - id: quarrel-table
          title: The Table of Quarrels
          type: table
          body: |
            | There sinks | Where these meet |
            |---|---|
            | Needles | Ash and Brine, or Filings and Rust |
            | Pearls | Brine and Rust, or Filings and Soup |
            | Scales | Ash and Filings, or Soup and Rust |
            | Stars | Ash and Soup, or Brine and Filings |
            | Worms | Ash and Rust, or Brine and Soup |

            *It is all one which of the two comes first.*
        - id: cork-note
          title: Stuck on a nail
          type: note
          body: |
            Every bottle corked again the moment it is poured, as nice as you please, until the very last. Then it is all EUREKA and off to dinner, and that one stands open all night.

            Twenty years I have been meaning to speak to somebody about it.
    lock:
      id: funnel-door
      prompt: Which bottles make the Elixir, from the first pouring to the last?
      inputType: code
      format: 5 digits
      answers: ["96497"]
      nearMisses:
        "79469": That is the order in which you found them out. The door wants the order in which they were poured.
      hints:
        - Only one of the five pourings can be known straight away. Find that one, and name the bottles by what you learned at the iron door.
        - The open bottle was poured last, and the top layer sank last. The Table says what that bottle must have met to make that layer, which is the pouring before. Work down the glass.
        - The last pouring was Rust, which is drowned iron. Rust makes needles with Filings, so Filings came fourth. Go on through pearls, stars and scales, and then turn your list round.
      explanation: |
        By their signs the bottles are Ash (6), Brine (2), Rust (7), Filings (9) and Soup (4). Rust stands open, so it came last.

        From the top of the glass: Rust made needles with Filings; Filings made pearls with Soup; Soup made stars with Ash; Ash made scales with Filings. In the order poured, that is Filings, Ash, Soup, Filings, Rust: **96497**.
      successText: |
        The door drinks it, gurgles, and opens. A splash has landed on the Assayer's cuff, and a stain that has been there since Easter quietly disappears.

        Beyond stand forty oak chests, under the Emperor's seal. At last! You throw back the first lid, and the second. By the fortieth you have stopped throwing them.

        *Item, one spider.*
      keyName: Glass Key
      proof:
        unknowns:
          open: [ash, brine, filings, soup, rust]
          b1: [ash, brine, filings, soup, rust]
          b2: [ash, brine, filings, soup, rust]
          b3: [ash, brine, filings, soup, rust]
          b4: [ash, brine, filings, soup, rust]
          b5: [ash, brine, filings, soup, rust]
          # The layers, from the bottom: 0 pearls, 1 needles, 2 scales, 3 stars, 4 worms.
          l1: 0..4
          l2: 0..4
          l3: 0..4
          l4: 0..4
        facts:
          - {from: elixir-bench, quote: "triangle with horns, its cork lying beside it", holds: "open == 'rust'"}
          - {from: cork-note, quote: "that one stands open all night", holds: "b5 == open"}
          - {from: elixir-bench, quote: "From the top: needles, pearls, stars, scales", holds: "[l1, l2, l3, l4] == [2, 3, 0, 1]"}
          - from: quarrel-table
            quote: Where these meet
            holds: >-
              join(sorted([b1[0], b2[0]])) in split(['br fs', 'ab fr', 'af rs', 'as bf', 'ar bs'][l1])
              and join(sorted([b2[0], b3[0]])) in split(['br fs', 'ab fr', 'af rs', 'as bf', 'ar bs'][l2])
              and join(sorted([b3[0], b4[0]])) in split(['br fs', 'ab fr', 'af rs', 'as bf', 'ar bs'][l3])
              and join(sorted([b4[0], b5[0]])) in split(['br fs', 'ab fr', 'af rs', 'as bf', 'ar bs'][l4])
        answer: "join([{'ash': 6, 'brine': 2, 'rust': 7, 'filings': 9, 'soup': 4}[b] for b in [b1, b2, b3, b4, b5]])"

  - id: forty-chests
    title: In Which Less Is Read, and More Understood
    narrative: |
      You sit down on a chest apiece. It occurs to one of you that you have signed for all this, and a moment later you hear it occur to the other.

      There is no third door, only a wall, carved from floor to vault with some hundreds of monks, owls, lions, goats and toads. Any part of any of them looks as though it might move.

      A page is nailed to the wall in one aisle. A brass plate hangs on a chain in the other. Neither will reach.
    clues:
      A:
        - id: nailed-page
          title: The page on the wall
          type: diagram
          picture:
            src: art/alchemists-vault/page.svg
            alt: >-
              A square page of words, five by five. Row 1: PULL, LIFT, PRESS, TWIST, STRIKE. Row 2: FIRST, THIRD,
              FIFTH, SIXTH, NINTH. Row 3: STONE, BRASS, HORNED, FAT, BLIND. Row 4: TOAD'S, MONK'S, OWL'S, LION'S,
              GOAT'S. Row 5: EAR, NOSE, FOOT, TONGUE, KNEE. The top left corner has an ink blot, the top right a drop
              of wax, the bottom right a small hole pricked through, and the bottom left a thumbprint.
          body: It has had a hard life. One corner is blotted, one waxy, one thumbed, and one has a small hole in it.
        - id: page-margin
          title: On the back of the page
          type: note
          body: |
            Laid where it has always been laid, it tells the Baron what I like him to know.

            For honest people it goes one quarter turn on from there, the way the hand goes on the Town Hall clock.

            Read from the top, as you would a summons.
      B:
        - id: brass-plate
          title: The brass plate
          type: diagram
          picture:
            src: art/alchemists-vault/stencil.svg
            alt: >-
              A square plate, ruled five by five, with a sharp tack through its top left corner. Counting rows from the
              top and columns from the left, there are square windows at row 1 column 2, row 2 column 4, row 3
              column 1, row 4 column 5 and row 5 column 3. There are round windows at row 2 column 1 and row 4 column 3.
          body: This is its polished face. The point of the tack sticks out behind.
        - id: plate-tag
          title: A tag on the chain
          type: note
          body: |
            Polished side up, always, and mind the tack. It goes through everything.

            I cut my windows with a chisel. When I found that the Baron's man had been borrowing this, I got out the drill and gave him some more to think about.
    lock:
      id: carved-wall
      prompt: What should honest people do to the wall?
      inputType: text
      format: 5 words
      answers: ["twist third blind toad's foot", "twist the third blind toad's foot"]
      nearMisses:
        "press first blind monk's tongue": You press it, and a little flag comes out that says ALL IS WELL, MY LORD. That is the Baron's reading.
        "press ninth stone lion's nose": Nothing stirs. You may have turned it against the clock.
        "lift sixth stone goat's foot": Nothing stirs. The plate was never laid that way up. What mark would it have left?
      hints:
        - The plate belongs on the page, and it can lie four ways. It has left a mark that shows which way it usually lay.
        - The tack made the small hole. Turn the plate until its tack is at that corner, and then a quarter turn more, clockwise. A drill makes round holes, so only the square ones count.
        - The tack ends at the bottom left, which is a quarter turn anticlockwise from the picture. Row 1 then shows its fourth word, and row 2 its second.
      explanation: |
        The tack has pricked the page's bottom right corner, so that is where it usually lies. A quarter turn clockwise takes it to the bottom left. The round windows were drilled to mislead.

        Turned so, the square windows fall on columns 4, 2, 5, 1 and 3, from the top row down: **TWIST THIRD BLIND TOAD'S FOOT**.
      successText: |
        The wall rolls aside, and a letter drops out of the toad.

        > My dears. There is no gold. There never was. Every year the Emperor sends real gold to be multiplied, and every year it gets lighter on its way past the Baron.
        >
        > At dawn he will come down with the guard, and find forty empty chests and two clerks who signed for them. They have already built the scaffold. It is a double.
        >
        > You think you have been breaking in. Look which way the floor slopes. I did not build these doors to keep anybody from the treasure; I built them to keep the Baron from the river.
        >
        > Go on down. And bring his scales.
      keyName: Toad Key
      proof:
        # Turns are quarters clockwise from the plate as drawn. The Scrivener cannot in fact see the words at all.
        unknowns:
          usual: 0..3
          further: 0..3
          windows: [square, round]
          k1: 0..4
          k2: 0..4
          k3: 0..4
          k4: 0..4
          k5: 0..4
          w1: [pull, lift, press, twist, strike]
          w2: [first, third, fifth, sixth, ninth]
          w3: [stone, brass, horned, fat, blind]
          w4: [toads, monks, owls, lions, goats]
          w5: [ear, nose, foot, tongue, knee]
        facts:
          - {from: nailed-page, quote: "the bottom right a small hole", holds: "usual == 2"}
          - {from: page-margin, quote: "one quarter turn on from there", holds: "further == 1"}
          - {from: plate-tag, quote: "I cut my windows with a chisel", holds: "windows == 'square'"}
          - from: brass-plate
            quote: square windows at row 1 column 2
            holds: >-
              windows == 'square'
              and [k1, k2, k3, k4, k5] == [[1, 3, 0, 4, 2], [2, 4, 0, 3, 1], [2, 0, 4, 1, 3], [3, 1, 4, 0, 2]][(usual + further) % 4]
          - from: nailed-page
            quote: A square page of words
            holds: >-
              w1 == split('pull lift press twist strike')[k1] and w2 == split('first third fifth sixth ninth')[k2]
              and w3 == split('stone brass horned fat blind')[k3] and w4 == split('toads monks owls lions goats')[k4]
              and w5 == split('ear nose foot tongue knee')[k5]
        answer: "join([w1, w2, w3, w4, w5], ' ')"

  - id: false-weight
    title: In Which the Baron Is Found Wanting
    narrative: |
      *Item, two clerks, walking faster.*

      The next room is where the Emperor's gold was weighed in, each Martinmas, before witnesses. The Treasury scales stand in a cage, and the cage is also the way onward.

      Its lock has four dials, under four brass beasts. *Tell me what they truly weigh,* says the Widow's label, *and you will know how it was done.*
    clues:
      A:
        - id: treasury-sketch
          title: The Treasury scales, as witnessed
          type: report
          picture:
            src: art/alchemists-vault/scales.svg
            alt: >-
              Two weighings on the same scales, both dead level. One pan has a tassel. In the first, the Toad is in the
              left pan, which has the tassel, and the Hare is in the right. In the second, the scales have been turned
              round: the Owl and the Toad are in the left pan, and the Fish is in the right, which has the tassel.
          body: Drawn from the life, and sworn to by two bishops.
        - id: weights-box
          title: The lid of the weight box
          type: document
          body: |
            **FOUR BEASTS OF NUREMBERG BRASS**

            Toad, Owl, Hare and Fish.

            Each is a whole number of ounces, and none is above nine. No two weigh the same.

            *The numbers have been filed off their bottoms.*
      B:
        - id: flour-note
          title: In the margin of a cake recipe
          type: note
          body: |
            Borrowed the Baron's scales, mine being in the wash. Cake a disgrace.

            Looked into it. Ten honest ounces of flour in the pan with the tassel will hang level with twelve in the other.

            It is a very *heavy* sort of tassel.
        - id: kitchen-slate
          title: The kitchen slate
          type: log
          body: |
            *Tried on my own scales, which have never told a lie:*

            Hare and Fish together, against the Owl and a bag of peas. Level.

            The same bag of peas, against the Owl. Level.

            Peas for supper. Soak them first this time, and do not leave them where they can be taken for an experiment.
    lock:
      id: scale-cage
      prompt: What do the Toad, the Owl, the Hare and the Fish truly weigh?
      inputType: code
      format: 4 digits, in that order
      answers: ["3657"]
      nearMisses:
        "1639": Nearly. Look at which side the tassel hangs in each weighing.
        "2444": That fits every weighing, but look at the lid of the box.
        "2426": That would be so if the Treasury scales were honest, and if two beasts could weigh the same.
        "3567": The right weights. The dials go Toad, Owl, Hare, Fish.
      hints:
        - No two beasts weigh the same, and yet two of them balance. One of you knows what is wrong with those scales.
        - The tassel counts as two ounces in its own pan. The peas weigh one Owl, so Hare and Fish together make two Owls. Guess a weight for the Toad, and see what follows.
        - The Hare is the Toad plus two. The Fish is Owl and Toad less two. So the Owl is twice the Toad, and only one Toad keeps all four different and under ten.
      explanation: |
        The tassel adds two ounces to its pan. So Hare is Toad plus 2, and Fish is Owl plus Toad less 2. Together they come to an Owl and two Toads. The slate says that they come to two Owls, so the Owl is two Toads.

        A Toad of 1 or 2 makes some beasts alike, and a Toad of 4 makes the Fish 10. So Toad is **3**, Owl **6**, Hare **5** and Fish **7**.
      successText: |
        The Assayer slits the tassel with a thumbnail. Inside the silk is a plug of lead, and on the lead, because he cannot bear to own a thing without marking it, are the arms of Baron Lenz.

        Two ounces in every weighing, for twenty years. It is the only way that anyone in this cellar ever turned lead into gold.

        You take a pan each. Far above, a bell strikes five, and there are boots on the steps. He is early.
      keyName: Leaden Key
      proof:
        unknowns:
          toad: 1..9
          owl: 1..9
          hare: 1..9
          fish: 1..9
          peas: 1..20
          tassel: -4..4
        facts:
          - {from: weights-box, quote: "No two weigh the same", holds: "distinct([toad, owl, hare, fish])"}
          - {from: treasury-sketch, quote: "the Toad is in the left pan, which has the tassel", holds: "hare == toad + tassel"}
          - {from: treasury-sketch, quote: "the Fish is in the right, which has the tassel", holds: "owl + toad == fish + tassel"}
          - {from: flour-note, quote: "level with twelve in the other", holds: "tassel == 2"}
          - {from: kitchen-slate, quote: "against the Owl and a bag of peas", holds: "hare + fish == owl + peas"}
          - {from: kitchen-slate, quote: "The same bag of peas, against the Owl", holds: "peas == owl"}
        answer: "join([toad, owl, hare, fish])"

  - id: word-of-power
    title: In Which the Magister Is Discovered
    narrative: |
      Behind you, somebody is trying the ten knobs at random and being rude to a sergeant.

      This is the Magister's private closet, where no one was ever admitted. A curtain hangs across the far end, and under it you can see the toes of his famous slippers. He does not answer when you cough.

      A chain holds the curtain shut, and the chain has a letter lock. It wants his Word of Power, which he kept on a wheel of pasteboard, a disc turning inside a ring. The pin has come out, and the two parts have rolled down different aisles.
    clues:
      A:
        - id: wheel-ring
          title: The ring
          type: diagram
          picture:
            src: art/alchemists-vault/ring.svg
            alt: >-
              A ring of eight houses, each with a syllable. Clockwise from the top: Castle OB, Mill ZAR, Bridge PIM,
              Church NEK, Well DRA, Tavern FU, Gallows LUG, Market GOR.
        - id: wheel-verse
          title: On the back of the ring
          type: document
          body: |
            *The Sun being in his usual house,*

            Hear first the house where stands the Moon.

            Turn till the Comet has the Moon's place, and hear the Star.

            Turn till the Moon has the Star's place, and hear the Sun.

            Turn till the Star has the Sun's place, and hear the Moon, and tremble.
      B:
        - id: wheel-disc
          title: The disc
          type: diagram
          picture:
            src: art/alchemists-vault/disc.svg
            alt: >-
              A disc in one piece, with eight evenly spaced points. Counting clockwise from the Sun's arm: one point on
              is bare, two on is the Moon's arm, three on is a broken stump, four on is bare, five on is the Comet's
              arm, six on is a broken stump, and seven on is bare.
          body: All one piece, so the arms turn together.
        - id: breakage-note
          title: Breakages
          type: note
          body: |
            Sat on the wheel. Off came the Dragon, who is no loss, and the Star, who stood straight across from the Moon and would not speak to her.

            The Sun starts where I tell callers the Magister is. It must be somewhere a man could stay all day, and come home unable to remember it.
    lock:
      id: curtain-chain
      prompt: What is the Magister's Word of Power?
      inputType: text
      format: 4 syllables, run together
      answers: [gor ob lug pim]
      nearMisses:
        gor fu nek pim: You have been listening to the Dragon. Which stump was the Star?
      hints:
        - Draw the ring, and put the disc inside it. You need to know where the Sun starts, and which stump was the Star.
        - The Sun starts at the Tavern. Counting clockwise from the Sun, the Moon is 2 houses on, the Comet 5 and the Star 6. At each turn, one arm moves into the house that you have just heard, and all the others move with it.
        - The Moon begins in the Market. With the Comet there, the Star is one house further on. With the Moon there, the Sun is two houses back. With the Star there, the Moon is straight across.
      explanation: |
        The Sun starts at the Tavern. The Star is the stump opposite the Moon.

        The Moon, two on from the Sun, is in the Market: **GOR**. With the Comet in the Market, the Star is in the Castle: **OB**. With the Moon in the Castle, the Sun is at the Gallows: **LUG**. With the Star at the Gallows, the Moon is on the Bridge: **PIM**.
      successText: |
        *Goroblugpim,* says a drain in the floor, at almost the same moment. So that is where he got it.

        The curtain falls. There stands Magister Corvinus Faba: the slippers, with four inches of cork in them; the gown, on a hook; the beard, on a smaller hook.

        > I came to this city knowing eleven ways to dye wool and a cure for the itch, and could not get a hearing. So I got a beard. The Baron has met us both every week for twenty years, and has never once looked at the one holding the mop.

        Behind the gown there are stairs, and a smell of river.
      keyName: Whiskered Key
      proof:
        # Houses count clockwise from the Castle, and arms from the Sun.
        unknowns:
          usual: [castle, mill, bridge, church, well, tavern, gallows, market]
          moon: 1..7
          comet: 1..7
          star: 1..7
          h1: 0..7
          h2: 0..7
          h3: 0..7
          h4: 0..7
        facts:
          - {from: breakage-note, quote: "come home unable to remember it", holds: "usual == 'tavern'"}
          - {from: wheel-disc, quote: "two on is the Moon's arm", holds: "moon == 2 and comet == 5 and star in [3, 6]"}
          - {from: breakage-note, quote: "straight across from the Moon", holds: "star == (moon + 4) % 8"}
          - {from: wheel-ring, quote: "Clockwise from the top", holds: "h1 == (position(split('castle mill bridge church well tavern gallows market'), usual) + moon) % 8"}
          - {from: wheel-verse, quote: "the Comet has the Moon's place", holds: "h2 == (h1 - comet + star) % 8"}
          - {from: wheel-verse, quote: "the Moon has the Star's place", holds: "h3 == (h2 - moon) % 8"}
          - {from: wheel-verse, quote: "the Star has the Sun's place", holds: "h4 == (h3 - star + moon) % 8"}
        answer: "join([split('ob zar pim nek dra fu lug gor')[h] for h in [h1, h2, h3, h4]])"

finale:
  type: escape
  title: In Which the Stone Is Put to Use
  narrative: |
    The Baron has given up on knobs and sent for a cannon.

    *Item, the Philosopher's Stone.* It is a cube of granite, as high as your knee, under a dust sheet that has been tied down very thoroughly. It must be tipped over and over, a flagstone at a time, from its hollow to the socket by the water gate.

    There is no time to try it twice. The gate has five painted rollers, and it must be told beforehand what the Stone will show.
  prompt: Roll the Stone in your heads, and open the water gate.
  clues:
    A:
      - id: stone-pattern
        title: The mason's pattern
        type: diagram
        picture:
          src: art/alchemists-vault/pattern.svg
          alt: >-
            Six squares in the shape of a cross, to be folded into a cube. Egg is at the crossing. Fish is above it,
            Cheese to its left and Onion to its right. Bread is below it, and Sausage below the Bread.
        body: Folds with the pictures outward. *The six things of which all else is made.*
      - id: floor-warning
        title: Pinned to the dust sheet
        type: note
        body: |
          It weighs as much as a bishop. Any flagstone marked with something burnt will give way under it, and so will any kind of iron.

          Learned persons write the elements so:

          Fire 🜂, point up
          Water 🜄, point down
          Air 🜁 and Earth 🜃, the same with a stroke
    B:
      - id: gate-floor
        title: The floor by the water gate
        type: map
        picture:
          src: art/alchemists-vault/floor.svg
          alt: >-
            Sixteen flagstones, four by four. Top row, from the left: circle on a cross, the socket, square with a bar,
            triangle with horns. Second row: diamond with a bar, triangle with a bar, circle with horns, square on a
            cross. Third row: square on a cross, diamond with horns, square with horns, circle with a bar. Bottom row:
            circle with a bar, the Stone, diamond on a cross, triangle on a cross. Each wall has a triangle. Top wall:
            point up, with a stroke. Right wall: point up. Bottom wall: point down, with a stroke. Left wall: point down.
      - id: hollow-words
        title: Carved round the hollow
        type: document
        body: |
          **HERE I REST, WITH MY EGG TO HEAVEN AND MY FISH TO THE WATER.**

          *And in chalk:* He means the wall with that element on it, not the river. It tips over an edge each time, never a corner. Do not spin it, and do not use a flagstone twice. I have just done this floor.
  lock:
    id: water-gate
    prompt: What is on top of the Stone after each tip, all the way to the socket?
    inputType: text
    format: 5 words, in order
    answers: [cheese fish sausage bread cheese]
    nearMisses:
      onion fish sausage bread onion: You have folded it inside out. The pictures go outward.
      bread cheese sausage onion bread: The right road, but the Fish is facing the wrong wall.
      onion bread egg fish onion: Those are the faces underneath. The gate wants the ones on top.
    hints:
      - First find the only safe road, using the signs from the iron door. Then settle how the Stone sits. A die or a small box, with six scraps of paper, will help.
      - Crosses are burnt and triangles are iron, so the road goes up, right, up, up, left. Water is the left wall. Whenever the Stone tips, the face that was at the back comes to the top.
      - It starts with Egg on top, Fish to the left, Bread to the right, Onion to the top wall and Cheese to the bottom wall. The first tip brings up the Cheese, and the second the Fish.
    explanation: |
      Avoiding crosses (burnt) and triangles (iron), the only road is up, right, up, up, left.

      Water is the left wall. With Egg on top and Fish to the left, the pattern folds to put Onion towards the top wall, Bread to the right, Cheese towards the bottom wall and Sausage underneath.

      Each tip brings up the face at the back: **cheese, fish, sausage, bread, cheese**.
    successText: |
      You set the rollers, put your shoulders to the Philosopher's Stone, and heave it five times. It drops into the socket cheese upward.

      The gate rises on grey water and falling snow.
    proof:
      # Faces are numbered so that opposites add to 7. t, n and e are those on top, to the top wall and to the right.
      unknowns:
        water: [up, down, up_stroke, down_stroke]
        unsafe: [burnt, iron, both, neither]
        m1: [n, e, s, w]
        m2: [n, e, s, w]
        m3: [n, e, s, w]
        m4: [n, e, s, w]
        m5: [n, e, s, w]
        t0: 1..6
        n0: 1..6
        e0: 1..6
        t1: 1..6
        n1: 1..6
        e1: 1..6
        t2: 1..6
        n2: 1..6
        e2: 1..6
        t3: 1..6
        n3: 1..6
        e3: 1..6
        t4: 1..6
        n4: 1..6
        e4: 1..6
        t5: 1..6
      facts:
        - {from: floor-warning, quote: "and so will any kind of iron", holds: "unsafe == 'both'"}
        - {from: floor-warning, quote: "point down", holds: "water == 'down'"}
        - from: gate-floor
          quote: Sixteen flagstones
          holds: >-
            (unsafe != 'both' or m1 == 'n') and (unsafe != 'both' or m2 == 'e') and (unsafe != 'both' or m3 == 'n')
            and (unsafe != 'both' or m4 == 'n') and (unsafe != 'both' or m5 == 'w')
        - {from: hollow-words, quote: "MY EGG TO HEAVEN", holds: "t0 == 1"}
        - {from: gate-floor, quote: "Left wall: point down", holds: "{'up': e0, 'down': 7 - e0, 'up_stroke': n0, 'down_stroke': 7 - n0}[water] == 2"}
        - {from: stone-pattern, quote: "Folds with the pictures outward", holds: "t0 != 1 or [n0, e0] in [[2, 3], [3, 5], [5, 4], [4, 2]]"}
        - from: stone-pattern
          quote: to be folded into a cube
          holds: >-
            [t1, n1, e1] == {'n': [7 - n0, t0, e0], 's': [n0, 7 - t0, e0], 'e': [7 - e0, n0, t0], 'w': [e0, n0, 7 - t0]}[m1]
            and [t2, n2, e2] == {'n': [7 - n1, t1, e1], 's': [n1, 7 - t1, e1], 'e': [7 - e1, n1, t1], 'w': [e1, n1, 7 - t1]}[m2]
            and [t3, n3, e3] == {'n': [7 - n2, t2, e2], 's': [n2, 7 - t2, e2], 'e': [7 - e2, n2, t2], 'w': [e2, n2, 7 - t2]}[m3]
            and [t4, n4, e4] == {'n': [7 - n3, t3, e3], 's': [n3, 7 - t3, e3], 'e': [7 - e3, n3, t3], 'w': [e3, n3, 7 - t3]}[m4]
            and t5 == {'n': 7 - n4, 's': n4, 'e': 7 - e4, 'w': e4}[m5]
      answer: "join([split('egg fish onion cheese bread sausage')[t - 1] for t in [t1, t2, t3, t4, t5]], ' ')"
  successEnding: |
    There is a boat, and in the boat a small square woman with a basket on her knees. She looks at the scales, and then at your shoes.

    "I could have gone on Tuesday," she says. "But he was bound to pick somebody, and I thought, they will be about the age mine would have been. Sit in the middle."

    She rows you as far as the Emperor's private landing, where you leave the scales on the step, with the tassel slit and the inventory on top. The Emperor is an early riser, and fond of curiosities. Behind you there is a dull boom, as Baron Lenz breaks into the vault by force, alone but for witnesses, and is found standing among forty empty chests.

    By sunrise Prague is a smudge. The Widow opens the basket: bread, cheese, an onion. She means to set up in Dresden, she says, selling something that gets out candle grease. There is more gold in that than the Magister ever saw. She will want a person who can weigh, and a person who can write labels.

    The Scrivener has kept back one sheet, and makes a last entry.

    *Item, two clerks, of no value. Item, one widow. All found to be genuine.*
