"""Small models with random weights and real tokenizers, made on the spot."""

import string

import torch
import transformers
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors

CHAT_TEMPLATE = (
    "{% for turn in messages %}{{ turn.role }}:{{ turn.content }}END{% endfor %}"
    "{% if add_generation_prompt %}assistant:{% endif %}"
)


def tokenizer(special=(), chat_template=None):
    """One token for each character, and one for a docstring's end with its newline.

    Like SentencePiece, it adds a space before any text and drops the first space that it decodes.
    """
    pieces = ["<unk>", "<s>", "</s>", "▁", "\n", *string.printable[:94], '"\n']
    core = Tokenizer(
        models.BPE({piece: n for n, piece in enumerate(pieces)}, [('"', "\n")], unk_token="<unk>")
    )
    core.pre_tokenizer = pre_tokenizers.Metaspace(split=False)
    core.decoder = decoders.Metaspace()
    core.post_processor = processors.TemplateProcessing(single="<s> $A", special_tokens=[("<s>", 1)])
    core.add_special_tokens(list(special))
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=core,
        bos_token="<s>",
        eos_token="</s>",
        chat_template=chat_template,
        clean_up_tokenization_spaces=True,
    )


def save_model(folder, special=(), chat_template=None, window=1024, seed=0):
    words = tokenizer(special, chat_template)
    config = transformers.LlamaConfig(
        vocab_size=len(words),
        hidden_size=32,
        intermediate_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        max_position_embeddings=window,
        initializer_range=0.3,
    )
    torch.manual_seed(seed)
    transformers.LlamaForCausalLM(config).save_pretrained(folder)
    words.save_pretrained(folder)
    return f"hf:{folder}"
