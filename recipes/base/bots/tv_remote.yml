nlu:
- intent: change_channel
  examples: |
    - change the channel
    - switch to [BBC One](channel)
    - the match is starting on [ESPN](channel)
    - um put [four](channel) on
    - [cnn](channel)
    - I want see other station
    - anything but this, flip over
- intent: volume_up
  examples: |
    - volume up
    - raise the volume to [30](level)
    - I can barely hear them
    - uh bit louder
    - vol +
    - more strong the sound, put [45](level)
    - crank it
- intent: volume_down
  examples: |
    - volume down
    - lower the volume to [12](level)
    - you'll wake the baby
    - um softer like [eight](level)
    - quieter
    - less noise please
    - these ads are deafening
- intent: record
  examples: |
    - record this programme
    - record [Bake Off](show) at [8pm](time)
    - I'm out [Thursday](date) and don't want to miss [Vera](show)
    - um tape the whole series
    - rec [motd](show)
    - save for me the film of [tonight](date)
    - grab that on the box for later
- intent: play_recording
  examples: |
    - play my recording
    - play the recorded [Doctor Who](show)
    - finally time for the episode I saved on [Sunday](date)
    - um put on that [antiques roadshow](show) we taped
    - dvr [jeopardy](show) play
    - I want watch what I registered
    - fire up the one from [last night](date)
- intent: rewind
  examples: |
    - rewind
    - go back [30 seconds](duration)
    - I missed what she said
    - wait um back it up [two minutes](duration)
    - rw [10s](duration)
    - return little before
    - no way, show me that goal again
- intent: fast_forward
  examples: |
    - fast forward
    - skip ahead [five minutes](duration)
    - we've seen this part already
    - uh jump past the intro
    - ff [90 sec](duration)
    - advance until after publicity
    - boring, get to the good bit
- intent: switch_input
  examples: |
    - change the input
    - switch to [HDMI 2](input)
    - the kids want the [PlayStation](input) on screen
    - um go over to the [dvd player](input)
    - source [usb](input)
    - show the image from my [laptop](input)
    - it says no signal, try the other socket
- intent: tv_guide
  examples: |
    - show the TV guide
    - what's on [ITV](channel) at [nine](time)
    - I wonder what follows the news
    - um when is [eastenders](show) on
    - listings [sat](date)
    - which programmes they give this evening
    - is there anything on worth watching
- intent: power_off
  examples: |
    - turn off the TV
    - power off
    - that's enough telly, we're going to bed
    - ok um shut it down
    - standby
    - close the television
    - kill the screen
