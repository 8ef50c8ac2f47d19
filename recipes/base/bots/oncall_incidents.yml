nlu:
- intent: declare_incident
  examples: |
    - declare a [sev1](severity) incident
    - open an incident for [checkout](service)
    - customers can't log in at all, this needs a war room
    - new inc [search](service) [P2](severity)
    - um [payments](service) is throwing errors everywhere let's make it official
    - big problem in production, start emergency
    - everything's on fire, sound the alarm
- intent: acknowledge
  examples: |
    - not resolved, just ack it, I'm on it
    - acknowledge alert [4471](alert_id)
    - ack the page
    - seen it, opening my laptop now
    - on it [a-209](alert_id)
    - uh yeah I've got the [database](service) one
    - I received and I am looking
    - im up im up, mine
- intent: resolve
  examples: |
    - resolve alert [8830](alert_id)
    - close the incident
    - graphs have been normal for [an hour](duration), we're done
    - [cdn](service) fixed
    - um all clear as of [3:40](when)
    - problem is repaired, can finish
    - fire's out, back to bed
- intent: escalate
  examples: |
    - don't snooze, page the next level
    - escalate to [Nadia](person)
    - page the secondary
    - this is beyond me, I need someone who knows [Kafka](service)
    - wake [jonas](person)
    - er can you pull in the next level for [1562](alert_id)
    - call more senior engineer please
    - im drowning here get backup
- intent: snooze
  examples: |
    - snooze this alert for [30 minutes](duration)
    - mute [billing](service) alerts
    - we're doing planned work until [6am](when), no need to page
    - silence [771](alert_id) [2h](duration)
    - um hush that disk warning for a bit
    - make quiet the alarm temporary
    - shut UP about the cpu
- intent: who_is_on_call
  examples: |
    - who is on call
    - who is on call for [network](service) [tonight](when)
    - I've a question and don't know who's holding the pager
    - primary rn?
    - uh is it [Felix](person) covering at the moment
    - which engineer has the duty [Sunday](when)
    - whos the lucky one this wknd
- intent: my_next_shift
  examples: |
    - no swap needed, when am I on next
    - when am I next on call
    - show my rota for [March](when)
    - planning a trip and want to dodge my pager weeks
    - my shifts
    - um am I down for [New Year](when)
    - when comes my turn of duty
    - how long til i lose sleep again
- intent: swap_shift
  examples: |
    - swap my shift with [Imran](person)
    - create an override for [Saturday](when)
    - I'm at a wedding and [Lucy](person) said she'd take the pager
    - [wei](person) covers me frm [8pm](when)
    - er put someone else on for [three hours](duration) I've got the dentist
    - I exchange my duty with colleague
    - palm my [friday](when) off on [dan](person)
- intent: change_severity
  examples: |
    - Downgrade it rather than closing it
    - change the severity to [sev3](severity)
    - set this incident to [critical](severity)
    - turns out only a handful of users are hit, it's rated too high
    - reclass [P4](severity)
    - um this is worse than we labelled it make it [major](severity)
    - modify level of gravity
    - hardly an emergency, call it [low](severity)
- intent: post_update
  examples: |
    - Incident's declared, put out a status note
    - post a status update: [fix is being deployed](message)
    - update the status page
    - customers should hear that [we have found the cause](message)
    - announce [monitoring recovery](message)
    - uh tell everyone [no data was lost](message)
    - publish news for the users about situation
    - put somethin out b4 twitter notices
