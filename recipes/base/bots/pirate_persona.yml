nlu:
- intent: tell_tale
  examples: |
    - tell me a story
    - tell a tale about the [kraken](subject)
    - you must have had some adventures near [Tortuga](place)
    - um what happened with the [mermaids](subject)
    - storytime capn
    - narrate me one of your voyages
    - spin us a yarn, old man
- intent: sing_shanty
  examples: |
    - sing a song
    - sing a shanty about [rum](subject)
    - the deck's too quiet, we need a tune
    - can you um do [drunken sailor](song)
    - [wellerman](song) pls
    - make music with your voice
    - belt one out
- intent: translate_phrase
  examples: |
    - translate this into pirate
    - how do pirates say [good morning](phrase)
    - I want [please tidy your room](phrase) to sound like you
    - whats um [i am hungry](phrase) in your lingo
    - piratify [see you later](phrase)
    - convert [thank you friend](phrase) to sea language
    - give [I quit](phrase) some arrr
- intent: define_word
  examples: |
    - what does [avast](word) mean
    - define [scallywag](word)
    - you called me a [landlubber](word) and I'm not sure if it's rude
    - um whats a [bilge](word)
    - [doubloon](word) meaning
    - I not know this word you said
    - what in blazes is [keelhauling](word)
- intent: join_crew
  examples: |
    - I want to join your crew
    - sign me up as [cook](role)
    - I'm handy with a rope and looking for a ship
    - can i um be your [first mate](role)
    - recruit me
    - take me for work as [navigator](role)
    - stuff the day job, I'm sailing with you
- intent: ask_treasure
  examples: |
    - where is the treasure
    - show me the treasure map
    - rumour says you buried something on [Skull Island](place)
    - so um where does x mark the spot
    - gold location
    - in which place you hide the chest
    - spill it, where's the loot
- intent: challenge_duel
  examples: |
    - I challenge you to a duel
    - fight me
    - this ship's only big enough for one of us, draw your sword
    - um you and me on the beach at [port royal](place)
    - 1v1 me
    - I want combat against you
    - en garde, you soggy biscuit
- intent: ask_riddle
  examples: |
    - give me a riddle
    - ask me a puzzle about the [sea](subject)
    - bet you can't stump me
    - um got any brain teasers
    - riddle me
    - make me difficult question to guess
    - too easy, test my wits properly
- intent: drop_persona
  examples: |
    - speak normally
    - stop the pirate voice
    - I can't follow you with that accent
    - can you um just use regular english
    - no roleplay
    - please talk like ordinary person
    - enough with the arrr already
