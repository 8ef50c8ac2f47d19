# The second stage of the base. `__main__.py` says how the later ones differ.
model:
  labels_from_tokens: false
training:
  epochs: 2
  final_rate: 0.35
  batch_turns: 128
  learning_rate: 1.2e-3
  encoder_learning_rate: 2.0e-4
  frozen_layers: 1
  dropout: 0.05
  encoder_dropout: 0
  false_out_of_scope: 0.001
  adversarial: 0
  augmented: 1
augmentation:
  known_values: 0.25
  invented_values: 0.25
  typed_values: 0.2
  composed: 0.15
  off_topic: 0.08
  unfinished: 0.04
  excerpts: 0.4
  crossed_answer: 0.2
  # The corpus has real questions and answers, and all the replies.
  answers: 0
  in_context: 0
  rehearsed: 0

# SGD's twin services name one thing in two ways, and often nothing in a dialog tells which.
rename:
  Buses_1:
    from_location: origin
    to_location: destination
    from_station: origin_station_name
    to_station: destination_station_name
    leaving_date: departure_date
    leaving_time: departure_time
    fare: price
    travelers: passengers
  Buses_2:
    group_size: passengers
  Events_1:
    category: event_type
    subcategory: category
    number_of_seats: number_of_tickets
    city_of_event: city
    event_location: venue
    address_of_location: venue_address
  Flights_1:
    origin_city: origin
    destination_city: destination
  Flights_2:
    fare: price
  Hotels_1:
    destination: location
  Hotels_2:
    where_to: location
  Hotels_3:
    price: price_per_night
  Media_1:
    title: movie_name
  Music_2:
    LookupMusic: LookupSong
    PlayMedia: PlaySong
  RentalCars_1:
    type: car_type
  RideSharing_2:
    number_of_seats: number_of_riders
  Services_2:
    address: street_address
