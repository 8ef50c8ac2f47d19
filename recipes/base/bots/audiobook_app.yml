nlu:
- intent: play_book
  examples: |
    - play [Pride and Prejudice](title)
    - start [Half of a Yellow Sun](title) by [Chimamanda Ngozi Adichie](author)
    - [dune](title) please
    - long drive ahead, put on some [gabriel garcía márquez](author)
    - um carry on with [the name of the wind](title)
    - i'm in the mood for [stephen fry](narrator) reading [mythos](title)
    - read to me
- intent: buy_book
  examples: |
    - buy [War and Peace](title)
    - use a credit on [Pachinko](title) by [Min Jin Lee](author)
    - [educated](title) is one i want to own, charge me
    - purchase [beloved](title)
    - i'll pay for the [adjoa andoh](narrator) version of [ancillary justice](title)
    - take my money for the new [kazuo ishiguro](author)
    - checkout with this one
- intent: return_book
  examples: |
    - return [Moby-Dick](title)
    - refund [The Goldfinch](title)
    - [life of pi](title) bored me stiff, credit back please
    - can't stand [scott brick](narrator)'s voice, take it back
    - got [it](title) by accident undo that
    - [ulysses](title) was a mistake and so was [james joyce](author), i want my money
    - didn't like it can i exchange
- intent: gift_book
  examples: |
    - gift [The Hobbit](title) to [Noah Bergström](recipient)
    - send [Circe](title) from [Aunt Lil](sender) to [Maya](recipient)
    - [ji-ho](recipient) would love [born a crime](title), say it's from [thandi](sender)
    - present for [abu bakr](recipient)
    - sign it [mum and dad](sender) and give [ana-lucia](recipient) the [roald dahl](author)
    - [ravi](recipient) has a birthday, treat him to [sapiens](title)
    - can i get one for a friend
- intent: search_catalogue
  examples: |
    - find books by [Ursula K. Le Guin](author)
    - anything [bahni turpin](narrator) narrates?
    - [ngũgĩ wa thiong'o](author) titles
    - wondering if [the god of small things](title) exists in audio
    - er is there a [juliet stevenson](narrator) recording of [middlemarch](title)
    - let me browse what you've got
- intent: download_chapters
  examples: |
    - download chapters [1](start_chapter) to [10](end_chapter) of [Emma](title)
    - download [Wolf Hall](title)
    - up to [20](end_chapter) from [14](start_chapter), offline
    - no signal on the plane so save [sea of tranquility](title) to my phone
    - store [shogun](title) locally through chapter [nine](end_chapter) beginning at [four](start_chapter)
    - [kindred](title) offline
    - need it to work without wifi
- intent: report_audio_fault
  examples: |
    - [Rebecca](title) keeps skipping
    - report bad audio in chapters [5](start_chapter) to [7](end_chapter)
    - [north and south](title) is silent
    - [ray porter](narrator) sounds underwater from chapter [12](start_chapter) on
    - crackling all the way till [30](end_chapter) in [dracula](title)
    - ffs [piranesi](title) cuts out mid sentence
    - the sound's garbled
- intent: ask_length
  examples: |
    - how long is [Anna Karenina](title)
    - what is the running time of [Becoming](title)
    - [the count of monte cristo](title) hours?
    - could i finish [convenience store woman](title) in one afternoon
    - how many mins are chapters [two](start_chapter) through [six](end_chapter)
    - is the latest [haruki murakami](author) a massive one
    - how much listening is that
- intent: pause
  examples: |
    - pause
    - stop playback
    - hush a sec
    - someone's at the door hold it there
    - shh
    - quit reading for now
    - um wait freeze it
