nlu:
- intent: register_birth
  examples: |
    - register a birth
    - register my baby born on [2 March](date)
    - little [Amara](name) arrived last week and we need to make her official
    - newborn registration [leeds](office)
    - um we've had twins and the midwife said to contact you
    - need 2 get bubs on the books
    - I declare the nativity of my son
- intent: register_death
  examples: |
    - register a death
    - register the death of [Harold Finch](name)
    - my [mother](relation) passed away on [Sunday](date) and I was told to come to you
    - bereavement registration
    - um we've lost my [grandad](relation) and the doctor's sent the form
    - [dad](relation) died, need to do the official bit
    - I must declare that my [uncle](relation) is deceased
- intent: order_certificate
  examples: |
    - The birth is registered; I simply require a copy of the certificate.
    - order a [birth](certificate) certificate
    - I need [2](count) copies of my [marriage](certificate) certificate
    - the original went missing when we moved, send another
    - [death](certificate) cert x[3](count) [edith moss](name)
    - er probate wants [four](count) more of them
    - gimme a duplicate
    - I solicit extract of the act
- intent: certificate_status
  examples: |
    - where's the one I ordered? don't want to order another
    - where is my certificate
    - track order [RG55021](ref)
    - paid on [9 Jan](date) and the post has brought nothing
    - [rg1187](ref) sent?
    - um have my copies gone out yet
    - been waitin yonks for it
    - my extract is expedited already?
- intent: correct_record
  examples: |
    - certificate arrived, but the surname's misspelt
    - correct an error on a certificate
    - correct the first name to [John](name)
    - according to you I was born in the wrong year
    - misspelt, should be [Smyth](name)
    - uh my [father](relation)'s job is down wrong on the entry
    - ur clerk botched it, fix pls
    - rectify the act, is [Nguyen](name) the right one
- intent: book_ceremony
  examples: |
    - book a wedding ceremony
    - book a ceremony at [Islington](office) on [14 June](date)
    - she said yes! we'd like your small room
    - civil partnership slot, [20](count) guests
    - um we want to tie the knot with just [six](count) people there
    - gettin hitched need a registrar
    - we desire to marry in your hall
- intent: cancel_ceremony
  examples: |
    - Call off our ceremony please, we won't be booking a new one
    - cancel my ceremony
    - cancel wedding booking [WD774](ref)
    - we've split up so the room's free
    - [21 sept](date) is off
    - er we're eloping and won't need [Bath](office) now
    - weddings not happenin
    - annul our reservation of matrimony
- intent: marriage_rules
  examples: |
    - We aren't ready to book, just checking what the law requires to marry
    - what are the requirements to marry
    - how many witnesses do we need
    - my [fiancé](relation) is divorced, does that complicate things
    - notice period wedding
    - um can you do it at seventeen
    - do we hav 2 live in the district
    - a foreigner can legally espouse here?
- intent: search_records
  examples: |
    - search the historical records
    - find records for [Ada Whitlock](name)
    - I'm doing the family tree and stuck at my [great aunt](relation)
    - archive lookup [1891](date)
    - uh would you have anything on people born in [Whitby](office) long ago
    - diggin up me ancestors
    - I investigate my genealogy
- intent: change_language
  examples: |
    - change the language
    - can we continue in another language
    - my English is not enough for this, my own tongue is better
    - translate chat pls
    - um do this in something my mum can read she has no English
    - not english ta
    - speak me in other idiom
