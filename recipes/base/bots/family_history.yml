nlu:
- intent: search_records
  examples: |
    - search for [Ellen O'Shaughnessy](person) in [County Clare](place)
    - find [census](record_type) records between [1851](start_year) and [1881](end_year)
    - anything on [isaac ben-david](person) before [1920](end_year) but after [1890](start_year)
    - [wong ah-fook](person), [passenger lists](record_type)
    - my lot vanish in [newcastle upon tyne](place) from [1840](start_year), dig them up
    - um looking for a [giuseppe di nardo](person) up to [1905](end_year)
    - trace my great gran
- intent: link_parent
  examples: |
    - add [Thomas Hale](parent) as the father of [Ruth Hale](child)
    - link [Ingeborg Olsen](parent) as mother to [Nils](child)
    - [abena](child) is the daughter of [yaw darko](parent)
    - [rosa](parent) had [concetta](child)
    - turns out [seán óg](child) was born to [bridget walsh](parent), join them up
    - put [lakshmi bai](parent) above [mohan rao](child) in the tree
    - attach a dad to this one
- intent: remove_person
  examples: |
    - remove [Albert Finch](person) from my tree
    - delete [Marie-Claire Dubois](person)
    - [john of gaunt](person) isn't really ours, take him out
    - bin [hans gruber](person)
    - wrong [eliza webb](person), the [norfolk](place) one's no relation
    - [pedro alves](person) got added by mistake
    - chop that branch off
- intent: merge_duplicates
  examples: |
    - merge the two entries for [Agnes Muir](person)
    - combine duplicates of [Karol Wiśniewski](person)
    - [fatma hanım](person) appears twice
    - double [william ap evan](person)
    - the [leeds](place) [sam cohen](person) and the other are one man, make them one
    - i've three of [tiare](person) can u squash them together
    - same lady two profiles
- intent: order_copy
  examples: |
    - order a [birth certificate](record_type) for [Ada Lowe](person)
    - buy a copy of [Henrik Ibsen Berg](person)'s [will](record_type)
    - post me [juana de arco](person)'s [baptism entry](record_type)
    - [service record](record_type), paper copy
    - i'd like the [marriage licence](record_type) from [st kitts and nevis](place) to frame
    - send the original scan for [taro yamada](person) i'll pay
    - can i get that certified and mailed
- intent: report_transcription
  examples: |
    - report a transcription error for [Phoebe Marsh](person)
    - the [burial register](record_type) index has a mistake
    - [siddiq ullah](person) is misspelt
    - [ashby-de-la-zouch](place) indexed wrong
    - whoever typed the [muster roll](record_type) misread [eoin mac suibhne](person)'s age
    - image clearly says [cork](place) your text doesnt
    - typo in your database
- intent: ask_coverage
  examples: |
    - do you have records for [Jamaica](place)
    - do your [parish registers](record_type) cover [1700](start_year) to [1750](end_year)
    - [galicia](place) included?
    - how far back do the [probate calendars](record_type) go
    - does the [goa](place) collection run to [1961](end_year) from [1800](start_year)
    - before i subscribe is [cape of good hope](place) in there at all
    - which countries do you hold
- intent: how_related
  examples: |
    - how am I related to [Clara Schumann](person)
    - show my relationship to [Musa Keita](person)
    - [old tom parr](person) is my what
    - is [yelena petrova](person) a cousin
    - whats [nguyen van an](person) to me exactly
    - the [orkney](place) match [magnus flett](person), blood or by marriage
    - how many greats is she
- intent: start_over
  examples: |
    - start again
    - restart
    - clear all this and begin fresh
    - ive got in a muddle can we reset
    - new conversation
    - forget everything i said
    - square one please
