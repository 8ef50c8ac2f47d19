nlu:
- intent: create_event
  examples: |
    - create an event
    - schedule [team lunch](event) on [Friday](date) at [1pm](time)
    - I've promised [Zara](person) a [catch-up](event) [tomorrow](date)
    - um pop [piano lesson](event) in for [four](time)
    - new mtg [30 min](duration)
    - write in agenda [visa interview](event)
    - pencil in [drinks](event)
- intent: move_event
  examples: |
    - reschedule a meeting
    - move [standup](event) from [Monday](old_date) to [Tuesday](new_date)
    - the client can only do the [9th](new_date) now
    - uh push [thursday](old_date)'s thing back a day
    - [1:1](event) > [weds](new_date)
    - change for other day the reunion
    - double booked again, shunt one of them
- intent: delete_event
  examples: |
    - delete an event
    - cancel [budget review](event)
    - the [workshop](event) isn't happening any more
    - um take the [ten oclock](time) out
    - clear [sat](date)
    - eliminate the meeting with [Hugo](person)
    - pointless call, axe it
- intent: show_agenda
  examples: |
    - show my calendar
    - what do I have [today](date)
    - I'd like to know what I'm walking into [next week](date)
    - um hows my afternoon looking
    - agenda
    - which compromises I have
    - what am I lumbered with
- intent: find_free_time
  examples: |
    - find a free slot
    - when am I free for an [hour](duration)
    - [Ines](person) and I need a gap that suits us both
    - have i got um any space on [june 3](date)
    - availability [2 hrs](duration)
    - where is empty place in my week
    - is there one spare minute anywhere
- intent: invite_person
  examples: |
    - invite someone to the meeting
    - add [Ravi](person) to [sprint planning](event)
    - [Colette](person) really ought to be in that one
    - um include [bill](person) as well
    - +[jen](person) on [demo](event)
    - call also my assistant to participate
    - rope [Stu](person) in
- intent: accept_invite
  examples: |
    - accept the invitation
    - RSVP yes to [town hall](event)
    - that works for me, let [Amir](person) know
    - yeah um ill be at that
    - attending
    - confirm that I participate
    - count me in for [quiz night](event)
- intent: decline_invite
  examples: |
    - decline the invitation
    - RSVP no to [offsite](event)
    - I'll be on a plane then so send my apologies
    - um tell [fiona](person) i cant make it
    - not attending
    - refuse politely this request
    - a [7am](time) invite? hard pass
- intent: list_attendees
  examples: |
    - who is attending
    - list the guests for [kickoff](event)
    - I need to know how many chairs to put out
    - has [marta](person) um said yes
    - rsvps so far
    - which persons will be present
    - who else got dragged into it
