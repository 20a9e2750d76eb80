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
    - "{Victim} had changed his will eleven times, and had sent for more ink. He was found {room.in} at midnight."
  - id: augusta
    name: Mrs Augusta Thorne
    role: the rich aunt
    portrait: art/fresh-case/augusta.svg
    forms: {short: Mrs Thorne, he: she, him: her, his: her}
    openings:
    - "{Victim} came for a weekend in 1919, and has ruled the house since. At midnight she was found dead {room.in}."
    - "For thirty years {victim} has told everyone that she would not see the spring. She lies {room.in}, right at last."
    - "The river is over the bridge, and the bridge party is over too: {victim} has been found dead {room.in}."
    - "{Victim} always had the last word. She was found {room.in} at midnight, and it appears to have been “You!”"
  - id: lucian
    name: Lucian Grey
    role: gossip columnist
    portrait: art/fresh-case/lucian.svg
    forms: {short: Grey, he: he, him: him, his: his}
    openings:
    - "Nobody admits to inviting {victim}, who writes the column that nobody admits to reading. He has been found dead {room.in}."
    - "After dinner they played Murder, with slips of paper. {Victim} lay very convincingly {room.in}, and has not got up."
    - "{Victim} told the table that he had the story of the year. Found {room.in} at midnight, he now is."
    - "{Victim} knew where all the bodies were buried. His own has been left {room.in}, where anyone might trip on it."

  cast:
  - id: pryce
    name: Colonel Pryce
    role: old soldier
    portrait: art/fresh-case/pryce.svg
    forms: {short: Pryce, he: he, him: him, his: his}
    says:
      at: ["{Time.at}? Posted {room.in}. Next question.", "Position {time.at}: {room.the}.", "Report: {room.in} {time.at}. Report ends."]
      alone: ["Held {room.the} single-handed {time.at}. Nobody else there.", "{Time.at}, {room.the}. Alone. Prefer it.", "Garrison of {room.the} {time.at}: self. Nobody else."]
      with: ["{Time.at} I was with {other}. Under fire, conversationally.", "With {other} {time.at}. Said so already.", "Same room as {other} {time.at}. Bore it."]
      noticed: ["Inspected {room.the} {time.at}. {State}.", "{Time.at}, was {room.in}. {State}. Noted it.", "Was {room.in} {time.at}. {State}. Slack, I thought."]
      heard: ["Heard {other} {room.in} {time.at}. Voice carries.", "{Time.at}, heard {other} {room.in}. Ears still sound.", "{Other}, {room.in}, {time.at}. Heard it. Like mortars."]
      never: ["Never set foot {room.in}. Not all night.", "{Room.the}? Never entered it. No orders to.", "Gave {room.the} a miss all night. Indefensible position."]
      apart: ["Never once in a room with {other}. Tactics.", "Shared no room with {other} all night. By design.", "Not one room with {other} all evening. Good scouting."]
      crack:
      - The Colonel goes red, then a colour that is not on any flag. He comes slowly to attention. “Outflanked.”
      - The moustache holds its position for a moment after the rest of the face has surrendered.
      - “Damn,” says the Colonel, and then, since there are ladies in the house, “Damn,” more quietly.
      - The Colonel looks left and right for reinforcements. Then he takes out a white handkerchief, and regards it bitterly.
      - “Not a lie. A feint.” He breathes through the moustache for a while. “Very well. A lie.”
      - He gives his name, rank and number. He gives them again. It is not the comfort that he was promised.
      recall:
      - Intelligence for you. After the alarm, fuses gone, blundered into a servant hiding something. All I got was {sense}.
      - One more thing. Boot boy has cached some evidence. Grilled him. All he’ll give up is {sense}.
      - Dispatch from below stairs. Maid’s hidden something. Message garbled, apart from {sense}.
      - "Terms of surrender: one tip. Footman’s dug something in. Reconnoitre for {sense}."
    secrets:
    - Fact is, I was crying. They played that waltz at dinner. It was Margaret’s.
    - Was at my knitting. Took it up at Ypres. Steadies the hands. Tell the club and I’ll have you shot.
    - Had my medals off to polish. Didn’t want them looked at. Bought them in Portobello Road.
    - Was hiding from a moth. Faced the Prussian Guard. Prussian Guard didn’t flutter.
    - Was writing to my old horse. Do it weekly. The groom reads them out to him.
    - Practising saying ‘I am proud of you.’ For my son. Have got as far as ‘I am’.
    - Had my stays unlaced. Military stays. The chest you see before you is mostly stomach.
    grudges:
      money: "{Victim.short} had sunk his pension in a mine with no tin in it"
      love: "{Victim.short} had kept Margaret’s last letter from him for twenty years"
      secret: "{Victim.short} knew who really gave the order at the ridge"
    confessions:
    - The Colonel takes off his medals and lays them in a row. “No excuse, sir. I should like to walk to the car unassisted.”
    - “Forty years I did it for the King,” says the Colonel. “Thought I might do it once for myself.”
    - “Sound plan,” says the Colonel. “Didn’t survive contact with the enemy.” He salutes you, and holds it until somebody salutes back.
    - The Colonel asks for a blindfold and a cigarette. Told that there will be a trial first, he says that the country is finished.
    - “Always wrote to the family myself, afterwards,” says the Colonel. He pats his pockets for a pen. “Never know what to put.”
  - id: vane
    name: Lady Vane
    role: dowager
    portrait: art/fresh-case/vane.svg
    forms: {short: Lady Vane, he: she, him: her, his: her}
    says:
      at: ["{Time.at} I was {room.in}. Is that a crime?", "One was {room.in} {time.at}. One has to be somewhere.", "I was {room.in} {time.at}, raising the tone."]
      alone: ["{Time.at} I was {room.in}, blessedly alone.", "I had {room.the} entirely to myself {time.at}.", "{Time.at}, {room.in}, I had the best company: nobody."]
      with: ["{Time.at} I was enduring the company of {other}.", "I was with {other} {time.at}. One suffers.", "{Time.at} I was with {other}. We are not related."]
      noticed: ["I was {room.in} {time.at}. {State}. Typical.", "{Time.at} I was {room.in}, where {state}.", "{Time.at} I was {room.in}. {State}. I blame the Government."]
      heard: ["{Time.at} I heard {other} {room.in}. Such vowels.", "One could hear {other} {room.in} {time.at}. Regrettably.", "{Other} was audible {room.in} {time.at}. I never am."]
      never: ["I never entered {room.the}. Have you seen it?", "At no time was I {room.in}. The idea.", "I withheld myself from {room.the} all evening."]
      apart: ["I was never in a room with {other}. One has standards.", "Not once did I share a room with {other}.", "{Other}? Never in one room. It took planning."]
      crack:
      - Lady Vane examines the evidence through her lorgnette, and then examines you. Neither of you goes away.
      - “I have not been contradicted since the old Queen died.” She sits down. “It is rather bracing.”
      - The fan stops. In the silence you can hear a hundred years of breeding look for the door.
      - Lady Vane rings for somebody to take the evidence away. Nobody comes. So this is the twentieth century.
      - “In my day, a thing was true if a Vane had said it.” She sighs. “It saved so much time.”
      - One eyebrow rises to the height that once finished a bishop. It waits there. It comes down again.
      recall:
      - You might make yourselves useful. My maid has hidden something, and will tell me only of {sense}.
      - Just now, when the fuse blew, I surprised a footman stowing something away. There was {sense}. Run along.
      - One does not listen to servants. One has not heard, therefore, of something hidden, nor of {sense}.
      - I shall say this once. The housekeeper has put something by, and was tiresome about {sense}.
    secrets:
    - If you must know, I was putting bread rolls in my handbag. There has been no money since 1921.
    - I had my teeth out. They were made for my sister, and they pinch.
    - I was studying the racing page. I am known to the bookmakers as Lucky Alf.
    - I was taking off the tiara. It is hired by the hour, and I do not run the meter needlessly.
    - I was sucking a gobstopper. One cannot stop until one has seen the last colour.
    - I was darning. These gloves are now more darn than glove. None of the original has met the King.
    - I was writing to The Times, as Disgusted of Bath. I also reply, as A Working Man.
    grudges:
      money: "{Victim.short} held the mortgage on her last roof"
      love: "{Victim.short} had broken off her daughter’s engagement, for sport"
      secret: "{Victim.short} had found her picture among the Gaiety chorus of 1888"
    confessions:
    - Lady Vane draws on her gloves, a finger at a time. “I trust that the prison is somewhere one has heard of.”
    - “It was the only ill-bred thing I ever did,” says Lady Vane, “and I did it rather well.”
    - “One has always had people to do things,” says Lady Vane. “But it is so hard to get staff.”
    - Lady Vane considers the handcuffs. “Steel,” she says. “With pearls.” It is the only time that her voice shakes.
    - “I am told that I shall be tried by my peers,” says Lady Vane. “I cannot think where you will find twelve.”
  - id: rao
    name: Dr Rao
    role: mathematician
    portrait: art/fresh-case/rao.svg
    forms: {short: Dr Rao, he: he, him: him, his: his}
    says:
      at: ["{Time.at}, precisely, I was {room.in}.", "My location {time.at} was {room.the}. That is exact.", "Given: that {time.at} I was {room.in}."]
      alone: ["{Time.at} I was {room.in}. Total occupants: one.", "I was {room.in} {time.at}, with exactly nobody.", "{Time.at}, {room.the} minus myself equalled nobody."]
      with: ["{Time.at}, {other} and I occupied one room.", "I was with {other} {time.at}. Not approximately. With.", "{Time.at} I was with {other}. It felt infinite."]
      noticed: ["{Time.at} I was {room.in}. Observation: {state}.", "I was {room.in} {time.at}, and observed that {state}.", "I was {room.in} {time.at}. {State}. Trivial, but true."]
      heard: ["{Time.at} I heard {other} {room.in}. Unmistakably.", "I located {other} {room.in} {time.at}, by ear.", "{Time.at} I heard {other} {room.in}, reasoning badly."]
      never: ["My visits to {room.the} tonight number zero.", "There is no time at which I was {room.in}.", "All evening, {room.the} and I did not intersect."]
      apart: ["{Other} and I never shared a room. Parallel lines.", "At no time was I in a room with {other}.", "Rooms shared with {other} tonight: nought. A lovely number."]
      crack:
      - Dr Rao checks your reasoning twice, moving his lips. “Yes. Oh, that is very pretty. I am refuted.”
      - He takes off his spectacles and polishes them until there can be very little glass left.
      - “A contradiction,” says Dr Rao faintly. “So one of the premises is a liar, and I fear it is me.”
      - “Suppose, for the sake of argument, that I am honest.” Dr Rao follows this a little way. “Ah. No.”
      - He works it through on his cuff, runs out of cuff, and gets the same answer on his wrist.
      - “It is only one counter-example,” says Dr Rao. Then he hears what he has said, and has to sit down.
      recall:
      - Here is a datum. A housemaid hid something in a panic, and of the place she retains only {sense}.
      - Let X be where the staff put what they dare not show you. Of X, I am given only {sense}.
      - A problem, for ten marks. A footman hides an object. Find it, using only {sense}.
      - The boot boy has hidden something. I have cancelled out his adjectives, and the remainder is {sense}.
    secrets:
    - I was practising the foxtrot from a diagram. I understand it completely, and I cannot do it.
    - I was counting on my fingers. I have always had to. Cambridge does not know.
    - I was reading The Sheik’s Reluctant Bride. For the ninth time. It has structure.
    - I was doing the niece’s long division, for a toffee. Last week we got four out of ten.
    - I was reading my horoscope. It is without any foundation, and it was so right about Tuesday.
    - I was saying good night to the prime numbers. Only the small ones. They get overlooked.
    - I was working out what to tip the butler. I have been at it three days. It may be insoluble.
    grudges:
      money: "{Victim.short} had stopped the fund that paid for his life’s work"
      love: "{Victim.short} had poisoned his fiancée’s family against him"
      secret: "{Victim.short} knew that his famous theorem was a dead pupil’s"
    confessions:
    - “I allowed for every variable,” says Dr Rao, “except that you would talk to each other.”
    - Dr Rao writes three letters at the foot of your notes, and holds out his wrists. They are Q.E.D.
    - “It was only a subtraction,” says Dr Rao. “I had not understood how much there would be to carry.”
    - Dr Rao points out a shorter way in which you might have proved it. He cannot help himself. It saves two steps.
    - “How long is a life sentence, exactly?” asks Dr Rao. Nobody can say. It is the first thing that has frightened him.
  - id: kitty
    name: Kitty Larkspur
    role: bright young thing
    portrait: art/fresh-case/kitty.svg
    forms: {short: Kitty, he: she, him: her, his: her}
    says:
      at: ["{Time.at}? Oh, {room.in}, darling. Too dreary.", "I was simply wilting {room.in} {time.at}.", "I was {room.in} {time.at}, looking heavenly."]
      alone: ["{Time.at} I was {room.in}, all alone. Me!", "{Room.the}, {time.at}, just me. Too hermit-making.", "{Time.at}, {room.in}, utterly alone. In this frock!"]
      with: ["{Time.at} I was with {other}, being divine.", "Darling, I was with {other} {time.at}. Shriek!", "With {other} {time.at}, darling. I aged years."]
      noticed: ["I was {room.in} {time.at}. {State}, too killing.", "{Time.at} I was {room.in}, and darling, {state}.", "{Time.at} I was {room.in}. {State}. Too thrilling."]
      heard: ["I heard {other} {room.in} {time.at}, positively booming.", "{Time.at} I heard {other} {room.in}. Too gruesome.", "Darling, I heard {other} {room.in} {time.at}. Yawn-making."]
      never: ["{Room.the}? Never went in, darling. Not once.", "I wasn’t {room.in} all night. Too bogus.", "Not a toe {room.in} all night. Wrong colour."]
      apart: ["Never in one room with {other}, darling. Not once.", "I dodged {other} all night. Never one room.", "Same room as {other}? Not all night. We’d clash."]
      crack:
      - Kitty’s laugh goes up the stairs by itself and does not come back. Underneath it is quite a sensible voice.
      - “Oh, you beast. You clever, clever beast.” The cigarette holder droops like a tulip.
      - She tries the eyes on each of you in turn. Then she sighs, and puts them away.
      - “But darling, that’s just facts.” Kitty looks round for somebody to agree. “Oh. Are we doing facts?”
      - She winds her beads round one finger until the string goes. Everybody listens to them cross the floor.
      - Kitty starts to cry, catches sight of herself in the window, and decides that the truth will do less damage.
      recall:
      - "I’ll give you a present. The little niece has hidden something, and I got one clue out of her: {sense}."
      - Oh, and after the screaming I bumped into a servant stashing something, pitch dark. I only remember {sense}.
      - Do let’s have a treasure hunt! A maid’s hidden something madly important, and the clue is {sense}.
      - The footman tells me everything, poor lamb. He’s hidden something, and he keeps on about {sense}.
    secrets:
    - I was doing my Greek. I’m sitting for Oxford in March, and if it gets out I shall never be asked anywhere.
    - I had my spectacles on. Without them you’re all just a sort of soup.
    - I was drinking cocoa out of a cocktail glass. I loathe gin. I have always loathed it.
    - I was mending a carburettor. I keep it in my evening bag. It’s the only thing that I can really talk to.
    - I was having forty winks. I adore an early night. I pay a girl to be seen at clubs for me.
    - I was learning my slang. I get it from a list, darling. ‘Darling’ is number one.
    - I was pulling up my vest. It’s wool. Nanny made me promise, and it’s so lovely and warm.
    grudges:
      money: "{Victim.short} was her trustee, and had been dipping in"
      love: "{Victim.short} had had the boy she loved shipped to Kenya"
      secret: "{Victim.short} knew who was driving on the Brighton road"
    confessions:
    - “Nobody ever thinks I mean anything,” says Kitty, in a voice that you have not heard before. “Well. I meant that.”
    - Kitty does her lipstick in the back of a spoon. “There’ll be photographers,” she says. Her hand is not quite steady.
    - “I did think that somebody would stop me,” says Kitty. “Somebody always has.”
    - Kitty asks if she may ring the bell on the police car. She rings it all down the drive, so that nobody can hear her.
    - “Too, too guilty-making,” says Kitty. She tries it again without the voice. “Yes. I did it.”
  - id: finch
    name: Canon Finch
    role: clergyman
    portrait: art/fresh-case/finch.svg
    forms: {short: Finch, he: he, him: him, his: his}
    says:
      at: ["{Time.at} I was, dear me, {room.in}.", "I was {room.in} {time.at}. So sorry.", "{Time.at} I was {room.in}, for my sins."]
      alone: ["{Time.at} I was {room.in}, alone but for Providence.", "I was {room.in} {time.at}, a congregation of one.", "Nobody else was {room.in} {time.at}. Just me. Like Evensong."]
      with: ["I was with {other} {time.at}. Pastorally.", "{Time.at} I was, bless me, with {other}.", "I was with {other} {time.at}. These things are sent."]
      noticed: ["{Time.at} I was {room.in}. {State}, bless it.", "I was {room.in} {time.at}, and lo, {state}.", "I was {room.in} {time.at}. {State}. Sermon there, somewhere."]
      heard: ["{Time.at} I overheard {other} {room.in}. Unintentionally!", "I couldn’t help hearing {other} {room.in} {time.at}.", "{Time.at} I heard {other} {room.in}. Not a psalm."]
      never: ["I never once strayed into {room.the}.", "I wasn’t {room.in} at all. Ought I to have been?", "I passed by {room.the} all night, and entered not."]
      apart: ["I never shared a room with {other}, alas.", "{Other} and I were never in one room. Remiss of me.", "Not one room with {other} all evening. Prayer works."]
      crack:
      - Somewhere in the yard a cock crows, hours early. The Canon closes his eyes. “Yes, all right,” he tells the ceiling.
      - “Oh dear. Oh dear, oh dear. It’s the ninth commandment, isn’t it? And I was doing so well with the others.”
      - His teacup begins to rattle in its saucer. He watches it as if it were somebody else’s.
      - The Canon looks upward for guidance, then downward, in case the earth should care to open. Neither obliges.
      - “It was more in the nature of a parable,” says the Canon. “No. No, it was a whopper.”
      - He blushes from the collar up, slowly, like a thermometer on a roof appeal.
      recall:
      - I ought to bear true witness now. A kitchen maid has confided that she hid something. She spoke of {sense}.
      - May I make amends? Since the tragedy I stumbled on some poor soul concealing something in the dark. I recall {sense}.
      - Seek, and ye shall find! The boot boy has hidden something. My text, I’m afraid, is only {sense}.
      - A troubled housemaid has hidden something. I mustn’t repeat it all, but I think that I may mention {sense}.
    secrets:
    - I was copying Sunday’s sermon out of a book. I have not had an idea since my ordination.
    - I was finishing the harvest festival sherry. It had been blessed, so one couldn’t pour it away.
    - I was doing card tricks. I am saving up to run away to the halls, as the Great Finchini.
    - I was saying a word. I had stubbed my toe. I didn’t know that I knew it, and then I said it again.
    - I was drawing a moustache on the Bishop. Only in the parish magazine. Only in all two hundred copies.
    - I was composing an apology. I christened some twins the wrong way round, and they are now thirty.
    - I was praying for the other side’s fast bowler to get mumps. And he has! I feel dreadful.
    grudges:
      money: "{Victim.short} had borrowed the roof fund, and denied it"
      love: "{Victim.short} had broken his sister’s heart, and she never got up from it"
      secret: "{Victim.short} had learned that he was never ordained"
    confessions:
    - “I forgave seventy times seven,” says the Canon. “I kept count, you see. Tonight was four hundred and ninety-one.”
    - The Canon unfastens his collar, and looks about for somewhere to put it. “I am so sorry to have kept everybody up.”
    - “I have so often spoken against it,” says the Canon. “I had no idea that it would be so quick.”
    - The Canon asks who will take the eight o’clock. “There’s only Miss Pym comes. But she does come.”
    - “Vengeance is mine, saith the Lord,” says the Canon. “I only meant to borrow it.”
  - id: zelenka
    name: Madame Zelenka
    role: medium
    portrait: art/fresh-case/zelenka.svg
    forms: {short: Zelenka, he: she, him: her, his: her}
    says:
      at: ["{Time.at} my earthly body was {room.in}.", "The spirits had me {room.in} {time.at}.", "{Time.at} I manifested {room.in}."]
      alone: ["{Time.at} I was {room.in}. No other living soul.", "I was {room.in} {time.at}, alone. Among the living.", "Alone {room.in} {time.at}. Even the dead had plans."]
      with: ["{Time.at} I was with {other}. A muddy aura.", "Fate put me in a room with {other} {time.at}.", "I was with {other} {time.at}. As foretold."]
      noticed: ["{Time.at} I was {room.in}. {State}. An omen!", "I was {room.in} {time.at}, and {state}. A sign!", "I was {room.in} {time.at}. {State}. Ask not why!"]
      heard: ["{Time.at} I heard {other} {room.in}. With my ears.", "A voice, {time.at}! It was {other}, {room.in}.", "{Time.at} I heard {other} {room.in}. So loud, the living."]
      never: ["Never did I enter {room.the}. Such vibrations!", "All night I shunned {room.the}. It hums.", "Not once was I {room.in}. The cards forbade."]
      apart: ["Never once a room with {other}. Our stars forbid.", "I shared no room with {other} tonight. A Scorpio!", "All night, never one room with {other}. Tea leaves."]
      crack:
      - Madame Zelenka rolls up her eyes and prepares to swoon. Nobody moves to catch her. She unrolls them.
      - “The spirits are confused, they—oh, blow it,” says Madame Zelenka, in purest Wolverhampton.
      - Her bangles fall silent one by one. “You’d think,” she says, “that I’d have seen that coming.”
      - There are two loud raps for No. “Sorry,” says Madame Zelenka. “That’s my knee. It does it by itself now.”
      - She announces that an Egyptian prince was speaking through her. Asked to fetch him, she says that he has popped out.
      - Her accent leaves Budapest, changes at Crewe, and gets home at last. “Well, that’s torn it.”
      recall:
      - This one I really did sense. Something’s been hidden, and it comes to me as {sense}.
      - Have one on the house. I pay the servants for titbits, and one’s tucked something away. Think of {sense}.
      - The mists part! All right, the tweeny told me. She’s hidden something, and what stuck with her was {sense}.
      - I see a search in your future. I see a hidden thing. I’m getting, I’m getting… {sense}.
    secrets:
    - I was soaking cheesecloth for tomorrow’s ectoplasm. It doesn’t make itself.
    - I was learning the family’s dead off the back of an envelope. There are eleven Georges.
    - I’d had a turn. I thought I saw a real one. Twenty years in the trade, and I screamed like a kettle.
    - I was oiling my left knee. It does the raps. My right does Napoleon.
    - I was trying to get my mum. I try every night. Everybody else’s, I can do.
    - I was looking up Transylvania. I’ve been from there for years, and somebody’s asked me what it’s near.
    - I was doing my accounts. You can’t put ‘the Beyond’ on a tax form.
    grudges:
      money: "{Victim.short} had promised her a legacy, and was about to strike it out"
      love: "{Victim.short} had lured away the one man who believed in her"
      secret: "{Victim.short} had a photograph of the wires"
    confessions:
    - “I told {victim.him} that {victim.he} would cross over before morning,” says Madame Zelenka. “I did so want to be right for once.”
    - She turns up the top card of her pack, looks at the hanged man, and laughs until she has to be helped to the door.
    - “I see a journey,” says Madame Zelenka, “and a tall man in blue.” She picks up her bag. “Come on, then, bab.”
    - “Twenty years I’ve begged the dead to speak,” says Madame Zelenka. “I do hope that this one doesn’t.”
    - She unwinds the turban, and there is a small grey woman under it. “Doris Platt,” she says. “You’ll want it for the form.”
  - id: crake
    name: Silas Crake
    role: solicitor
    portrait: art/fresh-case/crake.svg
    forms: {short: Crake, he: he, him: him, his: his}
    says:
      at: ["{Time.at} I was, without prejudice, {room.in}.", "I depose that {time.at} I was {room.in}.", "The undersigned was {room.in} {time.at}."]
      alone: ["{Time.at} I had sole occupancy of {room.the}.", "I was {room.in} {time.at}, no other party present.", "{Time.at} I was {room.in}, excluding all other persons."]
      with: ["{Time.at} I was with {other}. Unbilled.", "I was in the presence of {other} {time.at}.", "{Time.at} I was with {other}. No liability is accepted."]
      noticed: ["{Time.at} I was {room.in}, wherein {state}.", "I was {room.in} {time.at}. Item: {state}.", "I was {room.in} {time.at}. Take notice that {state}."]
      heard: ["{Time.at} I heard {other} {room.in}. Hearsay, strictly.", "I attest to hearing {other} {room.in} {time.at}.", "{Time.at} I heard {other} {room.in}. Possibly actionable."]
      never: ["I deny entering {room.the} at any time.", "At no time whatsoever was I {room.in}.", "I never exercised my right of entry to {room.the}."]
      apart: ["I deny ever sharing a room with {other} tonight.", "{Other} and I were at all times in separate rooms.", "No room was jointly occupied with {other} tonight."]
      crack:
      - Mr Crake consults his client, who is himself. It is a short and bitter meeting. “We wish to amend our statement.”
      - He reads the evidence to the bottom, then turns it over to look for small print. There is none.
      - “I object,” says Mr Crake, and looks round for a judge. There is only the cat.
      - “That depends upon what is meant by ‘was’.” Mr Crake tries several meanings. None of them is any use.
      - He feels all round the evidence for a loophole, like a man locked out in his nightshirt.
      - “A clerical error,” says Mr Crake. “For everything that I said, read ‘not’.”
      recall:
      - "In mitigation: since the discovery, a servant has secreted something, in darkness. I can swear only to {sense}."
      - I offer this for leniency. I am advised that an article is hidden, and that the finder will notice {sense}.
      - I turn King’s evidence. A maid has concealed an item, at premises described only by {sense}.
      - The footman has consulted me about something that he hid. It is privileged, save as to {sense}.
    secrets:
    - I was composing a sonnet to my typist. It begins ‘Whereas’.
    - I was regluing my hair. It is, in law, my hair. I have the receipt.
    - I was feeding a kitten that I have in my coat. It has no title to be there.
    - I was signing something without reading it. I wanted to know how it felt.
    - I was trying on a judge’s wig. I travel with it. I had just given the Bar Council ten years.
    - I was practising a laugh. I am advised that clients like one. It is not ready.
    - I was altering my will. I have nobody to put in it, so I cut out people I have met on trains.
    grudges:
      money: "{Victim.short} owed him nineteen years of fees, and had laughed"
      love: "{Victim.short} had persuaded his wife to leave him"
      secret: "{Victim.short} had compared two signatures on a will"
    confessions:
    - Mr Crake caps his pen. “I should advise myself to say nothing. But it is a sound case, and I should like to congratulate you.”
    - “It was all in order,” says Mr Crake. “It was the first thing I ever did without keeping a copy.”
    - Mr Crake reads over his confession, corrects a comma, and signs. Then, from habit, he adds a bill for six and eightpence.
    - “I have wound up so many estates,” says Mr Crake. “I merely began this one early.”
    - “Guilty,” says Mr Crake. He waits for the rest of the sentence, but for once in his life there is no more.
  - id: tennant
    name: Morag Tennant
    role: aviator
    portrait: art/fresh-case/tennant.svg
    forms: {short: Morag, he: she, him: her, his: her}
    says:
      at: ["{Time.at} I was {room.in}. What of it?", "{Room.the}. That’s where I was {time.at}.", "{Time.at}? {Room.the}. Altitude, nil."]
      alone: ["Flying solo {room.in} {time.at}. Nobody else.", "{Time.at} I was {room.in}, on my own. Grand.", "Just me {room.in} {time.at}. No passengers."]
      with: ["{Time.at} I was grounded with {other}.", "With {other} {time.at}. I’ve had better crashes.", "I was with {other} {time.at}. No parachute."]
      noticed: ["I was {room.in} {time.at}. {State}. I check things.", "{Time.at} I was {room.in}. Conditions: {state}.", "{Time.at} I was {room.in}. {State}. Log that."]
      heard: ["Heard {other} {room.in} {time.at}. Like a bad engine.", "{Time.at} I heard {other} {room.in}, blethering.", "Heard {other} {room.in} {time.at}. They’d hear it in Fife."]
      never: ["Never touched down {room.in}. Not once.", "I wasn’t {room.in} all night. Why would I be?", "Not {room.in} all night. It’s off my route."]
      apart: ["Never in a room with {other}. I steer well.", "I shared no room with {other} tonight. Wide berth.", "Not one room with {other} all night. Tailwind."]
      crack:
      - Miss Tennant has walked away from three crashes, and knows the feeling. “Aye, well. That’s the wing off.”
      - She looks at the window as though working out the drop. Then she sticks her hands in her pockets.
      - “Ach.” It is a long word, the way she says it, and covers everything.
      - Miss Tennant taps the evidence, as one taps a fuel gauge. It goes on saying the same thing.
      - Her story coughs twice and cuts out. In the quiet, you can see her looking for a field.
      - “I was a wee bit off course.” She looks again. “Aye, all right. That’s Norway.”
      recall:
      - Here’s a bearing for you. The chauffeur’s stowed something, and he’ll not say where, bar {sense}.
      - After they found the body I near collided with a maid hiding something, no lights. All I picked up was {sense}.
      - I’ve a signal from the ground crew. A maid’s hidden something. Your only landmark is {sense}.
      - The boot boy’s jettisoned something, and he’s no navigator. You’ll have to steer by {sense}.
    secrets:
    - I’d come over giddy. I’d stood on a footstool. I’m feared of heights, if there’s no aeroplane round me.
    - I was lost. Crossed the Sahara with a school atlas, and I can’t find my way about this house.
    - I was trying on a frock. It had wee roses on it. You’ll not mention the roses.
    - I was talking to my woolly rabbit. He’s flown every mile with me, and he doesn’t care for parties.
    - I was writing to my mother. She thinks that I’m a typist in Perth. I’ve just been promoted.
    - I was putting my scarf back on its wire. Did you think that it streamed out like that by itself?
    - I’d my arms out, and I was making the engine noise. I miss her when I’m away.
    grudges:
      money: "{Victim.short} had pulled out of her Atlantic flight, and left her the bills"
      love: "{Victim.short} had dared her brother into the flight that killed him"
      secret: "{Victim.short} knew that she did part of her record flight by train"
    confessions:
    - “There’s a point where you’ve not the fuel to turn back,” says Miss Tennant. “I passed it before the soup.”
    - She tosses you the key of the hangar. “See she’s kept dry. She never did anything.”
    - “Pilot error,” says Miss Tennant. “Put that. Don’t let them say that it was the weather.”
    - Miss Tennant asks how much sky you get, in those places. You show her with your hands. She nods for some time.
    - “Anybody can take off,” says Miss Tennant, buttoning her jacket. “I never gave a thought to the landing.”
  - id: jago
    name: Jago Trelawny
    role: poet
    portrait: art/fresh-case/jago.svg
    forms: {short: Jago, he: he, him: him, his: his}
    says:
      at: ["{Time.at} I was {room.in}, decaying.", "I was {room.in} {time.at}. Does it matter? Does anything?", "{Time.at} I was {room.in}, ahead of my time."]
      alone: ["{Time.at} I was {room.in}. Alone, as ever.", "{Room.the}, {time.at}: myself, and nobody. My usual audience.", "Only I was {room.in} {time.at}. Like my readings."]
      with: ["{Time.at} I was with {other}, and lonelier for it.", "I was with {other} {time.at}. Hell is company.", "{Time.at} I was with {other}, being misunderstood."]
      noticed: ["I was {room.in} {time.at}. {State}, like my heart.", "{Time.at} I was {room.in}. {State}. A metaphor.", "{Time.at} I was {room.in}. {State}. I nearly wept."]
      heard: ["{Time.at} I heard {other} {room.in}, speaking prose.", "I heard {other} {room.in} {time.at}. It didn’t scan.", "I heard {other} {room.in} {time.at}, splitting infinitives."]
      never: ["I never entered {room.the}. Another door unopened.", "All night I was never {room.in}. Nor missed.", "{Room.the}? Not once. Like fame, it eluded me."]
      apart: ["{Other} and I never shared a room. Ships, night.", "Never one room with {other}. The evening’s sole mercy.", "All night, no room held both {other} and me."]
      crack:
      - Jago stares at you through his hair. “You read it closely,” he whispers. “Nobody has ever read me closely.”
      - He flings himself on the sofa, misses, and decides to continue from the floor.
      - “It was true in a deeper sense.” A pause. “No. It wasn’t, really.”
      - “That was an early draft,” says Jago. He had hoped that it would not come out until after his death.
      - Jago coughs into his handkerchief, and looks into it hopefully. Nothing. He will have to answer.
      - “Critics,” says Jago. But he asks if he may keep the evidence, since it mentions him.
      recall:
      - Take this image, I can’t use it. Past midnight. Darkness. A footman, hiding something. And {sense}.
      - "The hall boy has buried a secret. He gave me one line of it, better than any of mine: {sense}."
      - "A maid has hidden something, and sobbed out the title of my next book: {sense}."
      - The staff have hidden something. Where? How literal you are. I give you {sense}.
    secrets:
    - I was writing a birthday card. I do them for a firm in Slough. ‘Hip hip hooray, you’re six today.’ That’s mine.
    - I was eating a pork pie. I am supposed to be wasting away; my publisher insists.
    - I was happy. It came on quite suddenly. I didn’t want it to get about.
    - I was putting the shadows under my eyes. Burnt cork. I sleep nine hours a night, like a pudding.
    - I was checking the cricket scores. I care about Somerset more than I have ever cared about Death.
    - I was looking up ‘crepuscular’. I have used it in forty poems. I thought that it meant crusty.
    - I was writing my fan letter. I get one a month. She is called Sylvia, and lately she has gone off me.
    grudges:
      money: "{Victim.short} had bought up his debts, and set a date"
      love: "{Victim.short} had read his love letters aloud, and the lady never spoke to him again"
      secret: "{Victim.short} knew that his mother writes the poems"
    confessions:
    - “At last,” says Jago, “something has happened to me.” He asks whether they allow pencils.
    - “I thought that it would feel like a poem,” says Jago. “It was like moving furniture.”
    - “Will it be in all the papers?” says Jago. “Would you ask them to mention that the book is three and six?”
    - Jago has had his last words ready since he was twelve. He opens his mouth. “Oh, crumbs,” he says.
    - “It is the only thing that I ever finished,” says Jago, “and you found the flaw in one evening.”

  rooms:
  - id: library
    name: Library
    forms: {the: the library, in: in the library}
    box: {x: 4, y: 4, w: 30, h: 30}
    states: [the fire was blazing, the fire was out]
    places:
    - name: Cigar box
      senses:
      - a breath of cedarwood and Havana
      - a smell like an uncle’s waistcoat after dinner
      - a row of fat, leafy fingers, each wearing a paper ring
      - a whiff of twenty-five small bonfires, not yet lit
      - a thin lid, and under it the smell of a banker celebrating
    - name: Globe
      senses:
      - a squeak, and a whole day going by in a second
      - a smooth curve, with a small bump for the Alps
      - a hollow knock on Peru
      - the feel of the Pacific, perfectly dry
      - a little rumble that went from London to London
    - name: Family Bible
      senses:
      - a brass clasp, and a smell of old pews
      - a thump with sixty-six books in it
      - a thin rustle, with a flood near the front and an Amen at the back
      - a whisper of gilt edges, all the way from the garden to the trumpets
      - a weight of ten commandments and all the grandparents’ birthdays
  - id: study
    name: Study
    forms: {the: the study, in: in the study}
    box: {x: 35, y: 4, w: 30, h: 30}
    states: [the window was open, the window was shut]
    places:
    - name: Typewriter
      senses:
      - a clack, a ratchet and one tiny bell
      - the feel of the alphabet, in quite the wrong order
      - a ribbon that nobody could wear, and an inky thumb
      - the sound of a carriage returning, with no horse
      - a clatter like a secretary in a temper
    - name: Iron safe
      senses:
      - "a run of clicks: left, then right, then left"
      - a cold little door that wanted somebody’s birthday
      - the sound of tumblers falling, and none breaking
      - a faint ticking, of the kind that burglars listen to
      - a cold, square half-ton of distrust
    - name: Wastepaper basket
      senses:
      - a creak of wicker, and a crunch of second thoughts
      - a rustling heap of false starts
      - a rustle, ankle-deep, of yesterday’s post
      - a smell of pencil shavings and one old apple core
      - a crackle of little balls, each beginning “Dear Sir”
  - id: conservatory
    name: Conservatory
    forms: {the: the conservatory, in: in the conservatory}
    box: {x: 66, y: 4, w: 30, h: 30}
    states: [the fountain was running, the fountain was off]
    places:
    - name: Lemon tree
      senses:
      - a brush of waxy leaves, and a whiff of Sicily
      - a smell of Pancake Day, still on the twig
      - a thorn, and then a sharp smell that made the scratch sting
      - a dangling cure for scurvy
      - a leafy scent of St Clement’s, without the oranges
    - name: Parrot’s cage
      senses:
      - a patter of husks, and a nip
      - a cough, and then the same cough again, sarcastically
      - a mutter of sailors’ language from a very small prisoner
      - a tiny swing, creaking behind bars
      - a sleepy voice with nothing of its own to say
    - name: Watering can
      senses:
      - a tinny slosh, and a very local shower
      - a metal rose with no scent, dripping
      - a clank, and rain on one shoe only
      - a long, cold neck, bowing to the geraniums
      - the sound of a drizzle with a handle on it
  - id: billiards
    name: Billiard Room
    forms: {the: the billiard room, in: in the billiard room}
    box: {x: 4, y: 35, w: 30, h: 30}
    states: [the table was covered, the table was uncovered]
    places:
    - name: Corner pocket
      senses:
      - a click, a roll and a plop
      - a stretch of felt lawn, and then a hole
      - a little net that has never been to sea
      - a string bag, where the reds go to die
      - a gap where two cushions fail to meet
    - name: Soda siphon
      senses:
      - a trigger, a splutter and a wet cuff
      - a sneeze of cold bubbles
      - a hiss, and a whisky being spoiled
      - the noise of a clown’s favourite weapon
      - a cold, prickly squirt that tasted of nothing
    - name: Leather sofa
      senses:
      - a long, buttoned sigh, smelling of saddles
      - a groan of springs, from something with arms but no hands
      - a deep crevice, full of crumbs and lost sixpences
      - a cold hide, with a dent the shape of an afternoon nap
      - a squeak of old cow, wide enough for three
  - id: music
    name: Music Room
    forms: {the: the music room, in: in the music room}
    box: {x: 66, y: 35, w: 30, h: 30}
    states: [the piano lid was up, the piano lid was down]
    places:
    - name: Harp
      senses:
      - a long ripple, like an angel tripping
      - a tall fence that sang when brushed
      - the sound of somebody starting to dream, in a play
      - a shiver of gut, very Welsh
      - the feel of a giant egg slicer, humming
    - name: Gramophone
      senses:
      - half a bar of a tenor, turning into a bass
      - a prick from a needle that has never sewn
      - a crackle, and a dance band in no hurry
      - a great tin lily, clearing its throat
      - the same three words of a love song, same three words, same three words
    - name: Metronome
      senses:
      - a little pyramid, wagging its finger
      - a tick and a tock that never got any later
      - a small wooden nag, insisting on allegro
      - the pulse of every miserable piano lesson
      - a pendulum swinging the wrong way up
  - id: gunroom
    name: Gun Room
    forms: {the: the gun room, in: in the gun room}
    box: {x: 4, y: 66, w: 30, h: 30}
    states: [the dog was in its basket, the dog’s basket was empty]
    places:
    - name: Stuffed bear
      senses:
      - a hug, seven feet high and smelling of mothballs
      - a cold claw, and a trickle of sawdust
      - a fur coat with the first owner still in it
      - a shaggy somebody who has been about to roar since 1890
      - a moth-eaten paw, long past caring about honey
    - name: Cartridge bag
      senses:
      - a whiff of old canvas and Bonfire Night
      - a satchel clinking with bad news for pheasants
      - a rattle of little tubes, each with one loud thing to say
      - a strap, and a heavy pouchful of bangs to come
      - a handful of brass-bottomed things that go in two at a time
    - name: Fishing tackle
      senses:
      - a whirr, and a faint smell of riverbank
      - a tiny feather with a sting in it
      - a fly that bit, though it was never alive
      - a tangle, a cork and a tin of something wriggling
      - a whiff of the one that got away
  - id: dining
    name: Dining Room
    forms: {the: the dining room, in: in the dining room}
    box: {x: 35, y: 66, w: 30, h: 30}
    states: [the curtains were open, the curtains were closed]
    places:
    - name: Cutlery drawer
      senses:
      - a slither and jingle of silver
      - a jab from four small prongs, all in a row
      - a clash of twelve of everything, lying in felt beds
      - a rattle of what one uses from the outside in
      - a cold little bowl on a stalk, nestled in eleven more
    - name: Cheese dish
      senses:
      - a ripe, blue reek, like a cavalry sock
      - a china lid, over something that a mouse would die for
      - a smell of milk that has had a long career
      - a clammy wedge that had begun to run
      - a whiff of what comes after pudding, and gives one dreams
    - name: Port decanter
      senses:
      - a chime, a glug and a sweet, gouty smell
      - a cut-glass neck, wearing a silver label
      - a sticky weight that wanted passing to the left
      - a whiff of 1887, and of red-nosed uncles
      - a crystal stopper, and a smell of when the ladies withdraw
  - id: pantry
    name: Pantry
    forms: {the: the pantry, in: in the pantry}
    box: {x: 66, y: 66, w: 30, h: 30}
    states: [the serving hatch was open, the serving hatch was shut]
    places:
    - name: Ice box
      senses:
      - a latch, and a sudden breath of January
      - a slab of something that burned without being hot
      - a slow drip, from a cupboard with its own weather
      - a numb thumb, next to the butter
      - a slippery brick that will be gone by Thursday
    - name: Flour bin
      senses:
      - a soft puff, a sneeze and a ghost’s sleeve
      - a drift of something like snow, but warm and dry
      - a scoop, sunk in forty unmade loaves
      - a dust that turned to paste on the tongue
      - a silky depth of what is left of a wheatfield
    - name: Coffee mill
      senses:
      - a dark, roasted smell, like breakfast in Paris
      - a little handle, and a crunch that would keep one awake
      - a tiny drawer, full of grit from Brazil
      - a noise like gravel, and a smell like getting up
      - the sound of beans coming to a bitter end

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
    - {title: The laundry maid, text: "“{Who} was {room.in} {event.when}. Such creases.”"}
    - {title: The groom, text: "“Spotted {who} {room.in} {event.when}. Shied, rather.”"}
    - {title: A servants’ sweepstake, hidden: true, text: "“{Event.when}, {who} was {room.in}. Cook wins sixpence.”"}
    - {title: A French maid’s exercise, hidden: true, text: "“{Event.when}, I see, I saw, I have seen {who} {room.in}.”"}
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
    - {title: An unsent confession, hidden: true, text: "“{Victim.short} had been dead some while {event.when}. I saw, and was too frightened to tell. Elsie.”"}
    - {title: A boot boy’s note, hidden: true, text: "“Mum, I found {victim.short} {event.when}, dead a good while, and ran. Don’t tell.”"}
    - {title: A telegram form, hidden: true, text: "A footman’s tip to a newspaper, written {event.when}: “{Victim.short} dead some time already. How much?”"}
    watch:
    - {title: The victim’s watch, text: "It broke as {victim.short} died. The hands say {time}."}
    - {title: A smashed pocket watch, text: "{Victim.short}’s, stopped at the moment of death. It shows {time}."}
    - {title: A cracked wristwatch, text: "It stopped when {victim.short} did. It reads {time}."}
    watchFast:
    - {title: A watchmaker’s docket, hidden: true, text: "Dated today: “{Victim.short}’s watch is half an hour fast. Customer likes it so.”"}
    - {title: A valet’s reminder, hidden: true, text: "“Set {victim.short}’s watch half an hour ahead, or {victim.he} will be late for dinner.” It is ticked."}
    - {title: A note from Cook, hidden: true, text: "“I’ve had {victim.short}’s watch put half an hour fast tonight. I will not lose another soufflé.”"}
    watchSlow:
    - {title: A repair estimate, hidden: true, text: "Dated today: “{Victim.short}’s watch is half an hour slow. Customer says that it is everyone else.”"}
    - {title: A dare, hidden: true, text: "In a child’s hand: “Put {victim.short}’s watch back harf an hour. DONE IT.”"}
    - {title: A footman’s grievance, hidden: true, text: "“{Victim.short}’s watch is half an hour slow tonight, and it’s me that gets called early.”"}
    watchRight:
    - {title: A valet’s checklist, hidden: true, text: "“{Victim.short}’s watch set by the wireless before dinner. Right to the second.”"}
    - {title: A stationmaster’s note, hidden: true, text: "Dated today: “{Victim.short}’s watch is exactly right. It was our train that was wrong. We apologise.”"}
    - {title: A lost bet, hidden: true, text: "“Owe Dimmock a shilling. Tried {victim.short}’s watch against the pips tonight, and it’s dead right.”"}
    scene:
    - {title: A stained duster, hidden: true, text: "Wrapped in a maid’s note: “Signs of a dreadful struggle {room.in}, and heel marks leading out. That’s where {victim.he} was killed.”"}
    - {title: The victim’s shoe, hidden: true, text: "Labelled by the boot boy: “Found {room.in}, where the drag marks start.” So {victim.short} died there, and was moved."}
    - {title: A housemaid’s notice, hidden: true, text: "“{Victim.short} was killed {room.in} and dragged out after. I know, for I did the carpet. I leave on Friday.”"}
    taken:
    - {title: The housekeeper’s inventory, hidden: true, text: "“{Weapon} went missing from {room.the} {event.when}. Only a guest who was in there then can have had it.”"}
    - {title: A note to Dimmock, hidden: true, text: "“I only put {weapon} down {room.in} for a second, {event.when}. One of the guests in there pinched it.”"}
    - {title: A maid’s excuse, hidden: true, text: "“It wasn’t me. {Weapon} was taken {event.when}, by somebody who was {room.in} just then.”"}
    lent:
    - {title: A cloakroom note, hidden: true, text: "“{Event.when}, it was {suspect} who had {belonging.the}. Borrowed without asking. Returned straight after.”"}
    - {title: A scrawled apology, hidden: true, text: "A maid’s: “I gave {belonging.the} to {suspect} by mistake, who had it {event.when}. I swapped it back directly.”"}
    - {title: A child’s charge sheet, hidden: true, text: "“{Event.when}, {suspect} had {belonging.the}, wich is SOMEBODY ELSE’S. Gave it back after. Still counts.”"}

  causes:
  - id: blow
    findings:
    - {title: The doctor’s note, text: "“One blow, from something heavy. No other harm.”"}
    - {title: The body, text: "A dent in the back of the head, and no other mark."}
    methods:
    - id: candlestick
      label: Struck with the candlestick
      weapon: the candlestick
      deed: "{Culprit.short} waited until {victim.short} turned away, and raised the candlestick."
      unused:
      - {title: A silversmith’s ticket, hidden: true, text: "The big candlestick has been in Bond Street since Tuesday, having its dents out."}
      - {title: A note from the verger, hidden: true, text: "“Thank you for the big candlestick. It has been on our altar all week, and is there tonight.”"}
    - id: bust
      label: Struck with the bust of Milton
      weapon: the bust of Milton
      deed: "It was the bust of Milton, swung by the neck. {Culprit.short} put it back facing the wall."
      unused:
      - {title: A mason’s bill, hidden: true, text: "“To cementing Milton to his plinth, for good: four shillings.” Paid last month."}
      - {title: A box of fragments, hidden: true, text: "Milton, in forty pieces since Easter. The label says “Paradise Lost. Indoor cricket.”"}
    - id: mallet
      label: Struck with a croquet mallet
      weapon: the croquet mallet
      deed: "{Culprit.short} walked through the hall with a croquet mallet, and nobody in that house thought it odd."
      unused:
      - {title: A groundsman’s receipt, hidden: true, text: "Every mallet was lent to the vicarage in September, and none has come back."}
      - {title: A stoker’s apology, hidden: true, text: "“Coal never came Monday, so I burnt the croquet mallets. All of them. They drew lovely.”"}
  - id: poison
    findings:
    - {title: The doctor’s verdict, text: "“Something swallowed, which worked at once. No wound.”"}
    - {title: The victim’s glass, text: "The dregs have killed a fern. The body has no mark on it."}
    methods:
    - id: weedkiller
      label: Poisoned with weedkiller
      weapon: the weedkiller
      deed: "{Culprit.short} poured two glasses, proposed a truce, and put weedkiller in one of them."
      unused:
      - {title: The gardener’s order, hidden: true, text: "“Out of weedkiller since June. Not a drop on the estate. Third time of asking.”"}
      - {title: An analyst’s report, hidden: true, text: "“Your gardener has been swindled. All his weedkiller is cold tea, and would not harm a daisy.”"}
    - id: drops
      label: Poisoned with heart drops
      weapon: the bottle of heart drops
      deed: "The dose was three drops. {Culprit.short} offered to count them out, and did not stop."
      unused:
      - {title: A chemist’s letter, hidden: true, text: "“As agreed, the heart drops are only coloured water. The patient need never know.”"}
      - {title: The nurse’s daybook, hidden: true, text: "“Tuesday: dropped the heart drops. Not a drop left. No more until next week.”"}
    - id: cyanide
      label: Poisoned with the wasp cyanide
      weapon: the wasp cyanide
      deed: "The cyanide had been bought for the wasps. {Culprit.short} thought that near enough, and stirred it in."
      unused:
      - {title: A constable’s receipt, hidden: true, text: "For one tin of wasp poison, the only one in the house, handed in a week ago."}
      - {title: An ironmonger’s regrets, hidden: true, text: "“We cannot supply cyanide, and note that you have none. Have you tried jam in a jar?”"}
  - id: blade
    findings:
    - {title: The doctor’s report, text: "“One narrow wound, from something sharp. Nothing else.”"}
    - {title: The victim’s clothes, text: "One neat stab, just over the heart."}
    methods:
    - id: paperknife
      label: Stabbed with the paper knife
      weapon: the paper knife
      deed: "{Culprit.short} had meant only to talk. The paper knife was only for courage. Then {victim.short} laughed."
      unused:
      - {title: A snapped blade, hidden: true, text: "The paper knife, in two pieces and a week’s dust. A note says “Sorry. Jam jar.”"}
      - {title: A lost-property slip, hidden: true, text: "The house’s only paper knife was posted to Aberdeen by mistake, in a letter. It is still there."}
    - id: hatpin
      label: Stabbed with a hatpin
      weapon: the hatpin
      deed: "Nine inches of hatpin. {Culprit.short} wiped it, and put it back in the hat."
      unused:
      - {title: A pawn ticket, hidden: true, text: "For all the hatpins in the house, pledged on Monday by a maid with a sick mother."}
      - {title: A housekeeper’s decree, hidden: true, text: "“Since the accident to the Bishop, no hatpin is allowed in this house. I have searched the luggage.”"}
    - id: skewer
      label: Stabbed with a game skewer
      weapon: the game skewer
      deed: "{Culprit.short} had the skewer up one sleeve. It still smelled of pheasant."
      unused:
      - {title: Cook’s tally, hidden: true, text: "“Skewers: twelve, counted before dinner and locked up. Key down my front.”"}
      - {title: A tinker’s receipt, hidden: true, text: "“Took away all skewers for straightening, Wednesday. Back in a fortnight. Use string.”"}
  - id: cord
    findings:
    - {title: The doctor’s opinion, text: "“Strangled, with something long. No other injury.”"}
    - {title: The victim’s collar, text: "Under it, a red line runs all the way round."}
    methods:
    - id: bellrope
      label: Strangled with the bell rope
      weapon: the bell rope
      deed: "{Culprit.short} had the bell rope, so {victim.short} could not even ring for help."
      unused:
      - {title: An electrician’s bill, hidden: true, text: "“To fitting push buttons, and taking away all the old bell rope.” Dated last spring."}
      - {title: A carpenter’s report, hidden: true, text: "“Moth has had every bell rope in the house. They come apart if you look at them.”"}
    - id: lead
      label: Strangled with the dog’s lead
      weapon: the dog’s lead
      deed: "It was the dog’s lead. The dog followed {culprit.short} hopefully all the way."
      unused:
      - {title: A chewed buckle, hidden: true, text: "All that is left of the dog’s only lead. The vet’s bill for the rest is dated Thursday."}
      - {title: A kennel maid’s postcard, hidden: true, text: "“Have come away to Margate with the dog’s only lead in my pocket. Back next week.”"}

  motives:
    money:
    - {title: The victim’s last note, hidden: true, text: "“Meeting someone tonight who will turn nasty. It is pounds, shillings and pence, and nothing else.”"}
    - {title: A half-burnt threat, hidden: true, text: "In capitals: “YOU HAVE BEGGARED ME. TONIGHT WE SETTLE THE ACCOUNT.”"}
    - {title: A torn warning, hidden: true, text: "Unsigned: “Say what you like about me. But I will have what I am owed, or you will not see morning.”"}
    - {title: A page of sums, hidden: true, text: "A long column, ending in red ink. Under it: “All gone, thanks to {victim.short}. Tonight I collect.”"}
    love:
    - {title: The victim’s diary, hidden: true, text: "“Threatened again today, and they mean it. So much fuss over one broken heart.”"}
    - {title: A mourning card, hidden: true, text: "Made out for {victim.short}, before dinner. Inside: “You took the one I cared for.”"}
    - {title: A pressed flower, hidden: true, text: "Pinned to a threat: “Keep your money. This is for somebody I loved.”"}
    - {title: Half a photograph, hidden: true, text: "Somebody’s arm, round somebody torn away. On the back: “I had one person, {victim.short}. Tonight you pay for that.”"}
    secret:
    - {title: A blotted page, hidden: true, text: "In a mirror, {victim.short}’s hand: “I shall tell them all at breakfast. One guest would kill to stop me.”"}
    - {title: A pasted-up letter, hidden: true, text: "Cut from The Times: “YOU WILL NEVER TELL WHAT YOU KNOW.”"}
    - {title: An emptied envelope, hidden: true, text: "Marked by {victim.short}: “The proof. If I am killed, it was to keep this quiet.”"}
    - {title: A slip from a cracker, hidden: true, text: "The motto is inked over: “Only two of us know what I did, {victim.short}. Tomorrow, one.”"}

  endings:
    empty:
      hint: Somebody’s second story puts them in a room where, I believe, there was nobody at all.
      reveals:
      - "{Victim.short} died {time.at}, {scene.in}. Everyone else can be placed elsewhere, even {rival}. {Culprit}, caught in one lie, tried another: {room.the}. But {room.the} was empty."
      - "Caught out once, {culprit} gave up a small shame to hide a great one, and claimed to have been {room.in} {time.at}. Nobody was {room.in}. {Culprit.he} was {scene.in}, with {victim.short}."
      - "Asked again, {culprit} chose {room.the}, where nobody could contradict {culprit.him}. That was the trouble: {time.at} there was nobody there at all. {Culprit.short} was {scene.in}, and so was {victim.short}."
      - "It might have been {rival}, had {culprit} not been so helpful about being {room.in} {time.at}. In a house with this many servants, even an empty room has a witness. {Culprit.short} was {scene.in}."
    cover:
      hint: Two guests vouch for each other very warmly. I wonder whether one of them was seen alone.
      reveals:
      - "{Culprit} and {rival} swore that they were together {time.at}. But {rival.short} was {room.in}, alone, and lied out of a fondness that was never returned. {Culprit.short} was {scene.in}."
      - "{Rival} guessed, and gave {culprit} an alibi without being asked. It lasted until somebody counted the guests {room.in} {time.at}, and got to one. That left only {culprit.short} free to be {scene.in}."
      - "It takes two to be together, and {time.at} {rival} was alone {room.in}. The lie was kindly meant. {Culprit} accepted the kindness, having been {scene.in} with {victim.short}."
      - "{Culprit} and {rival} had one alibi between them, and it would not stretch. {Rival.short} was seen {room.in} {time.at}, with nobody. The nobody was {scene.in}, committing murder."
    clock:
      hint: A stopped watch tells you what the watch thought. I should ask whether it was right.
      reveals:
      - "The watch said {watch}, when things looked black for {rival}. But the watch was half an hour out, and {victim.short} died {time.at}. For that time everyone has a witness but {culprit}."
      - "{Culprit} saw the watch break, read {watch} on it, and could hardly believe {culprit.his} luck. The true time was {time}, and {culprit.he} was not {room.in} then, but {scene.in}."
      - "Everybody in the house had lied, and so had the watch. For {watch}, read {time}. That lets out {rival}, and leaves {culprit} {scene.in} with {victim.short}."
      - "{Victim.short}’s last act was to give the wrong time, and it nearly did for {rival}. The murder was not at {watch} but at {time}, {scene.in}, when only {culprit} could have been there."
    moved:
      hint: We know where the body was found. I should not assume that it had always been there.
      reveals:
      - "{Culprit} was seen {scene.in} {time.at}, and was glad to admit it, since the body lay {found.in}. But it had been dragged there. The best alibi in the house was a confession."
      - "Nobody could vouch for {rival}, and nobody needed to. The body was moved to {found.the}, but {victim.short} died {scene.in} {time.at}. One guest was seen in that room then: {culprit}."
      - "{Victim.short} was found {found.in}, but had not gone there willingly, or alive. The murder was done {scene.in} {time.at}, just where {culprit} had been so pleased to be seen."
      - "A guest should leave a room as one finds it, so {culprit} tidied {victim.short} away to {found.the}. But the thing was done {scene.in}, {time.at}, and it was not {rival} who was there."
    coat:
      hint: The servants knew the guests by what they wore and carried. Such things can be borrowed.
      reveals:
      - "{Belonging.the} was {room.in} {time.at}, and {culprit} let you think that {culprit.he} was with it. But {rival} had it then. The alibi was {rival.short}’s, and {culprit.short} was {scene.in}."
      - "It was a perfect alibi, and it belonged to {rival}, who had {belonging.the} {time.at}. Take it back from {culprit}, and there is nowhere left for {culprit.him} to have been but {scene.the}."
      - "A good servant never looks a guest in the face. What was seen {room.in} {time.at} was {belonging.the}, with {rival} attached. Its owner, {culprit}, was {scene.in}."
      - "{Belonging.the} is entirely innocent, and was {room.in} {time.at} with {rival}. {Culprit} had hoped to be mistaken for it. {Culprit.he} was {scene.in}, with {victim.short}."

  won: Dimmock brings the coats, and one fewer cup of cocoa. “Very gratifying,” he says. “I shall tell the staff that they may unlock their doors.”
  lost: The case does not stand up, and by morning the guests have gone their ways. Dimmock counts the spoons, and says nothing, at some length.
