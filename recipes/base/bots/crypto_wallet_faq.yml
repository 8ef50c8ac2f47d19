nlu:
- intent: what_is_seed
  examples: |
    - what is a recovery phrase
    - explain the seed phrase
    - the app showed me [twelve](count) random words and I don't get why
    - mnemonic meaning
    - um what are these words actually for
    - what purpose has the secret sentence
    - eli5 the [24](count) word thing
- intent: store_seed
  examples: |
    - Haven't lost my phrase, where's the safest place to keep it?
    - how should I store my recovery phrase
    - where is the safest place for my seed
    - at the moment it's a screenshot on my [iPhone](device)
    - seed in [Google Drive](storage) ok?
    - er is [paper](storage) good enough for keeping the words
    - in what place I hide the words
    - is a [steel plate](storage) overkill
- intent: lost_seed
  examples: |
    - I know what a seed is, mine's gone
    - I lost my recovery phrase
    - can you recover my seed for me
    - the [notebook](storage) with my words got thrown out
    - only have [11](count) words
    - um I never wrote them down is there any hope
    - secret words are disappeared, what to do
    - phrase gone, [$4,000](amount) in there, am i screwed
- intent: restore_wallet
  examples: |
    - My seed isn't lost, how do I get the wallet onto a new phone with it
    - how do I restore my wallet
    - how do I import my phrase on a new [Android](device)
    - got a new [laptop](device) and I have my words ready
    - recover steps [Ledger](device)
    - uh where do I type the words to get everything back
    - how to put my old wallet in new telephone
    - reinstalled, got the seed, now wot
- intent: why_fees
  examples: |
    - what is a gas fee
    - why is the [Ethereum](network) fee so high
    - I'm only moving a little and it wants [$18](amount) on top
    - network fee explained
    - um who gets that extra charge
    - for what I pay commission to miners
    - [30 bucks](amount) to send my own money?? why
- intent: confirmation_time
  examples: |
    - how long till it confirms, not fussed about fees
    - how long does a transaction take
    - what is the confirmation time on [Bitcoin](network)
    - about to pay someone and they need it within [an hour](duration)
    - [solana](network) speed
    - er is [twenty minutes](duration) a normal wait
    - after how much time coins arrive
    - is it always this slow
- intent: speed_up
  examples: |
    - I don't want to reverse it, just push it through faster
    - how do I speed up a pending transaction
    - can I bump the fee
    - set the gas too low and it's sat there [two days](duration)
    - RBF how
    - um can I pay a bit more to push my [ETH](coin) through
    - how make more fast the stuck sending
    - any way to unjam this
- intent: reverse_transaction
  examples: |
    - can a transaction be reversed
    - how do I undo a transfer
    - pasted the wrong address and [$250](amount) went to a stranger
    - chargeback [BTC](coin)?
    - uh it's confirmed but can I call it back
    - I sent to false person, possible return?
    - pls say theres an undo button
- intent: wrong_network
  examples: |
    - I sent tokens on the wrong network
    - I used [BSC](network) by mistake
    - address was right but I picked [Polygon](network) in the dropdown
    - [usdt](coin) wrong chain
    - um they went over [Arbitrum](network) and should have been mainnet
    - I choosed incorrect blockchain, where is coins
    - mixed up the chains like an idiot
- intent: supported_coins
  examples: |
    - which coins are supported
    - does the wallet support [XRP](coin)
    - I hold some [Cardano](coin) and want everything in one app
    - [doge](coin)?
    - er can it keep NFTs as well
    - what monies I can guard here
    - y no [monero](coin), or is there
