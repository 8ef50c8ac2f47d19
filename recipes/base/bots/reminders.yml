nlu:
- intent: create_reminder
  examples: |
    - set a reminder
    - remind me to [call Mum](task) at [6pm](time)
    - I'm bound to forget to [defrost the chicken](task) [tomorrow](date)
    - um give me a nudge in [ten minutes](duration)
    - [pay rent](task) [1st](date) ping me
    - make me remember [buy stamps](task)
    - don't let me space on [bins](task) again
- intent: list_reminders
  examples: |
    - list my reminders
    - what reminders do I have [today](date)
    - I feel like I'm forgetting something
    - whats um coming up [this week](date)
    - todos [fri](date)
    - tell me all things I must remember
    - go on, what've I got to do
- intent: delete_reminder
  examples: |
    - delete a reminder
    - remove the one about [dry cleaning](task)
    - the party's off so I don't need telling
    - uh get rid of the [nine oclock](time) one
    - del [renew passport](task)
    - cancel the notice of [Sunday](date)
    - scrap the lot
- intent: move_reminder
  examples: |
    - change the reminder time
    - move it from [3pm](old_time) to [5pm](new_time)
    - I'll be driving at [8](old_time) so make that one [8:45](new_time)
    - um the [email Raj](task) one should be at [noon](new_time)
    - resched 2 [7am](new_time)
    - put other hour for this notice
    - I said evening not morning, fix it
- intent: snooze
  examples: |
    - snooze
    - snooze for [15 minutes](duration)
    - hands are full, tell me again shortly
    - uh not now give me an [hour](duration)
    - [5 mins](duration) more
    - ring again little later
    - yes yes, in a bit
- intent: mark_done
  examples: |
    - mark as done
    - complete [water plants](task)
    - I already took care of that this morning
    - yep um did it tick it off
    - [book MOT](task) done
    - this one I have finished
    - sorted, you can stop nagging
- intent: make_recurring
  examples: |
    - make it repeat
    - repeat this reminder [daily](frequency)
    - it isn't a one-off, I need it [every Tuesday](frequency)
    - can that um come round [monthly](frequency)
    - recur [weekdays](frequency)
    - same notice always, [each year](frequency)
    - I'm not typing this in every time, loop it
- intent: location_reminder
  examples: |
    - set a location reminder
    - remind me to [get milk](task) when I reach [Tesco](place)
    - next time I'm at the [office](place) I need to [grab my charger](task)
    - when i get [home](place) um tell me to [feed the fish](task)
    - ping on arrival [station](place)
    - advise me when I am near [post office](place)
    - buzz me the second I leave [work](place)
- intent: help
  examples: |
    - help
    - what can you do
    - I'm new to this and a bit lost
    - um how does this work
    - commands?
    - explain me your functions
    - what are you even for
