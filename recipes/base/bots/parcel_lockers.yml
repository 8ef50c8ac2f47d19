nlu:
- intent: find_locker
  examples: |
    - find a locker near me
    - show lockers in [Salford](place)
    - anything on my way home past the [tram stop](place)
    - closest [E17](place)
    - um where are your yellow cabinets round here
    - got any by [aldi](place)
    - where exists automat for packets
- intent: resend_code
  examples: |
    - resend my pickup code
    - send the code to my phone again
    - deleted your text and now I can't get my stuff
    - no pin for [LK5509](parcel)
    - er the QR never came through
    - wots my number again, lost it
    - I not received the secret digits
- intent: code_rejected
  examples: |
    - no point resending, I have the code and the keypad says invalid
    - my code is not accepted
    - code [448210](code) is invalid
    - typed it three times and the screen just says try again
    - qr wont scan
    - um it's telling me [90 31 77](code) isn't recognised
    - stupid keypad hates my pin
    - machine says wrong but I put correct
- intent: door_jammed
  examples: |
    - The code was accepted, the door just won't budge
    - the locker door is stuck
    - door [17](door) will not open
    - it clicked and said take your item, but nothing popped
    - [C4](door) jammed
    - uh the hatch only moves a crack
    - pulling like mad n it wont budge
    - little gate is blocked at [Morrisons](place)
- intent: locker_empty
  examples: |
    - door opened fine and there's nothing in it!!
    - the locker is empty
    - my parcel is not in compartment [22](door)
    - it swung open on thin air
    - nothing inside, [pk0918](parcel)
    - um I'm looking in and there's no box
    - walked all this way for a bare shelf
    - I opened and is void
- intent: extend_hold
  examples: |
    - extend my collection time
    - keep my parcel for [2 more days](duration)
    - I'm out of town for [a week](duration), don't send it back
    - extra [24h](duration) pls
    - er I won't get there before it expires
    - hang on to [ZB771](parcel) a bit
    - conserve it some days more
- intent: ask_hold_period
  examples: |
    - How long do you keep parcels? I don't need it extended
    - how long do you keep parcels
    - what is the collection deadline
    - is there any rush to fetch it
    - storage limit
    - um is it [three days](duration) you get or more
    - wen does it get sent back if i dont go
    - how much time it can stay inside
- intent: ask_size_limit
  examples: |
    - what is the maximum parcel size
    - will a [guitar](item) fit in a locker
    - my box is as long as my arm, too big?
    - compartment dimensions
    - uh could you squeeze a [microwave](item) in one
    - how chunky can it be
    - enters a packet very large?
- intent: authorise_collector
  examples: |
    - Rather than holding it longer, let my sister pick it up
    - let someone else collect my parcel
    - authorise [Ben Carter](name) to collect
    - I'm ill in bed so my flatmate will go
    - share pickup w [nadia](name)
    - um my dad's going to grab it for me
    - sendin a mate instead
    - my cousin [Yusuf](name) retires it in my place
