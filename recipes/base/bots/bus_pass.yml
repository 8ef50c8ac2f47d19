nlu:
- intent: plan_journey
  examples: |
    - how do I get from [Northgate](origin) to the [museum](destination)
    - plan a journey
    - new in town and due at the [courthouse](destination) by [9](when)
    - route [docks](origin) [zoo](destination)
    - um which one do I catch for the [stadium](destination)
    - best way 2 town
    - what combination for arrive to [old market](destination)
- intent: next_bus
  examples: |
    - i know the route already, whens the bus due
    - when is the next bus
    - next [42](route) from [Park Lane](origin)
    - freezing at this stop, how much longer
    - [x5](route) due?
    - er have I just missed the [17](route)
    - shud i leg it or is there one behind
    - in how many minutes it passes
- intent: service_alerts
  examples: |
    - are there any disruptions
    - is route [9A](route) diverted
    - heard there's a strike [tomorrow](when), true?
    - roadworks closures
    - um is everything running as normal in this snow
    - wots up w the [23](route) today
    - there is some alteration of lines?
- intent: buy_pass
  examples: |
    - Just sell me a single pass, no auto renewal
    - buy a [monthly](pass_type) pass
    - I want a travel pass from [1 September](when)
    - I'll be commuting daily so give me the [annual](pass_type) one
    - [7 day](pass_type) pls
    - uh I'll take one of the unlimited things
    - hook me up w a [day rider](pass_type)
    - I acquire abonnement
- intent: autorenew_on
  examples: |
    - turn on auto-renew
    - renew pass [BP20931](pass_no) automatically
    - I keep forgetting, just roll it over each time
    - enable recurring
    - um make it so it never runs out
    - keep it goin without askin me
    - activate the automatic prolongation
- intent: autorenew_off
  examples: |
    - Haven't lost my pass, I only want it to stop renewing itself
    - turn off auto-renew
    - stop renewing my [weekly](pass_type) pass
    - working from home after [June](when), so let it lapse
    - disable recurring [77120](pass_no)
    - er don't bill me for the next one
    - quit rolling it over
    - I prefer renew by hand only
- intent: lost_pass
  examples: |
    - bought a pass already and now can't find it anywhere
    - I lost my bus pass
    - block and replace pass [bp5548](pass_no)
    - it must have slipped out of my pocket [yesterday](when)
    - pass stolen
    - um I've looked everywhere and it's not turning up
    - some git swiped it
    - my title of transport is disappeared
- intent: apply_concession
  examples: |
    - apply for a [student](concession) discount
    - get a [senior](concession) pass
    - I've just retired and I'd like my free travel
    - [disabled](concession) concession form
    - uh put my boy on the [under 16](concession) rate
    - sign me up 4 cheap fares
    - I request reduced tariff of [veteran](concession)
- intent: complain_driver
  examples: |
    - The driver swore at me, and that's my issue, never mind the diversion
    - complain about a driver
    - the [8:10](when) bus did not stop
    - he looked right at me and shut the doors
    - rude driver route [61](route)
    - um she pulled away before my nan sat down
    - bloke drives like a maniac
    - conductor has insulted me
