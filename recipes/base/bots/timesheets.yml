nlu:
- intent: log_time
  examples: |
    - add the hours manually, no timer
    - log [3 hours](hours) to [Apollo](project)
    - add a time entry
    - spent all of [yesterday](date) on the [Barclay audit](project)
    - [1.5h](hours) [admin](project) [mon](date)
    - um put down [forty minutes](hours) for [drafting the report](task)
    - I worked [6 hrs](hours), please write
    - bung an hour on the usual
- intent: start_timer
  examples: |
    - start a timer
    - start tracking [Redesign](project)
    - just sitting down to [code review](task) now
    - clock on [helix](project)
    - er begin counting from now
    - I commence work, run the chronometer
    - meter's running, go
- intent: stop_timer
  examples: |
    - I started the timer earlier, kill it
    - stop the timer
    - stop tracking [Atlas](project)
    - heading out for lunch now
    - clock off
    - uh I'm done with [testing](task) you can quit counting
    - finish the chronometer
    - argh its been ticking all night, kill it
- intent: edit_entry
  examples: |
    - don't delete it, change the hours
    - change [Tuesday](date)'s entry to [5 hours](hours)
    - edit a time entry
    - I put that under [Nova](old_project) but it belongs to [Zenith](project)
    - [7h](hours) not what i typed
    - um the [research](task) line is a bit off can I fix it
    - I wrote wrong number, correct please
    - shift that block from [sales](old_project) to [training](project)
- intent: delete_entry
  examples: |
    - delete my last entry
    - remove the time on [4 March](date)
    - I wasn't even working that day, it shouldn't be there
    - dupe line [orion](project) bin it
    - er take the [client call](task) out altogether
    - erase this registration of hours
    - scrub that one
- intent: submit_sheet
  examples: |
    - submit my timesheet
    - send [this week](date) for approval
    - everything's filled in, [Carla](approver) can have it
    - hand in sheet
    - um that's all my hours so pass it up to [Mike](approver)
    - I deliver my hours to chief
    - fire it off b4 finance yells
- intent: recall_sheet
  examples: |
    - Submitted my sheet too soon, can I have it back
    - recall my timesheet
    - unsubmit [last week](date)
    - I sent it too soon and now it's locked
    - reopen sheet [wk 32](date)
    - uh can I get it back before [Deepa](approver) sees it
    - return me the sheet, I was not finish
    - oops yank that back
- intent: hours_total
  examples: |
    - Not submitting yet, what am I up to in total?
    - how many hours have I logged
    - show my total for [October](date)
    - not sure if I've reached my [37.5](hours) yet
    - sum [Pegasus](project)
    - um what does it all add up to so far
    - how much time I have in total
    - wots my tally
- intent: who_is_missing
  examples: |
    - who has not submitted a timesheet
    - list missing timesheets for [Friday](date)
    - I can't bill [Mercury](project) until the whole team's are in
    - late submitters
    - er which of my people still owe me theirs
    - which workers forgot to deliver hours
    - name and shame the stragglers
