nlu:
- intent: reset_password
  examples: |
    - reset my password
    - I need a new password for [Outlook](app)
    - back from two weeks off and I've no idea what I used to log in with
    - forgot pw [jira](app)
    - um hi the secret word for my account [kpatel](username) it's gone clean out of my head
    - I not remember my login code, please make new
    - third time [SAP](app) says my credentials are wrong, just let me pick fresh ones
- intent: install_software
  examples: |
    - password's been reset, now I need an app put on
    - install [Visio](app) on my computer
    - I want to request software
    - client sent a drawing and I don't have [AutoCAD](app) to open it
    - can u put [python](app) on my [macbook](device)
    - starting video work on [Monday](date) so I'll need [Premiere](app) set up by then
    - er could someone push a zip program to my machine
    - why must I beg just to get a browser added
- intent: remove_software
  examples: |
    - I don't want it installed, I want it off my machine
    - uninstall [Skype](app)
    - remove a program from my [desktop](device)
    - never use [Tableau](app), you can have it back
    - get this junk toolbar off my screen for good
    - pls wipe [dropbox](app) frm my pc
    - so uh the old antivirus is still on here and it needs to go
    - I want that this application is no more in my computer
- intent: report_broken_device
  examples: |
    - my [laptop](device) is broken
    - report a hardware fault
    - coffee went all over the [keyboard](device) and now half of it does nothing
    - [monitor](device) dead [Leeds](office)
    - yeah the [dock](device) sort of buzzes and then cuts out
    - stupid thing won't even power on
    - printr in [bristol](office) jammed agen
- intent: borrow_device
  examples: |
    - Mine isn't broken, I left it at home and need a loaner
    - can I borrow a [projector](device)
    - request loan equipment for [Friday](date)
    - left my computer on the kitchen table, got a spare for the day?
    - loaner [ipad](device) [Dublin](office)
    - I'm at a trade show on [12 May](date) and need a [hotspot](device) just for the trip
    - you can lend me [charger](device)? I give back after
    - lemme nick a [headset](device) for an hour
- intent: ticket_status
  examples: |
    - any update? don't close it
    - check ticket [INC4402](ticket_id)
    - what is the status of my ticket
    - logged it [last Tuesday](date) and not a peep since
    - any news [88213](ticket_id)
    - um just wondering if anybody's picked up my issue yet
    - is someone actually working on [inc9071](ticket_id) or what
    - how is going my case
- intent: close_ticket
  examples: |
    - close ticket [INC1180](ticket_id)
    - mark my ticket resolved
    - it fixed itself, no need to send anyone
    - nvm abt [55302](ticket_id) all good
    - a restart did the trick so you can take mine off your list
    - uh that thing I raised [yesterday](date) you can drop it
    - problem is finish, please end the case
- intent: reopen_ticket
  examples: |
    - You closed my ticket but it's still happening
    - reopen [INC7765](ticket_id)
    - I want to reopen a closed ticket
    - you marked it solved but it's doing it again
    - who shut [30944](ticket_id)? nothing has been fixed
    - erm the fault from [March](date) is back can we revive that case
    - unclose my tkt pls
    - same problem returned, make active again the old request
- intent: thanks
  examples: |
    - thank you
    - thanks for the help
    - you're a lifesaver
    - ta
    - oh brilliant um much appreciated
    - thx m8
    - I am very grateful to you
