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
    - "Everybody said that Pompeii! would be the death of {victim}. He is {room.in}, and for once the word of mouth was right."
  - id: sharpe
    name: Judith Sharpe
    role: critic
    portrait: art/opening-night/sharpe.svg
    forms: {short: Sharpe, he: she, him: her, his: her}
    openings:
    - "New York, 1977. {Victim} has killed forty shows. Tonight, {room.in}, one of them got in first."
    - "The critic’s seat was empty all through Pompeii!, and everyone envied her. Then they found {victim} dead {room.in}."
    - "{Victim} came backstage to sharpen her review of Pompeii! She lies {room.in}, the late critic of the late edition."
    - "{Victim} never in her life stayed to the end of a musical. Pompeii! is no exception. Her body is {room.in}."
  - id: maddox
    name: Conrad Maddox
    role: director
    portrait: art/opening-night/maddox.svg
    forms: {short: Maddox, he: he, him: him, his: his}
    openings:
    - "New York, 1977. Two thousand Romans die in Pompeii!, and only the director is convincing. {Victim} lies {room.in}."
    - "For nine weeks {victim} screamed at his cast for stillness. He is now demonstrating it {room.in}."
    - "The curtain fell on Pompeii!, and nobody got yelled at. So they went looking, and found {victim} dead {room.in}."
    - "{Victim} always said that actors would be the end of him. He lies dead {room.in}, with no further notes."

  cast:
  - id: vivian
    name: Vivian Lorne
    role: former star
    portrait: art/opening-night/vivian.svg
    forms: {short: Vivian, he: she, him: her, his: her}
    says:
      at: ["{Time.at} I was starring {room.in}.", "I graced {room.the} {time.at}. There’ll be a plaque.", "{Time.at} I was appearing {room.in}, darling."]
      alone: ["{Time.at} I was {room.in}, alone. Like Garbo.", "I played {room.the} {time.at}. Nobody else. No co-stars.", "Alone {room.in} {time.at}. A one-woman show, darling."]
      with: ["{Time.at} I was with {other}. I had top billing.", "I was with {other} {time.at}, being recognised.", "{Other} was with me {time.at}. In a supporting role."]
      noticed: ["I graced {room.the} {time.at}. {State}. Upstaging me.", "{Time.at} I starred {room.in}, where {state}.", "I adorned {room.the} {time.at}. {State}, darling."]
      heard: ["{Time.at} I heard {other} {room.in}. I project better.", "I heard {other} {room.in} {time.at}. An amateur.", "I heard {other} {room.in} {time.at}. Those vowels!"]
      never: ["I never entered {room.the} tonight. Too small a house.", "Not once tonight was I {room.in}. I’m a legend.", "I wasn’t {room.in} all night. One would have heard applause."]
      apart: ["I shared no room with {other} tonight. It’s in my contract.", "Never in a room with {other} tonight. I don’t do ensemble.", "{Other} and I were never in one room tonight. Or one league."]
      crack:
      - Vivian finds her light, lifts her chin, and lets one tear go. You wait. She takes it back.
      - “I did this scene in 1948, and the detective apologised.” Nobody does. “Well, it was a better script.”
      - “Line,” says Vivian, snapping her fingers. “Line!” For the first time in forty years, none comes.
      - Vivian faints, beautifully. Nobody catches her. “There used to be a man for that,” she says, from the floor.
      - “Do you know who I am?” says Vivian. There is a pause. “I’ll give you the initials.”
      - “I have never been so insulted,” says Vivian, “and I have played Philadelphia.” She sits. “Go on, then.”
      recall:
      - "My maid has a hiding place. Thirty years, and all she’ll tell me is this: {sense}."
      - "Now, an encore. My first husband, who is ninety, knows where something’s hidden. He could only gasp out this: {sense}."
      - "A stagehand found something hidden, and told me. It wasn’t about me, so I only caught this: {sense}."
      - "Since the body turned up I’ve been hunting for clues, without my glasses. I found one, darling. I recall {sense}."
    secrets:
    - I was writing my fan mail. Somebody has to. I do a very sweet sailor.
    - I was learning a commercial. I play a stain. It’s a speaking stain.
    - I was filling in my pension form. With the real year. My hand shook.
    - I was tightening the tapes behind my ears. If one goes, darling, stand well back.
    - I was filling my purse with dinner rolls. I haven’t bought groceries since 1971.
    - I was updating my obituary. The Times has it down to one paragraph, and half is my husbands.
    - I had my earpiece in. It’s a tape of applause. Boston, 1952. I take it for my nerves.
    grudges:
      ambition: "{Victim.short} was all that stood between her and a comeback"
      pride: "{Victim.short} had asked her, at a packed party, who she used to be"
      loyalty: "{Victim.short} had thrown her faithful maid out on the street"
    confessions:
    - “Front page?” says Vivian. “Above the fold?” She holds out her wrists, and turns her good side to the door.
    - “Twelve years they said I couldn’t get arrested in this town,” says Vivian. “Watch me.”
    - “Twelve people, who have to sit there and watch me?” says Vivian. “For weeks?” She sends for her furs.
    - “Of course it was me. Did you think I’d be a witness?” Vivian shudders. “That’s a bit part.”
    - Vivian is led out. She comes back, and bows. She is led out again. In all she takes four calls.
  - id: buzz
    name: Buzz Hanlon
    role: press agent
    portrait: art/opening-night/buzz.svg
    forms: {short: Buzz, he: he, him: him, his: his}
    says:
      at: ["Flash! Yours truly, {room.in}, {time.at}!", "I was {room.in} {time.at}. Quote me!", "Now it can be told! I was {room.in} {time.at}!"]
      alone: ["Exclusive! Me, {room.in}, {time.at}, and nobody else!", "Alone {room.in} {time.at}! A one-man sensation!", "Just me {room.in} {time.at}! My usual turnout!"]
      with: ["Together {time.at}: me and {other}! Print it!", "Item! I was with {other} {time.at}!", "Dream team! {Other} and me, together {time.at}!"]
      noticed: ["Flash! I’m {room.in} {time.at}! {State}!", "I was {room.in} {time.at}. Scoop: {state}!", "Live, {room.in}, {time.at}: me! {State}!"]
      heard: ["Heard {time.at}: {other}, {room.in}! What a scoop!", "Item! I heard {other} {room.in} {time.at}!", "Earwitness report! I heard {other} {room.in} {time.at}!"]
      never: ["Official denial! Never {room.in}, all night!", "Me, {room.in}? Not once tonight! Kill that story!", "Never {room.in} tonight! I demand a retraction!"]
      apart: ["Me, in a room with {other}? Never tonight! Pure rumour!", "Official! I shared no room with {other} all night!", "Feud! {Other} and I shared no room all night!"]
      crack:
      - “Ingenious! Devastating! A triumph!” Buzz loosens his tie. “That’s you I’m reviewing. I’m cooked.”
      - Buzz hunts through the evidence for three good words to put on a poster. The best he can do is “the”.
      - The grin goes out a bulb at a time, like the sign out front. “Can we go off the record?”
      - “Buzz Hanlon is resting comfortably,” says Buzz, sliding down the wall, “and thanks his many friends.”
      - “I was misquoted!” You point out that he was the one talking. “And I never check my sources!”
      - “It’s not a lie, it’s a preview.” Buzz mops his neck. “We’re making some changes.”
      recall:
      - "Here’s a freebie. Anonymous call, says there’s a story stashed backstage. One clue: {sense}."
      - "Blind item! What hot little exhibit is hiding out, and where? My source gives one hint: {sense}."
      - "Hold the front page! An usher found a stash, and I cut her story down to the blurb: {sense}!"
      - "Coming soon! Hidden evidence! The janitor gave me the teaser, and it’s got everything! It’s got {sense}!"
    secrets:
    - I was writing tomorrow’s raves. I found seven guys with the same names as the critics.
    - I was counting out dollar bills. The line around the block? They’re on an hourly rate.
    - I was writing down what I really think of the show. Just to see how the truth felt. It itched.
    - I was writing to the Archbishop, begging him to denounce us. He’s seen it. He says it’s punishment enough.
    - I was trimming a review. It said ‘a great big waste of a night out’. It now says ‘a great night out’.
    - I was signing the cast’s photographs. All of them. For the donkey I use my left hand.
    - I was doing my breathing. I’m shy! I’m painfully shy! Don’t spread it around!
    grudges:
      ambition: "{Victim.short} was about to block his dream job in Hollywood"
      pride: "{Victim.short} had made him eat a press release, in a full restaurant"
      loyalty: "{Victim.short} had hounded his old partner out of the business"
    confessions:
    - “You know what this does for ticket sales?” says Buzz, in the cuffs. “It’s Hanlon. One L.”
    - Buzz opens his mouth, and they all get their pencils out. “No comment,” he says. He has never tried it before.
    - “Fiend Held,” says Buzz, framing it with his hands. “No. Dapper Fiend Held.” They hold him.
    - “Thirty years I couldn’t get a client on page one,” says Buzz. “And it was this easy.”
    - “I did it,” says Buzz. Nobody moves. It is the first true thing he ever announced, and he has to show them proof.
  - id: penny
    name: Penny Olsen
    role: understudy
    portrait: art/opening-night/penny.svg
    forms: {short: Penny, he: she, him: her, his: her}
    says:
      at: ["Gosh, {time.at}? I was {room.in}!", "I was {room.in} {time.at}. On Broadway! Me!", "Jeepers, I was {room.in} {time.at}. Wait till Mom hears!"]
      alone: ["{Time.at} I was {room.in}, all by myself. Golly.", "Just me {room.in} {time.at}. Gee, my first solo!", "Alone {room.in} {time.at}. In New York! Unchaperoned!"]
      with: ["I was with {other} {time.at}. Pinch me!", "Gosh, {time.at} I was with the actual {other}!", "Gee, I was with {other} {time.at}. I curtsied!"]
      noticed: ["I was {room.in} {time.at}. {State}! Neat!", "Gee, {time.at} I was {room.in}, and {state}.", "Golly, I was {room.in} {time.at}. {State}. Showbiz!"]
      heard: ["I heard {other} {room.in} {time.at}. Gosh, what diction!", "Golly, I heard {other} {room.in} {time.at}!", "{Time.at} I heard {other} {room.in}. Live! For free!"]
      never: ["Gosh, I wasn’t {room.in} all night. Is it nice?", "I never got into {room.the} tonight. Darn it!", "Not once tonight was I {room.in}. Scout’s honour!"]
      apart: ["Gee, I wasn’t in a room with {other} all night.", "I never shared a room with {other} tonight. Shoot!", "Never in a room with {other} tonight. Was it me?"]
      crack:
      - The dimples switch off. It turns out that they have a switch. “Okay,” says Penny, an octave lower.
      - “Oh, fudge. Oh, double fudge.” Penny puts two quarters in a jar that she carries for the purpose.
      - Penny bursts into tears, stops, and asks if you would like to see it angrier.
      - “But I’m from Minnesota,” says Penny. It has always worked before. She tries it again, slower.
      - Penny’s lip wobbles. Then the other lip. “That’s all I have prepared,” she says.
      - “Gosh, you’re smart,” says Penny, smiling, and writes your name in a little book. Several are crossed out.
      recall:
      - "Want a secret? The chorus has a hiding place. I’m new, so I only get a hint: {sense}."
      - "Can I help? A stagehand hid something, and he talks in his sleep. Golly, all I got was {sense}."
      - "I went clue-hunting after they found the body! With my eyes shut, so I wouldn’t get scared. I remember {sense}."
      - "People say anything in front of an understudy. Like that something’s hidden, and you’d know the spot by {sense}."
    secrets:
    - I was writing to Mom. She thinks I’m at dental school. I’m top of my class.
    - I was sticking pins in a doll of our leading lady. Only the ankle. I’m not a monster.
    - I was working on my acceptance speech. It’s eleven pages. I act surprised on page two.
    - I was practising ‘gosh’. I’m from the Bronx. I got Minnesota out of a library book.
    - I was writing a get-well card to our leading lady. She’s fine. I just like to be ready.
    - I was hiding my real birth certificate. I’m thirty-eight. I’ve been a fresh face since 1961.
    - I was praying that nobody gets sick. I never learned the part. I don’t even know who wins.
    grudges:
      ambition: "{Victim.short} stood between her and the starring role"
      pride: "{Victim.short} had mimicked her audition to a roomful of stars"
      loyalty: "{Victim.short} had bullied her roommate on to the bus back to Duluth"
    confessions:
    - “Nobody ever looks at the understudy,” says Penny. Everybody is looking now. She can’t help it. She curtsies.
    - “I knew everybody’s moves by heart,” says Penny. “That’s the job. Gosh, but I was good.”
    - “Does this mean I go on?” says Penny. On trial, they tell her. “But in the lead?”
    - “Oh, heck,” says Penny. “I killed somebody.” She thinks it over, and puts a quarter in the jar for the “heck”.
    - They take her picture, front and side. “Could I get fifty of those?” says Penny. “Glossy?”
  - id: lester
    name: Lester Royale
    role: choreographer
    portrait: art/opening-night/lester.svg
    forms: {short: Lester, he: he, him: him, his: his}
    says:
      at: ["{Time.at}, I’m {room.in}, and pose!", "My mark {time.at}: {room.the}. Hit it, too.", "Five, six, seven, eight: me, {room.in}, {time.at}."]
      alone: ["{Time.at}, {room.the}, just me. Solo, and spin!", "I’m {room.in} {time.at}. No partner, no chorus, nobody.", "Alone {room.in} {time.at}. At last, everybody in step."]
      with: ["{Time.at}, I’m with {other}. Two left feet.", "With {other} {time.at}. Tragic posture. Shoulders, people!", "I’m with {other} {time.at}. Like partnering a sofa."]
      noticed: ["{Time.at}, I’m {room.in}. {State}. And kick!", "I’m {room.in} {time.at}, {state}, and jazz hands!", "Me, {room.in}, {time.at}. {State}. And turn!"]
      heard: ["Heard {other} {room.in} {time.at}. Off the beat.", "{Time.at} I hear {other} {room.in}. No rhythm.", "I hear {other} {room.in} {time.at}. Rushing the tempo."]
      never: ["Not one step {room.in} all night. Not a toe.", "Never {room.in} tonight. It’s not in the routine.", "All night, never {room.in}. These feet have standards."]
      apart: ["Shared no room with {other} all night. That’s called footwork.", "Never in one room with {other} tonight. Sidestep, glide!", "Never in a room with {other} tonight. Spacing, people!"]
      crack:
      - Lester takes one step back, one to the side, and finds the wall. It is still the best dancing in the show.
      - His foot has been tapping since 1959. It stops. “All right,” he says. “From the top.”
      - “No, no, no. You point on the accusation, and then you turn.” You do it again. “Yes. Now I’m caught.”
      - Lester goes into a spin, to buy time. He gets eleven turns. When he stops, you are still there.
      - His shoulders drop, his stomach comes out, and he is two inches shorter. “Take five,” he tells them.
      - “I have never put a foot wrong,” says Lester. He looks down. “It was the left one.”
      recall:
      - "My dancers pass notes, and they have a drop. All I’ve drilled out of them is {sense}."
      - "Since they found the body I’ve been spinning, for nerves. I spun into a stash. The muscles remember {sense}."
      - "A chorus boy tripped on something hidden. He’d trip on a shadow. All he noticed was {sense}."
      - "New step, people! My dance captain knows of a stash. You reach, two, three, and you get {sense}."
    secrets:
    - I was strapping up my knees. Both. I haven’t touched my toes since Nixon.
    - I was working out a disco step. I have called it the death of dance. It’s so much fun.
    - I was copying the finale from a football playbook. Thirty years, and it’s all been the Green Bay Packers.
    - I was eating a cannoli. I have had forty dancers on celery since June.
    - I was inking the L and the R back on my hands. Why do you think I always say ‘the other way’?
    - I was counting on my fingers. I can do five, six, seven, eight. I never learned the start.
    - I was letting out my corset. This isn’t posture. This is engineering.
    grudges:
      ambition: "{Victim.short} was the one vote against his getting his own company"
      pride: "{Victim.short} had called him a dancing bear, on national television"
      loyalty: "{Victim.short} had goaded his best dancer into the leap that ended her career"
    confessions:
    - Lester looks over the two patrolmen. “Tall one on the left. We go on the downbeat.” It is a wonderful exit.
    - “It’s all timing,” says Lester. “And mine was perfect. Yours was just a hair better.”
    - “Up against the wall, feet apart,” says the patrolman. “That,” says Lester, “is called second position.”
    - “A line-up?” Lester brightens. “How many? Can they kick?”
    - “One person, one time, hit the floor exactly when I wanted,” says Lester. “And I couldn’t tell a soul.”
  - id: faye
    name: Faye Okada
    role: playwright
    portrait: art/opening-night/faye.svg
    forms: {short: Faye, he: she, him: her, his: her}
    says:
      at: ["Scene: {room.the}, {time.at}. I’m in it.", "Lights up on me, {room.in}, {time.at}.", "{Time.at} I’m {room.in}. It’s exposition. Sorry."]
      alone: ["Scene: {room.the}, {time.at}. Me, alone. Long pause.", "{Time.at}, {room.the}. Cast of one: just me.", "I’m alone {room.in} {time.at}. Very Beckett."]
      with: ["Scene: {time.at}, I’m with {other}. Weak dialogue.", "I’m with {other} {time.at}. Pause. It needs cutting.", "{Time.at}, I’m with {other}. Thinly drawn character."]
      noticed: ["Scene: me, {room.in}, {time.at}. {State}.", "I’m {room.in} {time.at}. Set note: {state}.", "{Time.at} I’m {room.in}. {State}. Symbolism, probably."]
      heard: ["Sound cue, {time.at}: I hear {other} {room.in}.", "{Time.at} I hear {other} {room.in}. Clichés, mostly.", "I hear {other} {room.in} {time.at}. Needs a rewrite."]
      never: ["I’m never {room.in} tonight. That scene was cut.", "All night, I never enter {room.the}. No plot there.", "Never {room.in} tonight. We couldn’t afford the set."]
      apart: ["{Other} and I share no room tonight. No scenes.", "Never in a room with {other} tonight. Separate subplots.", "I share no room with {other} all night. You’re welcome."]
      crack:
      - “She is cornered,” says Faye. “She considers the window. She remembers that it’s painted on.”
      - Faye takes the pencil out of her hair and strikes out her own statement. “First drafts,” she says.
      - “You planted that early and paid it off late.” Faye shuts her eyes. “Why can’t I do that?”
      - “Pause,” says Faye. “Longer pause. She hopes that somebody will come in with a tennis racket.” Nobody does.
      - “It worked in New Haven,” says Faye. She turns over her statement, in case there is a better one on the back.
      - “A hole in the plot.” Faye peers into it, with the calm of a woman who has lived in several.
      recall:
      - "Flashback. A stagehand, whispering: something’s been planted. Where? The only stage direction is {sense}."
      - "Plot twist. I write down what I overhear. Tonight’s page says: evidence hidden, look for {sense}."
      - "Enter a messenger. Cheap, I know. He says that something’s hidden, and exits on this: {sense}."
      - "An usher told me where something’s hidden. It ran long. I’ve cut it down to {sense}."
    secrets:
    - I was writing the ending. Yes, of this show. They’ve been getting it a page at a time.
    - I was inking my name out of the programmes. I’ve done six hundred.
    - I was writing a sitcom. There’s a talking horse who’s a judge. It’s the best thing I’ve ever done.
    - I was writing a note to the audience. It says ‘I’m sorry’. I’ve had nine drafts.
    - I was shaking my Magic 8-Ball. It wrote most of act two. That’s why Pliny says ‘Ask again later’.
    - I was filling out an application to law school. My mother sends one every week. This time I used ink.
    - I was feeling happy. No reason. It lasted a minute. If that gets out, I’m finished as a serious writer.
    grudges:
      ambition: "{Victim.short} held the rights that kept her masterpiece off the stage"
      pride: "{Victim.short} had read her tragedy aloud at a banquet, for laughs"
      loyalty: "{Victim.short} had destroyed the teacher who taught her to write"
    confessions:
    - “She confesses,” says Faye. “She is led off. Slow fade.” At the door she turns. “Finally, a second act that works.”
    - “They kept telling me to cut a character,” says Faye. She caps her pen. “Curtain.”
    - “Me?” says Faye. “It’s a little obvious.” She goes back over it. “No. No, it’s earned.”
    - Faye signs her confession, and asks who gets to change it. Nobody, they say. Not a word. She weeps for joy.
    - “Twenty years, a small room and no telephone,” says Faye. “I applied to three foundations for that.”
  - id: earl
    name: Earl Tuttle
    role: mattress king and backer
    portrait: art/opening-night/earl.svg
    forms: {short: Earl, he: he, him: him, his: his}
    says:
      at: ["Folks, I was {room.in} {time.at}. Guaranteed!", "{Time.at}? Conveniently located {room.in}, folks!", "Folks, {time.at} I was {room.in}. Easy parking!"]
      alone: ["Folks, I was alone {room.in} {time.at}. Single size!", "{Time.at}, {room.the}, just me. No other customers!", "Alone {room.in} {time.at}! Only one in stock!"]
      with: ["I was with {other} {time.at}, or your money back!", "Folks, {time.at} I was with {other}. No obligation!", "Me and {other}, together {time.at}! What a bargain!"]
      noticed: ["I was {room.in} {time.at}. But wait! {State}!", "Folks, I was {room.in} {time.at}. Plus, {state}!", "I’m {room.in} {time.at}! Free bonus: {state}!"]
      heard: ["Heard {other} {room.in} {time.at}, folks. No extra charge!", "I heard {other} {room.in} {time.at}. Satisfaction guaranteed!", "{Time.at} I heard {other} {room.in}! As advertised!"]
      never: ["Never {room.in} tonight, folks. Lifetime warranty!", "I wasn’t {room.in} all night. Sleep on that!", "Not {room.in} all night! Not available at that location!"]
      apart: ["Never in a room with {other} tonight. That’s Earl’s promise!", "Folks, I shared no room with {other} tonight. Firm!", "Shared no room with {other} tonight! Offers cannot be combined!"]
      crack:
      - Earl sags in the middle, as his mattresses are guaranteed not to. “Folks,” he says, “everything must go.”
      - “Tell you what I’m gonna do.” Earl thinks. It emerges that there is nothing he is gonna do.
      - He offers you ten per cent off, then twenty, then a free pillow. Then he takes off the crown.
      - “Some restrictions apply,” says Earl, very fast and low. “Statement may differ from actual events.”
      - Somewhere deep inside Earl, a spring goes. “Folks,” he says, “would you take store credit?”
      - “I will not be undersold!” cries Earl. It does not help, but it has got him through two divorces.
      recall:
      - "Free gift with every confession! A stagehand sold me a tip on a stash. Ten bucks for this: {sense}."
      - "But wait, there’s more! My driver heard where something’s hidden. Yours, absolutely free: {sense}!"
      - "I know what folks hide, I’m in mattresses. The janitor says there’s a stash, and it comes complete with {sense}."
      - "Act now! An usher found something hidden, and I traded her a box spring for one clue: {sense}."
    secrets:
    - I was nodding off, standing up. I haven’t slept in six years. It’s the mattress.
    - I had a toga on under my suit. I thought if somebody got sick, they might ask me.
    - I was looking up Pompeii. Nobody told me how it ends. I put in for a sequel.
    - I was adding up my share. I own sixty per cent of this show. So do four dentists.
    - I was crying over a letter from my wife. She’s bought a waterbed.
    - I was going through my tags. ‘Do not remove under penalty of law.’ Folks, I’ve removed thousands.
    - I was reading poetry. Quietly. That’s my real voice, folks. This one’s leased.
    grudges:
      ambition: "{Victim.short} was keeping him from becoming a real Broadway producer"
      pride: "{Victim.short} had introduced him to the Mayor as a talking wallet"
      loyalty: "{Victim.short} had made his stage-struck daughter cry for a year"
    confessions:
    - “One time only, folks,” says Earl, very quietly. “Never to be repeated.” He asks what the bunks are like upstate.
    - Earl hands you his crown. “Funny thing,” he says. “I think tonight I’m going to sleep.”
    - “Twenty-five years?” says Earl. “With nothing down?” He has to admit that it’s a heck of a plan.
    - “I must be crazy,” says Earl, as he has said on Channel 9 every night for years. His lawyer writes it down.
    - “I made my bed, folks,” says Earl. He squares his shoulders. “And I’ll say this. It’s firm.”
  - id: dane
    name: Dane Rourke
    role: fired method actor
    portrait: art/opening-night/dane.svg
    forms: {short: Dane, he: he, him: him, his: his}
    says:
      at: ["{Time.at} I was {room.in}, man. Feeling it.", "I was, like, inhabiting {room.the} {time.at}.", "{Time.at} my instrument was {room.in}. That’s me, man."]
      alone: ["{Time.at}, {room.the}. Just me, man. And my process.", "I was {room.in} {time.at}. Alone, man. Using it.", "Alone {room.in} {time.at}. Best cast I ever had, man."]
      with: ["{Time.at} I was with {other}, man. Reacting.", "I was with {other} {time.at}. Like, truthfully.", "With {other} {time.at}, man. Giving me nothing."]
      noticed: ["I was {room.in} {time.at}. {State}. Heavy, man.", "{Time.at} I’m {room.in}, and, like, {state}.", "I’m {room.in} {time.at}. {State}. I related, man."]
      heard: ["Heard {other} {room.in} {time.at}. Acting is listening, man.", "{Time.at} I, like, heard {other} {room.in}. Raw.", "I heard {other} {room.in} {time.at}. With my whole spine."]
      never: ["Never {room.in} tonight, man. What’s my motivation?", "I wasn’t {room.in} all night. Didn’t feel true, man.", "Not {room.in} all night, man. Not even emotionally."]
      apart: ["Never in a room with {other} tonight. Bad energy, man.", "Shared no room with {other} all night, man. It’s a choice.", "{Other} and I shared no room tonight. Different schools, man."]
      crack:
      - Dane mumbles something. You ask again. “I said it’s a fair point,” he says, with three years of Juilliard in it.
      - He tears his undershirt and howls at the ceiling. It is a new undershirt, and takes several tries.
      - “So this is getting caught.” Dane feels his own face, carefully. “Oh, man. I can use this.”
      - “That was my character talking.” You ask who his character is. “A guy who thought that would work.”
      - Dane takes a pause. It is the same pause that he was fired for. Somebody goes out for sandwiches.
      - “Stella!” howls Dane. There is no Stella. He just finds that it usually changes the subject.
      recall:
      - "After they found the body I did this exercise, eyes shut, and hit a stash. Sense memory: {sense}."
      - "Since the cops came I’ve been a mole, man. I dug up something hidden. The mole remembers {sense}."
      - "A stagehand found a stash, and I, like, became him. What we’re getting is {sense}."
      - "The janitor told me where something’s hidden. I don’t do words, man. The subtext was {sense}."
    secrets:
    - I was being lava. Six months I’ve been lava. They fired me, but you can’t fire lava.
    - I was putting on my scar. I’m not from the streets. My folks own some streets.
    - I was peeling an onion. I can’t cry, man. I had a really happy childhood.
    - I was learning my lines. Like, in order. If the Studio finds out, I’m through.
    - I was rubbing dirt on my undershirt. My mother keeps having it pressed.
    - I was humming Oklahoma! I love it, man. They’re all so glad about the corn.
    - I was rehearsing my day job. I’m a banana, for a supermarket. And man, I have never gone deeper.
    grudges:
      ambition: "{Victim.short} was about to cost him the movie role of a lifetime"
      pride: "{Victim.short} had yawned through his Hamlet, until the whole house joined in"
      loyalty: "{Victim.short} had got his kid brother blacklisted"
    confessions:
    - “I thought I’d feel it more,” says Dane. “Can I go again?” The patrolman explains that he cannot.
    - Dane says it all, simply and clearly, and you believe every word. It is the only good performance of his life.
    - “Life?” says Dane. He nods slowly. “That’s about how long I’d need to play a convict.”
    - Dane confesses for ten minutes, into his own armpit. The stenographer gets “man”. It is enough.
    - “You could have just pretended,” says the patrolman. Dane stares at him. “You can do that?”
  - id: rita
    name: Rita Delgado
    role: private eye
    portrait: art/opening-night/rita.svg
    forms: {short: Rita, he: she, him: her, his: her}
    says:
      at: ["I was {room.in} {time.at}, feeling like cold coffee.", "I was {room.in} {time.at}, pal. It’s a living.", "{Time.at} I was {room.in}, like gum on a shoe."]
      alone: ["{Time.at} I was {room.in}, alone as a last dime.", "{Room.the}, {time.at}. Me, my hunch, nobody else.", "Alone {room.in} {time.at}. Even my shadow had plans."]
      with: ["{Time.at} I was with {other}. I’ve had warmer subpoenas.", "I was with {other} {time.at}, pal. Strictly business.", "I was with {other} {time.at}. I’ve met chattier meat."]
      noticed: ["I cased {room.the} {time.at}. {State}. It figured.", "{Time.at} I was {room.in}, pal. {State}.", "I was {room.in} {time.at}. {State}. Some town."]
      heard: ["I heard {other} {room.in} {time.at}. Ears are my racket.", "{Time.at} I heard {other} {room.in}, plain as a siren.", "Heard {other} {room.in} {time.at}. Voice like a tow truck."]
      never: ["Never {room.in} tonight, pal. Dust it for prints.", "I wasn’t {room.in} all night. No percentage in it.", "Not {room.in} all night, pal. Nobody was paying."]
      apart: ["Never in a room with {other} tonight. I smell trouble early.", "I shared no room with {other} tonight, pal. Clean slate.", "Shared no room with {other} all night. My one lucky break."]
      crack:
      - “It hit me like a wet Tuesday,” says Rita. “I’d been made, and by amateurs.” She seems to be narrating.
      - Rita moves her toothpick from one side of her mouth to the other. For her, that is a nervous breakdown.
      - She tips her hat down, then up again. You are still there. “Nice work, gumshoe. You need a partner?”
      - “The story folded like a cheap suit,” says Rita. She looks down. “Like this one.”
      - Rita reaches into her trench coat, slowly, and everybody ducks. It is a sandwich. She needs a minute.
      - “I don’t crack, pal. I’m hard-boiled.” It is explained to her about eggs.
      recall:
      - "One pro to another. My snitch knows a drop in this joint. All he coughed up was {sense}."
      - "After the stiff turned up I found a stash, and my flashlight quit. What I got for my trouble was {sense}."
      - "I leaned on an usher about a hiding place. She sang, but it was a short number: {sense}."
      - "Word on the street is, something’s stashed. It’s a one-way street, so this is all I got: {sense}."
    secrets:
    - I was mouthing along. I know every song in this turkey. I’ve been to all the previews.
    - I was reading lesson four. It’s a correspondence course. I don’t get to murder until lesson nine.
    - I was writing out similes. You think they just come to me? I sweat over them like a, like a thing.
    - I was looking for my car keys. Three days now. I’d hire somebody, but word gets around.
    - I was filling my hip flask. It’s chocolate milk, pal. It’s always been chocolate milk.
    - I was knitting. It’s a little trench coat. The cat feels the cold.
    - I was checking the photo of the guy I’m tailing. Six weeks, pal. I had it upside down. Wrong guy.
    grudges:
      ambition: "{Victim.short} was holding up the licence for her own agency"
      pride: "{Victim.short} had made her the punch line of a famous after-dinner story"
      loyalty: "{Victim.short} had framed her father, an honest cop"
    confessions:
    - “I knew who did it all along,” says Rita. “First case I ever cracked.” She turns up her collar, and goes out into the rain.
    - Rita brings out her own handcuffs, and puts them on. “Forty a day,” she says, “and I never once got to use these.”
    - “There was a dame in it,” says Rita. “There always is. I just never figured on being her.”
    - Rita asks if there’s a reward, and whether it matters who brings her in. She is two months behind on the office.
    - “The city was cold that night, and the jig was up,” says Rita. “She went quietly.” She goes, still talking.
  - id: cleo
    name: Cleo Whitlock
    role: lyricist
    portrait: art/opening-night/cleo.svg
    forms: {short: Cleo, he: she, him: her, his: her}
    says:
      at: ["I was {room.in} {time.at}. That’s the spot, like it or not.", "{Time.at} I was {room.in}. It’s true, boo-hoo.", "{Time.at} I was {room.in}. That’s where, so there."]
      alone: ["{Time.at} I was {room.in}, alone as a stone.", "{Room.the}, {time.at}: only me. No company.", "Just me {room.in} {time.at}. On my own, all alone. Moan."]
      with: ["{Time.at} I was with {other}. Oh, brother.", "With {other} {time.at}. That’s a fact, not an act.", "I was with {other} {time.at}. Together. Discussing the weather."]
      noticed: ["I was {room.in} {time.at}. {State}. Take note, unquote.", "{Time.at} I’m {room.in}. {State}, I swear. So there.", "I was {room.in} {time.at}. {State}. No lie, says I."]
      heard: ["I heard {other} {room.in} {time.at}. Clear, my dear.", "{Time.at} I heard {other} {room.in}. My word, I heard.", "Heard {other} {room.in} {time.at}. What a voice. Not by choice."]
      never: ["Not {room.in} all night. That’s right. Sit tight.", "{Room.in} tonight? No, never. Whatsoever.", "Never {room.in} tonight. Not a bit. That’s it."]
      apart: ["I shared no room with {other} all night. Sheer delight.", "Never in a room with {other} tonight. Apart, cross my heart.", "Shared no room with {other}, all evening long. End of song."]
      crack:
      - “I’m caught, I’m fraught, I’m, I’m—” Cleo’s fingers snap at the air. “Orange,” she whispers. It is over.
      - Cleo hums four bars in a minor key, and looks for a bridge. There is no bridge.
      - “You’ve got me,” says Cleo. Everybody waits for the other half. “No. That’s all. That’s prose.”
      - “Alibi,” says Cleo. “Lullaby. Apple pie.” She sees where it is heading. “Lie. Oh, my.”
      - “I may have been wrong, but it scanned,” says Cleo. “It got a bit out of hand. Strike the band.”
      - Cleo tries the same story again, a half step higher. It works in the finale. It does not work here.
      recall:
      - "A tip from the pit, for a bit of your wit. There’s something concealed, and it’s thus revealed: {sense}."
      - "The drummer let slip where there’s something to find. He gave me one clue, and it stuck in my mind: {sense}."
      - "An usher, a gusher, has told of a stash. I’ll give you the gist, and I won’t ask for cash: {sense}."
      - "There’s evidence hid, says the coffee-cart kid. I haven’t had time to make this part rhyme: {sense}."
    secrets:
    - I had my nose in a rhyming dictionary. I’m a fraud, and I’m flawed. That’s from page ninety.
    - I was writing a jingle for cat food. It’s sleazy, it’s easy, the flavour is cheesy.
    - I had cotton in my ears. I rhymed Vesuvius with groovy-us, and I couldn’t hear it sung.
    - I was writing free verse. It gets worse. It’s a whole notebook, here in my purse.
    - I was mining my niece’s jump-rope songs. She wrote our big ballad. She’s six. She wants points.
    - I was seeking a rhyme for ‘month’. I began in ’53. It has cost me two husbands, and most of me.
    - I was writing a sympathy card, for pay. ‘So sorry he’s dead. Have a wonderful day.’
    grudges:
      ambition: "{Victim.short} would never let her own musical reach Broadway"
      pride: "{Victim.short} had framed her worst couplet, and hung it where all Broadway eats"
      loyalty: "{Victim.short} had driven her dear old composer to give up music"
    confessions:
    - “I did the crime, I’ll do the time,” says Cleo, and winces. “Thirty years, and I go out on that one.”
    - Cleo asks where they are taking her. “Sing Sing?” She shakes her head. “You can’t rhyme a word with itself.”
    - “It was I. Me, oh my. And goodbye.” Cleo counts it off on her fingers. “Eight weeks in Boston, and now I get a closer.”
    - “Jail, bail, fail, wail, no mail,” says Cleo. Her eyes shine. “Why, it writes itself.”
    - They read Cleo her rights. “‘Remain silent’ is nice,” she says. “Has anybody set it?”

  rooms:
  - id: dressing
    name: Dressing Room
    forms: {the: the dressing room, in: in the dressing room}
    box: {x: 2, y: 2, w: 24, h: 31}
    states: [the screen was folded, the screen was unfolded]
    places:
    - name: Mirror lights
      senses:
      - a row of hot little globes, all round a frame
      - a square of small glass pears, too hot to pick
      - a cold, flat face in a scorching halo
      - a squeak of glass, with a dozen tiny suns for a border
      - a fingertip meeting its twin, and a burn on either side
    - name: Bunch of roses
      senses:
      - a crackle of cellophane and a smell like Valentine’s Day
      - something velvety that smelled sweet and drew blood
      - a dozen soft heads on long, spiteful necks
      - an apology with wet feet and a little card
      - something that by any other name would smell as sweet
    - name: Wig stand
      senses:
      - a head of curls with nobody in it
      - a hairdo that takes its nights off alone
      - a perm with a wooden personality
      - a parting, and nobody to say goodbye to
      - a lacquered beehive without one bee
  - id: wardrobe
    name: Wardrobe
    forms: {the: the wardrobe room, in: in the wardrobe room}
    box: {x: 26, y: 2, w: 24, h: 31}
    states: [the dummy was dressed, the dummy was bare]
    places:
    - name: Sewing machine
      senses:
      - a pedal, a whirr, and something jabbing very fast
      - a Singer that only hums
      - one steel tooth, nibbling along a hem
      - a tiny jackhammer, saving nine in time
      - a one-eyed stabber, trailing a thread
    - name: Steam iron
      senses:
      - a hot, damp sigh, like shirts on a Sunday night
      - something heavy and pointed, and a smell of scorched cotton
      - a little hot boat, sailing up a sleeve
      - a hissing cure for wrinkles
      - a hot-tempered member of the press
    - name: Tap shoes
      senses:
      - a clickety-clack, like Fred Astaire in a hurry
      - a pair of tongues that let their toes do the talking
      - a whiff of feet, with a metallic accent
      - a drum solo that laces up
      - a couple of heels, both loudmouths
  - id: props
    name: Prop Room
    forms: {the: the prop room, in: in the prop room}
    box: {x: 50, y: 2, w: 24, h: 31}
    states: [the throne was upright, the throne was on its side]
    places:
    - name: Rubber chicken
      senses:
      - something limp and pimply, with a beak
      - a bendy dinner that nobody could carve
      - a pair of wings that bounce better than they fly
      - a plucked comedian with a stretchy neck
      - something floppy that never did cross the road
    - name: Coconut shells
      senses:
      - a clip-clop, and no horse
      - a pair of hairy cups, with a whiff of the tropics
      - a gallop that smelled of macaroons
      - a whole cavalry charge, fallen from a palm
      - a whiskery ball in two halves, long out of milk
    - name: Hamlet’s skull
      senses:
      - a pair of round holes above a row of teeth
      - a bony grin, alas, that somebody once knew well
      - a smile with no lips to hold it
      - a bald jester who has lost a great deal of weight
      - a jaw, a dome, and a vacancy where the thinking was
  - id: band
    name: Band Room
    forms: {the: the band room, in: in the band room}
    box: {x: 74, y: 2, w: 24, h: 31}
    states: [the tuba was in its case, the tuba was out of its case]
    places:
    - name: Double bass
      senses:
      - one deep, jazzy thrum
      - a wooden giant with a waist, who grumbles when plucked
      - a fiddle that ate all its vegetables
      - a long neck, big hips and one steel foot
      - a low voice that jazzmen take for a walk
    - name: Cymbals
      senses:
      - a brassy crash and a long shimmer
      - a pair of dinner plates that are meant to be smashed together
      - the “tsss” that comes after “ba-dum”
      - a round of applause, one clap long, in metal
      - a couple of flying saucers in a head-on collision
    - name: Accordion
      senses:
      - a wheeze with a bit of polka in it
      - a pleated lung with shoulder straps
      - a piano that breathes when you hug it
      - an asthmatic suitcase, covered in buttons
      - a long, folding sigh, like a café in Paris
  - id: green
    name: Green Room
    forms: {the: the green room, in: in the green room}
    box: {x: 2, y: 39, w: 29, h: 29}
    states: [the lava lamp was on, the lava lamp was off]
    places:
    - name: Pinball machine
      senses:
      - a spring plunger, and a steel marble rolling downhill
      - a pair of flippers, and no seal
      - a sloping table that sulks if you shove it
      - a quarter’s worth of bells, ending down the drain
      - something silver having a noisy panic under glass
    - name: Pizza box
      senses:
      - a patch of greasy cardboard and a breath of oregano
      - something cold, floppy and triangular
      - a square outside, a circle inside, and a smell of garlic
      - a flat Italian, delivered in thirty minutes
      - a paper lid, and a rattle of unwanted crusts
    - name: Television
      senses:
      - a pair of rabbit ears, and no rabbit
      - a clunk, and a burst of laughter from a can
      - a hiss of snow that never gets cold
      - a warm box that stops every ten minutes to sell soap
      - a prickle of static, then a man promising rain
  - id: shop
    name: Scene Shop
    forms: {the: the scene shop, in: in the scene shop}
    box: {x: 69, y: 39, w: 29, h: 29}
    states: [the backdrop was rolled up, the backdrop was unrolled]
    places:
    - name: Spray paint
      senses:
      - a pea rattling in a can, then a pssst
      - a sticky mist, and a smell like a freshly signed subway car
      - a rattlesnake that leaves your finger tacky
      - a wet coat, put on with one fingertip
      - a shake, a hiss, and a whiff of vandalism
    - name: Stepladder
      senses:
      - a wobble that got worse as the floor got further away
      - something tall and hinged, that it’s bad luck to walk under
      - a capital A, big enough to climb
      - a staircase that goes nowhere and folds flat
      - a creaky way to be six feet taller
    - name: Sawdust heap
      senses:
      - a soft, sneezy drift that smelled of pine
      - something dry and crumbly, like a hamster’s bedding
      - a handful of a carpenter’s crumbs
      - a little dune that used to be a tree
      - a soft hill of what the plank lost
  - id: office
    name: Office
    forms: {the: the office, in: in the office}
    box: {x: 2, y: 68, w: 29, h: 30}
    states: [the blind was up, the blind was down]
    places:
    - name: Telephone
      senses:
      - a curly tail, and a steady purr until you give it a number
      - a wheel of finger holes, ticking its way back
      - a ring that fits no finger
      - something in a cradle, wailing until it’s picked up
      - a tiny voice, asking you to please try again
    - name: Desk fan
      senses:
      - a breeze that came, and went, and came again
      - something in a cage, slowly shaking its head
      - a propeller that never gets off the ground
      - a private gale, with three speeds
      - a cool admirer, humming and turning away
    - name: Goldfish bowl
      senses:
      - a plop, and a tiny wet nibble
      - a wet kiss from somebody doing laps
      - a very small castle, badly flooded
      - a round, wet apartment with one silent tenant
      - a cold flick, a bubble, and a gravel floor
  - id: cellar
    name: Cellar
    forms: {the: the cellar, in: in the cellar}
    box: {x: 69, y: 68, w: 29, h: 30}
    states: [the furnace door was open, the furnace door was shut]
    places:
    - name: Mousetrap
      senses:
      - a snap, and a very sore finger
      - a little wooden slab, with a spring that bites
      - a free lunch with a terrible catch
      - a crumb of cheddar on a hair trigger
      - a very small restaurant with no repeat customers
    - name: Coal heap
      senses:
      - a slither of hard, sooty lumps
      - a gritty handful of what bad kids get for Christmas
      - a hill of diamonds, a million years too early
      - a landslide of snowmen’s eyes
      - a knobbly pile of a steam train’s dinner
    - name: Mop and pail
      senses:
      - a clank, a slop, and a reek of bleach
      - a soggy tangle on a long pole
      - a thin dance partner, soaking its head
      - a wooden-necked octopus in a cold, soapy bath
      - a slosh, and something being wrung that isn’t a bell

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
    - {title: The donkey’s agent, text: "“We saw {who} {room.in} {event.when}. No further questions.”"}
    - {title: A Roman extra, text: "“{Who} was {room.in} {event.when}. Is this a speaking part?”"}
    - {title: A cartoonist’s napkin, hidden: true, text: "A sketch of {who} {room.in}. “From life, {event.when}. Sorry about the nose.”"}
    - {title: A chorus girl’s diary, hidden: true, text: "“Saw {who} {room.in} {event.when}. Still not discovered.”"}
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
    - {title: A tip for the Post, hidden: true, text: "“{Who} AND {other}, {room.in}, {event.when}!”"}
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
    - {title: The box office manager, text: "“{Victim.short} was alive {event.when}, and gloating well after.”"}
    - {title: The hat-check girl, text: "“{Victim.short} was still alive well after {event.after}. Nobody dead is that rude.”"}
    - {title: The switchboard, text: "“{Victim.short} was alive {event.when}. Called collect a good while later.”"}
    dead:
    - {title: A resignation note, hidden: true, text: "An usher’s: “{Victim.short} died a good while before {event.after}. I saw the body. I quit.”"}
    - {title: A cassette, hidden: true, text: "A stagehand, whispering: “{Victim.short} was dead well before {event.after}. But the show must go on.”"}
    - {title: A stage manager’s memo, hidden: true, text: "“{Victim.short} died some time before {event.after}. Tell nobody, or they’ll want refunds.”"}
    watch:
    - {title: A gold wristwatch, text: "{Victim.short}’s. It stopped when {victim.he} did, and says {time}."}
    - {title: A cracked Timex, text: "It took a licking as {victim.short} died, and quit ticking. It says {time}."}
    - {title: A Mickey Mouse watch, text: "{Victim.short}’s. It stopped as {victim.he} died. Mickey is pointing to {time}, and smiling."}
    watchFast:
    - {title: A secretary’s memo, hidden: true, text: "“Set {victim.short}’s watch half an hour fast today, as usual. It’s the only way {victim.he} makes a curtain.”"}
    - {title: A crew betting slip, hidden: true, text: "“Five bucks if I put {victim.short}’s watch half an hour ahead before the show.” Marked PAID."}
    - {title: A chauffeur’s note, hidden: true, text: "“Put {victim.short}’s watch half an hour fast this morning. I like to get home.”"}
    watchSlow:
    - {title: A jeweller’s ticket, hidden: true, text: "Today’s date: “{Victim.short}’s watch is half an hour slow. Would not pay to have it fixed.”"}
    - {title: An intern’s to-do list, hidden: true, text: "“Turn {victim.short}’s watch back half an hour, so the show seems shorter.” Done, before curtain."}
    - {title: A hypnotist’s apology, hidden: true, text: "“Borrowed {victim.short}’s watch at lunch, and gave it back half an hour slow. You will forget this.”"}
    watchRight:
    - {title: A pre-show checklist, hidden: true, text: "“Checked {victim.short}’s watch against the phone company. Exactly right. The only thing that is.”"}
    - {title: A jeweller’s receipt, hidden: true, text: "Today’s date: “{Victim.short}’s watch keeps perfect time. Customer complained anyway.”"}
    - {title: The conductor’s notebook, hidden: true, text: "“Checked {victim.short}’s watch at the overture. Right to the second. Unlike my trombones.”"}
    scene:
    - {title: A janitor’s complaint, hidden: true, text: "“Whoever killed {victim.short} {room.in} and dragged {victim.him} off: I just waxed that floor.”"}
    - {title: A strip of Polaroids, hidden: true, text: "A crewman traced the drag marks back. {Victim.short} was killed {room.in}, and moved afterwards."}
    - {title: A union grievance, hidden: true, text: "“{Victim.short} was killed {room.in}, and then moved. Moving things is our job.”"}
    taken:
    - {title: A theft report, hidden: true, text: "“{Weapon} walked out of {room.the} {event.when}. Only somebody in there just then can have it.”"}
    - {title: A note to the union, hidden: true, text: "“I put {weapon} down {room.in} for one second, {event.when}. Only somebody in there then could have swiped it.”"}
    - {title: An insurance claim, hidden: true, text: "“Lost {event.when}: {weapon}. Only somebody {room.in} right then could have taken it. Value: a million dollars.”"}
    lent:
    - {title: A sign-out sheet, hidden: true, text: "“{Suspect} had {belonging.the} on loan {event.when}. Returned right after. A Broadway first.”"}
    - {title: A lost-and-found tag, hidden: true, text: "“{Event.when}, it was {suspect} who had {belonging.the}. Somebody else’s. Swapped right back.”"}
    - {title: A dresser’s apology, hidden: true, text: "“I gave {belonging.the} to the wrong person. {Suspect} had it {event.when}. Fixed it right after. Don’t fire me.”"}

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
      unused:
      - {title: A pawnshop stub, hidden: true, text: "The theatre’s one award has been in a window on Eighth Avenue since March."}
      - {title: An engraver’s letter, hidden: true, text: "“We still have your theatre’s only award. It stays here until we’re paid, or you win another.”"}
    - id: sandbag
      label: Slugged with a sandbag
      weapon: the sandbag
      deed: "{Culprit.short} brought a sandbag, and did not call “Heads”. The union is more upset about that part."
      unused:
      - {title: A city requisition, hidden: true, text: "Every sandbag in the building went to a burst main on Monday. None came back."}
      - {title: A flyman’s memo, hidden: true, text: "“No sandbags in the building since Sunday. We cut them all up for the beach scene, and then they cut the beach.”"}
    - id: extinguisher
      label: Slugged with a fire extinguisher
      weapon: the fire extinguisher
      deed: "{Culprit.short} hefted the extinguisher, and put {victim.short} out."
      unused:
      - {title: A safety citation, hidden: true, text: "Dated today: “No fire extinguisher on the premises. The one on the wall is a painting.”"}
      - {title: A rental agreement, hidden: true, text: "Every fire extinguisher in the house is on loan to a hit across the street. They need them. They’re hot."}
  - id: poison
    findings:
    - {title: The lab, text: "“Poison, by mouth, and quick. No wounds.”"}
    - {title: A doctor in the house, text: "“It’s poison, something {victim.he} swallowed. Do I have to go back to my seat?”"}
    methods:
    - id: cheesecake
      label: Poisoned with cheesecake
      weapon: the cheesecake
      deed: "{Culprit.short} brought one slice of cheesecake, and one fork. {Victim.short} did not offer to share."
      unused:
      - {title: A note from the deli, hidden: true, text: "“No cheesecake tonight, or ever, till you pay.” None got into the building."}
      - {title: A choreographer’s decree, hidden: true, text: "“No cheesecake in this building. All bags searched at the door.” The guard’s tally: nine seized, none got by."}
    - id: champagne
      label: Poisoned with champagne
      weapon: the champagne
      deed: "“To a long run,” said {culprit.short}, and poured the champagne, and did not drink."
      unused:
      - {title: A cancelled order, hidden: true, text: "The cheque for the champagne bounced. There is not a drop in the theatre."}
      - {title: A caterer’s invoice, hidden: true, text: "“Champagne for opening night: none. Tap water, forty glasses. You said they could act.”"}
    - id: lozenge
      label: Poisoned with a throat lozenge
      weapon: the throat lozenge
      deed: "{Victim.short} was hoarse from insulting people. {Culprit.short} had just the lozenge for it."
      unused:
      - {title: An empty tin, hidden: true, text: "A wrangler’s note inside: “Donkey ate every lozenge in the house on Tuesday. Is fine. Sounds great.”"}
      - {title: A druggist’s note, hidden: true, text: "“Not one throat lozenge for anybody at your theatre. I’ve heard the score. It’s kinder this way.”"}
  - id: shock
    findings:
    - {title: The coroner’s man, text: "“Electric shock, and nothing else. Somebody rigged something.”"}
    - {title: The police surgeon, text: "“Electrocuted. First spark this place has had in years.”"}
    methods:
    - id: microphone
      label: Electrocuted by a microphone
      weapon: the microphone
      deed: "{Culprit.short} rewired a microphone, and asked {victim.short} to say a few words. It came to one."
      unused:
      - {title: A sound department log, hidden: true, text: "“Every microphone runs on one tiny battery. Couldn’t shock a flea. All checked after the show.”"}
      - {title: A prop shop bill, hidden: true, text: "“Microphones, wooden, painted silver.” The theatre has no other kind. The cast has been told to shout."}
    - id: guitar
      label: Electrocuted by a guitar
      weapon: the guitar
      deed: "“Hold this a second,” said {culprit.short}, handed over the electric guitar, and plugged it in."
      unused:
      - {title: A repossession slip, hidden: true, text: "The show’s only electric guitar was taken back on Friday. The part is now hummed."}
      - {title: A musicians’ union ruling, hidden: true, text: "“No electric guitar may enter the building, and none has. It is 79 A.D. Use a lyre.”"}
    - id: dryer
      label: Electrocuted by a hair dryer
      weapon: the hair dryer
      deed: "{Culprit.short} spilled a glass of water on {victim.short}, apologised, and offered a hair dryer with bare wires."
      unused:
      - {title: A wig department memo, hidden: true, text: "“All hair dryers were sold last week to make payroll. Blow.”"}
      - {title: An electrician’s tag, hidden: true, text: "“Took every hair dryer in the place home on Monday. It was them or the volcano.”"}
  - id: smother
    findings:
    - {title: The precinct doctor, text: "“Smothered, with something soft. Not a scratch otherwise.”"}
    - {title: The paramedic, text: "“Somebody held something soft over {victim.his} face. That’s the whole story.”"}
    methods:
    - id: cushion
      label: Smothered with a seat cushion
      weapon: the seat cushion
      deed: "{Culprit.short} used a seat cushion from row F. Nobody had been sitting on it."
      unused:
      - {title: An upholsterer’s bill, hidden: true, text: "“To riveting down every seat cushion, so that audiences can’t throw them.” Done last month."}
      - {title: A letter of complaint, hidden: true, text: "“Not one seat cushion in your whole theatre. I was awake for the entire preview.”"}
    - id: toga
      label: Smothered with a spare toga
      weapon: the spare toga
      deed: "{Culprit.short} came up behind {victim.short} with a spare toga. For once, nobody tripped on it."
      unused:
      - {title: A costume count, hidden: true, text: "“Spare togas: none. Every one we own is sewn on to its wearer for the night.”"}
      - {title: A laundry ticket, hidden: true, text: "Every spare toga has been at the cleaner’s since Monday. Somebody left a red sock in."}

  motives:
    ambition:
    - {title: A first-night telegram, hidden: true, text: "To {victim.short}, unsigned: “YOU ARE BETWEEN ME AND THE BIG TIME STOP NOT AFTER TONIGHT STOP”"}
    - {title: A message pad, hidden: true, text: "“Caller says no hard feelings, but {victim.short} is in the way of a career, and has to go.”"}
    - {title: A marked horoscope, hidden: true, text: "“Remove one obstacle, and success is yours.” Beside “obstacle”, someone has printed {victim.short}’s name."}
    - {title: A five-year plan, hidden: true, text: "Unsigned: “1. Get {victim.short} out of my way. 2. Straight to the top. 3. Bigger apartment.”"}
    pride:
    - {title: A note in greasepaint, hidden: true, text: "To {victim.short}: “YOU MADE THEM ALL LAUGH AT ME. WHO’S LAUGHING TONIGHT?”"}
    - {title: An answering-machine tape, hidden: true, text: "A whisper, for {victim.short}: “Nobody humiliates me in public and lives.”"}
    - {title: A slashed photograph, hidden: true, text: "Of {victim.short}. Across it: “You made me feel two inches tall, with everybody watching.”"}
    - {title: A cocktail napkin, hidden: true, text: "To {victim.short}: “I still hear them snickering. You made a fool of me. Here’s my punch line.”"}
    loyalty:
    - {title: A florist’s card, hidden: true, text: "From a wreath for {victim.short}, ordered yesterday: “Not for my sake. For someone you hurt.”"}
    - {title: A defaced programme, hidden: true, text: "Over {victim.short}’s name: “I could forgive what you did to me. Never what you did to one of mine.”"}
    - {title: An unmailed postcard, hidden: true, text: "Unsigned: “You couldn’t fight back, so I will. Tonight {victim.short} pays for what {victim.he} did to you.”"}
    - {title: A fortune cookie, hidden: true, text: "The slip is typed, for {victim.short}: “You hurt somebody dear to me. You will go on a short journey.”"}

  endings:
    empty:
      hint: Somebody’s second story is playing to an empty house. Find out if anybody was really in that room.
      reveals:
      - "The first story flopped, so {culprit} tried a rewrite: {room.the}, {time.at}. But that room was as empty as the cash box. {Culprit.short} was {scene.in}, closing {victim.short} for good."
      - "{Victim.short} died {scene.in} {time.at}. Even {rival} had a witness. One person did not. {Culprit} claimed {room.the}, and picked a room with nobody in it."
      - "{Culprit} swore to being {room.in} {time.at}. Like everything else in this building, it played to nobody: the room was empty. The real show was {scene.in}, and {victim.short} did not get up for the bows."
      - "You can paper a house, but you can’t paper an alibi. There was not a soul {room.in} {time.at}, and that includes {culprit}, who was {scene.in}, giving {victim.short} the hook."
    cover:
      hint: Two of them are doing a double act. Ask if one of them was spotted working solo.
      reveals:
      - "{Culprit} and {rival} had a nice double act: together {time.at}, they said. But {rival.short} was {room.in}, playing it solo. The other half of the act was {scene.in}, with {victim.short}."
      - "{Rival} fed {culprit} an alibi, the way you feed a pal a line. But {time.at} the head count {room.in} was one, and the one was {rival.short}. That leaves {culprit.short}, {scene.in}."
      - "{Rival} and {culprit} sang it in harmony: together, {time.at}. But {rival.short} was seen {room.in}, alone, and one is not a duet. {Culprit.short} was {scene.in}, with an audience of {victim.short}."
      - "It was the best-rehearsed scene of the night, and it never happened. {Time.at} {rival} was {room.in} with nobody at all. {Culprit} had another engagement, {scene.in}. It was a short run."
    clock:
      hint: Nothing else in this building runs on time. Why would the watch?
      reveals:
      - "The watch said {watch}, and had {rival} all set for the part. But it was half an hour off. {Victim.short} died {time.at}, when everybody had an audience except {culprit}."
      - "Timing is everything. The watch stopped at {watch}, but the real cue came {time.at}, and {culprit} was not {room.in} then. {Culprit.he} was {scene.in}, bringing down the curtain."
      - "Even the watch was acting. It said {watch}, and it was half an hour out. {Victim.short} made {victim.his} exit {time.at}, {scene.in}, and {culprit} held the door."
      - "{Culprit} was covered for {watch}, and {rival} was not. But never believe a watch in show business. The murder went on {time.at}, {scene.in}, with {culprit.short} in the lead."
    moved:
      hint: This is a theatre, chief. Things get moved between scenes. Who says the body didn’t?
      reveals:
      - "{Culprit} was happy to admit being {scene.in} {time.at}, with the body over {found.in}. But there had been a scene change. {Victim.short} died {scene.in}, and was shifted like a flat."
      - "It looked bad for {rival}, but it was staged. {Victim.short} was killed {scene.in} {time.at}, and dragged to {found.the}. And who was {scene.in} just then? {Culprit}."
      - "{Victim.short} opened {scene.in} and transferred to {found.the}. It is the only transfer this show will get. The killing was {time.at}, at the first address, and so was {culprit}."
      - "Everybody looked at {found.the}, because that’s where the body was. That’s called staging. {Victim.short} died {scene.in} {time.at}, opposite {culprit}, who then struck the set."
    coat:
      hint: The crew goes by the costume, not the face. And costumes get passed around.
      reveals:
      - "The crew saw {belonging.the} {room.in} {time.at}, and {culprit} took the bow. But at that performance the part was played by {rival}. {Culprit.short} was {scene.in}."
      - "{Culprit} had a stand-in, and the stand-in never knew. It was {rival} who had {belonging.the} {time.at}, {room.in}. That left {culprit.short} free to be {scene.in}, with {victim.short}."
      - "Put a slip in the programme: {time.at}, {room.in}, the role of {culprit} was played by {rival}, with {belonging.the}. The star was {scene.in}, killing."
      - "{Belonging.the} had a perfect alibi: {room.the}, {time.at}. Unhappily for {culprit}, it was out with {rival}. {Culprit.short} was {scene.in}, and so, briefly, was {victim.short}."

  won: By morning the line for tickets goes twice round the block. Augie holds the stage door for you. “Forty years,” he says, “and that’s the first ending I liked.”
  lost: The D.A. gives your case one performance. Somebody walks out of the stage door, whistling. Augie turns off the lights. “Don’t read the reviews, chief.”
