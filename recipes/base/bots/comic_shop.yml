nlu:
- intent: subscribe_series
  examples: |
    - add [Saga](series) to my pull list
    - subscribe to [Cloak and Dagger](series) from issue [12](first_issue)
    - don't want to miss a single [house of slaughter](series) from here on
    - [monstress](series) every month
    - put [something is killing the children](series) aside for [dev patel-jones](customer) whenever it comes
    - um sign me up for whatever [nnedi okorafor](creator) writes
    - can i get a standing order going
- intent: unsubscribe_series
  examples: |
    - remove [Daredevil](series) from my pull list
    - unsubscribe from [X-Force](series)
    - [birds of prey](series) has gone downhill, i'm out
    - no more [spawn](series)
    - make [50](last_issue) my final [nightwing](series)
    - since [ram v](creator) left i dont read it so stop saving them for me
    - cut my standing order
- intent: back_issues
  examples: |
    - buy [Sandman](series) issues [1](first_issue) to [8](last_issue)
    - order back issues of [Love and Rockets](series)
    - everything up to [30](last_issue) starting at [21](first_issue) of [preacher](series)
    - [akira](series) [3](first_issue) thru [6](last_issue)
    - got a gap in my [hellboy](series) run i'd like to fill
    - send me the old [jack kirby](creator) ones through [102](last_issue) from [94](first_issue)
    - after some older numbers
- intent: release_date
  examples: |
    - when is the next [One Piece](series) out
    - release date for the new [Junji Ito](creator)
    - [berserk](series) when
    - [attack on titan](series) omnibus drops what day
    - been waiting ages for [marjane satrapi](creator), any word on timing
    - is [paper girls](series) this week or next
    - how long till it hits shelves
- intent: sell_collection
  examples: |
    - I want to sell my [Watchmen](series) set
    - will you buy [Fantastic Four](series) [40](first_issue) to [65](last_issue)
    - loft's full of [tales of suspense](series) and i need cash
    - trade in [naruto](series)
    - got a signed [osamu tezuka](creator) wot would u give me
    - my late uncle [gustavo ribeiro](customer) left boxes of [asterix](series), interested?
    - offloading my longboxes
- intent: order_status
  examples: |
    - where is order [CB-3318](order_ref)
    - track my [Maus](series) order
    - [bone](series) hasn't turned up
    - [k7-2204](order_ref) shipped yet?
    - name's [ayşe yılmaz](customer), still waiting on [lone wolf and cub](series)
    - uh checking on [cb 9950](order_ref) its been a fortnight
    - postie's brought nothing again
- intent: report_damaged
  examples: |
    - my [Batman](series) arrived damaged
    - report damage on order [CB-1176](order_ref)
    - [swamp thing](series) came soaked
    - bent spine, [invincible](series)
    - [heart of empire](series) in [zz-408](order_ref) has pages falling out
    - who folds a [moebius](creator) through a letterbox, seriously
    - cover's ripped
- intent: recommend
  examples: |
    - recommend something like [Persepolis](series)
    - what should I read by [Naoki Urasawa](creator)
    - loved [y: the last man](series), what now
    - [tintin](series) lookalikes
    - [little amara](customer) is into [dog man](series), gift ideas?
    - where does a noob begin with [gene luen yang](creator)
    - surprise me with a good one
- intent: affirm
  examples: |
    - yes
    - that's right
    - yup go for it
    - bang on
    - ok sure
    - mhm do that
    - ya
