nlu:
- intent: connect_printer
  examples: |
    - driver is installed but it won't join the wifi
    - connect my printer to wifi
    - set up the [Envy 6020](model) on [Windows 11](system)
    - fresh out of the box, how does my laptop find it
    - pair with [iphone](system)
    - um we've a new router and it needs joining again
    - hook it up 2 my [chromebook](system)
    - how I link the machine with computer
- intent: paper_jam
  examples: |
    - No, it's not solved, there's a sheet stuck in the rollers
    - clear a paper jam
    - paper is stuck in the [rear tray](part)
    - it's chewed my boarding pass and won't let go
    - jam [L3250](model)
    - er there's a sheet crumpled in the [rollers](part)
    - blasted thing ate another page
    - the leaf is trapped inside
- intent: poor_print
  examples: |
    - Jam's cleared, now the pages are streaky
    - the print quality is bad
    - my pages have [magenta](colour) streaks
    - everyone in my photos looks like a zombie
    - faded, banding
    - um the letters come out all smudgy
    - lines all thru it
    - result is pale and not legible
- intent: explain_error
  examples: |
    - what does error [E05](error_code) mean
    - explain this error code
    - the little screen says [0x97](error_code) and the manual's no help
    - [b200](error_code)??
    - uh two orange lights are blinking what's it telling me
    - wtf is [49.4C](error_code)
    - signification of message [P10](error_code)
- intent: order_ink
  examples: |
    - order ink
    - buy [2](count) [black](colour) cartridges
    - nearly dry and my thesis is due, send more
    - toner [HL-2350](model) x[3](count)
    - um post me a [cyan](colour) one
    - need refills
    - I want purchase new tint
- intent: ink_level
  examples: |
    - how much is left? don't order any
    - check my ink level
    - how much [yellow](colour) is left
    - have I enough for [fifty](count) pages
    - toner %
    - er is it running low
    - cartridge nearly dead or nah
    - the tank is still full?
- intent: replace_cartridge
  examples: |
    - I've bought the ink, how do I put it in
    - how do I change the cartridge
    - install ink in a [Pixma TS5150](model)
    - got the new one in my hand but can't see where it slots
    - toner swap steps
    - um do I lift the [top cover](part) to get the old one out
    - which way round does it go in
    - teach me substitute the ink
- intent: get_driver
  examples: |
    - download the driver
    - I need drivers for [macOS](system)
    - it came with a CD and I've no disc drive
    - [ubuntu](system) software [ET-2810](model)
    - uh where's the program I'm meant to install
    - link 2 the installer
    - give controller for my computer
- intent: cancel_print
  examples: |
    - cancel my print job
    - clear the print queue
    - I typed [500](count) copies by accident, make it stop
    - abort!!
    - um it's churning out the wrong document
    - kill everything thats waiting
    - interrupt the impression
- intent: problem_solved
  examples: |
    - it works now
    - the problem is solved
    - a perfect page just came out
    - sorted
    - oh um that did the trick
    - were back in business
    - now functions good
