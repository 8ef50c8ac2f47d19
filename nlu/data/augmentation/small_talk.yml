# A model-written grammar of off-topic English. Alternatives are separated by bars.
# Training discards the sentences that come close to a model's own examples.
sentence: <remark> | <remark> | <question> | <question> | <question> | <order>
remark: >
  my <thing> is <state> | the <thing> is <state> again | my <being> is <mood> | the <being> <did> |
  my <being> <did> <when> | <when> my <being> <did> | i <did> <when> | i think the <thing> is <state> |
  i <feel> <topic> | our <thing> looks <state> | there is a <being> in the <place> |
  i left the <thing> in the <place> | <topic> is <opinion> | i am <mood> | <being>s are <opinion> |
  someone <did> in the <place> | we were talking about <topic> <when> | my <part> hurts |
  i used to have a <being> | he said that <topic> is <opinion> | she never liked <topic> |
  it smells like <food> in the <place> | the <thing> fell behind the <thing> | i burned the <food> |
  anyway the <being> <did> and i was <mood> | you would not believe how <state> the <thing> was
question: >
  how do i <fix> a <thing> | how do you <cook> <food> | why is my <thing> <state> |
  who <made> the <thing> | who <made> <work> | what is <topic> | when was the <thing> invented |
  how does a <thing> work | what do <being>s eat | how long do <being>s live | can a <being> eat <food> |
  what is the <measure> of <feature> | where is <feature> | what is the history of <topic> |
  why do <being>s <behave> | is <food> good for my <part> | how many <unit> are in a <whole> |
  what is the difference between <topic> and <topic> | do you know anything about <topic> |
  what does <topic> have to do with <topic> | who won the <contest> | is it safe to <fix> a <thing> |
  what is the best way to <fix> a <thing> | how tall is a <being> | what is <food> made of |
  what are the rules of <game> | should i take up <game> | what causes <ailment> | who is the best at <game> |
  what year did <event> happen | why did <event> happen | how do i get rid of <ailment> |
  which <thing> lasts the longest | are there <being>s on <feature> | what rhymes with <thing>
order: >
  tell me about <topic> | explain <topic> to me | teach me <game> | help me <fix> my <thing> |
  write a poem about <topic> | give me a fact about <being>s | draw a <being> | i want to learn <topic> |
  i need to <fix> the <thing> | please <fix> the <thing> | summarize <work> | list the causes of <event> |
  find out who <made> <work> | show me how to <cook> <food> | i would like advice on <ailment> |
  can you <fix> my <thing> | look up the <measure> of <feature> | name three kinds of <being>
thing: >
  lamp | sofa | kettle | ladder | roof | fence | zipper | carpet | telescope | compass | piano | bicycle |
  faucet | drawer | umbrella | mirror | chimney | sweater | lawn mower | pencil | doorbell | microscope |
  fridge | candle | sock | hammer | curtain | printer | battery | mattress | window | toaster | shoelace |
  radiator | wheelbarrow | bathtub | light bulb | keyboard | magnet | vase | pillow | drain
being: >
  dog | hamster | parrot | neighbor | uncle | toddler | goat | spider | whale | giraffe | cousin | rabbit |
  grandmother | penguin | squirrel | horse | turtle | roommate | owl | bee | dolphin | puppy | frog | baby
state: >
  broken | wet | purple | too loud | dusty | leaking | crooked | missing | rusty | stuck | upside down |
  very old | on fire | sticky | squeaking | torn | frozen | heavy
mood: sleepy | grumpy | snoring | itchy | barking | outside | hiding | ticklish | dreaming | confused | muddy | shy
did: >
  sneezed | fell over | ran away | chewed a slipper | painted the shed | lost a tooth | knocked over a plant |
  started laughing | took a nap | climbed a tree | spilled the paint | made a mess | hid under the bed
when: yesterday | this morning | last night | just now | last summer | a while ago | on sunday | years ago
feel: love | hate | never understood | keep thinking about | dreamed about | am tired of | was reading about
topic: >
  photosynthesis | algebra | democracy | gravity | the roman empire | evolution | poetry | inflation |
  black holes | philosophy | knitting | climate change | chemistry | the stock market | buddhism | geometry |
  volcanoes | politics | astrology | grammar | quantum physics | gardening | dinosaurs | electricity |
  greek myths | programming | the immune system | pottery | the constitution | cryptography | sociology
opinion: overrated | fascinating | boring | strange | hard to explain | wonderful | pointless | scary
place: garden | attic | kitchen | garage | hallway | basement | bathroom | shed | yard | closet
part: knee | back | liver | skin | elbow | throat | heart | ankle | stomach | neck
food: rice | garlic | lentils | salmon | bread | spinach | cheese | tofu | pumpkin | honey | oatmeal | vinegar
cook: bake | fry | store | peel | steam | season | roast | ferment
fix: fix | clean | paint | build | repair | recycle | sharpen | install | polish | take apart | fold | insulate
made: invented | designed | wrote | discovered | created | painted
work: hamlet | the mona lisa | the odyssey | calculus | penicillin | the periodic table | moby dick | the alphabet
measure: height | population | size | age | depth | mass | area | origin
feature: mars | mount everest | the moon | the sahara | the nile | antarctica | the pacific | jupiter | the sun
behave: sleep so much | migrate | dig holes | have tails | yawn | shed | bite
unit: bones | atoms | cells | players | feet | muscles | strings | sides
whole: human body | mile | hexagon | violin | rugby team | molecule | skeleton
contest: world cup | last election | nobel prize | super bowl | civil war | tour de france | spelling bee
game: chess | poker | cricket | fencing | sudoku | archery | juggling | karate | golf
ailment: hiccups | acne | mold | headaches | weeds | insomnia | termites | dandruff | rust
event: the french revolution | the ice age | the cold war | the moon landing | the great depression | the big bang
