greeting: [
  "hi", "hello", "hey", "good morning", "good afternoon", "good evening", "hi there", "hello there",
  "hey there", "morning", "greetings", "hello again", "hi again", "yo", "sup", "what's up",
  "wassup", "heya", "hey hey", "hii", "helo", "hullo", "hiya", "ello", "ey up", "g'day",
  "g'day mate", "namaste", "namaskar", "howdy", "hey y'all", "a very good morning to you"]

farewell: [
  "bye", "goodbye", "bye bye", "see you", "see you later", "good night", "take care", "bye for now",
  "see you soon", "talk to you later", "have a nice day", "gotta go", "see ya", "later",
  "catch you later", "peace out", "cya", "ttyl", "gtg", "g'night", "cheerio", "ta-ra", "toodle pip",
  "I'm off now", "hooroo", "catch ya later mate", "tata bye bye", "I will take your leave",
  "so long", "have a good one", "farewell", "until next time"]

thanks: [
  "thanks", "thank you", "thanks a lot", "thank you so much", "thank you very much",
  "thanks so much", "many thanks", "thanks for your help", "appreciate it", "much appreciated",
  "thanks again", "I appreciate your help", "thanks a bunch", "thanks a million", "big thanks",
  "thx", "ty", "tysm", "thanx", "thank u", "tyvm", "ta very much", "thanks ever so much",
  "thanks mate", "thanks heaps", "thanks a ton", "thank you ji", "thanks yaar", "much obliged",
  "thank you kindly", "I am very grateful", "that's very kind of you"]

agreement: [
  "yes", "yeah", "yep", "ok", "sure", "yes please", "okay", "yup", "of course", "correct",
  "that's right", "absolutely", "definitely", "exactly", "certainly", "I agree", "for sure",
  "totally", "yea", "yah", "y", "yess", "okey dokey", "aye", "righto", "too right", "yes mate",
  "haan ji", "yes yes", "you bet", "yes indeed", "by all means"]

refusal: [
  "no", "nope", "no thanks", "nah", "no thank you", "not really", "no way", "definitely not",
  "absolutely not", "of course not", "I don't think so", "certainly not", "negative", "no no",
  "not a chance", "hell no", "heck no", "hard no", "nuh-uh", "n", "noo", "no thx", "nay", "no ta",
  "not on your nelly", "nah mate", "nahi", "no ji", "naw", "no siree", "I'd rather not",
  "I'm afraid not"]

person: [
  "human", "agent", "talk to a human", "speak to a person", "real person", "live agent",
  "representative", "operator", "I want a human", "I need a real person", "can I speak to someone",
  "connect me to an agent", "transfer me to a human", "let me talk to someone", "human please",
  "live person", "get me a human", "gimme a real person", "wanna talk to a human", "human pls",
  "agent plz", "need 2 talk 2 someone", "put me through to someone", "can I speak to an adviser",
  "get me a real person mate", "kindly connect me to an executive", "please connect to human agent",
  "get me a live rep", "may I speak with a person", "I would prefer a human",
  "could I talk to somebody please", "a member of staff please"]

machine: [
  "are you a bot", "are you a robot", "are you human", "are you a real person", "is this a bot",
  "are you real", "are you an AI", "am I talking to a bot", "is this a real person",
  "are you a chatbot", "is this automated", "are you a machine", "am I talking to a human",
  "are you a computer", "bot or human", "is this AI", "you a bot", "you're a bot right",
  "r u a bot", "r u human", "r u real", "u a robot", "is dis a bot", "you're a bot innit",
  "are you an actual person", "you a robot mate", "are you a bot or what", "you are a bot na",
  "you are human or robot", "is this some kinda bot", "may I ask if you're human",
  "am I speaking with a machine"]

abilities: [
  "help", "what can you do", "can you help me", "I need help", "help me", "how can you help",
  "what do you do", "what can I ask you", "what can you help with", "how does this work",
  "what are my options", "show me what you can do", "what are your capabilities",
  "how do I use this", "what are your features", "please help", "whatcha got for me",
  "what are you good for", "help pls", "plz help", "wat can u do", "can u help", "give us a hand",
  "could you lend a hand", "can ya help me mate", "what all can you do", "kindly help me",
  "kindly guide me", "can you help me out", "could you help me please",
  "I would like some assistance", "how might you assist me"]
