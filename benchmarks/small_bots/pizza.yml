language: en
nlu:
- intent: greet
  examples: |
    - hi
    - hello
    - hey
    - good evening
    - hi there
    - hello bot
    - hey there
    - good morning
- intent: mood_great
  examples: |
    - great
    - perfect
    - I am happy
    - amazing
    - I feel great
    - wonderful
    - very good
    - I am very pleased
- intent: mood_unhappy
  examples: |
    - I am sad
    - I am unhappy
    - not good
    - I feel terrible
    - my day was horrible
    - so sad
    - I am upset
    - I'm not happy
- intent: order_pizza
  examples: |
    - I want to order a pizza
    - I want a [large](size) [pepperoni](pizza)
    - can I get a [small](size) [margherita](pizza)
    - order [2](quantity) [medium](size) pizzas
    - I'd like a [hawaiian](pizza) pizza
    - [two](quantity) [pepperoni](pizza) pizzas please
    - deliver a [margherita](pizza) to [12 Main Street](address)
    - I'd like [3](quantity) [big](size) [veggie](pizza) pizzas
    - send a pizza to [5 Park Road](address)
- intent: track_order
  examples: |
    - where is my order
    - where is my pizza
    - track order [1234](order_number)
    - status of order [5678](order_number)
    - when will my pizza arrive
    - is my order on the way
    - how long until my order arrives
    - check my order status
- intent: cancel_order
  examples: |
    - cancel my order
    - cancel order [1234](order_number)
    - I want to cancel my order
    - please cancel the pizza
    - I don't want the pizza anymore
    - can I cancel order [5678](order_number)
    - stop my order
    - cancel the [pepperoni](pizza)
- intent: change_address
  examples: |
    - change my address
    - change the delivery address to [12 Main Street](address)
    - I gave the wrong address
    - my new address is [5 Park Road](address)
    - update the address for order [1234](order_number)
    - deliver to [5 Park Road](address) instead
    - I need to change the address
    - use a different address
- intent: ask_menu
  examples: |
    - show me the menu
    - what pizzas do you have
    - what's on the menu
    - can I see the menu
    - what toppings are there
    - menu please
    - what sizes do you have
    - what can I order
- synonym: large
  examples: |
    - big
    - family size
- synonym: medium
  examples: |
    - regular
- synonym: vegetarian
  examples: |
    - veggie
- lookup: pizza
  examples: |
    - margherita
    - pepperoni
    - hawaiian
    - vegetarian
    - four cheese
    - meat feast
    - bbq chicken
    - diavola
    - ham and mushroom
- lookup: size
  examples: |
    - small
    - medium
    - large
- regex: order_number
  examples: |
    - \d{4}
