nlu:
- intent: book_film
  examples: |
    - book [Portrait of a Lady on Fire](film) for [The Ritzy](venue)
    - license [Roma](film) from [5 May](start_date) to [11 May](end_date)
    - our club would love to screen [jules and jim](film) on [friday](start_date)
    - [parasite](film), on [35mm](format)
    - through [the 20th](end_date) opening [the 14th](start_date) we'll take [tokyo story](film)
    - um pencil in [city of god](film) at [filmhouse](venue)
    - we want to put one of yours on
- intent: hold_over
  examples: |
    - extend [Aftersun](film) until [2 June](end_date)
    - hold over [Past Lives](film) at [Watershed](venue)
    - [perfect days](film) keeps selling out, we're not letting go yet
    - second week, [drive my car](film)
    - can [tyneside](venue) keep it to [sunday](end_date)
    - add days to [bk-2291](booking_ref)
    - demand's huge give us longer
- intent: cancel_screening
  examples: |
    - cancel booking [BK-7740](booking_ref)
    - cancel [Ida](film) at [The Electric](venue)
    - [broadway](venue) has a burst pipe so [la haine](film) is off
    - drop [stalker](film)
    - sold four tickets for [fanny and alexander](film), we're pulling it
    - [f-310](booking_ref) isn't happening now
    - scrap our date
- intent: request_key
  examples: |
    - send the KDM for [Anatomy of a Fall](film)
    - I need a key for [BK-5063](booking_ref) valid until [Monday](end_date)
    - [shoplifters](film) is locked
    - new server at [glasgow film theatre](venue), unlock it again pls
    - kdm expired, [yi yi](film)
    - need it decrypted from [tonight](start_date) till [thursday](end_date)
    - says no valid licence key, send one
- intent: report_bad_copy
  examples: |
    - the [DCP](format) of [Amélie](film) is corrupt
    - report a faulty copy on [BK-1185](booking_ref)
    - [blu-ray](format) arrived cracked
    - [wings of desire](film) has no subtitles
    - reel three of [pather panchali](film) is scratched to bits
    - sound drifted out of sync at [the prince charles](venue) so embarrassing
    - drive won't ingest
- intent: report_takings
  examples: |
    - report [£1,240](amount) box office for [Minari](film)
    - submit returns for [BK-9902](booking_ref)
    - [the lives of others](film) took [860](amount)
    - [phoenix](venue) grossed [2.3k](amount)
    - only [ninety quid](amount) through the till for [close-up](film) im afraid
    - [415 euros](amount) net at [kino babylon](venue) put that down
    - here are the weekend figures
- intent: request_posters
  examples: |
    - send posters for [In the Mood for Love](film)
    - I need marketing materials at [Curzon Soho](venue)
    - [timbuktu](film) trailer and stills?
    - foyer's bare and [monster](film) opens [saturday](start_date)
    - quads for [hyde park picture house](venue)
    - got any artwork to promote [cries and whispers](film)
    - something for our socials
- intent: ask_formats
  examples: |
    - is [Ran](film) available on [70mm](format)
    - what formats do you have for [Persona](film)
    - [playtime](film) in [4k](format)?
    - [village hall](venue) can only play [dvd](format), does that exist
    - is there a [prores](format) of [daughters of the dust](film)
    - [le samouraï](film) comes as what
    - print or digital
- intent: goodbye
  examples: |
    - goodbye
    - see you later
    - lights going down gotta go
    - ciao
    - that's a wrap
    - over and out
    - speak soon
