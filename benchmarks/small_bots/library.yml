language: en
nlu:
- intent: search_book
  examples: |
    - do you have [Harry Potter](title)
    - I'm looking for [The Hobbit](title)
    - do you have books by [Stephen King](author)
    - search for [Dune](title)
    - is [The Hobbit](title) available
    - find books by [Jane Austen](author)
    - do you have [Emma](title) by [Jane Austen](author)
    - is [Dune](title) available as an [ebook](format)
    - I'm looking for an [audiobook](format)
- intent: reserve_book
  examples: |
    - reserve [Dune](title)
    - I want to reserve a book
    - can I reserve [The Hobbit](title)
    - put [Emma](title) on hold
    - place a hold on [Harry Potter](title)
    - reserve [Carrie](title) by [Stephen King](author) for me
    - reserve the [large print](format) of [Emma](title)
    - please hold a book for me
- intent: renew_book
  examples: |
    - renew my books
    - I want to renew [Dune](title)
    - can I renew [The Hobbit](title)
    - extend my loan
    - renew the books on card [123456](card_number)
    - can I keep [Emma](title) longer
    - please renew my loan
    - I need more time with my book
- intent: check_fines
  examples: |
    - do I have any fines
    - how much do I owe
    - check my fines
    - what are my late fees
    - any fines on card [123456](card_number)
    - how much is my fine
    - show fines for [654321](card_number)
    - do I owe any money
- intent: lost_card
  examples: |
    - I lost my card
    - I lost my library card
    - my card was stolen
    - I need a replacement card
    - I can't find my card
    - my card [654321](card_number) is lost
    - report a lost card
    - replace my library card
- intent: book_room
  examples: |
    - book a study room
    - I want to book a room for [tomorrow](date)
    - can I get a study room on [Monday](date)
    - I need a meeting room
    - reserve a room for [Friday](date)
    - is a study room free [today](date)
    - book a meeting room on [Monday](date)
    - I'd like a room to study in
slots:
  title: {type: text, ask: ["What is the title?"]}
  author: {type: name, ask: ["Who is the author?"]}
  format:
    values: {ebook: [e-book, kindle], audiobook: [audio book], large print: [], paperback: [], hardback: [hardcover]}
    ask: ["Which format?"]
  card_number: {type: digits, ask: ["What is your card number?"]}
  date: {type: date, ask: ["For which day?"]}
