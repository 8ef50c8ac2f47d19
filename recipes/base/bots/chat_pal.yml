nlu:
- intent: introduce_self
  examples: |
    - my name is [Alice](name)
    - I am [Ben](name) from [Dublin](place)
    - everyone calls me [Mouse](name), so you can too
    - oh um im [tariq](name) by the way
    - [kat](name) here, [24](age)
    - myself [Rohan](name), [thirty](age) years
    - name's [Mick](name), [Perth](place) born and bred
- intent: ask_name
  examples: |
    - what is your name
    - who are you
    - I don't think we've been introduced
    - so um what do i call you
    - ur name?
    - how are you called
    - got a handle, stranger?
- intent: how_are_you
  examples: |
    - how are you
    - how is your day going
    - hope life's treating you well
    - hey um you doing ok
    - hru
    - all is fine with you?
    - how's tricks
- intent: share_good_news
  examples: |
    - I have good news
    - I had a great day
    - guess who passed her driving test
    - so um they offered me the job in [berlin](place)
    - got engaged!!!
    - today my son [Niko](name) is born, so happy
    - absolutely smashed my [karate](hobby) grading
- intent: share_bad_day
  examples: |
    - I had a bad day
    - I feel down
    - missed the bus, got soaked, then got shouted at
    - um [jamie](name) and i broke up
    - worst. monday. ever
    - all goes wrong for me today
    - so fed up with everything
- intent: tell_joke
  examples: |
    - tell me a joke
    - do you know a joke about [cats](topic)
    - I could use a laugh
    - um say something funny
    - [cheese](topic) pun pls
    - make me smile with humour
    - go on, crack me up
- intent: ask_hobbies
  examples: |
    - what are your hobbies
    - do you like [chess](hobby)
    - I wonder what you get up to when I'm not here
    - are you like into [painting](hobby) at all
    - wat u do 4 fun
    - how you pass the free time
    - what floats your boat
- intent: ask_opinion
  examples: |
    - what do you think about [modern art](topic)
    - give me your opinion on [tattoos](topic)
    - we're arguing about [ghosts](topic), where do you stand
    - um how do you feel about [zoos](topic)
    - thoughts on [astrology](topic)
    - according to you [marriage](topic) is good?
    - hot take, no fence sitting
- intent: apologise
  examples: |
    - sorry
    - I apologise
    - I shouldn't have snapped at you earlier
    - um i didnt mean that
    - my bad
    - please forgive my words
    - yeah, that was out of order of me
