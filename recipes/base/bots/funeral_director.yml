nlu:
- intent: arrange_funeral
  examples: |
    - arrange a funeral for [Margaret Ellis](deceased)
    - book a service on [12 March](date) for [Anil Kapoor-Shah](deceased)
    - [józef nowak](deceased) passed away this morning and i don't know where to begin
    - cremation, [friday](date)
    - we lost our mum [adaeze nwosu](deceased) and would like you to look after things
    - um it's for my husband [sean ó briain](deceased) we'd like to lay him to rest [next week](date)
    - need to organise a burial
- intent: choose_music
  examples: |
    - play [Abide with Me](music) at the service
    - add [Ave Maria](music) for [Rosa Bianchi](deceased)
    - [land of my fathers](music) was his favourite
    - [my way](music) going out
    - could [tamati ngata](deceased) be carried in to [pokarekare ana](music)
    - she'd haunt us if we skipped [all things bright and beautiful](music)
    - we've settled on a hymn
- intent: book_cars
  examples: |
    - book a limousine from [4 Yew Lane](pickup) to [St Mary's Church](destination)
    - we need a car on [Tuesday](date)
    - to [west road crematorium](destination) from [17 hill rise](pickup)
    - limo from [the gables](pickup)
    - none of us can face driving to [our lady of lourdes](destination)
    - get the family to [highgate cemetery](destination), we'll be waiting at [63 canal street](pickup)
    - transport for the mourners pls
- intent: order_flowers
  examples: |
    - order a [wreath](tribute) for [Harold Finch](deceased)
    - send [white lilies](tribute) to [Trinity Chapel](destination)
    - [gates of heaven](tribute) please
    - [mei fong](deceased) adored [roses and freesias](tribute), can those go on the coffin
    - a [casket spray](tribute) for [thursday](date)
    - i want buy [marigold garland](tribute) for [shanti devi](deceased)
    - something floral from the grandkids
- intent: service_details
  examples: |
    - when is the funeral of [Peter van der Merwe](deceased)
    - where is the service for [Iris Blake](deceased)
    - [carlos ibáñez](deceased) what time
    - old colleague of [winston clarke](deceased) here, is it [monday](date)
    - is [aunty bee](deceased)'s at [all saints](destination) or somewhere else
    - [hyun-woo lim](deceased) is being buried when
    - i'd like to attend but have no details
- intent: visit_chapel
  examples: |
    - visit [Edna Moss](deceased) in the chapel of rest
    - book a viewing on [Wednesday](date)
    - could i sit with [giorgos pappas](deceased) for a while [tomorrow](date)
    - see [nana jean](deceased) [today](date)
    - my brother flies in [the 6th](date) and wants a private goodbye
    - um can we come and see [ibrahim sesay](deceased) before the lid's closed
    - one last look at him
- intent: ask_cost
  examples: |
    - how much is a funeral on a [Saturday](date)
    - what does a [posy](tribute) cost
    - [standing cross](tribute) price
    - what would the hearse be from [leith](pickup) to [warriston](destination)
    - is it extra to have [flower of scotland](music) piped live
    - [lucia ferro](deceased) left very little, what's the least we'd pay
    - worried about the bill, give me a figure
- intent: collect_ashes
  examples: |
    - collect the ashes of [Norman Pryce](deceased)
    - can I pick up the ashes on [8 May](date)
    - we're ready to bring [keiko sato](deceased) home
    - urn pickup [weds](date)
    - [dilys ap rhys](deceased) was cremated a while back and is still with you, i'll come for her
    - scattering is [sunday](date) so i need to fetch him
    - coming by for dad's remains
- intent: thanks
  examples: |
    - thank you
    - thanks so much
    - you've been very kind
    - bless you
    - that's a weight off, grateful
    - ty
    - we appreciate everything
