# What really happened, Patagonia, June 1927. Spoilers from here on.
#
#   Sarrazin is Winifred Garrow, who lends forged money. Tomás Ibarra, an enquiry agent, has
#   followed her through five towns. She books No. 2 as Sarrazin and No. 5 as herself, and
#   summons four debtors to the train, so that there will be suspects if any are wanted.
#
#   km 200   She drugs the conductor's cocoa.
#   km 288   Ibarra calls at No. 5.
#   km 330   The sleeping car is shunted and turned. Its pantry end now trails.
#   km 361   Ibarra calls at No. 7, and at km 402 at No. 3.
#   km 460   She smothers him in No. 2, shaves him, dresses him as Sarrazin and oils the bolt.
#            She leaves him Sarrazin's ticket, with its number punched out.
#   km 477   She throws his clothes from her own window.
#   km 518   On the climb at San Telmo the bolt slides home.

id: southern-star
engine: story
category: murder-mystery
title: Murder on the Southern Star
tagline: Everyone aboard owed him money. Nobody aboard had ever seen his face.
estimatedMinutes: 55
difficulty: 3
players: {min: 2, max: 2}
cover: art/southern-star/cover.svg
theme:
  primary: "#8fd8c8"
  accent: "#ffc978"
  background: "#07171d"
  headingFont: Playfair Display
roles:
  A:
    name: The Conductor
    blurb: The sleeping car is yours, every hinge and pillow. You have never once looked out of the window.
  B:
    name: The Mail Sorter
    blurb: You ride the van with the post and the telegraph key. You know the line by heart, and nobody on it.
intro: |
  **Patagonia, June 1927.**

  Once a week the Southern Star leaves the last street lamp behind and runs due south for a night and a day, with nothing to either side but thorn and wind.

  Compartment 2 is booked to Sarrazin. No first name. Sarrazin lends money by post and collects it by lawyer, and holds paper on half the territory. The blind was down before the train left.

  At dawn nobody answers the knock. The door is bolted on the inside, and it takes both of you to break it.

  There is no policeman before the end of the line. One of you has the train, and one has the country it is passing through. Keep your screens to yourselves, and **talk**.

suspects:
  - id: pugh
    name: The Reverend Idris Pugh
    role: The minister
    description: Built a chapel for the Welsh colony on a loan. Has preached on usury eleven Sundays running.
  - id: garrow
    name: Miss Winifred Garrow
    role: The fossil hunter
    description: Borrowed to dig up a giant sloth. The interest now comes to more than the sloth.
  - id: vidal
    name: Doña Amparo Vidal
    role: The widow
    description: Has forty thousand sheep until Friday, when the mortgage falls due.
  - id: reinke
    name: Captain Lothar Reinke
    role: The airman
    description: Owes for two aeroplanes. One of them is in a lake.
  - id: salas
    name: Nicanor Salas
    role: The tango singer
    description: Signed away his voice for ten years, at four in the morning, on a tablecloth.

chapters:
  - id: kilometre-600
    title: Something Thrown
    narrative: |
      *Kilometre 600. First light.*

      He lies in a silk dressing gown with an S on the pocket. He might have died in his sleep, and you are plainly meant to think so. But there is a feather between his teeth.

      You draw the sheet over him, wedge the door, and let nobody look.

      Then the pantry boy pulls at a sleeve. In the night, he says, somebody let down a window and threw something heavy into the dark. There are gangers along this line who would go and look, if you could tell them where.
    clues:
      A:
        - id: pantry-boy
          title: Chucho, the pantry boy
          type: transcript
          body: |
            "I had my head under the blanket. We were stopped, and the engine was drinking. We went on. There was one long whistle. Later, two short.

            "From the two short I counted the clicks of the wheels, to get to sleep. At **four hundred** the window went down and the thing went out.

            "After that, three whistles, and I said a Hail Mary."
        - id: number-two
          title: Your report, begun
          type: report
          body: |
            No. 2. Window screwed shut. Man of fifty, upper lip paler than his face, left little finger missing. Fine slippers. Terrible feet.

            I slept from ten until five, for the first time in my service. I have always said that I could not, with the wheels clicking **a hundred to the kilometre**. The cocoa was bitter.
      B:
        - id: line-diagram
          title: Last night's line
          type: map
          picture:
            src: art/southern-star/line.svg
            alt: >-
              The line in the order travelled, by kilometre. 402 Aguada water tank. 409 bridge. 415 road crossing. 424 tunnel.
              431 Pozo Seco water tank. 438 road crossing. 444 bridge. 453 tunnel.
              460 Tres Cruces water tank. 466 road crossing. 473 bridge. 484 tunnel.
          body: The only stretch with tunnels.
        - id: working-timetable
          title: Working timetable, train 1
          type: document
          body: |
            | Tank | Arrive | Leave |
            |---|---|---|
            | Aguada | 1.10 | 1.20 |
            | Pozo Seco | passes | 1.55 |
            | Tres Cruces | 2.30 | 2.40 |

            Drivers will whistle on reaching a road (one long), a bridge (two short) or a tunnel (three). They will not whistle at acquaintances.
    lock:
      id: post-lock
      prompt: At which kilometre post should the gangers search?
      inputType: number
      format: 3 digits
      answers: ["477"]
      nearMisses:
        "448": The whistles fit. But did the train stop at that tank?
        "473": That is where the boy began counting.
        "470": He began counting at the two short whistles, not the long one.
      hints:
        - The boy heard the line without seeing it. Turn each of his sounds into something on the diagram.
        - Look for a tank, a road, a bridge and a tunnel, in that order, where the train really stops. Then turn clicks into distance.
        - The train stopped at Tres Cruces. Go four kilometres past the next bridge.
      explanation: |
        The boy heard a stop for water, a road, a bridge and a tunnel. That order comes twice, but the train passes Pozo Seco without stopping, so the tank was Tres Cruces. He counted from the bridge at 473, and four hundred clicks are four kilometres: 477.
      successText: |
        The answer is waiting at the next halt, on a hoop held up to the van.

        FOUND 477 ONE BUNDLE. CLOTH CAP, CHEAP SUIT, GLOVES, BOOTS WORN THROUGH, RAZOR, SMALL KEY ON RED STRING.

        Nobody in the sleeping car would own such things. But under a bench in second class there is a cardboard suitcase with a red string on its handle, and the bench is empty.
      keyName: Key on a Red String
      proof:
        unknowns:
          tank: 400..490
          bridge: 400..490
          counted: [road, bridge, tunnel]
          twoShort: [road, bridge, tunnel]
          firstHeard: [road, bridge, tunnel]
          oneLong: [road, bridge, tunnel]
          beyond: 0..10
          hundreds: 1..10
        facts:
          - {from: working-timetable, quote: "a road (one long), a bridge (two short)", holds: "oneLong == 'road' and twoShort == 'bridge'"}
          - {from: working-timetable, quote: "| Pozo Seco | passes | 1.55 |", holds: "tank != 431"}
          - {from: pantry-boy, quote: "There was one long whistle", holds: "firstHeard == oneLong"}
          - {from: pantry-boy, quote: "From the two short I counted the clicks", holds: "counted == twoShort and hundreds == 4"}
          - {from: number-two, quote: "a hundred to the kilometre", holds: "beyond == hundreds"}
          - from: line-diagram
            quote: "460 Tres Cruces water tank. 466 road crossing. 473 bridge"
            holds: "[tank, firstHeard, bridge] in [[402, 'bridge', 409], [431, 'road', 444], [460, 'road', 473]]"
        answer: "bridge + beyond"

  - id: kilometre-670
    title: The Man in the Cap
    narrative: |
      *Kilometre 670. Frost on the inside of the glass.*

      Second class remembers him a little. A cloth cap, a great grey moustache, gloves that he kept on to eat. He went forward after supper and did not come back.

      The suitcase is locked, and its key is two hundred kilometres behind you. But a suitcase cannot keep quiet. It has been to five hotels in the river provinces, and each has had its say on the lid.
    clues:
      A:
        - id: suitcase-lid
          title: The lid
          type: photo
          picture:
            src: art/southern-star/labels.svg
            alt: >-
              Five hotel labels on a suitcase, none overlapping, with the names scraped off. A round label with a key.
              A diamond label with an anchor, and a chalk cross. A label with a star, torn all round so that its shape is lost.
              A round label with an anchor, and a chalk cross. A diamond label with a star.
          body: He has scraped off the names, like a man who knows about labels. The torn one has never had chalk on it.
        - id: porter-lore
          title: From your years as a hotel porter
          type: note
          body: |
            One label for every stay, no exceptions.

            We chalked a **cross** on it if the guest had come off the **river steamer**, so the maids would know to air everything. Never for any other reason. Off the train they only smell of smoke.
      B:
        - id: mail-routes
          title: Mail routes, river provinces
          type: map
          picture:
            src: art/southern-star/routes.svg
            alt: >-
              Nine towns in three rows, each with its post office number. Top row: Belén 7, Candela 2, Dorado 9.
              Middle row: Esquina 4, Fortín 8, Gracia 1. Bottom row: Huemul 6, Isleta 3, Junco 5.
              Steamers link Belén and Candela, Candela and Fortín, Fortín and Isleta, Dorado and Gracia, Gracia and Junco.
              Railways link Candela and Dorado, Esquina and Fortín, Fortín and Gracia, Belén and Esquina, Esquina and Huemul,
              Huemul and Isleta, Isleta and Junco.
          body: Nothing runs through. A traveller goes one link, either way, and must stay the night.
        - id: hotel-guide
          title: Hotels, for redirected mail
          type: table
          body: |
            | Town | Label | Badge |
            |---|---|---|
            | Belén | round | star |
            | Candela | round | key |
            | Dorado | diamond | anchor |
            | Esquina | square | star |
            | Fortín | round | anchor |
            | Gracia | diamond | star |
            | Huemul | diamond | key |
            | Isleta | square | anchor |
            | Junco | square | key |
    lock:
      id: route-lock
      prompt: Through which five towns did the suitcase travel, and in what order?
      inputType: code
      format: 5 digits, their post office numbers, first town first
      answers: ["19284"]
      nearMisses:
        "48291": The right road, the wrong way. Into which towns did he come by water?
        "29184": Those are the towns. But he reached two of them by steamer, not one.
        "19281": That road can be travelled, but it has only four towns on it.
        "81927": Then he came to Belén by water. Is there chalk on that label?
        "72819": Then he came to Candela by water. Is there chalk on that label?
      hints:
        - Find the towns first. Four labels are certain and one could be either of two. The chalk is about how he arrived.
        - Trace one unbroken journey through five towns. It must come into both chalked towns by steamer, and into no other that way.
        - He came to Dorado and to Fortín by water. Start at Gracia, and see which star is left within reach at the end.
      explanation: |
        The whole labels are from Candela, Dorado, Fortín and Gracia, and the torn star is from Belén or Esquina. Only Dorado and Fortín were reached by steamer. That rules out Belén, whose one link to the others is the steamer to Candela.

        Esquina must be an end of the journey, and cannot be the start, or he would have come to Fortín by train. So he went from Gracia (1) by water to Dorado (9), by rail to Candela (2), by water to Fortín (8) and by rail to Esquina (4).
      successText: |
        Gracia, Dorado, Candela, Fortín, Esquina.

        You have both seen that list. Each of the five passengers carries a bundle of Sarrazin's demands, the last of which orders them on to this train. The postmarks run through the same towns in the same order.

        So the man in the cap has been following Sarrazin for a month, a day behind, on worse and worse boots. Last night he caught up. Then he changed his clothes and vanished.

        It is almost a relief. It need not be anyone you have brought tea to.
      keyName: Luggage Key
      proof:
        # Towns go by their post office numbers.
        unknowns:
          roundKey: 1..9
          diamondAnchor: 1..9
          roundAnchor: 1..9
          diamondStar: 1..9
          tornStar: 1..9
          first: 1..9
          second: 1..9
          third: 1..9
          fourth: 1..9
          fifth: 1..9
          into2: [steamer, rail]
          into3: [steamer, rail]
          into4: [steamer, rail]
          into5: [steamer, rail]
        facts:
          - from: hotel-guide
            quote: "| Candela | round | key |"
            holds: "roundKey == 2 and diamondAnchor == 9 and roundAnchor == 8 and diamondStar == 1 and tornStar in [7, 4, 1]"
          - from: suitcase-lid
            quote: "Five hotel labels on a suitcase"
            holds: >-
              first in [roundKey, diamondAnchor, roundAnchor, diamondStar, tornStar]
              and second in [roundKey, diamondAnchor, roundAnchor, diamondStar, tornStar]
              and third in [roundKey, diamondAnchor, roundAnchor, diamondStar, tornStar]
              and fourth in [roundKey, diamondAnchor, roundAnchor, diamondStar, tornStar]
              and fifth in [roundKey, diamondAnchor, roundAnchor, diamondStar, tornStar]
          - {from: kilometre-670, quote: "It has been to five hotels", holds: "distinct(first, second, third, fourth, fifth)"}
          - from: porter-lore
            quote: "if the guest had come off the river steamer"
            holds: >-
              (into2 == 'steamer') == (second in [diamondAnchor, roundAnchor])
              and (into3 == 'steamer') == (third in [diamondAnchor, roundAnchor])
              and (into4 == 'steamer') == (fourth in [diamondAnchor, roundAnchor])
              and (into5 == 'steamer') == (fifth in [diamondAnchor, roundAnchor])
          - from: mail-routes
            quote: "A traveller goes one link, either way"
            holds: >-
              10 * min(first, second) + max(first, second)
              in ([27, 28, 38, 19, 15] if into2 == 'steamer' else [29, 48, 18, 47, 46, 36, 35])
              and 10 * min(second, third) + max(second, third)
              in ([27, 28, 38, 19, 15] if into3 == 'steamer' else [29, 48, 18, 47, 46, 36, 35])
              and 10 * min(third, fourth) + max(third, fourth)
              in ([27, 28, 38, 19, 15] if into4 == 'steamer' else [29, 48, 18, 47, 46, 36, 35])
              and 10 * min(fourth, fifth) + max(fourth, fifth)
              in ([27, 28, 38, 19, 15] if into5 == 'steamer' else [29, 48, 18, 47, 46, 36, 35])
        answer: "join(first, second, third, fourth, fifth)"

  - id: kilometre-750
    title: Lighted Windows
    narrative: |
      *Kilometre 750. Salt flats, and the shadow of the smoke.*

      You search the train from the tender to the tail lamp. He is not on it.

      The five passengers are sorry. They retired early, they slept well, they have never seen a man in a cap.

      But out here the Southern Star is the only thing that happens all week. At every lonely signal box somebody stays up to watch it go by, one bright window after another, like a strip of film. You send a question back along the wire.
    clues:
      A:
        - id: car-plan
          title: Your sleeping car
          type: diagram
          picture:
            src: art/southern-star/car.svg
            alt: >-
              A plan of the car, with compartments down one side and the corridor down the other. Each side has eleven windows,
              exactly opposite each other. From the pantry end: the pantry has one window. No. 1, empty, has one.
              No. 2, Sarrazin, has two. No. 3, Pugh, has one. No. 4, Vidal, has one. No. 5, Garrow, has one.
              No. 6, empty, has two. No. 7, Reinke, has one. No. 8, Salas, has one.
          body: From the corridor side, an outsider sees only the corridor and the doors.
        - id: blinds
          title: A thing that is bothering you
          type: note
          body: |
            Last evening the **pantry end was next to the engine**, and I drew the corridor blinds against the **sunset**.

            This morning I drew them against the **sunrise**.

            The same blinds. What did they do to my car while I was asleep?
      B:
        - id: three-wires
          title: Three replies
          type: transcript
          body: |
            **LOS SAUCES:** Saw your man in cap sitting on a berth, talking. Seventh window of sleeper, counting from engine.

            **PIEDRA SOLA:** Cap and moustache, yes. On a berth, being offered a flask. Second window from engine end.

            **AGUADA:** Saw him in the corridor, knocking at the door opposite seventh window from engine end. He went in. Is there a reward.
        - id: signal-boxes
          title: Where to throw the mailbag
          type: log
          body: |
            The line runs due south, with the sea to the east and the mountains to the west. The engine always leads.

            | Signal box | Km | Stands on |
            |---|---|---|
            | Los Sauces | 288 | sea side |
            | Piedra Sola | 361 | mountain side |
            | Aguada | 402 | sea side |
    lock:
      id: visits-lock
      prompt: Which three compartments was the man in the cap seen to visit?
      inputType: code
      format: 3 digits, in the order of his visits
      answers: ["573"]
      nearMisses:
        "515": That would be so if the car had faced the same way all night.
        "373": The car was turned, but had it been turned by Los Sauces? Think which side that box is on.
        "513": Could the man at Piedra Sola have seen a berth from his side, if the car had not yet been turned?
      hints:
        - The car was turned round at some time in the night. Each signalman tells you which way it was facing, by what he could see from his side.
        - At first the pantry end led and the corridor faced west. Afterwards the pantry end trailed and the corridor faced east. Two compartments have two windows each.
        - At Los Sauces the car had not been turned, so count from the pantry, whose window is the first. At the other two, count from the far end.
      explanation: |
        In the evening the corridor faced the sunset, so the berths faced east. The man at Los Sauces, on the east, saw a berth: the pantry end was still leading, and the seventh window is No. 5.

        At Piedra Sola a berth was seen from the west, and at Aguada the corridor was seen from the east, so by then the car had been turned. From the far end, the second window is No. 7 and the seventh is No. 3.
      successText: |
        You knock at three doors, and the other two open by themselves. He called on all five. Each had a reason for not mentioning the night.

        The Captain has brought a revolver. The widow has brought her diamonds, which are her sister's. Salas is running away to Chile. Miss Garrow has been digging without a permit, and the minister had been practising going down on his knees to someone other than God.

        What did the man want? That is the odd part. He was very polite. He looked round each compartment, and asked if they happened to know what Sarrazin looked like.
      keyName: Carriage Key
      proof:
        # `window` is counted from the pantry end.
        unknowns:
          eveningCorridor: [east, west]
          corridor1: [east, west]
          corridor2: [east, west]
          corridor3: [east, west]
          box1: [east, west]
          box2: [east, west]
          box3: [east, west]
          count1: 1..11
          count2: 1..11
          count3: 1..11
          first: 1..8
          second: 1..8
          third: 1..8
        facts:
          - {from: blinds, quote: "I drew the corridor blinds against the sunset", holds: "eveningCorridor == 'west'"}
          - {from: signal-boxes, quote: "| Los Sauces | 288 | sea side |", holds: "box1 == 'east' and box2 == 'west' and box3 == 'east'"}
          - {from: three-wires, quote: "sitting on a berth, talking. Seventh window", holds: "corridor1 != box1 and count1 == 7"}
          - {from: three-wires, quote: "On a berth, being offered a flask. Second window", holds: "corridor2 != box2 and count2 == 2"}
          - {from: three-wires, quote: "in the corridor, knocking at the door opposite seventh window", holds: "corridor3 == box3 and count3 == 7"}
          - from: car-plan
            quote: "Each side has eleven windows"
            holds: >-
              first == [0, 1, 2, 2, 3, 4, 5, 6, 6, 7, 8][count1 - 1 if corridor1 == eveningCorridor else 11 - count1]
              and second == [0, 1, 2, 2, 3, 4, 5, 6, 6, 7, 8][count2 - 1 if corridor2 == eveningCorridor else 11 - count2]
              and third == [0, 1, 2, 2, 3, 4, 5, 6, 6, 7, 8][count3 - 1 if corridor3 == eveningCorridor else 11 - count3]
        answer: "join(first, second, third)"

  - id: kilometre-840
    title: Three Words
    narrative: |
      *Kilometre 840. Snow beginning.*

      You have stopped being delicate about the suitcase. It holds one shirt, a diary, half a code book and the card of the Argus Enquiry Agency, *which replies only to wires in its own code*.

      A hired man, then. If the police at the end of the line are to catch him, they will need more than a cap and a moustache, and his employers could supply it.

      Three words would do. You only have to find out which.
    clues:
      A:
        - id: diary
          title: His diary
          type: letter
          body: |
            *Five pages, one to a town, in the order he went. He names no places.*

            Wired the office that their description of the quarry is worthless.

            Eleven pesos left. Wired them to send money, and called it urgent.

            Rain. Wired that my boots are worthless. This also urgent.

            Had to wire that their agent has lost the quarry. Found the trail by supper, but it costs too much to say so.

            Wired, without ornament: send agent boots.
        - id: half-book
          title: Half a code book
          type: document
          body: |
            Torn down the middle. The code words are gone, and only their meanings are left.

            ```
            /  agent       /  police
            \  boots       \  quarry
            /  description /  send
            \  dying       \  stolen
            /  lost        /  urgent
            \  married     \  worthless
            /  money       /
            ```
      B:
        - id: office-copies
          title: Wires to ARGUS, from the files
          type: log
          body: |
            **From Candela**
            FERRET LINNET PLUM

            **From Dorado**
            ANVIL MARROW PLUM

            **From Esquina**
            CANDLE LINNET MARROW

            **From Fortín**
            CANDLE GARNET HERON

            **From Gracia**
            FERRET GARNET TINDER
        - id: colleague
          title: From a friend at Central Telegraphs
          type: letter
          body: |
            Those are all he sent, and you never had them from me. No dates, the mice have had the corners.

            It is one word for one idea, always the same. But Argus people put their words in **alphabetical order** before sending, to annoy people like us. You can learn nothing from which comes first.

            Is it true that you have a corpse? We have only had the auditors.
    lock:
      id: wire-lock
      prompt: In the agency's code, how do you say "send", "agent" and "description"?
      inputType: text
      format: 3 code words, in any order
      answers:
        - candle marrow tinder
        - candle tinder marrow
        - marrow candle tinder
        - marrow tinder candle
        - tinder candle marrow
        - tinder marrow candle
      nearMisses:
        candle linnet marrow: You have asked them for boots.
        marrow candle linnet: You have asked them for boots.
        marrow candle ferret: Two are right. The third turns up in the wire about his boots as well.
        marrow candle garnet: Two are right. The third turns up in another wire, and he wrote of a description only once.
      hints:
        - You already know the order of his five towns. Use it to pair each page of the diary with its wire.
        - When two pages share one idea, their wires share one word. An idea that he used only once is the word left over.
        - '"Send" is in both the Dorado and Esquina wires, and "agent" in both Fortín and Esquina. "Description" is the word from Gracia that appears nowhere else.'
      explanation: |
        The pages go with Gracia, Dorado, Candela, Fortín and Esquina. The second and fifth share "send", and their wires share MARROW. The fourth and fifth share "agent", which is CANDLE. In the first wire, FERRET recurs with "worthless" and GARNET with "quarry", which leaves TINDER for "description".
      successText: |
        The reply comes in plain Spanish. They must be worried.

        OUR AGENT TOMAS IBARRA, FIFTY, GREY MOUSTACHE, BAD FEET, LACKS LEFT LITTLE FINGER. GOOD MAN. HAS HE FOUND SARRAZIN.

        You walk up the corridor together and turn back the sheet. The pale lip, shaved last night for the first time in thirty years. The hand.

        The man in the cap never left the train. You have been hunting him all day, and he has been here, in another person's dressing gown.

        Sarrazin is not dead. Sarrazin is one of the five, and has just rung for tea.
      keyName: Telegraph Key
      proof:
        # The towns of the pages that use each idea, by post office number.
        unknowns:
          sendAt: 1..9
          sendAgain: 1..9
          agentAt: 1..9
          agentAgain: 1..9
          descriptionAt: 1..9
          send: &words [anvil, candle, ferret, garnet, heron, linnet, marrow, plum, tinder]
          agent: *words
          description: *words
        facts:
          - {from: diary, quote: "Wired them to send money", holds: "sendAt == 9"}
          - {from: diary, quote: "their agent has lost the quarry", holds: "agentAt == 8"}
          - {from: diary, quote: "send agent boots", holds: "sendAgain == 4 and agentAgain == 4"}
          - {from: diary, quote: "their description of the quarry is worthless", holds: "descriptionAt == 1"}
          - from: office-copies
            quote: "ANVIL MARROW PLUM"
            holds: >-
              [send, sendAt, sendAgain] in [['ferret', 1, 2], ['garnet', 1, 8], ['plum', 9, 2],
              ['marrow', 9, 4], ['linnet', 2, 4], ['candle', 8, 4]]
          - from: office-copies
            quote: "CANDLE GARNET HERON"
            holds: >-
              [agent, agentAt, agentAgain] in [['ferret', 1, 2], ['garnet', 1, 8], ['plum', 9, 2],
              ['marrow', 9, 4], ['linnet', 2, 4], ['candle', 8, 4]]
          - from: office-copies
            quote: "FERRET GARNET TINDER"
            holds: "[description, descriptionAt] in [['tinder', 1], ['anvil', 9], ['heron', 8]]"
          - {from: colleague, quote: "one word for one idea", holds: "distinct(send, agent, description)"}
        answer: "join(sorted([send, agent, description]), ' ')"

  - id: kilometre-930
    title: Confetti
    narrative: |
      *Kilometre 930. The lamps lit again.*

      It was a good plan. Let the one man who is close to you be buried under your name, and step down at the terminus as somebody who is owed a little sympathy.

      Sarrazin's ticket had to be left on the body. Yet its number has been punched out, figure by figure. Why take the trouble?

      Because there are two hundred trunks in the van, and they carry no names. Each has only the number of a ticket.
    clues:
      A:
        - id: holed-ticket
          title: From the dressing gown
          type: photo
          picture:
            src: art/southern-star/ticket.svg
            alt: >-
              A ticket with four round holes in a row where its number was. A double line runs through the lower part of all four.
              A broad V is printed across the left half. Its left arm, falling from left to right, passes through the first hole.
              Its right arm, rising from left to right, passes through the second.
              An upright crease runs through the third hole. Nothing else touches the fourth. There are ink spots in a far corner.
          body: The V is for *valid*. Somebody has folded it once, to fit a smaller pocket than this.
        - id: your-punch
          title: Your ticket punch
          type: report
          body: |
            Found on the wrong hook. It was borrowed while I slept.

            It has a little box that catches the clippings, and I had not emptied it since Sunday. All classes, all sorts of tickets. Somebody has emptied it for me, and not out of a window: in this wind they would all have blown back in.
      B:
        - id: clippings
          title: Posted in your letter box
          type: photo
          picture:
            src: art/southern-star/clippings.svg
            alt: >-
              Ten round clippings, each with a figure. A 7 over a single line, with a stripe falling from left to right.
              A 2 over a double line, with an upright crease. A 1 over a single line, otherwise plain.
              A 6 under a double line, with a stripe rising from left to right. A 5 over a double line, with ink spots.
              An 8 over a double line, otherwise plain. A 3 over a single line, with a rising stripe.
              A 4 over a double line, with a falling stripe. A 5 over a single line, with an upright crease.
              A 7 over a single line, with ink spots.
          body: The box is sealed until the terminus, so it seemed a safe place. You have a key. You laid them out just as they fell.
        - id: printers-circular
          title: Circular 88, to all staff
          type: document
          body: |
            Following the delivery of a piano to the wrong province, every ticket number will in future be **ruled underneath**, and never above.

            The style of ruling varies with the class of ticket, and is not a matter for comment.
    lock:
      id: ticket-lock
      prompt: What was the number of Sarrazin's ticket?
      inputType: code
      format: 4 digits
      answers: ["4928"]
      nearMisses:
        "4628": All four clippings are right. Is each of them the right way up?
        "9428": Tell each other again which way each stripe leans.
        "7351": The markings fit, but look at the ruling.
      hints:
        - Whatever was printed across a hole is now on its clipping. Describe what runs into each hole, and what runs along them all.
        - The ruling tells you which clippings could come from this ticket. The stripes and the crease put them in order. Lines belong under figures.
        - Take the double-ruled clippings with a falling stripe, a rising stripe, a crease and nothing. One of them is upside down.
      explanation: |
        The ticket is double-ruled. Its holes cut a falling stripe, a rising stripe, a crease and plain card, and the double-ruled clippings to match show 4, 6, 2 and 8. But the 6 has its ruling on top. Turned round, with its stripe still rising, it is a 9: 4928.
      successText: |
        It is at the very back, under a crate of hens: a plain black trunk, with good corners.

        It holds no clothes and no photograph. There are the debts of half the territory, tied in bundles. There is more money than either of you has ever seen. And on top, where a hand would fall on them, are the two small comforts of someone who works late.

        Far ahead, very low, there are lights.
      keyName: Van Key
      proof:
        unknowns:
          ruling: [single, double]
          mark1: &marks [falling, rising, crease, plain, spots]
          mark2: *marks
          mark3: *marks
          mark4: *marks
          inverted: 0..9
          first: 0..9
          second: 0..9
          third: 0..9
          fourth: 0..9
        facts:
          - {from: holed-ticket, quote: "A double line runs through the lower part of all four", holds: "ruling == 'double'"}
          - {from: holed-ticket, quote: "passes through the first hole", holds: "mark1 == 'falling' and mark2 == 'rising'"}
          - {from: holed-ticket, quote: "An upright crease runs through the third hole", holds: "mark3 == 'crease' and mark4 == 'plain'"}
          - {from: printers-circular, quote: "ruled underneath, and never above", holds: "inverted == 9"}
          - from: clippings
            quote: "Ten round clippings, each with a figure"
            holds: >-
              first == ([4, inverted, 2, 8, 5] if ruling == 'double' else [7, 3, 5, 1, 7])[position(['falling', 'rising', 'crease', 'plain', 'spots'], mark1)]
              and second == ([4, inverted, 2, 8, 5] if ruling == 'double' else [7, 3, 5, 1, 7])[position(['falling', 'rising', 'crease', 'plain', 'spots'], mark2)]
              and third == ([4, inverted, 2, 8, 5] if ruling == 'double' else [7, 3, 5, 1, 7])[position(['falling', 'rising', 'crease', 'plain', 'spots'], mark3)]
              and fourth == ([4, inverted, 2, 8, 5] if ruling == 'double' else [7, 3, 5, 1, 7])[position(['falling', 'rising', 'crease', 'plain', 'spots'], mark4)]
        answer: "join(first, second, third, fourth)"

finale:
  type: accusation
  title: The End of the Line
  narrative: |
    *Kilometre 998. The brakes going on.*

    There is one sergeant at the terminus, and a ship in the bay with steam up. He will hold one passenger, if you can tell him three things.

    Which of them is Sarrazin. How a door came to be bolted with only a dead man behind it. And what Tomás Ibarra had found out, that was worth all this.

    In the corridor, five people are putting on their gloves.
  prompt: Who is Sarrazin, how was the door bolted, and what had Ibarra discovered?
  clues:
    A:
      - id: cleared-away
        title: What you cleared away this morning
        type: table
        body: |
          | From | Dregs | Ashtray |
          |---|---|---|
          | Garrow | maté leaves | cigar end |
          | Pugh | tea leaves | pipe ash |
          | Reinke | coffee | cigar end |
          | Salas | coffee | pipe ash |
          | Vidal | maté leaves | cigarettes |
      - id: the-bolt
        title: The bolt of No. 2
        type: report
        body: |
          No thread could pass this door. But the bolt has been oiled until it slides at a breath. Leave it open, walk out, and sooner or later the train will do the rest.

          It lies along the length of the car, and shuts by sliding **towards the pantry end**. Once home, it catches.
      - id: last-wire
        title: In the lining of the suitcase
        type: note
        body: |
          A telegraph form, filled in and never sent. He had not the money.

          ANVIL FERRET GARNET
    B:
      - id: trunk-top
        title: On top of the money
        type: photo
        body: |
          A little gourd with a silver straw, worn thin at the lip. It smells green and bitter, like every maté gourd in the country.

          A pocket guillotine with a hole the size of a finger, and brown leaf on its blade.
      - id: drivers-log
        title: The driver's log
        type: log
        body: |
          Level and straight all night, except:

          | Km | At | What |
          |---|---|---|
          | 305 | San Blas | hard stop, cattle |
          | 350 | Santa Rita | steep climb |
          | 490 | San Roque | hard stop, drift |
          | 503 | Santa Inés | sharp left curve |
          | 518 | San Telmo | steep climb |
          | 531 | Santa Ana | sharp right curve |

          All other stops gentle as a mother.
      - id: shepherd
        title: One more wire from the gangers
        type: transcript
        body: |
          SHEPHERD CAMPED AT 477 SAW BUNDLE THROWN. FROM BESIDE A BERTH, NOT CORRIDOR. SEVENTH WINDOW OF SLEEPER COUNTING FROM TAIL END. HE IS SURE. HE COUNTS FOR A LIVING.
  questions:
    - id: who
      label: Who is Sarrazin?
      options:
        - {id: pugh, label: The Reverend Idris Pugh}
        - {id: garrow, label: Miss Winifred Garrow}
        - {id: vidal, label: Doña Amparo Vidal}
        - {id: reinke, label: Captain Lothar Reinke}
        - {id: salas, label: Nicanor Salas}
      answer: garrow
    - id: how
      label: Where did the train itself shoot the bolt?
      options:
        - {id: blas, label: At San Blas}
        - {id: roque, label: At San Roque}
        - {id: telmo, label: At San Telmo}
        - {id: ana, label: At Santa Ana}
        - {id: ines, label: At Santa Inés}
        - {id: rita, label: At Santa Rita}
      answer: telmo
    - id: why
      label: What had Ibarra discovered?
      options:
        - {id: police, label: Sarrazin was paying the police}
        - {id: lost, label: Sarrazin had lost other people's money}
        - {id: married, label: Sarrazin had married for money}
        - {id: forged, label: Sarrazin's money was worthless}
        - {id: stolen, label: Sarrazin's money was stolen}
      answer: forged
  maxAttempts: 2
  hints:
    - Match the two comforts in the trunk to a passenger, and check it against the shepherd's window. Remember which way round the car was by then. The unsent wire is in a code that you can read.
    - After the turning, the pantry end was at the back. A loose thing slides forward when a train stops, and backward when it climbs. Ibarra was still alive at Aguada.
    - Sarrazin takes maté and cigars, and has the seventh window from the pantry. The bolt slid on the climb that came after kilometre 402. FERRET is the word that the wires from Gracia and Candela share.
  explanation: |
    **Who, by the trunk.** The gourd is for maté and the guillotine for cigars. Only Miss Garrow left traces of both.

    **Who, by the window.** At kilometre 477 the car had been turned, so its tail end was the pantry end. The seventh window from there is No. 5, Miss Garrow's.

    **How.** The bolt shuts towards the pantry end, which by then meant backwards, so it took a climb and not a stop. Santa Rita came before Aguada, where Ibarra was seen alive. That leaves San Telmo.

    **Why.** GARNET is "quarry" and FERRET is "worthless". In the Dorado wire, MARROW is "send" and PLUM is "urgent", so ANVIL is "money". The quarry's money was worthless: forged.
  successEnding: |
    The sergeant puts a crowbar to one of Miss Garrow's specimen crates. It is full of flat, pale stones. He turns one to the lantern, and there in the rock, perfect in every line and backwards, is a hundred-peso note.

    "Lithographic limestone," she says. "One does also find fossils in it." She asks if she may finish her cigar.

    A loan made in forged money is no loan at all. It takes the other four a moment. Then the widow sits down on her luggage, and the minister says something in Welsh, and Salas, who owns his voice again, does not for once know what to do with it.

    Before the train goes north you take up a collection, and send one last wire, in the proper code. The agency is puzzled, but does as it is told.

    Tomás Ibarra is buried above the bay under his own name, in new boots.
  failEnding: |
    The sergeant listens twice, looks at his watch, and writes *heart*. Five passengers go down the platform into the snow.

    There is a stone above the bay that says SARRAZIN. In the spring the demands begin to arrive again, from the executors, in a hand that the mail sorter knows.
  reveal: |
    **Sarrazin was Winifred Garrow**, who printed money from the stones in her crates and lent it out at nine per cent. Ibarra had learned that the notes were bad, and wrote **ANVIL FERRET GARNET**, but he had neither the pesos to send it nor a face to go with it.

    She booked two compartments, summoned four debtors to hide among, and drugged the cocoa. When he had made his round of calls, she offered to show him into No. 2. Afterwards she shaved off the moustache that the others had seen, but she could do nothing about **the finger, or the feet**.

    She oiled the bolt and walked out. The car had been **turned** in the night, so it was the climb at **San Telmo** that slid it home.

    The window of No. 2 would not open, so she threw his clothes from her own: the **seventh from the pantry**, at kilometre **477**. She punched the number from the ticket to keep you from her trunk, where she had left a **maté gourd and a cigar cutter**.

    She had thought of everyone who might be watching, except a boy, three signalmen and a shepherd. It is a mistake to suppose that an empty country has nobody in it.
  proof:
    unknowns:
      drink: [mate, tea, coffee]
      smoke: [cigar, pipe, cigarette]
      window: 1..11
      who: [garrow, pugh, reinke, salas, vidal]
      slide: [forward, backward, sideways]
      km: 300..540
      how: [blas, roque, telmo, ana, ines, rita]
      oddWord: [anvil, candle, ferret, garnet, heron, linnet, marrow, plum, tinder]
      usedAt: [graciaAndCandela, fortinOnly, elsewhere]
      why: [police, lost, married, forged, stolen]
    facts:
      - {from: trunk-top, quote: "A little gourd with a silver straw", holds: "drink == 'mate'"}
      - {from: trunk-top, quote: "brown leaf on its blade", holds: "smoke == 'cigar'"}
      - from: cleared-away
        quote: "| Garrow | maté leaves | cigar end |"
        holds: >-
          [who, drink, smoke] in [['garrow', 'mate', 'cigar'], ['pugh', 'tea', 'pipe'], ['reinke', 'coffee', 'cigar'],
          ['salas', 'coffee', 'pipe'], ['vidal', 'mate', 'cigarette']]
      - {from: shepherd, quote: "SEVENTH WINDOW OF SLEEPER COUNTING FROM TAIL END", holds: "window == 7"}
      - from: car-plan
        quote: "From the pantry end"
        holds: "[who, window] in [['pugh', 5], ['vidal', 6], ['garrow', 7], ['reinke', 10], ['salas', 11]]"
      - {from: the-bolt, quote: "towards the pantry end", holds: "slide == 'backward'"}
      - {from: signal-boxes, quote: "| Aguada | 402 | sea side |", holds: "km > 402"}
      - from: drivers-log
        quote: "| 518 | San Telmo | steep climb |"
        holds: >-
          [km, how, slide] in [[305, 'blas', 'forward'], [350, 'rita', 'backward'], [490, 'roque', 'forward'],
          [503, 'ines', 'sideways'], [518, 'telmo', 'backward'], [531, 'ana', 'sideways']]
      - {from: last-wire, quote: "ANVIL FERRET GARNET", holds: "oddWord == 'ferret'"}
      - from: office-copies
        quote: "FERRET LINNET PLUM"
        holds: "(usedAt == 'graciaAndCandela') == (oddWord == 'ferret') and (usedAt == 'fortinOnly') == (oddWord == 'heron')"
      - from: diary
        quote: "my boots are worthless"
        holds: "(why == 'forged') == (usedAt == 'graciaAndCandela') and (why == 'lost') == (usedAt == 'fortinOnly')"
    answer: {who: who, how: how, why: why}
