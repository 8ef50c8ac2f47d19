nlu:
- intent: buy_coin
  examples: |
    - buy [$100](amount) of [bitcoin](coin)
    - I want to purchase crypto
    - it's dipped, so put [£250](amount) into [Solana](coin)
    - ape into [doge](coin)
    - um get me [half](quantity) an [ether](coin) please
    - I like to acquire some coins with my euros
    - load up my bags now
- intent: sell_coin
  examples: |
    - sell [0.2](quantity) [BTC](coin)
    - sell my crypto for cash
    - I've made enough on [Cardano](coin), time to take profit
    - dump all [shib](coin)
    - er turn [three hundred dollars](amount) worth back into real money
    - I want exit from my coins to euro
    - it's tanking get me out
- intent: swap_coin
  examples: |
    - convert it to another coin rather than selling for cash
    - swap [ETH](from_coin) for [USDC](to_coin)
    - convert one coin to another
    - I'd rather be holding [Polkadot](to_coin) than this [Litecoin](from_coin)
    - [500](quantity) [xrp](from_coin) > [xlm](to_coin)
    - um flip my [tether](from_coin) into [avax](to_coin)
    - change this token with different token
    - rotate my alts into stables
- intent: send_coin
  examples: |
    - I don't wanna sell, move it to my other wallet
    - send [2](quantity) [SOL](coin) to [7xKq9d](address)
    - withdraw to an external wallet
    - bought a hardware device and want my coins on it
    - xfer to [0x4fa81c](address)
    - uh my brother gave me his address can you pay him [0.01](quantity)
    - I want put out my tokens to other wallet
    - not your keys not your coins, moving mine off here
- intent: deposit_address
  examples: |
    - show my [LTC](coin) deposit address
    - how do I receive crypto
    - a friend wants to pay me in [Monero](coin), what do I give her
    - my qr code
    - um where do I point coins coming from another exchange
    - to which wallet number people can send me
    - whats my addy
- intent: coin_price
  examples: |
    - not buying, what's it trading at
    - what is the price of [Ethereum](coin)
    - show current rates
    - heard [Chainlink](coin) jumped overnight, where's it at
    - [ada](coin) usd
    - er what's one going for right now
    - how much costs today [Tron](coin)
    - we mooning or nah
- intent: stake
  examples: |
    - stake [40](quantity) [ATOM](coin)
    - start staking
    - my coins are just sitting there when they could earn rewards
    - lock [dot](coin) [90 days](duration)
    - um put them in that yield thing for [a month](duration)
    - I want delegate for receive interest
    - make my bag work for me
- intent: unstake
  examples: |
    - Staked a while ago, now I want it released
    - unstake my [Tezos](coin)
    - stop staking
    - I need those locked coins available again
    - unbond [75](quantity)
    - uh take my [near](coin) out of the rewards thing
    - please liberate my delegated tokens
    - yield's pathetic, pull me from the pool
- intent: missing_deposit
  examples: |
    - I have the deposit address, I sent funds and they never showed
    - my deposit has not arrived
    - I sent [BNB](coin) but it is not showing
    - explorer says confirmed [two hours](duration) ago yet my balance is zero
    - incoming tx stuck
    - um I moved [$900](amount) worth over and it's just not here
    - coins left other wallet but not came
    - WHERE is the [usdt](coin) i sent u
- intent: insult
  examples: |
    - you are useless
    - stupid bot
    - my toaster has more sense than you
    - trash
    - wow um you really are thick
    - you are very bad robot
    - ur a clown
