# The game, and its first setting. Each other setting is a file with `addsTo: fresh-case`.

id: fresh-case
engine: case
category: murder-mystery
title: A Fresh Case
tagline: A new murder every night. Everyone is lying, and each of you holds part of the truth.
estimatedMinutes: 25
difficulty: 2
cover: art/fresh-case/cover.svg
theme:
  primary: "#f2c572"
  accent: "#e9a0a0"
  background: "#150f17"
  headingFont: Playfair Display
roles:
  A: {name: Inspector, blurb: You have seen it all before. You have not seen this.}
  B: {name: Sergeant, blurb: You write everything down.}
  C: {name: Surgeon, blurb: You came for the body and stayed for the gossip.}
  D: {name: Reporter, blurb: Nobody remembers letting you in.}
  E: {name: Novelist, blurb: You would have plotted it better.}
  F: {name: Constable, blurb: You were only asked to mind the door.}
intro: |
  Nobody has played this case before. Each of you is dealt some **suspects**, some **rooms** and some **memories** of the evening.

  1. Every suspect tells **exactly one lie**. Press it, and have a friend show what it cannot be squared with.
  2. A broken liar gives a **lead**. Work out which place it describes, and search there.
  3. Then **accuse**, once: who, how and why. The murderer was the only suspect in the room at the time of death.

  Exhibits and servants never lie, but a watch can be wrong, a coat borrowed and a body moved, so follow every lead. Each wrong move puts out one of your five candles, so talk first.

settings:
- id: manor
  title: Marrowby Hall
  plan: art/fresh-case/plan.svg
  times:
  - {name: "9:00", forms: {at: at nine}}
  - {name: "9:30", forms: {at: at nine-thirty}}
  - {name: "10:00", forms: {at: at ten}}
  - {name: "10:30", forms: {at: at ten-thirty}}
  - {name: "11:00", forms: {at: at eleven}}

  servant:
    name: Dimmock
    role: the butler
    portrait: art/fresh-case/dimmock.svg
    says:
      time: Forgive me, but those concern two different times. One might ask who remembers when.
      subject: Those concern neither the same person nor the same room, if I may say so.
      room: The room would hold more than one guest. Both may perfectly well be true.
      agrees: I see no quarrel between them. Both could be true at once.
      beside: Most interesting, but it does not say where any guest was, nor how any room looked.
      nothing: Only dust, and I shall speak to the maids about that.
      whom: "I should have another word with {suspect}."
      comparePerson: Ask whether anyone was seen in a place that spoils the story, and just when.
      compareRoom: Ask who has word of a room that stood empty, or had only one guest in it, and just when.
      compareState: It is a small detail of a room that is wrong. Ask how that room really looked.
      compareSworn: No exhibit will do it. Look at what a broken suspect has already sworn to.
      pairing: "I have marked the line that {suspect} will regret. The {seat} holds the answer, and I have marked that too."
      leadSeat: "What {suspect} recalls is in one of the {seat}’s rooms."
      leadRoom: "I should look {room.in}."
      leadPlace: "I have taken the liberty of marking the place for the {seat}."
      when: First, when did {victim.short} die? Two of you have half of that each. Then ask where everyone surely was.
      proof: I have marked the exhibits that settle it. Read them together, and trust nobody’s second story.

  victims:
  - id: gervase
    name: Sir Gervase Marrowby
    role: master of the house
    portrait: art/fresh-case/gervase.svg
    forms: {short: Sir Gervase, he: he, him: him, his: his}
    openings:
    - "{Victim} promised his birthday guests an announcement at midnight. At midnight they found him {room.in}, with nothing more to say."
    - "Snow has closed the drive, so nobody has come or gone. {Victim} lies dead {room.in}, still in his paper crown."
    - "The shooting party bagged ninety pheasants. Its host, {victim}, was found {room.in} at midnight, and is not being counted."
  - id: augusta
    name: Mrs Augusta Thorne
    role: the rich aunt
    portrait: art/fresh-case/augusta.svg
    forms: {short: Mrs Thorne, he: she, him: her, his: her}
    openings:
    - "{Victim} came for a weekend in 1919, and has ruled the house since. At midnight she was found dead {room.in}."
    - "For thirty years {victim} has told everyone that she would not see the spring. She lies {room.in}, right at last."
    - "The river is over the bridge, and the bridge party is over too: {victim} has been found dead {room.in}."
  - id: lucian
    name: Lucian Grey
    role: gossip columnist
    portrait: art/fresh-case/lucian.svg
    forms: {short: Grey, he: he, him: him, his: his}
    openings:
    - "Nobody admits to inviting {victim}, who writes the column that nobody admits to reading. He has been found dead {room.in}."
    - "After dinner they played Murder, with slips of paper. {Victim} lay very convincingly {room.in}, and has not got up."
    - "{Victim} told the table that he had the story of the year. Found {room.in} at midnight, he now is."

  cast:
  - id: pryce
    name: Colonel Pryce
    role: old soldier
    portrait: art/fresh-case/pryce.svg
    forms: {short: Pryce, he: he, him: him, his: his}
    says:
      at: ["{Time.at}? Posted {room.in}. Next question.", "Position {time.at}: {room.the}."]
      alone: ["Held {room.the} single-handed {time.at}. Nobody else there.", "{Time.at}, {room.the}. Alone. Prefer it."]
      with: ["{Time.at} I was with {other}. Under fire, conversationally.", "With {other} {time.at}. Said so already."]
      noticed: ["Inspected {room.the} {time.at}. {State}.", "{Time.at}, was {room.in}. {State}. Noted it."]
      heard: ["Heard {other} {room.in} {time.at}. Voice carries.", "{Time.at}, heard {other} {room.in}. Ears still sound."]
      never: ["Never set foot {room.in}. Not all night.", "{Room.the}? Never entered it. No orders to."]
      apart: ["Never once in a room with {other}. Tactics.", "Shared no room with {other} all night. By design."]
      crack:
      - The Colonel goes red, then a colour that is not on any flag. He comes slowly to attention. “Outflanked.”
      - The moustache holds its position for a moment after the rest of the face has surrendered.
      - “Damn,” says the Colonel, and then, since there are ladies in the house, “Damn,” more quietly.
      recall: ["Intelligence for you. After the alarm, fuses gone, blundered into a servant hiding something. All I got was {sense}.", "One more thing. Boot boy has cached some evidence. Grilled him. All he’ll give up is {sense}."]
    secrets:
    - Fact is, I was crying. They played that waltz at dinner. It was Margaret’s.
    - Was at my knitting. Took it up at Ypres. Steadies the hands. Tell the club and I’ll have you shot.
    - Had my medals off to polish. Didn’t want them looked at. Bought them in Portobello Road.
    grudges:
      money: "{Victim.short} had sunk his pension in a mine with no tin in it"
      love: "{Victim.short} had kept Margaret’s last letter from him for twenty years"
      secret: "{Victim.short} knew who really gave the order at the ridge"
    confessions:
    - The Colonel takes off his medals and lays them in a row. “No excuse, sir. I should like to walk to the car unassisted.”
    - “Forty years I did it for the King,” says the Colonel. “Thought I might do it once for myself.”
  - id: vane
    name: Lady Vane
    role: dowager
    portrait: art/fresh-case/vane.svg
    forms: {short: Lady Vane, he: she, him: her, his: her}
    says:
      at: ["{Time.at} I was {room.in}. Is that a crime?", "One was {room.in} {time.at}. One has to be somewhere."]
      alone: ["{Time.at} I was {room.in}, blessedly alone.", "I had {room.the} entirely to myself {time.at}."]
      with: ["{Time.at} I was enduring the company of {other}.", "I was with {other} {time.at}. One suffers."]
      noticed: ["I was {room.in} {time.at}. {State}. Typical.", "{Time.at} I was {room.in}, where {state}."]
      heard: ["{Time.at} I heard {other} {room.in}. Such vowels.", "One could hear {other} {room.in} {time.at}. Regrettably."]
      never: ["I never entered {room.the}. Have you seen it?", "At no time was I {room.in}. The idea."]
      apart: ["I was never in a room with {other}. One has standards.", "Not once did I share a room with {other}."]
      crack:
      - Lady Vane examines the evidence through her lorgnette, and then examines you. Neither of you goes away.
      - “I have not been contradicted since the old Queen died.” She sits down. “It is rather bracing.”
      - The fan stops. In the silence you can hear a hundred years of breeding look for the door.
      recall: ["You might make yourselves useful. My maid has hidden something, and will tell me only of {sense}.", "Just now, when the fuse blew, I surprised a footman stowing something away. There was {sense}. Run along."]
    secrets:
    - If you must know, I was putting bread rolls in my handbag. There has been no money since 1921.
    - I had my teeth out. They were made for my sister, and they pinch.
    - I was studying the racing page. I am known to the bookmakers as Lucky Alf.
    grudges:
      money: "{Victim.short} held the mortgage on her last roof"
      love: "{Victim.short} had broken off her daughter’s engagement, for sport"
      secret: "{Victim.short} had found her picture among the Gaiety chorus of 1888"
    confessions:
    - Lady Vane draws on her gloves, a finger at a time. “I trust that the prison is somewhere one has heard of.”
    - “It was the only ill-bred thing I ever did,” says Lady Vane, “and I did it rather well.”
  - id: rao
    name: Dr Rao
    role: mathematician
    portrait: art/fresh-case/rao.svg
    forms: {short: Dr Rao, he: he, him: him, his: his}
    says:
      at: ["{Time.at}, precisely, I was {room.in}.", "My location {time.at} was {room.the}. That is exact."]
      alone: ["{Time.at} I was {room.in}. Total occupants: one.", "I was {room.in} {time.at}, with exactly nobody."]
      with: ["{Time.at}, {other} and I occupied one room.", "I was with {other} {time.at}. Not approximately. With."]
      noticed: ["{Time.at} I was {room.in}. Observation: {state}.", "I was {room.in} {time.at}, and observed that {state}."]
      heard: ["{Time.at} I heard {other} {room.in}. Unmistakably.", "I located {other} {room.in} {time.at}, by ear."]
      never: ["My visits to {room.the} tonight number zero.", "There is no time at which I was {room.in}."]
      apart: ["{Other} and I never shared a room. Parallel lines.", "At no time was I in a room with {other}."]
      crack:
      - Dr Rao checks your reasoning twice, moving his lips. “Yes. Oh, that is very pretty. I am refuted.”
      - He takes off his spectacles and polishes them until there can be very little glass left.
      - “A contradiction,” says Dr Rao faintly. “So one of the premises is a liar, and I fear it is me.”
      recall: ["Here is a datum. A housemaid hid something in a panic, and of the place she retains only {sense}.", "Let X be where the staff put what they dare not show you. Of X, I am given only {sense}."]
    secrets:
    - I was practising the foxtrot from a diagram. I understand it completely, and I cannot do it.
    - I was counting on my fingers. I have always had to. Cambridge does not know.
    - I was reading The Sheik’s Reluctant Bride. For the ninth time. It has structure.
    grudges:
      money: "{Victim.short} had stopped the fund that paid for his life’s work"
      love: "{Victim.short} had poisoned his fiancée’s family against him"
      secret: "{Victim.short} knew that his famous theorem was a dead pupil’s"
    confessions:
    - “I allowed for every variable,” says Dr Rao, “except that you would talk to each other.”
    - Dr Rao writes three letters at the foot of your notes, and holds out his wrists. They are Q.E.D.
  - id: kitty
    name: Kitty Larkspur
    role: bright young thing
    portrait: art/fresh-case/kitty.svg
    forms: {short: Kitty, he: she, him: her, his: her}
    says:
      at: ["{Time.at}? Oh, {room.in}, darling. Too dreary.", "I was simply wilting {room.in} {time.at}."]
      alone: ["{Time.at} I was {room.in}, all alone. Me!", "{Room.the}, {time.at}, just me. Too hermit-making."]
      with: ["{Time.at} I was with {other}, being divine.", "Darling, I was with {other} {time.at}. Shriek!"]
      noticed: ["I was {room.in} {time.at}. {State}, too killing.", "{Time.at} I was {room.in}, and darling, {state}."]
      heard: ["I heard {other} {room.in} {time.at}, positively booming.", "{Time.at} I heard {other} {room.in}. Too gruesome."]
      never: ["{Room.the}? Never went in, darling. Not once.", "I wasn’t {room.in} all night. Too bogus."]
      apart: ["Never in one room with {other}, darling. Not once.", "I dodged {other} all night. Never one room."]
      crack:
      - Kitty’s laugh goes up the stairs by itself and does not come back. Underneath it is quite a sensible voice.
      - “Oh, you beast. You clever, clever beast.” The cigarette holder droops like a tulip.
      - She tries the eyes on each of you in turn. Then she sighs, and puts them away.
      recall: ["I’ll give you a present. The little niece has hidden something, and I got one clue out of her: {sense}.", "Oh, and after the screaming I bumped into a servant stashing something, pitch dark. I only remember {sense}."]
    secrets:
    - I was doing my Greek. I’m sitting for Oxford in March, and if it gets out I shall never be asked anywhere.
    - I had my spectacles on. Without them you’re all just a sort of soup.
    - I was drinking cocoa out of a cocktail glass. I loathe gin. I have always loathed it.
    grudges:
      money: "{Victim.short} was her trustee, and had been dipping in"
      love: "{Victim.short} had had the boy she loved shipped to Kenya"
      secret: "{Victim.short} knew who was driving on the Brighton road"
    confessions:
    - “Nobody ever thinks I mean anything,” says Kitty, in a voice that you have not heard before. “Well. I meant that.”
    - Kitty does her lipstick in the back of a spoon. “There’ll be photographers,” she says. Her hand is not quite steady.
  - id: finch
    name: Canon Finch
    role: clergyman
    portrait: art/fresh-case/finch.svg
    forms: {short: Finch, he: he, him: him, his: his}
    says:
      at: ["{Time.at} I was, dear me, {room.in}.", "I was {room.in} {time.at}. So sorry."]
      alone: ["{Time.at} I was {room.in}, alone but for Providence.", "I was {room.in} {time.at}, a congregation of one."]
      with: ["I was with {other} {time.at}. Pastorally.", "{Time.at} I was, bless me, with {other}."]
      noticed: ["{Time.at} I was {room.in}. {State}, bless it.", "I was {room.in} {time.at}, and lo, {state}."]
      heard: ["{Time.at} I overheard {other} {room.in}. Unintentionally!", "I couldn’t help hearing {other} {room.in} {time.at}."]
      never: ["I never once strayed into {room.the}.", "I wasn’t {room.in} at all. Ought I to have been?"]
      apart: ["I never shared a room with {other}, alas.", "{Other} and I were never in one room. Remiss of me."]
      crack:
      - Somewhere in the yard a cock crows, hours early. The Canon closes his eyes. “Yes, all right,” he tells the ceiling.
      - “Oh dear. Oh dear, oh dear. It’s the ninth commandment, isn’t it? And I was doing so well with the others.”
      - His teacup begins to rattle in its saucer. He watches it as if it were somebody else’s.
      recall: ["I ought to bear true witness now. A kitchen maid has confided that she hid something. She spoke of {sense}.", "May I make amends? Since the tragedy I stumbled on some poor soul concealing something, unlit. I recall {sense}."]
    secrets:
    - I was copying Sunday’s sermon out of a book. I have not had an idea since my ordination.
    - I was finishing the harvest festival sherry. It had been blessed, so one couldn’t pour it away.
    - I was doing card tricks. I am saving up to run away to the halls, as the Great Finchini.
    grudges:
      money: "{Victim.short} had borrowed the roof fund, and denied it"
      love: "{Victim.short} had broken his sister’s heart, and she never got up from it"
      secret: "{Victim.short} had learned that he was never ordained"
    confessions:
    - “I forgave seventy times seven,” says the Canon. “I kept count, you see. Tonight was four hundred and ninety-one.”
    - The Canon unfastens his collar, and looks about for somewhere to put it. “I am so sorry to have kept everybody up.”
  - id: zelenka
    name: Madame Zelenka
    role: medium
    portrait: art/fresh-case/zelenka.svg
    forms: {short: Zelenka, he: she, him: her, his: her}
    says:
      at: ["{Time.at} my earthly body was {room.in}.", "The spirits had me {room.in} {time.at}."]
      alone: ["{Time.at} I was {room.in}. No other living soul.", "I was {room.in} {time.at}, alone. Among the living."]
      with: ["{Time.at} I was with {other}. A muddy aura.", "Fate put me in a room with {other} {time.at}."]
      noticed: ["{Time.at} I was {room.in}. {State}. An omen!", "I was {room.in} {time.at}, and {state}. A sign!"]
      heard: ["{Time.at} I heard {other} {room.in}. With my ears.", "A voice, {time.at}! It was {other}, {room.in}."]
      never: ["Never did I enter {room.the}. Such vibrations!", "All night I shunned {room.the}. It hums."]
      apart: ["Never once a room with {other}. Our stars forbid.", "I shared no room with {other} tonight. A Scorpio!"]
      crack:
      - Madame Zelenka rolls up her eyes and prepares to swoon. Nobody moves to catch her. She unrolls them.
      - “The spirits are confused, they—oh, blow it,” says Madame Zelenka, in purest Wolverhampton.
      - Her bangles fall silent one by one. “You’d think,” she says, “that I’d have seen that coming.”
      recall: ["This one I really did sense. Something’s been hidden, and it comes to me as {sense}.", "Have one on the house. I pay the servants for titbits, and one’s tucked something away. Think of {sense}."]
    secrets:
    - I was soaking cheesecloth for tomorrow’s ectoplasm. It doesn’t make itself.
    - I was learning the family’s dead off the back of an envelope. There are eleven Georges.
    - I’d had a turn. I thought I saw a real one. Twenty years in the trade, and I screamed like a kettle.
    grudges:
      money: "{Victim.short} had promised her a legacy, and was about to strike it out"
      love: "{Victim.short} had lured away the one man who believed in her"
      secret: "{Victim.short} had a photograph of the wires"
    confessions:
    - “I told {victim.him} that {victim.he} would cross over before morning,” says Madame Zelenka. “I did so want to be right for once.”
    - She turns up the top card of her pack, looks at the hanged man, and laughs until she has to be helped to the door.
  - id: crake
    name: Silas Crake
    role: solicitor
    portrait: art/fresh-case/crake.svg
    forms: {short: Crake, he: he, him: him, his: his}
    says:
      at: ["{Time.at} I was, without prejudice, {room.in}.", "I depose that {time.at} I was {room.in}."]
      alone: ["{Time.at} I had sole occupancy of {room.the}.", "I was {room.in} {time.at}, no other party present."]
      with: ["{Time.at} I was with {other}. Unbilled.", "I was in the presence of {other} {time.at}."]
      noticed: ["{Time.at} I was {room.in}, wherein {state}.", "I was {room.in} {time.at}. Item: {state}."]
      heard: ["{Time.at} I heard {other} {room.in}. Hearsay, strictly.", "I attest to hearing {other} {room.in} {time.at}."]
      never: ["I deny entering {room.the} at any time.", "At no time whatsoever was I {room.in}."]
      apart: ["I deny ever sharing a room with {other} tonight.", "{Other} and I were at all times in separate rooms."]
      crack:
      - Mr Crake consults his client, who is himself. It is a short and bitter meeting. “We wish to amend our statement.”
      - He reads the evidence to the bottom, then turns it over to look for small print. There is none.
      - “I object,” says Mr Crake, and looks round for a judge. There is only the cat.
      recall: ["In mitigation: since the discovery, a servant has secreted something, in darkness. I can swear only to {sense}.", "I offer this for leniency. I am advised that an article is hidden, and that the finder will notice {sense}."]
    secrets:
    - I was composing a sonnet to my typist. It begins “Whereas”.
    - I was regluing my hair. It is, in law, my hair. I have the receipt.
    - I was feeding a kitten that I have in my coat. It has no title to be there.
    grudges:
      money: "{Victim.short} owed him nineteen years of fees, and had laughed"
      love: "{Victim.short} had persuaded his wife to leave him"
      secret: "{Victim.short} had compared two signatures on a will"
    confessions:
    - Mr Crake caps his pen. “I should advise myself to say nothing. But it is a sound case, and I should like to congratulate you.”
    - “It was all in order,” says Mr Crake. “It was the first thing I ever did without keeping a copy.”
  - id: tennant
    name: Morag Tennant
    role: aviator
    portrait: art/fresh-case/tennant.svg
    forms: {short: Morag, he: she, him: her, his: her}
    says:
      at: ["{Time.at} I was {room.in}. What of it?", "{Room.the}. That’s where I was {time.at}."]
      alone: ["Flying solo {room.in} {time.at}. Nobody else.", "{Time.at} I was {room.in}, on my own. Grand."]
      with: ["{Time.at} I was grounded with {other}.", "With {other} {time.at}. I’ve had better crashes."]
      noticed: ["I was {room.in} {time.at}. {State}. I check things.", "{Time.at} I was {room.in}. Conditions: {state}."]
      heard: ["Heard {other} {room.in} {time.at}. Like a bad engine.", "{Time.at} I heard {other} {room.in}, blethering."]
      never: ["Never touched down {room.in}. Not once.", "I wasn’t {room.in} all night. Why would I be?"]
      apart: ["Never in a room with {other}. I steer well.", "I shared no room with {other} tonight. Wide berth."]
      crack:
      - Miss Tennant has walked away from three crashes, and knows the feeling. “Aye, well. That’s the wing off.”
      - She looks at the window as though working out the drop. Then she sticks her hands in her pockets.
      - “Ach.” It is a long word, the way she says it, and covers everything.
      recall: ["Here’s a bearing for you. The chauffeur’s stowed something, and he’ll not say where, bar {sense}.", "After they found the body I near collided with a maid hiding something, no lights. All I picked up was {sense}."]
    secrets:
    - I’d come over giddy. It was the stairs. I’m feared of heights, if there’s no aeroplane round me.
    - I was lost. Crossed the Sahara with a school atlas, and I can’t find my way about this house.
    - I was trying on a frock. It had wee roses on it. You’ll not mention the roses.
    grudges:
      money: "{Victim.short} had pulled out of her Atlantic flight, and left her the bills"
      love: "{Victim.short} had dared her brother into the flight that killed him"
      secret: "{Victim.short} knew that she did part of her record flight by train"
    confessions:
    - “There’s a point where you’ve not the fuel to turn back,” says Miss Tennant. “I passed it about the soup.”
    - She tosses you the key of the hangar. “See she’s kept dry. She never did anything.”
  - id: jago
    name: Jago Trelawny
    role: poet
    portrait: art/fresh-case/jago.svg
    forms: {short: Jago, he: he, him: him, his: his}
    says:
      at: ["{Time.at} I was {room.in}, decaying.", "I was {room.in} {time.at}. Does it matter? Does anything?"]
      alone: ["{Time.at} I was {room.in}. Alone, as ever.", "{Room.the}, {time.at}: myself, and nobody. My usual audience."]
      with: ["{Time.at} I was with {other}, and lonelier for it.", "I was with {other} {time.at}. Hell is company."]
      noticed: ["I was {room.in} {time.at}. {State}, like my heart.", "{Time.at} I was {room.in}. {State}. A metaphor."]
      heard: ["{Time.at} I heard {other} {room.in}, speaking prose.", "I heard {other} {room.in} {time.at}. It didn’t scan."]
      never: ["I never entered {room.the}. Another door unopened.", "All night I was never {room.in}. Nor missed."]
      apart: ["{Other} and I never shared a room. Ships, night.", "Never one room with {other}. The evening’s sole mercy."]
      crack:
      - Jago stares at you through his hair. “You read it closely,” he whispers. “Nobody has ever read me closely.”
      - He flings himself on the sofa, misses, and decides to continue from the floor.
      - “It was true in a deeper sense.” A pause. “No. It wasn’t, really.”
      recall: ["Take this image, I can’t use it. Past midnight. Darkness. A footman, hiding something. And {sense}.", "The hall boy has buried a secret. He gave me one line of it, better than any of mine: {sense}."]
    secrets:
    - I was writing a birthday card. I do them for a firm in Slough. “Hip hip hooray, you’re six today.” That’s mine.
    - I was eating a pork pie. I am supposed to be wasting away; my publisher insists.
    - I was happy. It came on quite suddenly. I didn’t want it to get about.
    grudges:
      money: "{Victim.short} had bought up his debts, and set a date"
      love: "{Victim.short} had read his love letters aloud, and the lady never spoke to him again"
      secret: "{Victim.short} knew that his mother writes the poems"
    confessions:
    - “At last,” says Jago, “something has happened to me.” He asks whether they allow pencils.
    - “I thought that it would feel like a poem,” says Jago. “It was like moving furniture.”

  rooms:
  - id: library
    name: Library
    forms: {the: the library, in: in the library}
    box: {x: 4, y: 4, w: 30, h: 30}
    states: [the fire was blazing, the fire was out]
    places:
    - {name: Cigar box, senses: [a breath of cedarwood and Havana, a smell like an uncle’s waistcoat after dinner]}
    - {name: Globe, senses: [something big and hollow spinning on its axis, "a smooth ball turning under my hand, with bumps for the Alps"]}
    - {name: Family Bible, senses: [the rustle of a thousand very thin pages, "a brass clasp, and a smell of old pews"]}
  - id: study
    name: Study
    forms: {the: the study, in: in the study}
    box: {x: 35, y: 4, w: 30, h: 30}
    states: [the window was open, the window was shut]
    places:
    - {name: Typewriter, senses: ["a clack, a ratchet and one tiny bell", a bank of little round buttons that sank under my fingers]}
    - {name: Iron safe, senses: ["a dial clicking left, then right, then left", tumblers dropping and a very heavy little door]}
    - {name: Wastepaper basket, senses: [a creak of wicker and a crunch of crumpled things, my foot going into something full of scrunched-up letters]}
  - id: conservatory
    name: Conservatory
    forms: {the: the conservatory, in: in the conservatory}
    box: {x: 66, y: 4, w: 30, h: 30}
    states: [the fountain was running, the fountain was off]
    places:
    - {name: Lemon tree, senses: ["a sharp, sunny smell, like the slice in a gin", waxy leaves and a whiff of Sicily]}
    - {name: Parrot’s cage, senses: [a flap and a patter of spilt seed, a sleepy little voice asking who was a pretty boy]}
    - {name: Watering can, senses: ["a tinny slosh, and a sprinkle on my shoes", "a long metal spout, dribbling from a lot of little holes"]}
  - id: billiards
    name: Billiard Room
    forms: {the: the billiard room, in: in the billiard room}
    box: {x: 4, y: 35, w: 30, h: 30}
    states: [the table was covered, the table was uncovered]
    places:
    - {name: Corner pocket, senses: [ivory clicking on ivory in a little net, "baize under my hand, and then a hole"]}
    - {name: Soda siphon, senses: [a sudden hiss and splutter, a squirt of cold bubbles up my sleeve]}
    - {name: Leather sofa, senses: [old springs groaning under a cushion, "something deep and buttoned, breathing out horsehair"]}
  - id: music
    name: Music Room
    forms: {the: the music room, in: in the music room}
    box: {x: 66, y: 35, w: 30, h: 30}
    states: [the piano lid was up, the piano lid was down]
    places:
    - {name: Harp, senses: ["a long ripple of notes, like an angel tripping", "a row of tall, taut strings against my arm"]}
    - {name: Gramophone, senses: [the rip of a needle across a record, half a bar of a tenor running down]}
    - {name: Metronome, senses: ["a brisk wooden tock, tock, tock, like a piano lesson", "a little pyramid, wagging its finger in strict time"]}
  - id: gunroom
    name: Gun Room
    forms: {the: the gun room, in: in the gun room}
    box: {x: 4, y: 66, w: 30, h: 30}
    states: [the dog was in its basket, the dog’s basket was empty]
    places:
    - {name: Stuffed bear, senses: ["coarse, dusty fur, a good deal taller than I am", a cold claw and a smell of mothballs]}
    - {name: Cartridge bag, senses: [a whiff of gunpowder and old canvas, "a lot of little brass-ended tubes, rattling together"]}
    - {name: Fishing tackle, senses: [the whirr of a reel, something small and barbed catching my cuff]}
  - id: dining
    name: Dining Room
    forms: {the: the dining room, in: in the dining room}
    box: {x: 35, y: 66, w: 30, h: 30}
    states: [the curtains were open, the curtains were closed]
    places:
    - {name: Cutlery drawer, senses: [a slither and jingle of silver, "a jab from four small prongs, all in a row"]}
    - {name: Cheese dish, senses: ["a ripe, blue reek, like a cavalry sock", a china lid lifting on something that a mouse would die for]}
    - {name: Port decanter, senses: ["the chime of a glass stopper, and a glug", "cut crystal, and a sweet, gouty smell"]}
  - id: pantry
    name: Pantry
    forms: {the: the pantry, in: in the pantry}
    box: {x: 66, y: 66, w: 30, h: 30}
    states: [the serving hatch was open, the serving hatch was shut]
    places:
    - {name: Ice box, senses: [a latch and a sudden breath of winter, a slab of something so cold that it burned]}
    - {name: Flour bin, senses: [a soft puff of powder that tasted of baking day, "my hand sinking into something fine and dry, like unmade bread"]}
    - {name: Coffee mill, senses: ["a dark, roasted smell, like breakfast in Paris", a little handle going round and a crunch of beans]}

  events:
  - {name: The lights flickered, forms: {when: when the lights flickered, after: the lights flickered}}
  - {name: The gong fell over, forms: {when: when the gong fell over, after: the gong fell over}}
  - {name: The mail train whistled, forms: {when: when the mail train whistled, after: the mail train whistled}}
  - {name: The peacock screamed, forms: {when: when the peacock screamed, after: the peacock screamed}}
  - {name: The telephone rang, forms: {when: when the telephone rang, after: the telephone rang}}
  - {name: The thunder broke, forms: {when: when the thunder broke, after: the thunder broke}}
  - {name: Cook dropped the trifle, forms: {when: when Cook dropped the trifle, after: Cook dropped the trifle}}
  - {name: The hounds howled, forms: {when: when the hounds howled, after: the hounds howled}}
  - {name: The boiler banged, forms: {when: when the boiler banged, after: the boiler banged}}
  - {name: The elm came down, forms: {when: when the elm came down, after: the elm came down}}
  - {name: The Daimler backfired, forms: {when: when the Daimler backfired, after: the Daimler backfired}}
  - {name: The hail began, forms: {when: when the hail began, after: the hail began}}
  - {name: The rocket went up, forms: {when: when the rocket went up, after: the rocket went up}}
  - {name: The armour collapsed, forms: {when: when the armour collapsed, after: the armour collapsed}}
  - {name: The geese got out, forms: {when: when the geese got out, after: the geese got out}}
  - {name: The poacher fired, forms: {when: when the poacher fired, after: the poacher fired}}

  belongings:
  - {name: Green cloak, someone: someone in a green cloak, forms: {the: the green cloak}}
  - {name: Silver-topped cane, someone: someone with a silver-topped cane, forms: {the: the silver-topped cane}}
  - {name: Tartan rug, someone: someone wrapped in a tartan rug, forms: {the: the tartan rug}}
  - {name: Red fez, someone: someone in a red fez, forms: {the: the red fez}}
  - {name: Opera hat, someone: someone in an opera hat, forms: {the: the opera hat}}
  - {name: Yellow muffler, someone: someone in a yellow muffler, forms: {the: the yellow muffler}}
  - {name: Striped blazer, someone: someone in a striped blazer, forms: {the: the striped blazer}}
  - {name: Hunting horn, someone: someone carrying a hunting horn, forms: {the: the hunting horn}}
  - {name: Dragon dressing gown, someone: someone in a dragon dressing gown, forms: {the: the dragon dressing gown}}
  - {name: Deerstalker, someone: someone in a deerstalker, forms: {the: the deerstalker}}

  exhibits:
    seen:
    - {title: The housemaid, text: "“I glimpsed {who} {room.in}, {event.when}.”"}
    - {title: The footman, text: "“{Event.when}, {who} was {room.in}. I was passing the door.”"}
    - {title: The gardener, text: "“Saw {who} {room.in} through the window, {event.when}.”"}
    - {title: The boot boy, text: "“{Who} was {room.in} {event.when}. I weren’t spying.”"}
    - {title: Nanny, text: "“{Who} was {room.in} {event.when}, and slouching.”"}
    - {title: A snapshot, hidden: true, text: "Half of {who}, {room.in}. On the back: “Jogged {event.when}.”"}
    - {title: A child’s spy notebook, hidden: true, text: "“Suspishus: {who} {room.in} {event.when}.”"}
    - {title: A drinks chit, hidden: true, text: "“One brandy, to {who}, {room.in}. Spilt {event.when}.”"}
    - {title: A maid’s letter home, hidden: true, text: "“{Event.when} I ran smack into {who}, {room.in}.”"}
    - {title: A crayon drawing, hidden: true, text: "{Who}, {room.in}. Its title: “What I saw {event.when}.”"}
    only:
    - {title: The parlourmaid, text: "“Just one guest {room.in} {event.when}: {who}.”"}
    - {title: The chauffeur, text: "“{Event.when}, {who} was {room.in}. Nobody else was.”"}
    - {title: The under-butler, text: "“I looked into {room.the} {event.when}. Only {who}.”"}
    - {title: A tray ticket, hidden: true, text: "“One cup only. {Who}, alone {room.in}, {event.when}.”"}
    - {title: A keyhole sketch, hidden: true, text: "{Who}, all alone {room.in}. Drawn, it says, {event.when}."}
    - {title: The housekeeper’s daybook, hidden: true, text: "“{Event.when}: {who} {room.in}, and no one else.”"}
    pair:
    - {title: The scullery maid, text: "“{Who} and {other} were both {room.in} {event.when}.”"}
    - {title: The valet, text: "“{Event.when}, {who} was {room.in}, arguing with {other}.”"}
    - {title: The governess, text: "“{Event.when} I saw {who} {room.in}, with {other}.”"}
    - {title: A flash photograph, hidden: true, text: "{Who} and {other}, startled {room.in} {event.when}."}
    - {title: A note to Cook, hidden: true, text: "“Guess who was {room.in} {event.when}! {Who} AND {other}!”"}
    empty:
    - {title: The housekeeper, text: "“{Room.the} was empty {event.when}. I looked.”"}
    - {title: The hall boy, text: "“Not a soul {room.in} {event.when}. I checked behind things.”"}
    - {title: The odd-job man, text: "“Had {room.the} locked {event.when}, for the mice. Nobody in it.”"}
    - {title: The watchman’s card, hidden: true, text: "“Tried {room.the} {event.when}. Nobody there.”"}
    - {title: A courting note, hidden: true, text: "“Elsie, I looked {room.in} {event.when} and it was empty. Where were you?”"}
    - {title: A hide-and-seek score, hidden: true, text: "“Serched {room.the} {event.when}. NOBODY. Not even grown-ups.”"}
    state:
    - {title: The tweeny, text: "“I peeped into {room.the} {event.when}. {State}.”"}
    - {title: The second footman, text: "“{Event.when}, I passed {room.the}. {State}, I’m certain.”"}
    - {title: The lady’s maid, text: "“{Room.in}, {event.when}? {State}. I notice things.”"}
    - {title: A list of faults, hidden: true, text: "“{Room}, {event.when}: {state}. Speak to staff.”"}
    - {title: A spoiled photograph, hidden: true, text: "A corner of {room.the}, taken {event.when}. {State}."}
    alive:
    - {title: The first footman, text: "“{Victim.short} was alive {event.when}. Swore at me.”"}
    - {title: Cook, text: "“{Event.when}, {victim.short} was alive, and complaining of the soup.”"}
    - {title: The nurse, text: "“{Victim.short} was alive and refusing {victim.his} drops {event.when}.”"}
    dead:
    - {title: An unsent confession, hidden: true, text: "“{Victim.short} was already dead {event.when}. I saw, and was too frightened to tell. Elsie.”"}
    - {title: A boot boy’s note, hidden: true, text: "“Mum, I found {victim.short} stone dead {event.when}, and ran. Don’t tell.”"}
    - {title: A telegram form, hidden: true, text: "A footman’s tip to a newspaper, written {event.when}: “{Victim.short} already dead. How much?”"}
    watch:
    - {title: The victim’s watch, text: "It broke as {victim.short} died. The hands say {time}."}
    - {title: A smashed pocket watch, text: "{Victim.short}’s, stopped by the fatal fall. It shows {time}."}
    watchFast:
    - {title: A watchmaker’s docket, hidden: true, text: "Dated today: “{Victim.short}’s watch is half an hour fast. Customer likes it so.”"}
    - {title: A valet’s reminder, hidden: true, text: "“Set {victim.short}’s watch half an hour ahead, or {victim.he} will be late for dinner.” It is ticked."}
    watchSlow:
    - {title: A repair estimate, hidden: true, text: "Dated today: “{Victim.short}’s watch is half an hour slow. Customer says that it is everyone else.”"}
    - {title: A dare, hidden: true, text: "In a child’s hand: “Put {victim.short}’s watch back harf an hour. DONE IT.”"}
    watchRight:
    - {title: A valet’s checklist, hidden: true, text: "“{Victim.short}’s watch set by the wireless before dinner. Right to the second.”"}
    scene:
    - {title: A stained duster, hidden: true, text: "Wrapped in a maid’s note: “Signs of a dreadful struggle {room.in}, and heel marks leading out. That’s where {victim.he} was killed.”"}
    - {title: The victim’s shoe, hidden: true, text: "Labelled by the boot boy: “Found {room.in}, where the drag marks start.” So {victim.short} died there, and was moved."}
    taken:
    - {title: The housekeeper’s inventory, hidden: true, text: "“{Weapon} went missing from {room.the} {event.when}. Only a guest who was in there then can have had it.”"}
    - {title: A note to Dimmock, hidden: true, text: "“I only put {weapon} down {room.in} for a second, {event.when}. One of the guests in there pinched it.”"}
    - {title: A maid’s excuse, hidden: true, text: "“It wasn’t me. {Weapon} was taken {event.when}, by somebody who was {room.in} just then.”"}
    lent:
    - {title: A cloakroom note, hidden: true, text: "“{Event.when}, it was {suspect} who had {belonging.the}. Borrowed without asking. Returned straight after.”"}
    - {title: A scrawled apology, hidden: true, text: "A maid’s: “I gave {belonging.the} to {suspect} by mistake, who had it {event.when}. I swapped it back directly.”"}

  causes:
  - id: blow
    findings:
    - {title: The doctor’s note, text: "“One blow, from something heavy. No other harm.”"}
    - {title: The body, text: "A dent in the back of the head, and no other mark."}
    methods:
    - id: candlestick
      label: Struck with the candlestick
      weapon: the candlestick
      deed: "{Culprit.short} waited until {victim.short} turned away, and picked up the candlestick."
      unused: [{title: A silversmith’s ticket, hidden: true, text: "The big candlestick has been in Bond Street since Tuesday, having its dents out."}]
    - id: bust
      label: Struck with the bust of Milton
      weapon: the bust of Milton
      deed: "It was the bust of Milton, swung by the neck. {Culprit.short} put it back facing the wall."
      unused: [{title: A mason’s bill, hidden: true, text: "“To cementing Milton to his plinth, for good: four shillings.” Paid last month."}]
    - id: mallet
      label: Struck with a croquet mallet
      weapon: the croquet mallet
      deed: "{Culprit.short} had carried a croquet mallet about all evening, and nobody in that house thought it odd."
      unused: [{title: A groundsman’s receipt, hidden: true, text: "Every mallet was lent to the vicarage in September, and none has come back."}]
  - id: poison
    findings:
    - {title: The doctor’s verdict, text: "“Something swallowed, which worked at once. No wound.”"}
    - {title: The victim’s glass, text: "The dregs have killed a fern. The body has no mark on it."}
    methods:
    - id: weedkiller
      label: Poisoned with weedkiller
      weapon: the weedkiller
      deed: "{Culprit.short} poured two glasses, proposed a truce, and put weedkiller in one of them."
      unused: [{title: The gardener’s order, hidden: true, text: "“Out of weedkiller since June. Not a drop on the estate. Third time of asking.”"}]
    - id: drops
      label: Poisoned with heart drops
      weapon: the bottle of heart drops
      deed: "The dose was three drops. {Culprit.short} offered to count them out, and did not stop."
      unused: [{title: A chemist’s letter, hidden: true, text: "“As agreed, the heart drops are only coloured water. The patient need never know.”"}]
    - id: cyanide
      label: Poisoned with the wasp cyanide
      weapon: the wasp cyanide
      deed: "The cyanide had been bought for the wasps. {Culprit.short} thought that near enough, and stirred it in."
      unused: [{title: A constable’s receipt, hidden: true, text: "For one tin of wasp poison, the only one in the house, handed in a week ago."}]
  - id: blade
    findings:
    - {title: The doctor’s report, text: "“One narrow wound, from something sharp. Nothing else.”"}
    - {title: The victim’s clothes, text: "One small, neat hole, just over the heart."}
    methods:
    - id: paperknife
      label: Stabbed with the paper knife
      weapon: the paper knife
      deed: "{Culprit.short} had meant only to talk. But the paper knife was lying there, and {victim.short} laughed."
      unused: [{title: A snapped blade, hidden: true, text: "The paper knife, in two pieces and a week’s dust. A note says “Sorry. Jam jar.”"}]
    - id: hatpin
      label: Stabbed with a hatpin
      weapon: the hatpin
      deed: "Nine inches of hatpin, from the hall stand. {Culprit.short} wiped it, and put it back in the hat."
      unused: [{title: A pawn ticket, hidden: true, text: "For all the hatpins in the house, pledged on Monday by a maid with a sick mother."}]
    - id: skewer
      label: Stabbed with a game skewer
      weapon: the game skewer
      deed: "{Culprit.short} slipped a skewer out of the pheasant at dinner, and kept it up one sleeve."
      unused: [{title: Cook’s tally, hidden: true, text: "“Skewers: twelve, counted before dinner and locked up. Key down my front.”"}]
  - id: cord
    findings:
    - {title: The doctor’s opinion, text: "“Strangled, with something long. No other injury.”"}
    - {title: The victim’s collar, text: "Under it, a red line runs all the way round."}
    methods:
    - id: bellrope
      label: Strangled with the bell rope
      weapon: the bell rope
      deed: "{Culprit.short} unhooked the bell rope first, so that {victim.short} could not even ring for help."
      unused: [{title: An electrician’s bill, hidden: true, text: "“To fitting push buttons, and taking away all the old bell rope.” Dated last spring."}]
    - id: lead
      label: Strangled with the dog’s lead
      weapon: the dog’s lead
      deed: "It was the dog’s lead, off the hook in the passage. The dog followed {culprit.short} hopefully all the way."
      unused: [{title: A chewed buckle, hidden: true, text: "All that is left of the dog’s only lead. The vet’s bill for the rest is dated Thursday."}]

  motives:
    money:
    - {title: The victim’s last note, hidden: true, text: "“Meeting someone tonight who will turn nasty. It is pounds, shillings and pence, and nothing else.”"}
    - {title: A half-burnt threat, hidden: true, text: "In capitals: “YOU HAVE BEGGARED ME. TONIGHT WE SETTLE THE ACCOUNT.”"}
    - {title: A torn warning, hidden: true, text: "Unsigned: “Say what you like about me. But I will have what I am owed, or you will not see morning.”"}
    love:
    - {title: The victim’s diary, hidden: true, text: "“Threatened again today, and they mean it. So much fuss over one broken heart.”"}
    - {title: A mourning card, hidden: true, text: "Made out for {victim.short}, before dinner. Inside: “You took the one I cared for.”"}
    - {title: A pressed flower, hidden: true, text: "Pinned to a threat: “Keep your money. This is for somebody I loved.”"}
    secret:
    - {title: A blotted page, hidden: true, text: "In a mirror, {victim.short}’s hand: “I shall tell them all at breakfast. One guest would kill to stop me.”"}
    - {title: A pasted-up letter, hidden: true, text: "Cut from The Times: “YOU WILL NEVER TELL WHAT YOU KNOW.”"}
    - {title: An emptied envelope, hidden: true, text: "Marked by {victim.short}: “The proof. If I am killed, it was to keep this quiet.”"}

  endings:
    empty:
      hint: Somebody’s second story puts them in a room where, I believe, there was nobody at all.
      reveals:
      - "{Victim.short} died {time.at}, {scene.in}. Everyone else can be placed elsewhere, even {rival}. {Culprit}, caught in one lie, tried another: {room.the}. But {room.the} was empty."
      - "Caught out once, {culprit} gave up a small shame to hide a great one, and claimed to have been {room.in} {time.at}. Nobody was {room.in}. {Culprit.he} was {scene.in}, with {victim.short}."
    cover:
      hint: Two guests vouch for each other very warmly. I wonder whether one of them was seen alone.
      reveals:
      - "{Culprit} and {rival} swore that they were together {time.at}. But {rival.short} was {room.in}, alone, and lied out of a fondness that was never returned. {Culprit.short} was {scene.in}."
      - "{Rival} guessed, and gave {culprit} an alibi without being asked. It lasted until somebody counted the guests {room.in} {time.at}, and got to one. That left only {culprit.short} free to be {scene.in}."
    clock:
      hint: A stopped watch tells you what the watch thought. I should ask whether it was right.
      reveals:
      - "The watch said {watch}, when things looked black for {rival}. But the watch was half an hour out, and {victim.short} died {time.at}. For that time everyone has a witness but {culprit}."
      - "{Culprit} saw the watch break, read {watch} on it, and could hardly believe {culprit.his} luck. The true time was {time}, and {culprit.he} was not {room.in} then, but {scene.in}."
    moved:
      hint: We know where the body was found. I should not assume that it had always been there.
      reveals:
      - "{Culprit} was seen {scene.in} {time.at}, and was glad to admit it, since the body lay {found.in}. But it had been dragged there. The best alibi in the house was a confession."
      - "Nobody could vouch for {rival}, and nobody needed to. {Victim.short} died {scene.in} {time.at}, and was moved to {found.the} afterwards by the one guest who was seen there: {culprit}."
    coat:
      hint: The servants knew the guests by what they wore and carried. Such things can be borrowed.
      reveals:
      - "{Belonging.the} was {room.in} {time.at}, and {culprit} let you think that {culprit.he} was with it. But {rival} had it then. The alibi was {rival.short}’s, and {culprit.short} was {scene.in}."
      - "It was a perfect alibi, and it belonged to {rival}, who had {belonging.the} {time.at}. Take it back from {culprit}, and there is nowhere left for {culprit.him} to have been but {scene.the}."

  won: Dimmock brings the coats, and one fewer cup of cocoa. “Very gratifying,” he says. “I shall tell the staff that they may unlock their doors.”
  lost: The case does not stand up, and by morning the guests have gone their ways. Dimmock counts the spoons, and says nothing, at some length.
