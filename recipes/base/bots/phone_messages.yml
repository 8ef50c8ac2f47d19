nlu:
- intent: send_text
  examples: |
    - send a text
    - text [Jake](contact) [I'm on my way](message)
    - [Mum](contact) should know [we landed safely](message)
    - um tell [bella](contact) on [whatsapp](app) [dinners ready](message)
    - msg [ro](contact) [u up](message)
    - write to [Ahmed](contact) that [I wait outside](message)
    - shoot [Liv](contact) a quick [good luck](message)
- intent: schedule_text
  examples: |
    - schedule a message
    - send [happy birthday](message) to [Gus](contact) at [midnight](time)
    - she's asleep now so hold it until [8am](time)
    - um have that go out at [six](time) not now
    - delay send [9:30](time)
    - this sms must depart later
    - queue it for morning so I look keen
- intent: read_texts
  examples: |
    - read my messages
    - read the last text from [Priya](contact)
    - my phone buzzed and my hands are covered in dough
    - what did [uncle joe](contact) um say
    - new on [signal](app)?
    - speak me what they wrote
    - what's everyone on about in [Family](group)
- intent: unsend
  examples: |
    - unsend that message
    - recall my last text to [Nick](contact)
    - oh no, that went to the wrong person
    - um take it back take it back
    - undo send
    - delete for everyone what I wrote
    - yank it before [Carla](contact) sees
- intent: check_read
  examples: |
    - was my message read
    - has [Leo](contact) seen my text
    - no answer yet and I wonder if it even arrived
    - did that um go through on [telegram](app)
    - blue ticks?
    - she opened it already?
    - has [Finn](contact) left me on read
- intent: make_call
  examples: |
    - call [Dad](contact)
    - make a phone call
    - this is easier said out loud, get [Ruth](contact) on the line
    - uh ring the [plumber](contact)
    - dial [kez](contact) [facetime](app)
    - I want telephone with my sister
    - give [Baz](contact) a bell
- intent: mute_chat
  examples: |
    - mute this chat
    - silence [Work Crew](group) for [8 hours](duration)
    - ninety pings about a hen do and I'm trying to sleep
    - um no alerts from [five a side](group) for a [week](duration)
    - shush thread
    - no more sound from this conversation
    - shut that lot up
- intent: leave_group
  examples: |
    - leave the group
    - exit [Book Club](group)
    - I don't live there now so needn't be in [Flat 4](group)
    - um take me out of that chat for good
    - quit [uni lot](group)
    - I don't want be member here
    - never asked to be added, get me out
- intent: share_location
  examples: |
    - share my location
    - send my location to [Eve](contact) for an [hour](duration)
    - [Theo](contact) can't find me in this crowd
    - um let them see where i am
    - drop pin
    - show to my wife my position in map
    - let [Hana](contact) track me home
