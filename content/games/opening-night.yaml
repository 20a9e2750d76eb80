# A setting for `fresh-case`: backstage in New York, 1977, on the first night of the musical Pompeii!

id: opening-night
addsTo: fresh-case
engine: case
category: murder-mystery
title: Opening Night
tagline: The show is dying out front. Somebody backstage got there first.
estimatedMinutes: 25
difficulty: 2
theme: {primary: "#f2c572", accent: "#f29a8e", background: "#170f16"}
intro: Every suspect tells exactly one lie. Break them all, follow their leads, and then accuse.

settings:
- id: theatre
  title: The Bellwether Theatre
  plan: art/opening-night/plan.svg
  times:
  - {name: "7:30", forms: {at: at seven-thirty}}
  - {name: "8:00", forms: {at: at eight}}
  - {name: "8:30", forms: {at: at eight-thirty}}
  - {name: "9:00", forms: {at: at nine}}
  - {name: "9:30", forms: {at: at nine-thirty}}

  servant:
    name: Augie
    role: the stage doorman
    portrait: art/opening-night/augie.svg
    says:
      time: Two different times, chief. You came in on the wrong cue. Ask around for who remembers when.
      subject: Different person, different room. That’s two different shows, chief.
      room: So it’s a room, not a phone booth. There’s space for more than one.
      agrees: Those two get along fine. Both could be true, which around here is a novelty.
      beside: Cute, but it doesn’t say where any suspect was, or how any room looked.
      nothing: Nothing. Same as the box office.
      whom: "If it was me, I’d call {suspect} back for a second audition."
      comparePerson: Somebody got spotted where the story says they weren’t. Ask who, and ask when.
      compareRoom: Count the house. Who’s got a room that was empty, or had just one in it? And when?
      compareState: The scenery’s wrong. Ask how that room really looked.
      compareSworn: Forget the exhibits. Somebody you already cracked swore to something. Read it again.
      pairing: "I marked the line that {suspect} blew. The {seat} has the topper, and I marked that too."
      leadSeat: "That tip from {suspect}? It’s in one of the {seat}’s rooms."
      leadRoom: "Try {room.in}. You didn’t get it from me."
      leadPlace: "I chalked the spot for the {seat}. What do you want, a follow spot?"
      when: Start with when {victim.short} died. Two of you have half of that apiece. Then take attendance.
      proof: I marked the exhibits that close the show. Read them together. A second story is only a rewrite.

  victims:
  - id: gantry
    name: Max Gantry
    role: producer
    portrait: art/opening-night/gantry.svg
    forms: {short: Gantry, he: he, him: him, his: his}
    openings:
    - "New York, 1977. {Victim} swore that his musical Pompeii! would close over his dead body. The body is {room.in}."
    - "First night of Pompeii!, and the cast is calling for the producer. {Victim} is {room.in}, as dead as his cheques."
    - "{Victim} produced eleven flops and survived ten. They found him {room.in}, as the curtain fell on Pompeii!"
  - id: sharpe
    name: Judith Sharpe
    role: critic
    portrait: art/opening-night/sharpe.svg
    forms: {short: Sharpe, he: she, him: her, his: her}
    openings:
    - "New York, 1977. {Victim} has killed forty shows. Tonight, {room.in}, one of them got in first."
    - "The critic’s seat was empty all through Pompeii!, and everyone envied her. Then they found {victim} dead {room.in}."
    - "{Victim} came backstage to sharpen her review of Pompeii! She lies {room.in}, the late critic of the late edition."
  - id: maddox
    name: Conrad Maddox
    role: director
    portrait: art/opening-night/maddox.svg
    forms: {short: Maddox, he: he, him: him, his: his}
    openings:
    - "New York, 1977. Two thousand Romans die in Pompeii!, and only the director is convincing. {Victim} lies {room.in}."
    - "For nine weeks {victim} screamed at his cast for stillness. He is now demonstrating it {room.in}."
    - "The curtain fell on Pompeii!, and nobody got yelled at. So they went looking, and found {victim} dead {room.in}."

  cast:
  - id: vivian
    name: Vivian Lorne
    role: former star
    portrait: art/opening-night/vivian.svg
    forms: {short: Vivian, he: she, him: her, his: her}
    says:
      at: ["{Time.at} I was starring {room.in}.", "I graced {room.the} {time.at}. There’ll be a plaque."]
      alone: ["{Time.at} I was {room.in}, alone. Like Garbo.", "I played {room.the} {time.at}. Nobody else. No co-stars."]
      with: ["{Time.at} I was with {other}. I had top billing.", "I was with {other} {time.at}, being recognised."]
      noticed: ["I graced {room.the} {time.at}. {State}. Upstaging me.", "{Time.at} I starred {room.in}, where {state}."]
      heard: ["{Time.at} I heard {other} {room.in}. I project better.", "I heard {other} {room.in} {time.at}. An amateur."]
      never: ["I never entered {room.the} tonight. Too small a house.", "Not once tonight was I {room.in}. I’m a legend."]
      apart: ["I shared no room with {other} tonight. It’s in my contract.", "Never in a room with {other} tonight. I don’t do ensemble."]
      crack:
      - Vivian finds her light, lifts her chin, and lets one tear go. You wait. She takes it back.
      - “I did this scene in 1948, and the detective apologised.” Nobody does. “Well, it was a better script.”
      - “Line,” says Vivian, snapping her fingers. “Line!” For the first time in forty years, none comes.
      recall: ["Now, an encore. I found something and hid it again, without my glasses. I recall {sense}.", "My maid has a hiding place. Thirty years, and all she’ll tell me is this: {sense}."]
    secrets:
    - I was writing my fan mail. Somebody has to. I do a very sweet sailor.
    - I was learning a commercial. I play a stain. It’s a speaking stain.
    - I was filling in my pension form. With the real year. My hand shook.
    grudges:
      ambition: "{Victim.short} was all that stood between her and a comeback"
      pride: "{Victim.short} had asked her, at a packed party, who she used to be"
      loyalty: "{Victim.short} had thrown her faithful maid out on the street"
    confessions:
    - “Front page?” says Vivian. “Above the fold?” She holds out her wrists, and turns her good side to the door.
    - “Twelve years they said I couldn’t get arrested in this town,” says Vivian. “Watch me.”
  - id: buzz
    name: Buzz Hanlon
    role: press agent
    portrait: art/opening-night/buzz.svg
    forms: {short: Buzz, he: he, him: him, his: his}
    says:
      at: ["Flash! Yours truly, {room.in}, {time.at}!", "I was {room.in} {time.at}. Quote me!"]
      alone: ["Exclusive! Me, {room.in}, {time.at}, and nobody else!", "Alone {room.in} {time.at}! A one-man sensation!"]
      with: ["Together {time.at}: me and {other}! Print it!", "Item! I was with {other} {time.at}!"]
      noticed: ["Flash! I’m {room.in} {time.at}! {State}!", "I was {room.in} {time.at}. Scoop: {state}!"]
      heard: ["Heard {time.at}: {other}, {room.in}! What a scoop!", "Item! I heard {other} {room.in} {time.at}!"]
      never: ["Official denial! Never {room.in}, all night!", "Me, {room.in}? Not once tonight! Kill that story!"]
      apart: ["Me, in a room with {other}? Never tonight! Pure rumour!", "Official! I shared no room with {other} all night!"]
      crack:
      - “Ingenious! Devastating! A triumph!” Buzz loosens his tie. “That’s you I’m reviewing. I’m cooked.”
      - Buzz hunts through the evidence for three good words to put on a poster. The best he can do is “the”.
      - The grin goes out a bulb at a time, like the sign out front. “Can we go off the record?”
      recall: ["Here’s a freebie. Anonymous call, says there’s a story stashed backstage. One clue: {sense}.", "Blind item! What hot little exhibit is hiding out, and where? My source says {sense}."]
    secrets:
    - I was writing tomorrow’s raves. I found seven guys with the same names as the critics.
    - I was counting out dollar bills. The line around the block? They’re on an hourly rate.
    - I was writing down what I really think of the show. Just to see how the truth felt. It itched.
    grudges:
      ambition: "{Victim.short} was about to block his dream job in Hollywood"
      pride: "{Victim.short} had made him eat a press release, in a full restaurant"
      loyalty: "{Victim.short} had hounded his old partner out of the business"
    confessions:
    - “You know what this does for ticket sales?” says Buzz, in the cuffs. “It’s Hanlon. One L.”
    - Buzz opens his mouth, and they all get their pencils out. “No comment,” he says. He has never tried it before.
  - id: penny
    name: Penny Olsen
    role: understudy
    portrait: art/opening-night/penny.svg
    forms: {short: Penny, he: she, him: her, his: her}
    says:
      at: ["Gosh, {time.at}? I was {room.in}!", "I was {room.in} {time.at}. On Broadway! Me!"]
      alone: ["{Time.at} I was {room.in}, all by myself. Golly.", "Just me {room.in} {time.at}. Gee, my first solo!"]
      with: ["I was with {other} {time.at}. Pinch me!", "Gosh, {time.at} I was with the actual {other}!"]
      noticed: ["I was {room.in} {time.at}. {State}! Neat!", "Gee, {time.at} I was {room.in}, and {state}."]
      heard: ["I heard {other} {room.in} {time.at}. Gosh, what diction!", "Golly, I heard {other} {room.in} {time.at}!"]
      never: ["Gosh, I wasn’t {room.in} all night. Is it nice?", "I never got into {room.the} tonight. Darn it!"]
      apart: ["Gee, I wasn’t in a room with {other} all night.", "I never shared a room with {other} tonight. Shoot!"]
      crack:
      - The dimples switch off. It turns out that they have a switch. “Okay,” says Penny, an octave lower.
      - “Oh, fudge. Oh, double fudge.” Penny puts two quarters in a jar that she carries for the purpose.
      - Penny bursts into tears, stops, and asks if you would like to see it angrier.
      recall: ["Want a secret? The chorus showed me their hiding place, blindfolded. I just remember {sense}.", "Can I help? A stagehand had me hide something with my eyes shut. Golly, all I got was {sense}."]
    secrets:
    - I was writing to Mom. She thinks I’m at dental school. I’m top of my class.
    - I was sticking pins in a doll of our leading lady. Only the ankle. I’m not a monster.
    - I was working on my acceptance speech. It’s eleven pages. I act surprised on page two.
    grudges:
      ambition: "With {victim.short} gone, the lead would at last be hers"
      pride: "{Victim.short} had mimicked her audition to a roomful of stars"
      loyalty: "{Victim.short} had bullied her roommate on to the bus back to Duluth"
    confessions:
    - “Nobody ever looks at the understudy,” says Penny. Everybody is looking now. She can’t help it. She curtsies.
    - “I knew everybody’s moves by heart,” says Penny. “That’s the job. Gosh, but I was good.”
  - id: lester
    name: Lester Royale
    role: choreographer
    portrait: art/opening-night/lester.svg
    forms: {short: Lester, he: he, him: him, his: his}
    says:
      at: ["{Time.at}, I’m {room.in}, and pose!", "My mark {time.at}: {room.the}. Hit it, too."]
      alone: ["{Time.at}, {room.the}, just me. Solo, and spin!", "I’m {room.in} {time.at}. No partner, no chorus, nobody."]
      with: ["{Time.at}, I’m with {other}. Two left feet.", "With {other} {time.at}. Tragic posture. Shoulders, people!"]
      noticed: ["{Time.at}, I’m {room.in}. {State}. And kick!", "I’m {room.in} {time.at}, {state}, and jazz hands!"]
      heard: ["Heard {other} {room.in} {time.at}. Off the beat.", "{Time.at} I hear {other} {room.in}. No rhythm."]
      never: ["Not one step {room.in} all night. Not a toe.", "Never {room.in} tonight. It’s not in the routine."]
      apart: ["Shared no room with {other} all night. That’s called footwork.", "Never in one room with {other} tonight. Sidestep, glide!"]
      crack:
      - Lester takes one step back, one to the side, and finds the wall. It is still the best dancing in the show.
      - His foot has been tapping since 1959. It stops. “All right,” he says. “From the top.”
      - “No, no, no. You point on the accusation, and then you turn.” You do it again. “Yes. Now I’m caught.”
      recall: ["Try this step. I spun into somebody’s stash, too dizzy to see. The body remembers {sense}.", "My dancers pass notes, and they have a drop. They only ever mime it. I get {sense}."]
    secrets:
    - I was strapping up my knees. Both. I haven’t touched my toes since Nixon.
    - I was working out a disco step. I have called it the death of dance. It’s so much fun.
    - I was copying the finale from a football playbook. Thirty years, and it’s all been the Green Bay Packers.
    grudges:
      ambition: "{Victim.short} was the one vote against his getting his own company"
      pride: "{Victim.short} had called him a dancing bear, on national television"
      loyalty: "{Victim.short} had goaded his best dancer into the leap that ended her career"
    confessions:
    - Lester looks over the two patrolmen. “Tall one on the left. We go on the downbeat.” It is a wonderful exit.
    - “It’s all timing,” says Lester. “And mine was perfect. Yours was just a hair better.”
  - id: faye
    name: Faye Okada
    role: playwright
    portrait: art/opening-night/faye.svg
    forms: {short: Faye, he: she, him: her, his: her}
    says:
      at: ["Scene: {room.the}, {time.at}. I’m in it.", "Lights up on me, {room.in}, {time.at}."]
      alone: ["Scene: {room.the}, {time.at}. Me, alone. Long pause.", "{Time.at}, {room.the}. Cast of one: just me."]
      with: ["Scene: {time.at}, I’m with {other}. Weak dialogue.", "I’m with {other} {time.at}. Pause. It needs cutting."]
      noticed: ["Scene: me, {room.in}, {time.at}. {State}.", "I’m {room.in} {time.at}. Set note: {state}."]
      heard: ["Sound cue, {time.at}: I hear {other} {room.in}.", "{Time.at} I hear {other} {room.in}. Clichés, mostly."]
      never: ["I’m never {room.in} tonight. That scene was cut.", "All night, I never enter {room.the}. No plot there."]
      apart: ["{Other} and I share no room tonight. No scenes.", "Never in a room with {other} tonight. Separate subplots."]
      crack:
      - “She is cornered,” says Faye. “She considers the window. She remembers that it’s painted on.”
      - Faye takes the pencil out of her hair and strikes out her own statement. “First drafts,” she says.
      - “You planted that early and paid it off late.” Faye shuts her eyes. “Why can’t I do that?”
      recall: ["Flashback. A stagehand, whispering: something’s been planted. Where? The only stage direction is {sense}.", "Plot twist. I write down what I overhear. Tonight’s page says: evidence hidden, look for {sense}."]
    secrets:
    - I was writing the ending. Yes, of this show. They’ve been getting it a page at a time.
    - I was inking my name out of the programmes. I’ve done six hundred.
    - I was writing a sitcom. There’s a talking horse who’s a judge. It’s the best thing I’ve ever done.
    grudges:
      ambition: "{Victim.short} held the rights that kept her masterpiece off the stage"
      pride: "{Victim.short} had read her tragedy aloud at a banquet, for laughs"
      loyalty: "{Victim.short} had destroyed the teacher who taught her to write"
    confessions:
    - “She confesses,” says Faye. “She is led off. Slow fade.” At the door she turns. “Finally, a second act that works.”
    - “They kept telling me to cut a character,” says Faye. She caps her pen. “Curtain.”
  - id: earl
    name: Earl Tuttle
    role: mattress king and backer
    portrait: art/opening-night/earl.svg
    forms: {short: Earl, he: he, him: him, his: his}
    says:
      at: ["Folks, I was {room.in} {time.at}. Guaranteed!", "{Time.at}? Conveniently located {room.in}, folks!"]
      alone: ["Folks, I was alone {room.in} {time.at}. Single size!", "{Time.at}, {room.the}, just me. No other customers!"]
      with: ["I was with {other} {time.at}, or your money back!", "Folks, {time.at} I was with {other}. No obligation!"]
      noticed: ["I was {room.in} {time.at}. But wait! {State}!", "Folks, I was {room.in} {time.at}. Plus, {state}!"]
      heard: ["Heard {other} {room.in} {time.at}, folks. No extra charge!", "I heard {other} {room.in} {time.at}. Satisfaction guaranteed!"]
      never: ["Never {room.in} tonight, folks. Lifetime warranty!", "I wasn’t {room.in} all night. Sleep on that!"]
      apart: ["Never in a room with {other} tonight. That’s Earl’s promise!", "Folks, I shared no room with {other} tonight. Firm!"]
      crack:
      - Earl sags in the middle, as his mattresses are guaranteed not to. “Folks,” he says, “everything must go.”
      - “Tell you what I’m gonna do.” Earl thinks. It emerges that there is nothing he is gonna do.
      - He offers you ten per cent off, then twenty, then a free pillow. Then he takes off the crown.
      recall: ["Free gift with every confession! A stagehand sold me a tip on a stash. Ten bucks for this: {sense}.", "But wait, there’s more! I was half asleep, and I put my hand on somebody’s stash. I recall {sense}."]
    secrets:
    - I was nodding off, standing up. I haven’t slept in six years. It’s the mattress.
    - I had a toga on under my suit. I thought if somebody got sick, they might ask me.
    - I was looking up Pompeii. Nobody told me how it ends. I put in for a sequel.
    grudges:
      ambition: "{Victim.short} was keeping him from becoming a real Broadway producer"
      pride: "{Victim.short} had introduced him to the Mayor as a talking wallet"
      loyalty: "{Victim.short} had made his stage-struck daughter cry for a year"
    confessions:
    - “One time only, folks,” says Earl, very quietly. “Never to be repeated.” He asks what the bunks are like upstate.
    - Earl hands you his crown. “Funny thing,” he says. “I think tonight I’m going to sleep.”
  - id: dane
    name: Dane Rourke
    role: fired method actor
    portrait: art/opening-night/dane.svg
    forms: {short: Dane, he: he, him: him, his: his}
    says:
      at: ["{Time.at} I was {room.in}, man. Feeling it.", "I was, like, inhabiting {room.the} {time.at}."]
      alone: ["{Time.at}, {room.the}. Just me, man. And my process.", "I was {room.in} {time.at}. Alone, man. Using it."]
      with: ["{Time.at} I was with {other}, man. Reacting.", "I was with {other} {time.at}. Like, truthfully."]
      noticed: ["I was {room.in} {time.at}. {State}. Heavy, man.", "{Time.at} I’m {room.in}, and, like, {state}."]
      heard: ["Heard {other} {room.in} {time.at}. Acting is listening, man.", "{Time.at} I, like, heard {other} {room.in}. Raw."]
      never: ["Never {room.in} tonight, man. What’s my motivation?", "I wasn’t {room.in} all night. Didn’t feel true, man."]
      apart: ["Never in a room with {other} tonight. Bad energy, man.", "Shared no room with {other} all night, man. It’s a choice."]
      crack:
      - Dane mumbles something. You ask again. “I said it’s a fair point,” he says, with three years of Juilliard in it.
      - He tears his undershirt and howls at the ceiling. It is a new undershirt, and takes several tries.
      - “So this is getting caught.” Dane feels his own face, carefully. “Oh, man. I can use this.”
      recall: ["I do this exercise, eyes shut, touching stuff. Tonight I touched a stash. Sense memory: {sense}.", "I was being a mole, man, and I dug up something hidden. The mole remembers {sense}."]
    secrets:
    - I was being lava. Six months I’ve been lava. They fired me, but you can’t fire lava.
    - I was putting on my scar. I’m not from the streets. My folks own some streets.
    - I was peeling an onion. I can’t cry, man. I had a really happy childhood.
    grudges:
      ambition: "{Victim.short} was about to cost him the movie role of a lifetime"
      pride: "{Victim.short} had yawned through his Hamlet, until the whole house joined in"
      loyalty: "{Victim.short} had got his kid brother blacklisted"
    confessions:
    - “I thought I’d feel it more,” says Dane. “Can I go again?” The patrolman explains that he cannot.
    - Dane says it all, simply and clearly, and you believe every word. It is the only good performance of his life.
  - id: rita
    name: Rita Delgado
    role: private eye
    portrait: art/opening-night/rita.svg
    forms: {short: Rita, he: she, him: her, his: her}
    says:
      at: ["I was {room.in} {time.at}, feeling like cold coffee.", "I was {room.in} {time.at}, pal. It’s a living."]
      alone: ["{Time.at} I was {room.in}, alone as a last dime.", "{Room.the}, {time.at}. Me, my hunch, nobody else."]
      with: ["{Time.at} I was with {other}. I’ve had warmer subpoenas.", "I was with {other} {time.at}, pal. Strictly business."]
      noticed: ["I cased {room.the} {time.at}. {State}. It figured.", "{Time.at} I was {room.in}, pal. {State}."]
      heard: ["I heard {other} {room.in} {time.at}. Ears are my racket.", "{Time.at} I heard {other} {room.in}, plain as a siren."]
      never: ["Never {room.in} tonight, pal. Dust it for prints.", "I wasn’t {room.in} all night. No percentage in it."]
      apart: ["Never in a room with {other} tonight. I smell trouble early.", "I shared no room with {other} tonight, pal. Clean slate."]
      crack:
      - “It hit me like a wet Tuesday,” says Rita. “I’d been made, and by amateurs.” She seems to be narrating.
      - Rita moves her toothpick from one side of her mouth to the other. For her, that is a nervous breakdown.
      - She tips her hat down, then up again. You are still there. “Nice work, gumshoe. You need a partner?”
      recall: ["One pro to another. My snitch knows a drop in this joint. All he coughed up was {sense}.", "I tailed a stagehand to a stash, and my flashlight quit. What I got for my trouble was {sense}."]
    secrets:
    - I was mouthing along. I know every song in this turkey. I’ve been to all the previews.
    - I was reading lesson four. It’s a correspondence course. I don’t get to murder until lesson nine.
    - I was writing out similes. You think they just come to me? I sweat over them like a, like a thing.
    grudges:
      ambition: "{Victim.short} was holding up the licence for her own agency"
      pride: "{Victim.short} had made her the punch line of a famous after-dinner story"
      loyalty: "{Victim.short} had framed her father, an honest cop"
    confessions:
    - “I knew who did it all along,” says Rita. “First case I ever cracked.” She turns up her collar, and goes out into the rain.
    - Rita brings out her own handcuffs, and puts them on. “Forty a day,” she says, “and I never once got to use these.”
  - id: cleo
    name: Cleo Whitlock
    role: lyricist
    portrait: art/opening-night/cleo.svg
    forms: {short: Cleo, he: she, him: her, his: her}
    says:
      at: ["I was {room.in} {time.at}. Right time, no crime.", "{Time.at} I was {room.in}. It’s true, boo-hoo."]
      alone: ["{Time.at} I was {room.in}, alone as a stone.", "{Room.the}, {time.at}: only me. No company."]
      with: ["{Time.at} I was with {other}. Oh, brother.", "With {other} {time.at}. That’s a fact, not an act."]
      noticed: ["I was {room.in} {time.at}. {State}. Take note, unquote.", "{Time.at} I’m {room.in}. {State}, I swear. So there."]
      heard: ["I heard {other} {room.in} {time.at}. Clear, my dear.", "{Time.at} I heard {other} {room.in}. My word, I heard."]
      never: ["Not {room.in} all night. That’s right. Sit tight.", "{Room.in} tonight? No, never. Whatsoever."]
      apart: ["I shared no room with {other} all night. Sheer delight.", "Never in a room with {other}. Poles apart, cross my heart."]
      crack:
      - “I’m caught, I’m fraught, I’m, I’m—” Cleo’s fingers snap at the air. “Orange,” she whispers. It is over.
      - Cleo hums four bars in a minor key, and looks for a bridge. There is no bridge.
      - “You’ve got me,” says Cleo. Everybody waits for the other half. “No. That’s all. That’s prose.”
      recall: ["A tip from the pit, for a bit of your wit. There’s something concealed, and it’s thus revealed: {sense}.", "The drummer let slip where there’s something to find. He gave me one clue, and it stuck in my mind: {sense}."]
    secrets:
    - I had my nose in a rhyming dictionary. I’m a fraud, and I’m flawed. That’s from page ninety.
    - I was writing a jingle for cat food. It’s sleazy, it’s easy, the flavour is cheesy.
    - I had cotton in my ears. I rhymed Vesuvius with groovy-us, and I couldn’t hear it sung.
    grudges:
      ambition: "{Victim.short} would never let her own musical reach Broadway"
      pride: "{Victim.short} had framed her worst couplet, and hung it where all Broadway eats"
      loyalty: "{Victim.short} had driven her dear old composer to give up music"
    confessions:
    - “I did the crime, I’ll do the time,” says Cleo, and winces. “Thirty years, and I go out on that one.”
    - Cleo asks where they are taking her. “Sing Sing?” She shakes her head. “You can’t rhyme a word with itself.”

  rooms:
  - id: dressing
    name: Dressing Room
    forms: {the: the dressing room, in: in the dressing room}
    box: {x: 2, y: 2, w: 24, h: 31}
    states: [the screen was folded, the screen was unfolded]
    places:
    - {name: Mirror lights, senses: ["a row of hot little globes, all round a frame", "one hot bulb after another, around something smooth and flat"]}
    - {name: Bunch of roses, senses: [crackling cellophane and a smell like Valentine’s Day, "something velvety and sweet, then a thorn"]}
    - {name: Wig stand, senses: [a head of curls with nobody in it, "somebody’s whole hairdo, coming away from a block of wood"]}
  - id: wardrobe
    name: Wardrobe
    forms: {the: the wardrobe room, in: in the wardrobe room}
    box: {x: 26, y: 2, w: 24, h: 31}
    states: [the dummy was dressed, the dummy was bare]
    places:
    - {name: Sewing machine, senses: ["a pedal, a whirr, and something jabbing very fast", a chattering needle and a spinning bobbin]}
    - {name: Steam iron, senses: ["a hot, damp sigh, like shirts on a Sunday night", "something heavy and pointed, and a smell of scorched cotton"]}
    - {name: Tap shoes, senses: ["a clickety-clack, like Fred Astaire in a hurry", "laces, leather, and little metal plates"]}
  - id: props
    name: Prop Room
    forms: {the: the prop room, in: in the prop room}
    box: {x: 50, y: 2, w: 24, h: 31}
    states: [the throne was upright, the throne was on its side]
    places:
    - {name: Rubber chicken, senses: ["something limp and pimply, with a beak", a squeeze and a long comic squawk]}
    - {name: Coconut shells, senses: ["a clip-clop, and no horse", "two hairy, hollow halves, with a whiff of the tropics"]}
    - {name: Hamlet’s skull, senses: [two round holes and a row of teeth, "a bony grin, alas, that somebody once knew well"]}
  - id: band
    name: Band Room
    forms: {the: the band room, in: in the band room}
    box: {x: 74, y: 2, w: 24, h: 31}
    states: [the tuba was in its case, the tuba was out of its case]
    places:
    - {name: Double bass, senses: ["one deep, jazzy thrum", four fat strings on something as tall as a man]}
    - {name: Cymbals, senses: [a brassy crash and a long shimmer, "two big, cold plates that wouldn’t stop ringing"]}
    - {name: Accordion, senses: [a wheeze with a bit of polka in it, "pleats, buttons, and a long musical groan"]}
  - id: green
    name: Green Room
    forms: {the: the green room, in: in the green room}
    box: {x: 2, y: 39, w: 29, h: 29}
    states: [the lava lamp was on, the lava lamp was off]
    places:
    - {name: Pinball machine, senses: ["flippers, bumpers, and a score ringing up", "a spring plunger, and a steel marble rolling downhill"]}
    - {name: Pizza box, senses: [greasy cardboard and a breath of oregano, "something cold, floppy and triangular, smelling of cheese"]}
    - {name: Television, senses: [a hiss of static and a pair of wire rabbit ears, "a clunk of channels, and a burst of canned laughter"]}
  - id: shop
    name: Scene Shop
    forms: {the: the scene shop, in: in the scene shop}
    box: {x: 69, y: 39, w: 29, h: 29}
    states: [the backdrop was rolled up, the backdrop was unrolled]
    places:
    - {name: Spray paint, senses: ["a pea rattling in a can, then a pssst", "a sticky mist, and a smell of fresh graffiti"]}
    - {name: Stepladder, senses: ["one rung, another rung, and a wobble", "something tall and hinged, that it’s bad luck to walk under"]}
    - {name: Sawdust heap, senses: ["a soft, sneezy drift that smelled of pine", "something dry and crumbly, like a hamster’s bedding"]}
  - id: office
    name: Office
    forms: {the: the office, in: in the office}
    box: {x: 2, y: 68, w: 29, h: 30}
    states: [the blind was up, the blind was down]
    places:
    - {name: Telephone, senses: [a curly cord and a steady purr, "a wheel of finger holes, ticking its way back"]}
    - {name: Desk fan, senses: ["a breeze that came, and went, and came again", blades humming in a little wire cage]}
    - {name: Goldfish bowl, senses: ["a plop, and a tiny wet nibble", "cool water, gravel, and the flick of a fin"]}
  - id: cellar
    name: Cellar
    forms: {the: the cellar, in: in the cellar}
    box: {x: 69, y: 68, w: 29, h: 30}
    states: [the furnace door was open, the furnace door was shut]
    places:
    - {name: Mousetrap, senses: ["a snap, and a very sore finger", "a little wooden slab, with a spring that bites"]}
    - {name: Coal heap, senses: ["a slither of hard, sooty lumps", a gritty handful of what bad kids get for Christmas]}
    - {name: Mop and pail, senses: ["a clank, a slop, and a reek of bleach", "a soggy tangle on a long pole, smelling of floors"]}

  events:
  - {name: The volcano misfired, forms: {when: when the volcano misfired, after: the volcano misfired}}
  - {name: The donkey brayed, forms: {when: when the donkey brayed, after: the donkey brayed}}
  - {name: The chandelier fell, forms: {when: when the chandelier fell, after: the chandelier fell}}
  - {name: The chariot crashed, forms: {when: when the chariot crashed, after: the chariot crashed}}
  - {name: The temple toppled, forms: {when: when the temple toppled, after: the temple toppled}}
  - {name: The speakers shrieked, forms: {when: when the speakers shrieked, after: the speakers shrieked}}
  - {name: The fire bell rang, forms: {when: when the fire bell rang, after: the fire bell rang}}
  - {name: The manhole blew, forms: {when: when the manhole blew, after: the manhole blew}}
  - {name: The balcony booed, forms: {when: when the balcony booed, after: the balcony booed}}
  - {name: The tenor sneezed, forms: {when: when the tenor sneezed, after: the tenor sneezed}}
  - {name: The curtain ripped, forms: {when: when the curtain ripped, after: the curtain ripped}}
  - {name: The taxi radio cut in, forms: {when: when the taxi radio cut in, after: the taxi radio cut in}}
  - {name: The lion roared, forms: {when: when the lion roared, after: the lion roared}}
  - {name: The spotlight exploded, forms: {when: when the spotlight exploded, after: the spotlight exploded}}
  - {name: The turntable screeched, forms: {when: when the turntable screeched, after: the turntable screeched}}
  - {name: Cupid’s wire snapped, forms: {when: when Cupid’s wire snapped, after: Cupid’s wire snapped}}

  belongings:
  - {name: Roman helmet, someone: someone in a Roman helmet, forms: {the: the Roman helmet}}
  - {name: Laurel wreath, someone: someone in a laurel wreath, forms: {the: the laurel wreath}}
  - {name: Silver cape, someone: someone in a silver cape, forms: {the: the silver cape}}
  - {name: Yankees cap, someone: someone in a Yankees cap, forms: {the: the Yankees cap}}
  - {name: Leg warmers, someone: someone in leg warmers, forms: {the: the pair of leg warmers}}
  - {name: Orange poncho, someone: someone in an orange poncho, forms: {the: the orange poncho}}
  - {name: Megaphone, someone: someone with a megaphone, forms: {the: the megaphone}}
  - {name: Plaid umbrella, someone: someone with a plaid umbrella, forms: {the: the plaid umbrella}}
  - {name: Platform boots, someone: someone in platform boots, forms: {the: the pair of platform boots}}
  - {name: Toy panda, someone: someone carrying a toy panda, forms: {the: the toy panda}}

  exhibits:
    seen:
    - {title: The call boy, text: "“{Who}, {room.in}, {event.when}. Saw it myself.”"}
    - {title: The electrician, text: "“{Event.when}? {Who} was {room.in}. Don’t blame me.”"}
    - {title: The deli’s delivery kid, text: "“I spotted {who} {room.in} {event.when}. No tip.”"}
    - {title: The wig mistress, text: "“{Who} was {room.in} {event.when}, hon.”"}
    - {title: The union steward, text: "“{Event.when}, {who} was {room.in}. Testifying is overtime.”"}
    - {title: A torn Polaroid, hidden: true, text: "What’s left shows {who} {room.in}. Marked: “Snapped {event.when}.”"}
    - {title: A prompt book page, hidden: true, text: "In the margin: “{Who} {room.in} {event.when}.”"}
    - {title: A coffee order, hidden: true, text: "“Black, for {who}, {room.in}. Delivered {event.when}.”"}
    - {title: An autograph book, hidden: true, text: "“Saw {who} {room.in} {event.when}. Famous?”"}
    - {title: A Super 8 reel, hidden: true, text: "A close-up of {who} {room.in}, shot {event.when}."}
    only:
    - {title: The fire marshal, text: "“Occupancy of {room.the} {event.when}: one. {Who}.”"}
    - {title: The head usher, text: "“{Event.when}, {who} was {room.in}. Nobody else. I count houses.”"}
    - {title: The carpenter, text: "“Just {who} {room.in} {event.when}. Nobody else.”"}
    - {title: A call sheet, hidden: true, text: "“{Room}, {event.when}: {who}. No one else.”"}
    - {title: A wide-angle Polaroid, hidden: true, text: "All of {room.the}, {event.when}. {Who} is there, alone."}
    - {title: A cue card, hidden: true, text: "On the back: “{Who}, all alone {room.in} {event.when}.”"}
    pair:
    - {title: The flyman, text: "“{Who} and {other}, both {room.in} {event.when}.”"}
    - {title: The candy seller, text: "“{Event.when}, {who} was {room.in}. So was {other}.”"}
    - {title: The sound man, text: "“Saw {who} with {other}, {room.in}, {event.when}.”"}
    - {title: A contact sheet, hidden: true, text: "One frame, ringed: {who} and {other}, {room.in}, {event.when}."}
    - {title: A tip for the Post, hidden: true, text: "“{Who} with {other}, {room.in}, {event.when}!”"}
    empty:
    - {title: The janitor, text: "“Nobody {room.in} {event.when}. Like our matinees.”"}
    - {title: The exterminator, text: "“Checked {room.the} {event.when}. No people. Don’t ask what else.”"}
    - {title: The assistant stage manager, text: "“{Room.the} was empty {event.when}. I looked twice.”"}
    - {title: A fire-watch log, hidden: true, text: "“{Room}, {event.when}: nobody in it.”"}
    - {title: A process server’s notes, hidden: true, text: "“Tried {room.the} {event.when}. Empty. They’re good.”"}
    - {title: A tannoy transcript, hidden: true, text: "“No, there was nobody {room.in} {event.when}. Is this thing on?”"}
    state:
    - {title: The prop master, text: "“{Room.the}, {event.when}? {State}. Bet on it.”"}
    - {title: The intern, text: "“I looked into {room.the} {event.when}. {State}. Am I fired?”"}
    - {title: The repo man, text: "“I was pricing {room.the} {event.when}. {State}.”"}
    - {title: The show report, hidden: true, text: "“Item 94. {Room}, {event.when}: {state}.”"}
    - {title: An insurance Polaroid, hidden: true, text: "One corner of {room.the}, {event.when}. {State}."}
    alive:
    - {title: The box office manager, text: "“{Victim.short} was alive {event.when}. Said it served us right.”"}
    - {title: The hat-check girl, text: "“{Event.when}, {victim.short} was alive. Nobody dead is that rude.”"}
    - {title: The switchboard, text: "“{Victim.short} was alive {event.when}, and calling collect.”"}
    dead:
    - {title: A resignation note, hidden: true, text: "An usher’s: “{Victim.short} was already dead {event.when}. I saw. I quit.”"}
    - {title: A cassette, hidden: true, text: "A stagehand, whispering: “{Victim.short} was already dead {event.when}. But the show must go on.”"}
    - {title: A stage manager’s memo, hidden: true, text: "“{Victim.short} already dead {event.when}. Tell nobody, or they’ll want refunds.”"}
    watch:
    - {title: A gold wristwatch, text: "{Victim.short}’s. It stopped when {victim.he} did, and says {time}."}
    - {title: A cracked Timex, text: "It took a licking as {victim.short} died, and quit ticking. It says {time}."}
    watchFast:
    - {title: A secretary’s memo, hidden: true, text: "“Set {victim.short}’s watch half an hour fast today, as usual. It’s the only way {victim.he} makes a curtain.”"}
    - {title: A crew betting slip, hidden: true, text: "“Five bucks if I put {victim.short}’s watch half an hour ahead before the show.” Marked PAID."}
    watchSlow:
    - {title: A jeweller’s ticket, hidden: true, text: "Today’s date: “{Victim.short}’s watch is half an hour slow. Would not pay to have it fixed.”"}
    - {title: An intern’s to-do list, hidden: true, text: "“Turn {victim.short}’s watch back half an hour, so the show seems shorter.” Done, before curtain."}
    watchRight:
    - {title: A pre-show checklist, hidden: true, text: "“Checked {victim.short}’s watch against the phone company. Exactly right. The only thing that is.”"}
    scene:
    - {title: A janitor’s complaint, hidden: true, text: "“Whoever killed {victim.short} {room.in} and dragged {victim.him} off: I just waxed that floor.”"}
    - {title: A strip of Polaroids, hidden: true, text: "A crewman traced the drag marks back. {Victim.short} was killed {room.in}, and moved afterwards."}
    taken:
    - {title: A theft report, hidden: true, text: "“{Weapon} walked {event.when}. Whoever has it was {room.in} right then.”"}
    - {title: A note to the union, hidden: true, text: "“I put {weapon} down for one second, {event.when}. Somebody {room.in} swiped it.”"}
    lent:
    - {title: A sign-out sheet, hidden: true, text: "“{Suspect} had {belonging.the} {event.when}. Only then. The owner had it otherwise.”"}
    - {title: A lost-and-found tag, hidden: true, text: "“{Event.when}, it was {suspect} who had {belonging.the}. A mix-up. Swapped right back.”"}

  causes:
  - id: blow
    findings:
    - {title: The medical examiner, text: "“One knock on the head, from something heavy. Only hit of the night.”"}
    - {title: The ambulance driver, text: "“Slugged with something heavy. Not another mark.”"}
    methods:
    - id: award
      label: Slugged with an award
      weapon: the award
      deed: "It was the theatre’s only award, for Best Revival. {Culprit.short} swung it once, and there was no revival."
      unused: [{title: A pawnshop stub, hidden: true, text: "The theatre’s one award has been in a window on Eighth Avenue since March."}]
    - id: sandbag
      label: Slugged with a sandbag
      weapon: the sandbag
      deed: "{Culprit.short} brought a sandbag, and did not call “Heads”. The union is more upset about that part."
      unused: [{title: A city requisition, hidden: true, text: "Every sandbag in the building went to a burst main on Monday. None came back."}]
    - id: extinguisher
      label: Slugged with a fire extinguisher
      weapon: the fire extinguisher
      deed: "{Culprit.short} took the extinguisher off its hook, and put {victim.short} out."
      unused: [{title: A safety citation, hidden: true, text: "Dated today: “No fire extinguisher on the premises. The one on the wall is a painting.”"}]
  - id: poison
    findings:
    - {title: The lab, text: "“Poison, by mouth, and quick. No wounds.”"}
    - {title: A doctor in the house, text: "“It’s poison, something {victim.he} swallowed. Do I have to go back to my seat?”"}
    methods:
    - id: cheesecake
      label: Poisoned with cheesecake
      weapon: the cheesecake
      deed: "{Culprit.short} brought one slice of cheesecake, and one fork. {Victim.short} did not offer to share."
      unused: [{title: A note from the deli, hidden: true, text: "“No cheesecake tonight, or ever, till you pay.” None got into the building."}]
    - id: champagne
      label: Poisoned with champagne
      weapon: the champagne
      deed: "“To a long run,” said {culprit.short}, and poured the champagne, and did not drink."
      unused: [{title: A cancelled order, hidden: true, text: "The cheque for the champagne bounced. There is not a drop in the theatre."}]
    - id: lozenge
      label: Poisoned with a throat lozenge
      weapon: the throat lozenge
      deed: "{Victim.short} was hoarse from insulting people. {Culprit.short} had just the lozenge for it."
      unused: [{title: An empty tin, hidden: true, text: "A wrangler’s note inside: “Donkey ate every lozenge in the house on Tuesday. Is fine. Sounds great.”"}]
  - id: shock
    findings:
    - {title: The coroner’s man, text: "“Electric shock, and nothing else. Somebody rigged something.”"}
    - {title: The police surgeon, text: "“Electrocuted. First spark this place has had in years.”"}
    methods:
    - id: microphone
      label: Electrocuted by a microphone
      weapon: the microphone
      deed: "{Culprit.short} rewired a microphone, and asked {victim.short} to say a few words. It came to one."
      unused: [{title: A sound department log, hidden: true, text: "“Every microphone runs on one tiny battery. Couldn’t shock a flea. All checked after the show.”"}]
    - id: guitar
      label: Electrocuted by a guitar
      weapon: the guitar
      deed: "“Hold this a second,” said {culprit.short}, handed over the electric guitar, and plugged it in."
      unused: [{title: A repossession slip, hidden: true, text: "The show’s only electric guitar was taken back on Friday. The part is now hummed."}]
    - id: dryer
      label: Electrocuted by a hair dryer
      weapon: the hair dryer
      deed: "{Culprit.short} spilled a glass of water on {victim.short}, apologised, and offered a hair dryer with bare wires."
      unused: [{title: A wig department memo, hidden: true, text: "“All hair dryers were sold last week to make payroll. Blow.”"}]
  - id: smother
    findings:
    - {title: The precinct doctor, text: "“Smothered, with something soft. Not a scratch otherwise.”"}
    - {title: The paramedic, text: "“Somebody held something soft over {victim.his} face. That’s the whole story.”"}
    methods:
    - id: cushion
      label: Smothered with a seat cushion
      weapon: the seat cushion
      deed: "{Culprit.short} used a seat cushion from row F. Nobody had been sitting on it."
      unused: [{title: An upholsterer’s bill, hidden: true, text: "“To riveting down every seat cushion, so that audiences can’t throw them.” Done last month."}]
    - id: toga
      label: Smothered with a spare toga
      weapon: the spare toga
      deed: "{Culprit.short} came up behind {victim.short} with a spare toga. For once, nobody tripped on it."
      unused: [{title: A costume count, hidden: true, text: "“Spare togas: none. Every one we own is sewn on to its wearer for the night.”"}]

  motives:
    ambition:
    - {title: A first-night telegram, hidden: true, text: "To {victim.short}, unsigned: “YOU ARE BETWEEN ME AND THE BIG TIME STOP NOT AFTER TONIGHT STOP”"}
    - {title: A message pad, hidden: true, text: "“Caller says no hard feelings, but {victim.short} is in the way of a career, and has to go.”"}
    - {title: A marked horoscope, hidden: true, text: "“Remove one obstacle, and success is yours.” Beside “obstacle”, someone has printed {victim.short}’s name."}
    pride:
    - {title: A note in greasepaint, hidden: true, text: "To {victim.short}: “YOU MADE THEM ALL LAUGH AT ME. WHO’S LAUGHING TONIGHT?”"}
    - {title: An answering-machine tape, hidden: true, text: "A whisper, for {victim.short}: “Nobody humiliates me in public and lives.”"}
    - {title: A slashed photograph, hidden: true, text: "Of {victim.short}. Across it: “You made me feel two inches tall, with everybody watching.”"}
    loyalty:
    - {title: A florist’s card, hidden: true, text: "From a wreath for {victim.short}, ordered yesterday: “Not for my sake. For someone you hurt.”"}
    - {title: A defaced programme, hidden: true, text: "Over {victim.short}’s name: “I could forgive what you did to me. Never what you did to one of mine.”"}
    - {title: An unmailed postcard, hidden: true, text: "Unsigned: “You couldn’t fight back, so I will. Tonight {victim.short} pays for what {victim.he} did to you.”"}

  endings:
    empty:
      hint: Somebody’s second story is playing to an empty house. Find out if anybody was really in that room.
      reveals:
      - "The first story flopped, so {culprit} tried a rewrite: {room.the}, {time.at}. But that room was as empty as the cash box. {Culprit.short} was {scene.in}, closing {victim.short} for good."
      - "{Victim.short} died {scene.in} {time.at}. Everybody had a witness, even {rival}, except one. {Culprit} claimed {room.the}, and picked a room with nobody in it."
    cover:
      hint: Two of them are doing a double act. Ask if one of them was spotted working solo.
      reveals:
      - "{Culprit} and {rival} had a nice double act: together {time.at}, they said. But {rival.short} was {room.in}, playing it solo. The other half of the act was {scene.in}, with {victim.short}."
      - "{Rival} fed {culprit} an alibi, the way you feed a pal a line. But {time.at} the head count {room.in} was one, and the one was {rival.short}. That leaves {culprit.short}, {scene.in}."
    clock:
      hint: Nothing else in this building runs on time. Why would the watch?
      reveals:
      - "The watch said {watch}, and had {rival} all set for the part. But it was half an hour off. {Victim.short} died {time.at}, when everybody had an audience except {culprit}."
      - "Timing is everything. The watch stopped at {watch}, but the real cue came {time.at}, and {culprit} was not {room.in} then. {Culprit.he} was {scene.in}, bringing down the curtain."
    moved:
      hint: This is a theatre, chief. Things get moved between scenes. Who says the body didn’t?
      reveals:
      - "{Culprit} was happy to admit being {scene.in} {time.at}, with the body over {found.in}. But there had been a scene change. {Victim.short} died {scene.in}, and was shifted like a flat."
      - "It looked bad for {rival}, but it was staged. {Victim.short} was killed {scene.in} {time.at}, and dragged to {found.the}. And who was {scene.in} just then? {Culprit}."
    coat:
      hint: The crew goes by the costume, not the face. And costumes get passed around.
      reveals:
      - "The crew saw {belonging.the} {room.in} {time.at}, and {culprit} took the bow. But at that performance the part was played by {rival}. {Culprit.short} was {scene.in}."
      - "{Culprit} had a stand-in, and the stand-in never knew. It was {rival} who had {belonging.the} {time.at}, {room.in}. That left {culprit.short} free to be {scene.in}, with {victim.short}."

  won: By morning the line for tickets goes twice round the block. Augie holds the stage door for you. “Forty years,” he says, “and that’s the first ending I liked.”
  lost: The D.A. gives your case one performance. Somebody walks out of the stage door, whistling. Augie turns off the lights. “Don’t read the reviews, chief.”
