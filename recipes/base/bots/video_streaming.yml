nlu:
- intent: find_title
  examples: |
    - search for [Succession](title)
    - do you have [Paddington](title)
    - a colleague said [The Bear](title) is on here
    - um is season two of [fargo](title) available
    - [shrek](title) on here?
    - exists in your catalogue this film
    - where've you hidden [Friends](title)
- intent: recommend
  examples: |
    - recommend something to watch
    - suggest a [comedy](genre)
    - just finished [Dark](title) and there's a hole in my life
    - i dunno something like [horror](genre) maybe
    - gud [anime](genre) recs
    - which [documentary](genre) you advise me
    - been scrolling an hour, you pick
- intent: playback_problem
  examples: |
    - the video keeps buffering
    - playback fails on my [Roku](device)
    - all I get is a spinning circle
    - the sound is um way behind the picture on [chromecast](device)
    - blurry + laggy
    - film stops each minute in [iPad](device)
    - frozen right at the best bit, brilliant
- intent: set_subtitles
  examples: |
    - turn on subtitles
    - set captions to [Polish](language)
    - everyone mumbles and I need the words on screen
    - can i get the uh text in [english](language)
    - [korean](language) subs
    - I want read below in [Arabic](language)
    - can't make out a thing, put the writing up
- intent: change_plan
  examples: |
    - change my plan
    - switch from [Basic](old_plan) to [Premium](new_plan)
    - we need more screens now the kids watch too
    - drop me down to um [standard](new_plan)
    - go [ad-free](new_plan)
    - I want other package than [Mobile](old_plan)
    - sick of adverts, move me up
- intent: compare_plans
  examples: |
    - compare plans
    - what is the difference between the tiers
    - trying to work out whether 4K is worth the extra
    - so um what do you get with each one
    - packages n prices
    - which subscriptions exist and how much
    - what exactly would I gain by paying more
- intent: cancel_subscription
  examples: |
    - cancel my subscription
    - end my membership
    - we hardly watch it so don't renew
    - yeah i wanna um stop paying for this
    - unsub
    - I not want continue next month
    - another price rise? I'm out
- intent: parental_controls
  examples: |
    - set up parental controls
    - restrict the profile for [Ella](profile)
    - caught my eight-year-old watching [Squid Game](title)
    - can you um put a pin on the grown up stuff
    - kid lock [max](profile)
    - my son must not see [thriller](genre)
    - keep the filth off the children's account
- intent: sign_out_device
  examples: |
    - sign out of all devices
    - remove my [Fire Stick](device)
    - I left myself logged in at a hotel
    - um kick the [samsung tv](device) off my account
    - logout everywhere
    - disconnect old [laptop](device) please
    - my ex is still freeloading, boot him
