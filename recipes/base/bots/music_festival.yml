nlu:
- intent: lineup
  examples: |
    - show the lineup
    - when is [Hozier](artist) playing
    - I'd hate to miss [Little Simz](artist) while queueing for food
    - whos on the um [main stage](stage) [saturday](day)
    - set times [fri](day)
    - which band sings in [Dance Arena](stage)
    - anyone decent headlining?
- intent: buy_pass
  examples: |
    - buy a festival pass
    - I want [two](count) [weekend](pass_type) tickets
    - all my mates are going and I haven't got in yet
    - can i get uh just [sunday](day)
    - [4](count) x [early bird](pass_type)
    - I like purchase the entrance
    - take my money, I'm coming
- intent: upgrade_pass
  examples: |
    - upgrade my pass
    - change my ticket to [VIP](pass_type)
    - I've got the basic one but fancy the posh loos
    - can i pay the um difference for [backstage](pass_type)
    - bump me 2 [gold](pass_type)
    - I want make higher my category
    - sick of the crush, move me up a tier
- intent: transfer_pass
  examples: |
    - transfer my ticket
    - put my pass in the name of [Jess Lowe](person)
    - I can't go so my brother's having mine
    - um [omar](person) is taking my place
    - name change on tix
    - I give my entrance to friend [Luca](person)
    - sign it over to my flatmate
- intent: top_up_wristband
  examples: |
    - top up my wristband
    - add [£30](amount) of credit
    - the bar says I've nothing left on my chip
    - stick another uh [twenty](amount) on it
    - load [50](amount)
    - I need put money in bracelet
    - skint already, refill me
- intent: lost_wristband
  examples: |
    - I lost my wristband
    - replace a missing wristband
    - woke up and my arm's bare
    - it came off in the um crowd at [idles](artist)
    - band gone help
    - my bracelet is disappeared near [Forest Stage](stage)
    - some idiot ripped it off and now I can't get back in
- intent: allowed_items
  examples: |
    - what can I bring
    - are [umbrellas](item) allowed
    - I've packed [glass bottles](item), will security mind
    - is it ok to take in like a [folding chair](item)
    - banned list
    - can enter with [own food](item)?
    - are they gonna nick my [vape](item) at the gate
- intent: shuttle_info
  examples: |
    - when is the shuttle bus
    - is there transport from the station
    - we've no car and need to get back to town [Monday](day)
    - um where do the coaches leave from
    - last bus [thurs](day)
    - how I arrive to the field without auto
    - do I seriously have to walk there
- intent: report_safety
  examples: |
    - report a safety issue
    - we need security at the [Tent Stage](stage)
    - a man keeps following my friend and she's scared
    - theres like a fight kicking off by the barrier
    - crowd crush send stewards
    - here is danger, fence falling
    - get someone down here before people get hurt
