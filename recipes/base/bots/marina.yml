nlu:
- intent: book_berth
  examples: |
    - book a berth for [Spirit of Skye](boat) from [3 July](arrival) to [9 July](departure)
    - I need a mooring for a [12m](length) yacht
    - leaving [sunday](departure), in on [friday](arrival), boat's [wet and wild](boat)
    - [kestrel](boat), [tonight](arrival)
    - weather's turning and [la belle étoile](boat) needs somewhere to tie up till [tuesday](departure)
    - er [38 foot](length) ketch looking to stop with you [the 5th](arrival)
    - room for a visitor? we'll take it
- intent: change_berth
  examples: |
    - move [Sea Otter](boat) from [C14](berth) to [A2](new_berth)
    - change my berth to [F9](new_berth)
    - [d30](new_berth) rather than [b7](berth)
    - [e11](berth) is too shallow for [halcyon days](boat), put us elsewhere
    - fancy [hammerhead 1](new_berth) if we give up [g22](berth)
    - [j4](berth) to [j16](new_berth)
    - noisy neighbours can we shift pontoon
- intent: cancel_stay
  examples: |
    - cancel the booking for [Morning Star](boat)
    - cancel our stay from [12 August](arrival)
    - [ondine](boat) isn't coming
    - stormbound so forget [saturday](arrival) to [monday](departure)
    - release [k3](berth) we've changed plans
    - skipper's ill, [queen of hearts](boat) stays home
    - trip's off
- intent: book_lift
  examples: |
    - book a lift-out for [Tern](boat)
    - haul out my [9.5 metre](length) sloop
    - [salt and light](boat) has a beard of weed and needs to come ashore
    - crane for [moana nui](boat)
    - rope round the prop, get her out of the water from [h18](berth)
    - can the hoist take [gypsy moth](boat) she's [44ft](length)
    - want her on the hard for winter
- intent: report_fault
  examples: |
    - the [shore power](facility) at [B21](berth) is not working
    - report a broken [cleat](facility)
    - [water tap](facility) is dead
    - [pump-out](facility) blocked again
    - nearly went in, the [finger pontoon](facility) by [skua](boat) is loose
    - no [lighting](facility) down at [m6](berth) its pitch black
    - something's bust on our jetty
- intent: ask_facility
  examples: |
    - do you have [showers](facility)
    - where is the [fuel dock](facility)
    - [laundry](facility) on site?
    - is there a [chandlery](facility) near [a19](berth)
    - crew of [north wind](boat) are asking about [wifi](facility)
    - you are having [gas exchange](facility) in harbour?
    - what amenities are there
- intent: ask_rates
  examples: |
    - how much per night for a [10m](length) boat
    - price from [1 October](arrival) to [31 March](departure)
    - [thirty feet](length) annual cost
    - is [electricity](facility) charged extra
    - what would [pride of erin](boat) pay through [june](departure) if she came in [april](arrival)
    - dues for a [15 metre](length) cat?
    - how steep are your fees
- intent: report_collision
  examples: |
    - [Blue Moon](boat) was hit at [C3](berth)
    - report a collision involving [Artemis II](boat)
    - [jolly roger](boat) got rammed
    - i clipped [dawn treader](boat) coming in, sorry
    - some idiot reversed into us on [f27](berth)
    - [al-bahr](boat) has a gouge where a [60ft](length) cruiser swung into her
    - we've had a prang
- intent: human
  examples: |
    - speak to the harbour master
    - get me a person
    - anyone in the office
    - live staff pls
    - rather talk to an actual dockhand
    - no more bot
    - have someone phone me
