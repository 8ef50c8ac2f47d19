nlu:
- intent: fetch
  examples: |
    - bring me my [glasses](object)
    - fetch the [remote](object) from the [lounge](from_room)
    - I've sat down and left my [book](object) in the [study](from_room)
    - um could you get me a [glass of water](object)
    - [slippers](object) here pls
    - give to me the [phone](object)
    - go grab us a [beer](object)
- intent: deliver
  examples: |
    - take this to [Emma](person)
    - carry the [plates](object) from the [dining room](from_room) to the [kitchen](to_room)
    - these [towels](object) belong in the [bathroom](to_room)
    - uh run this over to [grandpa](person)
    - [parcel](object) > [garage](to_room)
    - transport the [basket](object) upstairs
    - get this junk out to the [shed](to_room)
- intent: clean
  examples: |
    - clean the [hallway](room)
    - start vacuuming
    - the toddler's tipped cereal all over the [playroom](room)
    - um give the floor a mop at [three](time)
    - hoover [bedroom](room)
    - remove dust from ground please
    - this place is a pigsty, get to it
- intent: follow_me
  examples: |
    - follow me
    - follow [Oscar](person)
    - I'll lead and you stay right behind
    - um come along this way
    - with me
    - walk after me until [garden](to_room)
    - keep up, slowcoach
- intent: halt
  examples: |
    - stop
    - stop moving
    - you're about to hit the [vase](object)
    - whoa whoa whoa wait
    - freeze
    - don't go more
    - stay right there, you menace
- intent: go_charge
  examples: |
    - go to your dock
    - recharge for [two hours](duration)
    - you're done for today so plug yourself in
    - um head back to base
    - dock now
    - return in your station for energy
    - go juice up
- intent: battery_level
  examples: |
    - what is your battery level
    - how much charge do you have
    - your light's gone amber, are you running low
    - can you um last another [forty minutes](duration)
    - batt?
    - you have still energy?
    - about to conk out again, are you
- intent: find_object
  examples: |
    - where are my [keys](object)
    - locate my [wallet](object)
    - I had the [scissors](object) a minute ago and they've vanished
    - have you um seen my [hat](object) in the [porch](room)
    - [ipad](object) whereabouts
    - in which place is the [umbrella](object)
    - where's that blasted [charger](object) got to
- intent: avoid_room
  examples: |
    - stay out of the [nursery](room)
    - set a no-go zone
    - there's wet paint in the [spare room](room)
    - um dont go in the [office](room) until [5pm](time)
    - [cellar](room) off limits
    - is forbidden for you to enter there
    - never set wheel in my [studio](room) again
