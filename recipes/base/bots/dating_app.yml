nlu:
- intent: set_preferences
  examples: |
    - change my match preferences
    - show people aged [30](min_age) to [40](max_age)
    - everyone I see lives hours away, keep it to [10 miles](distance)
    - um nobody over [fifty](max_age) please
    - radius [25km](distance)
    - I want only persons older than [28](min_age)
    - stop showing me smokers
- intent: edit_bio
  examples: |
    - edit my bio
    - set my about section to [dog dad and bad cook](bio)
    - my blurb still mentions my old job
    - make it say um [here for the hiking](bio)
    - new tagline [tea over coffee](bio)
    - I want rewrite description of me
    - that intro is cringe, let me redo it
- intent: unmatch
  examples: |
    - unmatch [Daniel](person)
    - remove this match
    - nice enough but no spark, take her off my list
    - i swiped on [chris](person) by um accident
    - bin [tara](person)
    - I not want be connected with him more
    - bored of this one, get rid
- intent: report_profile
  examples: |
    - report a profile
    - [Viktor](person) is a scammer
    - she's asking me to wire money for a flight
    - um those photos are stolen from an actor
    - catfish alert [amy](person)
    - this man send me threats
    - your moderators need to see what this creep wrote
- intent: hide_profile
  examples: |
    - hide my profile
    - snooze my account for a [month](duration)
    - I need a breather but want to keep my chats
    - make me like invisible for [two weeks](duration)
    - pause me
    - for some time nobody should see me
    - burnt out, take me off the deck for now
- intent: delete_profile
  examples: |
    - delete my profile
    - close my account permanently
    - we're engaged so I won't be back!
    - just um wipe everything photos and all
    - delet acc
    - erase me for always
    - this app's a joke, remove me for good
- intent: opener_advice
  examples: |
    - suggest an opening line
    - what should I say to [Nina](person)
    - I matched with someone lovely and my mind's gone blank
    - how do i um start without just saying hey
    - icebreaker 4 [josh](person)
    - help me for write first message
    - got zero rizz, feed me a line
- intent: boost_profile
  examples: |
    - boost my profile
    - activate spotlight for [30 minutes](duration)
    - I'd pay to be seen by more people tonight
    - um put me top of the pile for an [hour](duration)
    - use boost
    - make me more visible please
    - nobody's seeing me, push me to the front
- intent: are_you_a_bot
  examples: |
    - are you a bot
    - am I talking to a real person
    - you reply suspiciously fast for a human
    - wait is this like automated
    - u ai?
    - you are machine or people?
    - there's nobody actually there, is there
