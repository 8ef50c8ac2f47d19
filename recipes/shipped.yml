# The shipped model. `recipes/shipped.sh` has the commands.
model:
  encoder: sentence-transformers/paraphrase-MiniLM-L3-v2
  encoder_feed_forward: 768
  max_tokens: 64
  labels_from_tokens: false
training:
  epochs: 14
  batch_turns: 256
  encoder_learning_rate: 3.0e-4
  dropout: 0.1
  encoder_dropout: 0.1
  false_out_of_scope: 0.001
augmentation:
  invented_values: 0.3
  composed: 1.0
  off_topic: 0.1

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
