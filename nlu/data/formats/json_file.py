"""A `.json` file, whose kind only its content tells."""

import json

from nlu.data.dialogs import Part, UnknownKindError
from nlu.data.formats import jsonl, sgd, utterances
from nlu.data.formats.draft import Draft
from nlu.data.formats.rasa import json_file as rasa_json


def read(content: str, draft: Draft, part: Part, renames: sgd.Renames) -> bool:
    """Returns whether the file brought its own split, of which `part` was read."""
    if content.lstrip().startswith("[") and '"dialogue_id"' in content:
        draft.extend(sgd.read(content, renames))
        return False
    document = json.loads(content, object_pairs_hook=jsonl.without_repeats)
    records = document if isinstance(document, list) else [document]
    keys = {key for record in records if isinstance(record, dict) for key in record}
    if rasa_json.recognizes(document):
        rasa_json.read(document, draft)
    elif isinstance(document, dict) and keys & {"train", "val", "test"}:
        draft.extend(utterances.read_clinc(document, part))
        return True
    elif utterances.is_nlupp(records):
        draft.extend(utterances.read_nlupp(records))
    elif keys & {"turns", "text"}:
        for number, record in enumerate(records, 1):
            with draft.entry(about=f"record {number}"):
                draft.add(jsonl.dialog(record, draft))
    else:
        raise UnknownKindError
    return False
