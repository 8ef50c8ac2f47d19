"""A made-up travel bot: its dialogs, and tiny encoders that need no download."""

import json
import string
from random import Random

CITIES = ["Oslo", "Lima", "Cairo", "Quito", "New York", "San Juan", "Perth", "Delhi", "Turin"]
QUESTIONS = {"from": "where do you start ?", "to": "and your destination ?"}
SMALL = {
    "model": {
        "context_size": 32, "context_heads": 2, "context_key_heads": 1, "context_feed_forward": 64,
        "context_window": 4, "turn_lstm": 32, "task_lstm": 16, "max_tokens": 32,
    },
    "training": {"learning_rate": 0.004, "encoder_learning_rate": 0.003, "train_embeddings": True},
}  # fmt: skip
# Without the histories that would hide which question an answer belongs to.
PLAIN = {"crossed_answer": 0, "user_side": 0, "composed": 0, "off_topic": 0.05}


def turn(template, intent, rng, *, is_new=True, act="INFORM", **extra):
    text, slots = "", []
    for word in template.split():
        said = rng.choice(CITIES) if word.startswith("@") else word
        if word.startswith("@"):
            name, _, role = word[1:].partition(":")
            slots.append(
                {"name": name, "role": role, "start": len(text), "end": len(text) + len(said)}
            )
        text += said + " "
    intents = [{"name": intent, "is_new": is_new}]
    return {"text": text.strip(), "intents": intents, "acts": [act], "slots": slots} | extra


def dialogs(count, seed=0):
    rng = Random(seed)
    for number in range(count):
        if number % 3 == 0:
            opening = rng.choice(["weather in @city", "is it raining in @city today"])
            turns = [turn(opening, "weather", rng)]
        else:
            opening = rng.choice(["i need a train", "book me a train please"])
            turns = [turn(opening, "train", rng)]
            for role in rng.sample(["from", "to"], 2):  # Only the question tells these apart.
                asks = {"acts": ["REQUEST"], "requested_slots": ["station"]}
                turns.append({"speaker": "system", "text": QUESTIONS[role], **asks})
                turns.append(turn(f"@station:{role}", "train", rng, is_new=False))
            alone = [{"name": "seats", "value": "1"}]
            turns.append(turn("just me", "train", rng, is_new=False, slots=alone))
        yield {"id": f"toy-{seed}-{number}", "turns": turns}


def write_dialogs(path, count, seed=0):
    path.write_text("".join(json.dumps(dialog) + "\n" for dialog in dialogs(count, seed)))
    return path


def write_encoder(path, family="bert"):
    """A Hugging Face folder with random weights."""
    import torch
    import transformers

    words = {word.lower() for d in dialogs(30) for t in d["turns"] for word in t["text"].split()}
    pieces = [*string.ascii_lowercase, *(f"##{letter}" for letter in string.ascii_lowercase)]
    vocabulary = ["[CLS]", "[PAD]", "[SEP]", "[UNK]", "[MASK]", *sorted(words | {*pieces})]
    tokenizer = transformers.BertTokenizer(vocab={word: i for i, word in enumerate(vocabulary)})
    sizes = {"hidden_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2}
    sizes |= {"hidden_dim" if family == "distilbert" else "intermediate_size": 256}
    sizes |= {"embedding_size": 64} if family == "electra" else {}
    config = transformers.AutoConfig.for_model(
        family, vocab_size=len(vocabulary), pad_token_id=1, **sizes
    )
    torch.manual_seed(0)
    transformers.AutoModel.from_config(config).save_pretrained(path)
    tokenizer.save_pretrained(path)
    return path


def recipe(encoder=None, preset="default", model=(), augmentation=(), **training):
    from nlu.training.recipe import PRESETS, adjusted

    named = {} if encoder is None else {"encoder": str(encoder)}
    return adjusted(
        PRESETS[preset],
        {
            "model": SMALL["model"] | named | dict(model),
            "training": SMALL["training"] | {"batch_turns": 24} | training,
            "augmentation": dict(augmentation),
        },
    )
