nlu:
- intent: headlines
  examples: |
    - read the headlines
    - give me the top stories for [today](date)
    - been off grid all weekend, catch me up
    - um whats going on in the world
    - news
    - which are principal notices of [yesterday](date)
    - what fresh chaos have we got
- intent: topic_news
  examples: |
    - news about [climate change](topic)
    - show [technology](topic) stories from [Reuters](source)
    - I've got shares riding on [oil prices](topic), any developments
    - anything new on um the [election](topic)
    - [rail strike](topic) latest
    - what they write about [space travel](topic)
    - what's the goss on the [royals](topic)
- intent: local_news
  examples: |
    - local news
    - what's happening in [Glasgow](place)
    - heard sirens all night round here and wondered why
    - um any stories from around [tucson](place)
    - [kent](place) updates
    - notices of my city please
    - owt going on in my neck of the woods
- intent: more_detail
  examples: |
    - tell me more
    - read the full article
    - that second one sounds interesting
    - ooh um go deeper on that
    - details
    - I want complete text of this
    - you can't leave it there, what else does it say
- intent: skip_story
  examples: |
    - skip this story
    - next article
    - I heard this one earlier
    - uh move along
    - nxt
    - pass to following notice
    - yawn, don't care
- intent: fact_check
  examples: |
    - is this true
    - fact check the claim that [cash is being abolished](claim)
    - my uncle posted that [the bridge collapsed](claim) and I have doubts
    - did they um really say [taxes will double](claim)
    - fake news?
    - is verified that [the mayor resigned](claim)?
    - smells like rubbish, is it legit
- intent: schedule_briefing
  examples: |
    - schedule a daily briefing
    - send me the news at [7am](time)
    - I'd like a roundup waiting with breakfast each day
    - um can i get a digest every evening at [six](time)
    - auto bulletin [12:30](time)
    - each morning inform me automatic
    - hit me with it daily without my asking
- intent: hide_source
  examples: |
    - hide this source
    - block articles from [Daily Star](source)
    - I don't trust [Buzzwire](source) so leave them out
    - um nothing from that paper again
    - mute [fox](source)
    - exclude this journal for always
    - stop feeding me that rag
- intent: save_story
  examples: |
    - save this story
    - bookmark the [Guardian](source) article
    - no time now but I'll want it on the train
    - um keep the [housing](topic) one for [tonight](date)
    - read l8r
    - conserve this in my favourites
    - stash that for me
