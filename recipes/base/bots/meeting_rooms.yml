nlu:
- intent: book_room
  examples: |
    - book [Everest](room) at [10am](time)
    - reserve a meeting room for [6](people)
    - clients are coming [Thursday](date) and we need somewhere to sit
    - grab me a pod [30 min](duration)
    - um put my name on the [boardroom](room) for [half two](time)
    - I want take one room for [four](people) persons
    - bagsy [atlas](room) [tmrw](date)
- intent: check_availability
  examples: |
    - don't book it, is it free?
    - is [Kepler](room) free at [3pm](time)
    - which rooms are available
    - just seeing whether there's any space [Friday](date) before I invite people
    - anything empty rn
    - er what's open around [noon](time)
    - exists some room not occupied?
    - let me guess, everything's taken [monday](date)
- intent: cancel_room
  examples: |
    - cancel my room booking
    - release [Orion](room)
    - we're doing it over video so someone else can have the space
    - drop my [9:15](time)
    - uh the workshop on [the 18th](date) is off
    - I not need anymore the room
    - dont want [maple](room) after all
- intent: extend_booking
  examples: |
    - We're not cancelling, we need it longer
    - extend my booking by [15 minutes](duration)
    - keep [Darwin](room) until [5pm](time)
    - we're nowhere near finished in here
    - overrunning, [20 mins](duration) more
    - um can we hang on to this one a bit longer
    - we need stay [one hour](duration) additional
    - he won't stop talking, tack on some time
- intent: find_room
  examples: |
    - where is [Tundra](room)
    - give me directions to my meeting room
    - I've been wandering the corridors for ages
    - [2B](room) which floor
    - er I'm by the lifts is it left or right
    - how I arrive to [Lovelace](room)
    - cant find the flippin place
- intent: room_equipment
  examples: |
    - Does it have a projector? Not reporting a fault
    - does [Cedar](room) have a [whiteboard](equipment)
    - what equipment is in the room
    - I'm presenting and wonder if there'll be a [screen](equipment)
    - [hdmi](equipment) in [nile](room)?
    - um is it kitted out for video calls
    - there is [flipchart](equipment) inside or no
    - wot kit do we get in there
- intent: report_fault
  examples: |
    - I know it has a screen, the thing won't turn on
    - the [projector](equipment) in [Vega](room) is broken
    - report a problem with a room
    - people on the call can't hear a word we say
    - [aircon](equipment) dead
    - uh the [TV](equipment) just keeps flickering
    - [microphone](equipment) not make function
    - nothing in [birch](room) ever works, send someone
- intent: order_catering
  examples: |
    - Room's booked, can we get sandwiches
    - order coffee for [12](people)
    - add catering to my meeting
    - it runs through lunch and they'll be starving
    - sarnies x [8](people) [12:30](time)
    - um could some tea and biscuits be brought up to [Summit](room)
    - please bring foods for the guests [wednesday](date)
    - sort us some nibbles
- intent: who_booked
  examples: |
    - who booked [Aspen](room)
    - show the organiser of the [11am](time) booking
    - I'd like to ask whoever has it for a swap
    - whose meeting is this
    - er what name is on the slot before mine
    - which person reserved [Fuji](room)
    - who's hogging the big one all day
- intent: deny
  examples: |
    - no
    - that's not right
    - I'd rather not
    - nah
    - um no not that one
    - is not correct
    - nope nope nope
